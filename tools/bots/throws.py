"""A quick estimate of what each pair and each aim would bring against the house's number."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import exp, log
from statistics import geometric_mean
from typing import NamedTuple

from rules.count import Scorer, count
from rules.dice import OWN_SIDES, Die, OwnDie, Setting
from rules.felt import Felt, Lying
from rules.machine import Landing, State, Zone
from rules.triggers import Per, Win
from tools.bots import landings

USUAL_ODDS = 3
TIP_PRICE = 0.35
"""In the logarithm of a win's odds: what a total is marked down by for each sleight that it would need."""
NOT_YOURS = Lying(Die(20, 0, 1), 13)
"""A partner for a die that is being tried out. Hardly any trigger answers to it."""

Nets = tuple[int, ...]
Numbers = tuple[int, ...]
Shape = tuple[Numbers, bool]


class Way(NamedTuple):
    chance: float
    net: float
    """In bets."""
    sleights: int


class Lure(NamedTuple):
    """How many times over the real count multiplies a win: for each die of the pouch, and for each aim."""

    dice: tuple[float, ...]
    aims: dict[Zone, float]


@lru_cache(maxsize=2048)
def nets_at(state: State) -> Nets:
    """What each total nets, from 0 up. Any loss counts as one bet."""
    return (-1, -1, *(max(-1, state.judge((1, total - 1)).net) for total in range(2, 2 * max(OWN_SIDES) + 1)))


def lure(scorers: tuple[Scorer, ...], dice: tuple[OwnDie, ...], felt: Felt) -> Lure:
    """Whatever pays alike for every pair and aim is left out, and so are other dice's own powers."""
    telling = [scorer for scorer in scorers if scorer.trigger.of_a_die or scorer.trigger.per is Per.CLACK]
    own = [tuple(each for each in telling if each.trigger.die in ("", die.id)) for die in dice]
    by_die = [_lure_of_die(*each) for each in zip(own, dice, strict=True)]
    by_aim = [
        _lure_of_aims(own[place], dice[place], *felt.radii.items())
        for place in range(len(dice))
        if dice[place].id or not place
    ]
    return Lure(tuple(by_die), {aim: max(each[aim] for each in by_aim) for aim in by_aim[0]})


def _counted(lying: Lying, scorers: tuple[Scorer, ...]) -> float:
    return count(USUAL_ODDS, Win((lying, NOT_YOURS), 0), scorers).gold(100)


@lru_cache(maxsize=4096)
def _lure_of_die(scorers: tuple[Scorer, ...], own: OwnDie) -> float:
    die = own.at(0, 0)
    faces = geometric_mean(_counted(Lying(die, side), scorers) for side in die.rolls[:8])
    return faces / _counted(NOT_YOURS, scorers)


@lru_cache(maxsize=4096)
def _lure_of_aims(scorers: tuple[Scorer, ...], own: OwnDie, *radii: tuple[Zone, int]) -> dict[Zone, float]:
    """It is taken that the other die gains as this one does, from all but this one's own powers."""
    die, shared = own.at(0, 0), tuple(each for each in scorers if not each.trigger.die)

    def gain(landing: Landing) -> float:
        return sum(
            log(_counted(Lying(die, 3, landing), each) / _counted(Lying(die, 3), each))
            for each in (scorers, shared)
        )

    zones = {zone: gain(Landing(zone)) for zone, _ in radii}
    bank, clack = gain(Landing(banked=True)), gain(Landing(clacked=True)) / 2
    return {
        aim: exp(
            sum(share * zones.get(zone, 0) for zone, share in landings.shares(dict(radii), aim).items())
            + landings.banks(aim) * bank
            + landings.clacks(aim) * clack
        )
        for aim in (*zones, Zone.OPEN)
    }


def shape(die: OwnDie) -> Shape:
    """The die's numbers, and whether it is loose enough to count on a free tip."""
    loose = sum(face.setting is Setting.LOOSE for face in die.faces)
    return tuple(face.number for face in die.faces), 2 * loose >= die.sides


@lru_cache(maxsize=2**17)
def ways(nets: Nets, one: Shape, other: Shape, lit: float, shaded: float, sleights: int) -> list[Way]:
    """How a pair's throws end, if each die is lit or shaded so often, and is tipped to the best total."""
    totals = _totals(one[0], other[0])
    least, most, ends = min(totals), max(totals), defaultdict[tuple[int, int], float](float)
    for chance, free, paid in _tips(lit, shaded, one[1] + other[1], sleights):
        best = _best_ends(nets, least, most, free, paid)
        for total, share in totals.items():
            ends[best[total]] += chance * share
    return [Way(chance, *end) for end, chance in ends.items() if chance]


@lru_cache(maxsize=4096)
def _totals(one: Numbers, other: Numbers) -> dict[int, float]:
    totals = Counter(a + b for a, b in product(one, other))
    return {total: throws / totals.total() for total, throws in totals.items()}


@lru_cache(maxsize=2**16)
def _best_ends(nets: Nets, least: int, most: int, free: int, paid: int) -> dict[int, tuple[int, int]]:
    """For each total, the net that it is best tipped to, and the sleights that this takes."""

    def best(total: int) -> tuple[int, int]:
        near = range(max(least, total - free - paid), min(most, total + free + paid) + 1)
        ends = ((nets[at], max(0, abs(at - total) - free)) for at in near)
        return max(ends, key=lambda end: log(1.15 + end[0]) - TIP_PRICE * end[1])

    return {total: best(total) for total in range(least, most + 1)}


def _tips(lit: float, shaded: float, loose: int, sleights: int) -> Iterator[tuple[float, int, int]]:
    """The chance of having so many free tips and paid ones. With both dice lit, only a risk can tip."""
    both_lit = lit * lit
    yield both_lit * 0.6, 0, 0
    yield both_lit * 0.4, 1, 0
    yield shaded * shaded, loose + 2, sleights
    yield 2 * shaded * (1 - shaded), loose + 1, sleights
    yield (1 - shaded) ** 2 - both_lit, loose, sleights
