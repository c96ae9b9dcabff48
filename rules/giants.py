"""Giants and Halflings: leap to the Knee or higher, and stay out of the Maw."""

from rules.effects import Effects
from rules.hands import Hands, Scoring
from rules.house import HouseRules
from rules.machine import Kind, Outcome, PayRow

KNEES = {"knee_2": range(2, 4), "knee_4": range(4, 7), "knee_7": range(7, 10), "knee_10": range(10, 11)}
"""The Knees that each row of the pay table covers."""


def pay_table(knee: int | None, rules: HouseRules) -> tuple[PayRow, ...]:
    rows = zip(KNEES.items(), rules.giant_pays, strict=True)
    return tuple(PayRow(key, Kind.TOPPLED, odds, knee in knees) for (key, knees), odds in rows)


def score(total: int, knee: int, taken: bool, rules: HouseRules) -> Outcome:
    if total == 2:
        return Outcome.paying(Kind.SNAKE, 0)
    if taken:
        return Outcome.paying(Kind.MAW, -1)
    if total < knee:
        return Outcome.paying(Kind.SHORT, -1)
    rows = zip(KNEES.values(), rules.giant_pays, strict=True)
    odds = next(odds for knees, odds in rows if knee in knees)
    return Outcome.paying(Kind.KNEE if total == knee else Kind.TOPPLED, odds)


SCORING = Scoring(Kind.KICK, Kind.KNEE, score, pay_table)


def start(rules: HouseRules, effects: Effects) -> Hands:
    return Hands(SCORING, rules, effects)
