"""The words of Pickpocket."""

from play.terms import Terms
from rules.machine import Kind
from words.games import hands
from words.games.game import GameWords, OutcomeWords, ambush_rule, pays


def _pays(terms: Terms, kind: Kind) -> str:
    return next(pays(row.odds) for row in terms.start("pickpocket").pay_table() if row.kind is kind)


WORDS = GameWords(
    name="Pickpocket",
    pitch="Land your hand in a rich man's pocket.",
    number="Pocket",
    rolling="The mark strolls by…",
    introduction="The house rolls for the Pocket. Land on it, or at most tables beside it. Set a bet.",
    hint_for=lambda terms: "Aim for the Pocket: the green totals win.",
    outcomes={
        Kind.LIFT: OutcomeWords(
            "A clean lift",
            lambda r: f"exactly {r.number}",
            lambda terms: f"The Pocket exactly: stand ({_pays(terms, Kind.LIFT)}), or split.",
        ),
        Kind.COINS: OutcomeWords(
            "Loose coins",
            lambda r: f"{r.total} is one away from {r.number}",
            lambda terms: f"One away from the Pocket: {_pays(terms, Kind.COINS)}.",
        ),
        Kind.NEAR: OutcomeWords(
            "A near miss",
            lambda r: f"{r.total} is two away from {r.number}",
            lambda terms: f"Two away from the Pocket: {_pays(terms, Kind.NEAR)}.",
        ),
        Kind.MISS: OutcomeWords(
            "A fumble",
            lambda r: f"{r.total} is too far from {r.number}",
            lambda terms: "Any farther, and the hand loses.",
        ),
        Kind.WATCH: OutcomeWords(
            "The Watch",
            lambda r: f"{hands.busts(r.terms)} are seized",
            lambda terms: f"{hands.busts(terms)} lose, even beside the Pocket.",
        ),
        Kind.SNAKE: hands.SNAKE,
        Kind.SAP: OutcomeWords("The Sap", lambda r: f"the house's {r.number} knocks you cold", ambush_rule),
    },
    rows={"exact": "Exact", "one_away": "One away", "two_away": "Two away"},
    choices=hands.CHOICES,
    questions=hands.QUESTIONS,
    choice_hints=hands.CHOICE_HINTS,
    choice_lessons=hands.split_lessons,
    tell=hands.tell,
)
