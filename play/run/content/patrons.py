"""The regulars' scenes between nights. Each is a function that gives the speech and the answers."""

from collections.abc import Callable
from dataclasses import replace

from play.run.changes import (
    Agree,
    Change,
    ChangeFace,
    Debt,
    Destroy,
    Favours,
    GainCharm,
    GainDie,
    Grow,
    LoseDie,
    SwapDie,
)
from play.run.content.dice import named
from play.run.definitions import Rarity
from play.run.meeting import Answer, Gamble, Meeting, Scene, Talk
from rules.dice import Setting

COMMON, UNCOMMON, RARE = Rarity
KEEPER, WIZARD, DWARF, ORC, FIDDLER, GOSSIP, HOUND, CAT = PATRONS = (
    "keeper", "wizard", "dwarf", "orc", "fiddler", "gossip", "hound", "cat",
)  # fmt: skip
SCENES: dict[str, Scene] = {}


def _scene(patron: str, sequel_to: str = "") -> Callable[[Callable[[Meeting], Talk]], Scene]:
    def enter(talk: Callable[[Meeting], Talk]) -> Scene:
        SCENES[talk.__name__] = Scene(talk.__name__, patron, talk, sequel_to)
        return SCENES[talk.__name__]

    return enter


def _set(met: Meeting, place: int, setting: Setting, faces: int) -> list[Change]:
    """Put a setting in so many of a die's plain faces, the most middling first."""
    die = met.build.dice[place]
    plain = [(side, face) for side, face in enumerate(die.faces, 1) if not face.setting]
    plain.sort(key=lambda each: abs(each[1].number - 3.6))
    return [ChangeFace(place, side, replace(face, setting=setting), job=True) for side, face in plain[:faces]]


@_scene(KEEPER)
def gift(met: Meeting) -> Talk:
    return Talk(
        "In Quill's book, are you? Have something from the lost-and-found. One thing, mind.",
        [
            Answer("charm", "A trinket", "The last owner mops on Tuesdays.", [met.charm(COMMON)]),
            Answer(
                "die",
                "A die and a drink",
                "It was in the soup. It rolls true enough.",
                [met.die(COMMON), met.drink()],
            ),
            Answer("favours", "A good word", "I'll tell Magpie that you're family.", [Favours(7)]),
        ],
    )


# Scenes that are remembered


@_scene(HOUND)
def begging(met: Meeting) -> Talk:
    return Talk(
        "The hound lays his chin on the table, and looks from you to the pies.",
        [
            Answer("feed", "Buy him a pie", "He eats it in one, and studies your face.", [Favours(-2)]),
            Answer(
                "throw",
                "Throw him a die",
                "He trots off with it. He looks back twice.",
                [LoseDie(met.worst_die)],
            ),
            Answer("eat", "Eat it yourself", "He watches every mouthful. He will not forget.", [met.drink()]),
        ],
    )


@_scene(HOUND, sequel_to="begging")
def digging(met: Meeting) -> Talk:
    if met.answers.get("begging") in ("feed", "throw"):
        return Talk(
            "The hound remembers you. He has dug up three things, and is very proud of each.",
            [
                Answer("charm", "The shiny one", "His tail knocks over a stool.", [met.charm(RARE)]),
                Answer("die", "The chewed one", "It is hardly damp at all.", [met.die(RARE)]),
                Answer("purse", "The heavy one", "Nobody asks whose it was.", [Favours(7)]),
            ],
        )
    return Talk(
        "The hound remembers the pie. He has your best die between his teeth.",
        [
            Answer("pay", "Buy every pie", "He lets go at the fifth.", [Favours(-3)]),
            Answer("tug", "Pull", "You get it back, and your wrist clicks.", [Agree("sprain")]),
        ],
    )


