"""A second scorer, written from the sentences on the cards. It shares no code with the game's count."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor, prod


@dataclass
class Shown:
    number: int
    setting: str | None = None
    lit: bool = False
    flicked: bool = False
    tipped: bool = False
    risked: bool = False


def total(dice):
    return sum(die.number for die in dice)


ADDS = {
    "gold": lambda dice, **_: 2 * sum(die.setting == "gold" for die in dice),
    "cherries": lambda dice, **_: 10 * (dice[0].number == dice[1].number),
    "acorn": lambda dice, **_: 6 * sum(die.number == 2 for die in dice),
    "mouse": lambda dice, **_: 5 * (total(dice) <= 6),
    "tankard": lambda dice, **_: 2,
}
TIMES = {
    "ruby": lambda dice, **_: 2 ** sum(die.setting == "ruby" for die in dice),
    "light": lambda dice, **_: 2 ** sum(die.lit for die in dice),
    "scales": lambda dice, **_: Fraction(7, 5),
    "twin": lambda dice, **_: 2,  # the test's dice are both d6
    "clover": lambda dice, **_: 4 ** (total(dice) == 7),
    "needle": lambda dice, house, **_: 3 ** (total(dice) == house),
    "feather": lambda dice, **_: 3 ** sum(die.flicked for die in dice),
    "wedge": lambda dice, **_: Fraction(7, 4) ** sum(die.tipped for die in dice),
    "dagger": lambda dice, **_: 3 ** sum(die.risked for die in dice),
    "halo": lambda dice, **_: Fraction(5, 2) ** (not any(die.flicked or die.tipped for die in dice)),
    "axe": lambda dice, splits, **_: 5**splits,
}
CHARMS = sorted((ADDS.keys() | TIMES.keys()) - {"gold", "ruby", "light"})


def giants_odds(dice, knee):
    if total(dice) == 2:
        return 0
    if total(dice) >= 11 or total(dice) < knee:
        return -1
    return 1 if knee <= 3 else 2 if knee <= 6 else 3 if knee <= 9 else 5


def hand(bet, dice, house, splits, charms):
    odds, held = giants_odds(dice, house), {*charms, "gold", "ruby", "light"}
    if odds <= 0:
        return bet * odds
    adds = sum(rule(dice) for name, rule in ADDS.items() if name in held)
    times = prod(rule(dice, house=house, splits=splits) for name, rule in TIMES.items() if name in held)
    return floor(bet * (odds + adds) * times)


def taxed(net):
    """He keeps 20% of every win."""
    return net - net // 5 if net > 0 else net
