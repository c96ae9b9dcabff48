"""How a round at a table may end, in gold and in sleights spent, under each of a few ways to play it."""

from typing import NamedTuple

import numpy as np

from rules.machine import Result
from tools.bots.board import BARRED, COSTS, Board
from tools.bots.throws import PAIRS, Array

USUAL_BET = 0.6
"""As a share of the purse. Hands are compared by how they would grow a purse at this bet."""
MOST_SPENT = 3


class Thrift(NamedTuple):
    """A way to spend sleights: on any hand that one betters by more than its price."""

    price: float
    most: int
    """The dearest sleight that is used."""


THRIFTS = (Thrift(0, 0), Thrift(0.25, 1), Thrift(0.7, 2), Thrift(0.25, 2))


class Spread(NamedTuple):
    gold: Array
    """Each net that the round can end with, in bets."""
    chance: Array
    """By [house roll, way to play, sleights spent, net]. Without foresight the house's rolls are one."""
    needs: Array
    """The sleights that each way to play needs in hand."""


def growth(gold: Array) -> Array:
    grown: Array = np.log1p(np.float32(USUAL_BET) * gold)
    return grown


def endings(board: Board, gold: Array, may_tip: bool) -> Array:
    """The chance of each final pair of sides once the house has rolled, by [thrift, way, pair, row]."""
    lying, flicked, tipped = growth(gold)
    first, second = board.flicks(flicked)
    tips = board.tipped(tipped)
    rows = lying.shape[1]
    tipped_to = (board.tips[tips.argmax(0), np.arange(len(PAIRS))[:, None]] * rows + np.arange(rows)).ravel()
    flick, tip = np.maximum(first, second), tips.max(0) + (0 if may_tip else BARRED)
    chance = np.zeros((len(THRIFTS), *gold.shape))
    for ways, (price, most) in zip(chance, THRIFTS, strict=True):
        flick_gain, tip_gain = (
            worth - lying - (cost * price if cost <= most else -BARRED)
            for worth, cost in zip((flick, tip), COSTS[1:], strict=True)
        )
        tipping = tip_gain > np.maximum(flick_gain, 0)
        flicking = (flick_gain > 0) & ~tipping
        ways[0] = ~(tipping | flicking)
        of_first, of_second = (
            (flicking & die).reshape(6, 6, -1) for die in (first >= second, first < second)
        )
        ways[1] = (of_first.sum(0)[None] + of_second.sum(1)[:, None]).reshape(lying.shape) / 6
        ways[2] = np.bincount(tipped_to, tipping.ravel(), lying.size).reshape(lying.shape)
    return chance / len(PAIRS)


def spread_of(board: Board, gold: Array, may_tip: bool, rerolls: int, foresight: bool) -> Spread:
    """The board holds the first throw, and for the Vaults those after a fall and after a win."""
    nets, place = np.unique(gold, return_inverse=True)
    ends, chances = endings(board, gold, may_tip), board.chances(rerolls)
    place = place.reshape(gold.shape) + np.array(COSTS)[:, None, None] * len(nets)
    size = (MOST_SPENT + 1) * len(nets)
    place = place + np.arange(len(THRIFTS))[:, None, None, None] * size

    def tally(rows: slice, weights: Array) -> Array:
        counted = np.bincount(
            place[..., rows].ravel(), (ends[..., rows] * weights).ravel(), len(THRIFTS) * size
        )
        return counted.reshape(len(THRIFTS), MOST_SPENT + 1, -1)

    first, *later = board.rows
    below = [tally(rows, chances[rows]) for rows in later]
    seen = [slice(row, row + 1) for row in range(first.stop)] if foresight else [first]
    parts = []
    for rows in seen:
        weights = chances[rows] / chances[rows].sum()
        whole = tally(rows, weights)
        if below:
            fell, won = (
                tally(rows, weights * (board.result[:, rows] == r)) for r in (Result.DROP, Result.WIN)
            )
            walking = whole - fell + _followed(fell, below[0])
            whole = np.concatenate([walking, walking - won + _followed(won, below[1])])
        parts.append(whole)
    needs = np.resize([thrift.most for thrift in THRIFTS], len(parts[0]))
    return Spread(nets.astype(float), np.array(parts, np.float32), needs)


def _followed(first: Array, then: Array) -> Array:
    """Two throws in a row: the second settles the gold, and both spend sleights."""
    both, spending = np.zeros_like(then), first.sum(2)
    for spent in COSTS:
        for more in COSTS:
            both[:, min(spent + more, MOST_SPENT)] += spending[:, spent, None] * then[:, more]
    return both