@_scene(DWARF)
def loan(met: Meeting) -> Talk:
    return Talk(
        "I lend too, and I'm kinder than Quill. Ten favours now. I'll want twelve back, some night.",
        [
            Answer("borrow", "Borrow ten", "Spend it on something that grows.", [Favours(10)]),
            Answer(
                "decline",
                "One lender is plenty",
                "Ha! Sense, in this house. Have a drink on me.",
                [met.drink()],
            ),
        ],
    )


@_scene(DWARF, sequel_to="loan")
def reckoning(met: Meeting) -> Talk:
    if met.answers.get("loan") != "borrow":
        return Talk(
            "You're the one who wouldn't borrow. I like that. Give me a die, and I'll do it properly.",
            [
                Answer(
                    "best",
                    "Rubies in your best",
                    "There. Mind the edges.",
                    _set(met, met.best_die, Setting.RUBY, 2),
                ),
                Answer(
                    "worst",
                    "Gold in your worst",
                    "Better than it deserves.",
                    _set(met, met.worst_die, Setting.GOLD, 4),
                ),
            ],
        )
    in_kind = [
        Answer("charm", "Pay in kind", "That will do nicely.", [Destroy(id_)]) for id_ in met.build.ids[-1:]
    ]
    return Talk(
        "Some night has come. Twelve favours, we said.",
        [
            Answer("repay", "Pay him", "A pleasure. Truly.", [Favours(-12)]),
            *in_kind,
            Answer("quill", "Put it on Quill's page", "He'll round it up, you know.", [Debt(2000)]),
        ],
    )


@_scene(WIZARD)
def curse(met: Meeting) -> Talk:
    return Talk(
        "Would you mind this for me? It's only slightly cursed. I shall be back for it. Probably.",
        [
            Answer(
                "take", "Take the die", "Splendid. Don't let it see you sleep.", [GainDie(named("hangman"))]
            ),
            Answer("refuse", "Sell him some salt", "Very wise. I'll try the orc.", [Favours(3)]),
        ],
    )


@_scene(WIZARD, sequel_to="curse")
def uncursing(met: Meeting) -> Talk:
    places = [place for place, die in enumerate(met.build.dice) if die.id == "hangman"]
    if places:
        return Talk(
            "You're alive! Marvellous. I can take the curse off now, if you aren't attached to it.",
            [
                Answer(
                    "lift", "Lift the curse", "There. Quite tame.", [SwapDie(places[0], met.die(RARE).die)]
                ),
                Answer("keep", "You are attached", "Or it is. Here is its keep.", [Favours(6)]),
            ],
        )
    return Talk(
        "The orc has the die now, and is a newt. Would you care for his things?",
        [
            Answer("die", "His die", "He won't be needing it.", [met.die(UNCOMMON)]),
            Answer("drink", "His drink and his change", "Newts prefer water.", [met.drink(), Favours(3)]),
        ],
    )


@_scene(FIDDLER)
def busking(met: Meeting) -> Talk:
    return Talk(
        "A coin for the hat? I play better for friends, and I never forget a face.",
        [
            Answer("tip", "Fill the hat", "A patron of the arts! I'll write you a verse.", [Favours(-3)]),
            Answer("dip", "Dip into the hat", "Did that just get lighter?", [Favours(4)]),
            Answer(
                "request", "Ask for a reel", "Something quick? Try to keep up.", [Favours(-1), Agree("reel")]
            ),
        ],
    )


@_scene(FIDDLER, sequel_to="busking")
def verse(met: Meeting) -> Talk:
    match met.answers.get("busking"):
        case "tip":
            return Talk(
                "I finished your verse! The whole room knows it. What shall I do for you tonight?",
                [
                    Answer(
                        "encore",
                        "Play till dawn",
                        "Nobody leaves during an encore.",
                        [Agree("encore"), Agree("reel")],
                    ),
                    Answer("hat", "Pass the hat", "They love a doomed hero.", [Favours(10)]),
                ],
            )
        case "dip":
            return Talk(
                "I did write you a verse. It rhymes with thief. Shall I sing it?",
                [
                    Answer("hush", "Pay it back", "With interest? How sweet.", [Favours(-5)]),
                    Answer(
                        "sing", "Let him sing", "It is slow, and it clears the room early.", [Agree("dirge")]
                    ),
                ],
            )
    return Talk(
        "You're the one who likes it quick. The same again?",
        [
            Answer("again", "The same again", "This one is on me.", [Agree("reel")]),
            Answer("slow", "Something long", "This one has forty verses.", [Favours(-4), Agree("encore")]),
        ],
    )


