"""The scenes that are remembered, each followed by its sequel."""

from play.run.changes import Agree, Debt, Destroy, Favours, GainDie, LoseDie, SwapDie
from play.run.content.dice import named
from play.run.definitions import Rarity
from play.run.meeting import Answer, Meeting, Talk, scene
from rules.dice import Setting

UNCOMMON, RARE = Rarity.UNCOMMON, Rarity.RARE


@scene("hound")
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


@scene("hound", sequel_to="begging")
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


@scene("dwarf")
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


@scene("dwarf", sequel_to="loan")
def reckoning(met: Meeting) -> Talk:
    if met.answers.get("loan") != "borrow":
        return Talk(
            "You're the one who wouldn't borrow. I like that. Give me a die, and I'll do it properly.",
            [
                Answer(
                    "best",
                    "Rubies in your best",
                    "There. Mind the edges.",
                    met.settings(met.best_die, Setting.RUBY, 2),
                ),
                Answer(
                    "worst",
                    "Gold in your worst",
                    "Better than it deserves.",
                    met.settings(met.worst_die, Setting.GOLD, 4),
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


@scene("wizard")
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


@scene("wizard", sequel_to="curse")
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


@scene("fiddler")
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


@scene("fiddler", sequel_to="busking")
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


@scene("gossip")
def prying(met: Meeting) -> Talk:
    return Talk(
        "You go under those stairs a lot, dear. Who is down there? I'd make it worth your while.",
        [
            Answer("tell", "Tell her", "Magpie? No! I shan't tell a soul.", [Favours(7)]),
            Answer("mum", "Say it's the privy", "Every night? You poor thing. Drink this.", [met.drink()]),
        ],
    )


@scene("gossip", sequel_to="prying")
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


SCENES = (begging, digging, loan, reckoning, curse, uncursing, busking, verse, prying, word_gets_round)
