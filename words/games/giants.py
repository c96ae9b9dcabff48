"""The words of Giants and Halflings."""

from itertools import pairwise

from play.terms import Terms
from rules.machine import Kind
from words.games import hands
from words.games.game import GameWords, OutcomeWords, ambush_rule


def _hit_rule(terms: Terms) -> str:
    odds = [row.odds for row in terms.start("giants").pay_table()]
    rising = all(lower < higher for lower, higher in pairwise(odds))
    payout = "A higher Knee pays more." if rising else "The Knee sets the odds."
    return f"Reach the Knee or higher for a hit. {payout}"


WORDS = GameWords(
    name="Giants and Halflings",
    pitch="Leap for his knee. Mind his mouth.",
    number="Knee",
    rolling="The Giant rolls for his Knee…",
    introduction="The Giant rolls for his Knee, and you must leap at least that high. Set a bet to begin.",
    hint_for=lambda terms: "Reach the Knee, but leap too high and the Maw eats you: the green totals win.",
    outcomes={
        Kind.TOPPLED: OutcomeWords("A hit", lambda r: f"{r.total} clears the Knee of {r.number}", _hit_rule),
        Kind.KNEE: OutcomeWords(
            "On the Knee",
            lambda r: f"exactly {r.number}",
            lambda terms: "The Knee exactly: stand on the hit, or split.",
        ),
        Kind.SHORT: OutcomeWords(
            "Too short",
            lambda r: f"{r.total} is under the Knee of {r.number}",
            lambda terms: "Under the Knee, the hand loses.",
        ),
        Kind.MAW: OutcomeWords(
            "The Maw",
            lambda r: f"{hands.busts(r.terms)} are eaten",
            lambda terms: f"{hands.busts(terms)} are eaten: the hand loses.",
        ),
        Kind.SNAKE: hands.SNAKE,
        Kind.KICK: OutcomeWords("The Kick", lambda r: f"the Giant's {r.number} ends it at once", ambush_rule),
    },
    rows={"knee_2": "Knee 2–3", "knee_4": "Knee 4–6", "knee_7": "Knee 7–9", "knee_10": "Knee 10"},
    choices=hands.CHOICES,
    questions=hands.QUESTIONS,
    choice_hints=hands.CHOICE_HINTS,
    choice_lessons=hands.split_lessons,
    tell=hands.tell,
)
