"""Throws as they fall for one pair of dice: what each pair of sides pays, and where sleights lead."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate, product

import numpy as np

from play.facts import Facts, Trigger, Win
from play.payouts import Bonus, Extra, Payout
from play.run.dice import Pair
from rules.dice import Die, Setting
from rules.machine import Kind, Result, Touch, TouchOption
from rules.sleights import FLICK_COST, RISK, SUPPLY, TIP_COST
from rules.techniques import next_side
from tools.bots.throws import PAIRS, Array, Throw

COSTS = (0, FLICK_COST, TIP_COST)
"""Of the three ways that a hand can end: left alone, flicked and tipped."""
BARRED = -1000.0
FALL_KEEPS = 0.5
"""A pot that falls through a trapdoor has still to be won."""
SPLIT_KEEPS = 0.5
"""What a split is worth beside its mean, for the risk and for the gold that has to be held back."""
_NOTHING, _PROBE = Facts(0), 1200


class Board:
    """Arrays run by [pair of sides, row], with the rows of every throw side by side."""

    def __init__(self, throws: Sequence[Throw], dice: Pair) -> None:
        self.throws, self.dice = throws, dice
        ends = list(accumulate(len(throw.numbers) for throw in throws))
        self.rows = [slice(start, end) for start, end in zip([0, *ends], ends, strict=False)]
        self._pairs, self.tips = _layout(dice)
        self.net = self._joined(throw.net for throw in throws)
        self.result = self._joined(throw.result for throw in throws)
        self.ambush = np.concatenate([throw.ambush for throw in throws])
        self._falls = np.where(self.result == Result.DROP, np.float32(FALL_KEEPS), np.float32(1))
        self._counts: dict[Trigger, Array] = {}
        # The table offers a sleight only where it could better the hand.
        rank = self.result * 10_000 + self.net
        square = rank.reshape(6, 6, -1)
        self._no_tip = _barring(rank[self.tips] <= rank)
        self._no_flick = [_barring(square.max(die, keepdims=True) <= square) for die in (0, 1)]

    def gold(self, payouts: Iterable[Payout], facts: Facts = _NOTHING, risked: float = 0) -> Array:
        """The round's net in bets, by [way, pair, row]. `risked` is the share of sleights that are risks."""
        won, lost = np.repeat(self.net[None], len(COSTS), 0), np.minimum(self.net, 0)
        split = 1.0
        for payout in payouts:
            if not isinstance(payout, Bonus | Extra):
                won *= payout.paid(_PROBE, facts) / _PROBE
                lost *= payout.paid(-_PROBE, facts) / -_PROBE
                continue
            times, part = self._times(payout.trigger, facts, risked), payout.percent / 100
            if isinstance(payout, Extra):
                won += part * times
            else:
                won *= np.exp(times * np.float32(np.log1p(part)))
                split *= (1 + part) ** _more(payout.trigger, Facts(0, splits=1))
        gold = np.where(self.net > 0, won * self._falls, lost)
        if not facts.splits and (split > 1 or any(throw.split_pays for throw in self.throws)):
            self._count_splits(gold, split)
        return gold

    def flicks(self, worth: Array) -> list[Array]:
        """What flicking each die is worth, from what each pair of sides is."""
        square = worth.reshape(6, 6, -1)
        return [
            (square.sum(die, keepdims=True) / 6 + self._no_flick[die]).reshape(worth.shape) for die in (0, 1)
        ]

    def tipped(self, worth: Array) -> Array:
        """What each of the four tips is worth."""
        tipped: Array = worth[self.tips] + self._no_tip
        return tipped

    def chances(self, rerolls: int) -> Array:
        """Of each row within its throw. Each of a night's rerolls undoes about half of its ambushes."""
        weights = np.where(self.ambush, 0.45**rerolls, 1).astype(np.float32)
        return np.concatenate([weights[rows] / weights[rows].sum() for rows in self.rows])

    def _joined(self, arrays: Iterable[Array]) -> Array:
        joined: Array = np.concatenate(list(arrays), 1)[self._pairs]
        return joined

    def _times(self, trigger: Trigger, facts: Facts, risked: float) -> Array:
        safe, risky = _by_way(trigger, facts)
        times: Array = safe + risked * (risky - safe) if risked else safe
        if trigger not in self._counts:
            by_numbers = self._joined(_in_wins(trigger, t.numbers, t.depth) for t in self.throws)
            self._counts[trigger] = by_numbers + _in_settings(trigger, self.dice)
        counts = self._counts[trigger]
        return times + counts if counts.any() else times

    def _count_splits(self, gold: Array, bonus: float) -> None:
        """A hand that may be split is worth the better of standing and two more hands."""
        for throw, rows in zip(self.throws, self.rows, strict=True):
            part = gold[:, :, rows]
            split = bonus * (throw.split_pays * part + SPLIT_KEEPS * 2 * part[0].mean(0))
            np.maximum(part, split, out=part, where=throw.splits[self._pairs])


def _barring(where: Array) -> Array:
    return where * np.float32(BARRED)


@lru_cache(maxsize=256)
def _layout(dice: Pair) -> tuple[Array, Array]:
    """For each pair of sides: its pair of numbers, and the pair of sides that each tip leads to."""
    first, second = (Die(6, 0, slot, carving) for slot, carving in enumerate(dice))
    numbers = np.add.outer(6 * np.array(first.numbers), second.numbers).ravel() - 7
    sides, tips = np.arange(6), []
    for way in (-1, 1):
        to = [np.array([next_side(die, up, way) or up for up in die.rolls]) - 1 for die in (first, second)]
        tips += [np.add.outer(6 * to[0], sides).ravel(), np.add.outer(6 * sides, to[1]).ravel()]
    return numbers, np.array(tips)


def _more(trigger: Trigger, facts: Facts) -> int:
    return trigger.count(facts) - trigger.count(_NOTHING)


@cache
def _in_wins(trigger: Trigger, numbers: tuple[int, ...], depth: int) -> Array:
    wins = ([Win(pair, number, Kind.NUMBER, depth) for number in numbers] for pair in PAIRS)
    return np.array([[_more(trigger, Facts(0, wins=(win,))) for win in row] for row in wins], np.float32)


@cache
def _in_setting(trigger: Trigger, setting: Setting | None) -> int:
    return _more(trigger, Facts(0, settings=(setting,))) if setting else 0


def _in_settings(trigger: Trigger, dice: Pair) -> Array:
    first, second = ([_in_setting(trigger, face.setting) for face in carving] for carving in dice)
    return np.array([[a + b] for a, b in product(first, second)], np.float32)


@lru_cache(maxsize=256)
def _by_way(trigger: Trigger, facts: Facts) -> tuple[Array, Array]:
    """How often the trigger counts, the coming hand aside: with sleights from the supply, and with risks."""

    def counts(source: str) -> Array:
        ways = [(), *((TouchOption(Touch(source, 0, 0, side)),) for side in (None, 1))]
        times = [trigger.count(facts._replace(touches=(*facts.touches, *way))) for way in ways]
        return np.array(times, np.float32)[:, None, None]

    return counts(SUPPLY), counts(RISK)
