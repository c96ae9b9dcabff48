"""The gift, and the scenes that stand alone."""

from dataclasses import replace

from play.run.changes import Agree, Change, Debt, Destroy, Favours, GainCharm, GainDie, Grow, LoseDie, SwapDie
from play.run.definitions import Rarity
from play.run.meeting import Answer, Gamble, Meeting, Talk, scene
from rules.dice import Setting

COMMON, UNCOMMON, RARE = Rarity


@scene("keeper")
def gift(met: Meeting) -> Talk:
    return Talk(
        "In Quill's book, are you? Have something from the lost-and-found. One thing, mind.",
        [
            Answer("charm", "A trinket", "The last owner mops on Tuesdays.", [met.charm(UNCOMMON)]),
            Answer(
                "die",
                "A die and a drink",
                "It was in the soup. It rolls true enough.",
                [met.die(COMMON), met.drink()],
            ),
            Answer("favours", "A good word", "I'll tell Magpie that you're family.", [Favours(7)]),
        ],
    )


@scene("orc")
def haste(met: Meeting) -> Talk:
    return Talk(
        "You play slow. Gruk bets that you are still sitting there at dawn.",
        [
            Answer("wager", "Take the bet", "Good. Gruk likes winning.", [Agree("haste")]),
            Answer("round", "Let him buy a round", "Coward's drink. Here.", [met.drink()]),
        ],
    )


@scene("orc")
def arm_wrestling(met: Meeting) -> Talk:
    sore = Gamble(3, "Table is fine. Your wrist, less.", [Agree("sprain")])
    kicked = Gamble(1, "Gruk has two shins. Gruk also has your favours.", [Favours(-4)])
    return Talk(
        "Arm. Table. Now. You win, you get the thing that Gruk found.",
        [
            Answer("fair", "Wrestle fairly", "Hm! Strong, for a twig.", [met.charm(RARE)], sore),
            Answer("kick", "Kick his shin", "Ow. Clever. Take the small thing.", [met.die(UNCOMMON)], kicked),
            Answer("no", "Keep your arm", "Gruk respects this. A bit.", [Favours(2)]),
        ],
    )


@scene("gossip")
def nerve(met: Meeting) -> Talk:
    return Talk(
        "They say that you cheat under her very nose. I say that you haven't the nerve.",
        [
            Answer("dare", "Take the dare", "Ooh, I'll bring my knitting.", [Agree("nerve")]),
            Answer(
                "help",
                "Have her distract the dealer",
                "I'll ask about her bunions.",
                [Favours(-2), Agree("lookout")],
            ),
            Answer("deny", "Deny everything", "That's just what a cheat would say.", [Favours(2)]),
        ],
    )


@scene("fiddler")
def glory(met: Meeting) -> Talk:
    return Talk(
        "Nobody sings about paying on time. Bury Quill in gold tonight, and we'll both be famous.",
        [
            Answer("wager", "Promise a ballad", "I'll find a rhyme for your name.", [Agree("glory")]),
            Answer("quiet", "Stay out of songs", "Then at least sing along.", [met.drink()]),
        ],
    )


@scene("wizard")
def transmuting(met: Meeting) -> Talk:
    row = met.build.charms
    lowly = sorted(row, key=lambda held: list(Rarity).index(held.charm.rarity))[:2]
    swaps = [
        Answer(
            f"swap_{which}",
            "Into the pot",
            "Oh! It's never done that before.",
            [Destroy(held.id), replace(met.charm(RARE, which), place=row.index(held))],
        )
        for which, held in enumerate(lowly)
    ]
    return Talk(
        "I can turn a small charm into a great one. It is never the same one, but it is great.",
        [
            *swaps,
            Answer(
                "no", "Hold the ladle for him", "Most helpful. Your eyebrow will grow back.", [Favours(2)]
            ),
        ],
    )


@scene("wizard")
def doubling(met: Meeting) -> Talk:
    grown = [held for held in met.build.charms if held.grown]
    older = [
        Answer("grow", "Age a charm", "Years, in a moment!", [Grow(held.id, held.grown), Agree("hex")])
        for held in grown[:1]
    ]
    twin: list[Change] = [GainDie(met.build.dice[met.best_die]), Agree("hex")]
    return Talk(
        "I can make two of anything! I need only borrow a flame. The one on your table will do.",
        [
            Answer("die", "Double your best die", "One of them is the real one. Or neither.", twin),
            *older,
            Answer("no", "Keep your candle", "I'll use my beard again.", [Favours(2)]),
        ],
    )


@scene("dwarf")
def forge(met: Meeting) -> Talk:
    melt = [*met.settings(met.best_die, Setting.RUBY, 2), LoseDie(met.worst_die)]
    return Talk(
        "Who cut those dice, a goose? I have my tools with me, and an idle hour.",
        [
            Answer("melt", "Melt one into another", "One good die beats two bad ones.", melt),
            Answer(
                "loosen",
                "Have one loosened",
                "It will tip if you sneeze.",
                met.settings(met.worst_die, Setting.LOOSE, 2),
            ),
            Answer(
                "gild", "Have one gilded", "Flashy. It'll do.", met.settings(met.worst_die, Setting.GOLD, 2)
            ),
        ],
    )


@scene("cat")
def batting(met: Meeting) -> Talk:
    missed = Gamble(2, "She takes the skin off your hand, and the die as well.", [Agree("sprain")])
    return Talk(
        "The cat has a paw on a stranger's die, and is looking at you as she slides it to the edge.",
        [
            Answer(
                "trade",
                "Offer her one of yours",
                "She knocks that one off instead.",
                [SwapDie(met.worst_die, met.die(COMMON).die)],
            ),
            Answer("snatch", "Snatch it", "She pretends that she never wanted it.", [met.die(RARE)], missed),
            Answer("stroke", "Scratch her ears", "The whole bar approves.", [Favours(2)]),
        ],
    )


@scene("cat")
def present(met: Meeting) -> Talk:
    return Talk(
        "The cat has brought you a present. It is still moving.",
        [
            Answer("rat", "Keep it", "It looks at your charms, and licks its lips.", [GainCharm("rat")]),
            Answer(
                "collar",
                "Take what it was carrying",
                "The cat is offended on its behalf.",
                [met.charm(COMMON)],
            ),
            Answer("keeper", "Tell the keeper", "He pays you to keep your voice down.", [Favours(3)]),
        ],
    )


@scene("keeper")
def slate(met: Meeting) -> Talk:
    return Talk(
        "Quill drinks here, and I keep his slate. I could add to his page, or rub a little out.",
        [
            Answer("add", "Run up his bill", "He'll take it out of you by dawn.", [Favours(9), Debt(500)]),
            Answer("rub", "Rub a little out", "What debt? Oh, that small one.", [Favours(-3), Debt(20)]),
            Answer("drink", "Just a drink", "The only sensible order all night.", [met.drink()]),
        ],
    )


SCENES = (haste, arm_wrestling, nerve, glory, transmuting, doubling, forge, batting, present, slate)
