"""The bot that plays as a good player would. Each of its methods is one habit."""

import random
from collections import deque
from collections.abc import Collection
from itertools import permutations

import numpy as np

from play.round import Round
from play.run.state import Run
from rules.machine import Choice, LetLie, Touch, TouchOption
from rules.sleights import Aimed, Sleights, WithSleights
from tools.bots.appraisal import Appraisal
from tools.bots.betting import candidates, worth_of_bets
from tools.bots.judgement import Judgement
from tools.bots.means import Means, means_of
from tools.bots.plan import Plan
from tools.bots.shopping import Visit
from tools.bots.table import Table

ROUNDS_REMEMBERED = 15


class Sensible:
    shares: tuple[float, ...] = (0.1, 0.25, 0.4, 0.55, 0.75, 1)
    """Of the purse: the bets that it plans with."""
    touches = True
    """It counts on sleights when it plans and shops."""

    def __init__(self, seed: str, pursued: Collection[str] = ()) -> None:
        """`pursued` names the charms of a build that it has set its heart on."""
        self.random, self.pursued = random.Random(seed), pursued
        self.played: deque[Round] = deque(maxlen=ROUNDS_REMEMBERED)
        self._seat: tuple[object, Table, Plan] | None = None

    def table(self, run: Run) -> int:
        offers = enumerate(run.night.offers)
        tables = {at: Table(run, offer, self.touches) for at, offer in offers if at not in run.tonight.tables}
        orders = permutations(tables, len(tables) if run.night.tour else 1)
        plans = {order: Plan(run, [tables[at] for at in order], self.shares) for order in orders}
        means, purse = next(iter(tables.values())).means, np.array(run.gold)
        best = max(
            plans, key=lambda order: float(plans[order].worth(purse, run.tonight.rounds_left, means.total, 0))
        )
        self._seat = (_situation(run, [*run.tonight.tables, best[0]]), tables[best[0]], plans[best])
        return best[0]

    def bet(self, run: Run) -> int | None:
        """The bet, or None to pay up."""
        table, plan = self._seated(run)
        bets, means = self.bets(run, table), self._means(run)
        worths = worth_of_bets(run, table, plan, means, bets)
        paying_up = plan.paying_up(np.array(run.gold), run.tonight.rounds_left, run.tonight.sleights)
        if run.gold >= run.debt and paying_up >= worths.max() - 1e-4:
            return None
        return bets[int(worths.argmax())] if worths.any() else bets[-1]

    def bets(self, run: Run, table: Table) -> list[int]:
        """Those that it would think of, the smallest first."""
        return candidates(run, table, (*self.shares, 0.17, 0.33, 0.5, 0.65, 0.87))

    def choice(self, run: Run, round_: Round, open_: list[Choice]) -> Choice:
        return max(open_, key=self._judgement(run, round_).of_choice) if len(open_) > 1 else open_[0]

    def touch(self, run: Run, round_: Round, options: tuple[TouchOption, ...]) -> Touch | LetLie:
        judgement = self._judgement(run, round_)
        worth, touch = self._best_touch(judgement, options)
        return touch if worth > judgement.of_lying() else LetLie()

    def pawn(self, run: Run) -> str:
        return self._visit(run).least_useful().id

    def shop(self, run: Run) -> None:
        visit = self._visit(run)
        self.buy(run, visit)
        visit.arrange()

    def buy(self, run: Run, visit: Visit) -> None:
        visit.shop()

    @staticmethod
    def _best_touch(judgement: Judgement, options: Collection[TouchOption]) -> tuple[float, Touch]:
        return max(((judgement.of_touch(option), option.touch) for option in options), key=lambda way: way[0])

    def _visit(self, run: Run) -> Visit:
        return Visit(run, Appraisal(run, self.played, self.touches), self.pursued)

    def _judgement(self, run: Run, round_: Round) -> Judgement:
        return Judgement(run, round_, *self._seated(run), self._means(run))

    def _seated(self, run: Run) -> tuple[Table, Plan]:
        """The plan is made again after a pawn, or if someone else chose the table."""
        situation = _situation(run, run.tonight.tables)
        if self._seat is None or self._seat[0] != situation:
            table = Table(run, run.offer, self.touches)
            self._seat = (situation, table, Plan(run, [table], self.shares))
        return self._seat[1:]

    def _means(self, run: Run) -> Means:
        if not self.touches:
            return Means()
        if not run.betting and run.round and isinstance(state := run.round.state, WithSleights):
            return means_of(state.sleights, state.aimed, run.dice, run.tonight.rounds_left - 1)
        terms = run.terms(0)
        return means_of(terms.only(Sleights)[0], terms.only(Aimed), run.dice, run.tonight.rounds_left)


def _situation(run: Run, tables: list[int]) -> object:
    return run.seed, run.night_number, tuple(tables), run.pawned
