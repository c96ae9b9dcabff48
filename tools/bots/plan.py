"""A night solved backwards from dawn, over purse, rounds and sleights.

A position's worth is the chance of paying the debt, and a little more for each favour that paying earns.
Purses lie on a logarithmic grid, so a bet of some share of the purse moves every one of them alike.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from math import ceil, log

import numpy as np

from play.run.charm import BOLD_SHARE
from play.run.dawn import FOR_A_SLEIGHT, MOST_FOR_EXCESS, ROUNDS_A_FAVOUR
from play.run.night import ROUNDS_AT_EACH
from play.run.schedule import NIGHTS
from play.run.state import Run
from tools.bots.spread import MOST_SPENT
from tools.bots.table import Table, boost
from tools.bots.throws import Array

FAVOUR = 0.06
"""How much likelier one more favour makes it that the run is won."""
PAWN_KEEPS = 0.65
"""What is left of a run's hopes without one of its charms and without the pawn."""
STEP = 0.16
SHIFTS = np.arange(-15, 33)
"""The steps along the grid that one round may take."""
MOST_MEANS = 8


class Plan:
    def __init__(self, run: Run, tables: Sequence[Table], shares: Sequence[float]) -> None:
        """The tables are played in turn, for bets that are one of these shares of the purse."""
        tonight, means = run.tonight, tables[0].means
        self.favour = FAVOUR if run.night_number != NIGHTS else 0
        self._run, self._shares = run, np.array(shares)
        self._extra = means.total - means.sleights
        self._kernels: dict[tuple[Table, float, float], Array] = {}
        rounds = tonight.rounds_left
        self._debts = [_debt_after(run, rounds - left) for left in range(rounds + 1)]
        steps = np.arange(-int(log(run.debt) / STEP) - 1, 10)
        self._purses = run.debt * np.exp(STEP * (steps + 1e-6))
        self._means = np.arange(min(ceil(means.total) + 1, MOST_MEANS) + 1)
        self._windows = np.clip(np.arange(len(steps)) + SHIFTS[:, None], 0, len(steps) - 1)
        self._after_spending = np.maximum(self._means[:, None] - np.arange(MOST_SPENT + 1), 0)

        playing_on = np.zeros((len(self._means), len(steps)))
        if run.build.charms and not run.pawned:
            playing_on = PAWN_KEEPS * self._round(tables[-1], self._best(playing_on, 0), 1, rounds)
        self._playing_on = [playing_on]
        for left in range(1, rounds + 1):
            table = tables[min((rounds - left) // ROUNDS_AT_EACH, len(tables) - 1)]
            playing_on = self._round(table, self._best(playing_on, left - 1), left, rounds - left)
            self._playing_on.append(playing_on)

    def worth(self, purse: Array, rounds: int, means: float, sleights: int) -> Array:
        """Between rounds, with so many left."""
        rounds, means = max(0, rounds), min(max(means, 0), len(self._means) - 1.001)
        less, more = self._playing_on[rounds][int(means) : int(means) + 2]
        playing_on = np.interp(purse, self._purses, less + means % 1 * (more - less), left=0)
        best: Array = np.maximum(playing_on, self.paying_up(purse, rounds, max(0, sleights)))
        return best

    def paying_up(self, purse: Array, rounds: int, sleights: Array | int) -> Array:
        debt = self._debts[rounds]
        excess = np.minimum((purse - debt) * 2 // debt, MOST_FOR_EXCESS)
        worth: Array = (purse >= debt) * (
            self.favour * excess + (1 + self.favour * (rounds // ROUNDS_A_FAVOUR + sleights * FOR_A_SLEIGHT))
        )
        return worth

    def _best(self, playing_on: Array, rounds: int) -> Array:
        sleights = np.maximum(self._means - round(self._extra), 0)[:, None]
        best: Array = np.maximum(playing_on, self.paying_up(self._purses, rounds, sleights))
        best[:, 0] = 0
        return best.astype(np.float32)

    def _round(self, table: Table, after: Array, left: int, played: int) -> Array:
        """What playing one more round is worth, by [means, purse]."""
        spread, night, purses = table.spread, self._run.night, self._purses
        reached = after[:, self._windows][self._after_spending].reshape(len(after), -1, len(purses))
        worth = self._kernel(table, left, played) @ reached
        worth = worth.reshape(len(after), len(self._shares), *spread.chance.shape[:2], len(purses))
        worth *= (spread.needs <= self._means[:, None])[:, None, None, :, None]
        by_share = worth.max(3)
        if table.offer.limit or night.least_share:
            shares = self._shares[:, None]
            allowed = (shares * purses <= (table.offer.limit or np.inf)) | (shares == shares.min())
            by_share *= (allowed & (shares >= min(night.least_share / 100, shares.max())))[:, None]
        best: Array = by_share.max(1).mean(1)
        return best

    def _kernel(self, table: Table, left: int, played: int) -> Array:
        """The chance of each step along the grid, by [share and house roll and way, sleights and step]."""
        timid = bold = 1.0
        if table.fickle:
            now = self._run.situation(0)
            situation = now._replace(
                rounds_played=now.rounds_played + played,
                rounds_left=left,
                streak=1,
                lost_last=False,
                sleights=max(0, now.sleights - played // 2),
            )
            timid, bold = (boost(table.fickle, situation._replace(bold=b)) for b in (False, True))
        if (table, timid, bold) not in self._kernels:
            gold, chance, _ = table.spread
            shares = self._shares[:, None]
            gold = np.where(gold > 0, gold * np.where(shares >= BOLD_SHARE / 100, bold, timid), gold)
            steps = np.minimum(np.log(np.maximum(1 + shares * gold, 1e-9)) / STEP, SHIFTS[-1])
            near = np.maximum(1 - np.abs(steps[..., None] - SHIFTS), 0).astype(np.float32)
            kernel = chance.reshape(-1, gold.shape[1]) @ near
            self._kernels[table, timid, bold] = kernel.reshape(-1, (MOST_SPENT + 1) * len(SHIFTS))
        return self._kernels[table, timid, bold]


def _debt_after(run: Run, rounds: int) -> int:
    later = copy(run)
    later.tonight = replace(run.tonight, rounds_played=run.tonight.rounds_played + rounds)
    return later.debt
