"""The words that Giants and Halflings and Pickpocket share."""

from play.round import Round
from play.terms import Terms
from rules.effects import Perk, final_hazard, final_odds, granter
from rules.hands import HAZARD_FROM, Split
from rules.machine import Choice, Event, Kind
from words.common.numbers import spans
from words.games.game import Lesson, OutcomeWords, highest_total

CHOICES = {Choice.STAND: "Stand", Choice.SPLIT: "Split", Choice.LEGENDARY: "Legendary"}
QUESTIONS = {
    Choice.SPLIT: "Stand on it, or split it into two hands",
    Choice.LEGENDARY: "Stand, or go Legendary: four fresh hands, eight dice",
}
CHOICE_HINTS = {
    Choice.SPLIT: "Stand to settle this hand, or give it up to play two hands for one more bet.",
    Choice.LEGENDARY: "Once more! Stand to settle both hands, or give them up to play four.",
}
LEGENDARY = "Legendary! Four hands at once"


def busts(terms: Terms) -> str:
    lowest, highest = final_hazard(terms.rule_effects, HAZARD_FROM), highest_total(terms)
    if lowest > highest:
        return "no total"
    return f"{lowest} or more" if highest > lowest + 2 else spans(range(max(3, lowest), highest + 1), "and")


def _snake(terms: Terms) -> str:
    odds = final_odds(terms.rule_effects, Kind.SNAKE, 0)
    return f"two 1s pay {odds}:1" if odds > 0 else "two 1s bite, and lose" if odds else "two 1s are a push"


SNAKE = OutcomeWords("The Snake", lambda r: _snake(r.terms), lambda terms: f"{_snake(terms).capitalize()}.")


def split_lessons(terms: Terms) -> list[Lesson]:
    first = (
        ""
        if granter(terms.rule_effects, Perk.SPLIT_PAYS) is None
        else " The hand that you split still pays its win."
    )
    if terms.rules.split == "keep":
        return [
            Lesson("Split", f"For one more bet, each die starts a hand and gets a new die.{first}"),
            Lesson("Legendary", "An exact hand may split again. Four hands is Legendary."),
        ]
    return [
        Lesson("Split", f"For one more bet, roll two fresh hands at the same number.{first}"),
        Lesson("Legendary", "If either is exact, stand, or stake four bets on four fresh hands."),
    ]


def tell(event: Event, round_: Round) -> str | None:
    if isinstance(event, Split):
        return f"There are {event.hands} hands, and {round_.stake} at stake."
    return None
