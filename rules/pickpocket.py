"""Pickpocket: land on the Purse, or close to it, without rousing the Watch."""

from rules.effects import Effects
from rules.hands import Hands, Scoring
from rules.house import HouseRules
from rules.machine import Kind, Outcome, PayRow

BY_DISTANCE = {"exact": Kind.LIFT, "one_away": Kind.COINS, "two_away": Kind.NEAR}


def _odds(rules: HouseRules) -> tuple[int, ...]:
    return (*rules.pickpocket_pays, 0)


def pay_table(purse: int | None, rules: HouseRules) -> tuple[PayRow, ...]:
    rows = zip(BY_DISTANCE.items(), _odds(rules), strict=True)
    return tuple(
        PayRow(key, kind, odds, purse is not None and kind is Kind.LIFT, by_hand=True)
        for (key, kind), odds in rows
    )


def score(total: int, purse: int, taken: bool, rules: HouseRules) -> Outcome:
    if total == 2 and rules.pickpocket_snake == "push":
        return Outcome.paying(Kind.SNAKE, 0)
    if taken:
        return Outcome.paying(Kind.WATCH, -1)
    distance = abs(total - purse)
    if distance >= len(BY_DISTANCE):
        return Outcome.paying(Kind.MISS, -1)
    return Outcome.paying(list(BY_DISTANCE.values())[distance], _odds(rules)[distance])


SCORING = Scoring(Kind.SAP, Kind.LIFT, score, pay_table)


def start(rules: HouseRules, effects: Effects) -> Hands:
    return Hands(SCORING, rules, effects)