@_scene(GOSSIP)
def prying(met: Meeting) -> Talk:
    return Talk(
        "You go under those stairs a lot, dear. Who is down there? I'd make it worth your while.",
        [
            Answer("tell", "Tell her", "Magpie? No! I shan't tell a soul.", [Favours(7)]),
            Answer("mum", "Say it's the privy", "Every night? You poor thing. Drink this.", [met.drink()]),
        ],
    )


@_scene(GOSSIP, sequel_to="prying")
def word_gets_round(met: Meeting) -> Talk:
    if met.answers.get("prying") == "tell":
        return Talk(
            "I may have told one soul. Somebody has to take the blame, dear. Who shall it be?",
            [
                Answer("own", "Own up to Magpie", "She took it very quietly.", [Agree("snub")]),
                Answer(
                    "dealer", "Blame the dealer", "She'll be watching you like a hawk.", [Agree("rumour")]
                ),
            ],
        )
    return Talk(
        "Magpie heard that you kept your mouth shut. She asked me to pass something on.",
        [
            Answer("rates", "A word", "She says that your credit is good.", [Agree("mates"), Favours(3)]),
            Answer("parcel", "A parcel", "I only peeked a little.", [met.charm(UNCOMMON)]),
        ],
    )


# Scenes that stand alone


@_scene(ORC)
def haste(met: Meeting) -> Talk:
    return Talk(
        "You play slow. Gruk bets that you are still sitting there at dawn.",
        [
            Answer("wager", "Take the bet", "Good. Gruk likes winning.", [Agree("haste")]),
            Answer("round", "Let him buy a round", "Coward's drink. Here.", [met.drink()]),
        ],
    )


@_scene(ORC)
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


@_scene(GOSSIP)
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


@_scene(FIDDLER)
def glory(met: Meeting) -> Talk:
    return Talk(
        "Nobody sings about paying on time. Bury Quill in gold tonight, and we'll both be famous.",
        [
            Answer("wager", "Promise a ballad", "I'll find a rhyme for your name.", [Agree("glory")]),
            Answer("quiet", "Stay out of songs", "Then at least sing along.", [met.drink()]),
        ],
    )


@_scene(WIZARD)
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


@_scene(WIZARD)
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


@_scene(DWARF)
def forge(met: Meeting) -> Talk:
    melt = [*_set(met, met.best_die, Setting.RUBY, 2), LoseDie(met.worst_die)]
    return Talk(
        "Who cut those dice, a goose? I have my tools with me, and an idle hour.",
        [
            Answer("melt", "Melt one into another", "One good die beats two bad ones.", melt),
            Answer(
                "loosen",
                "Have one loosened",
                "It will tip if you sneeze.",
                _set(met, met.worst_die, Setting.LOOSE, 2),
            ),
            Answer("gild", "Have one gilded", "Flashy. It'll do.", _set(met, met.worst_die, Setting.GOLD, 2)),
        ],
    )


@_scene(CAT)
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


@_scene(CAT)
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


@_scene(KEEPER)
def slate(met: Meeting) -> Talk:
    return Talk(
        "Quill drinks here, and I keep his slate. I could add to his page, or rub a little out.",
        [
            Answer("add", "Run up his bill", "He'll take it out of you by dawn.", [Favours(9), Debt(500)]),
            Answer("rub", "Rub a little out", "What debt? Oh, that small one.", [Favours(-3), Debt(20)]),
            Answer("drink", "Just a drink", "The only sensible order all night.", [met.drink()]),
        ],
    )


GIFT = SCENES.pop(gift.id)
