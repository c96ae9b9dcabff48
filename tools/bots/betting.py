"""Sizing a bet by looking one round ahead, into the night's plan."""

from collections.abc import Sequence

import numpy as np

from play.run.state import Run
from tools.bots.means import Means
from tools.bots.plan import Plan
from tools.bots.spread import MOST_SPENT
from tools.bots.table import Table, boost
from tools.bots.throws import Array

LIKELY = 0.04
"""A win this likely is worth sizing a bet for."""


def candidates(run: Run, table: Table, shares: Sequence[float]) -> list[int]:
    """Shares of the purse, and the bets at which a likely win would just pay the debt."""
    gold, chance, _ = table.spread
    wins = gold[(gold > 0) & (chance.max((0, 1, 2)) > LIKELY)] * boost(table.fickle, run.situation(0))
    enough = np.ceil((run.debt - run.gold + 1) / wins)
    limits = run.limits
    return sorted({limits.clamp(round(bet)) for bet in (1, *enough, *(share * run.gold for share in shares))})


def worth_of_bets(run: Run, table: Table, plan: Plan, means: Means, bets: list[int]) -> Array:
    gold, chance, needs = table.spread
    boosts = np.array([[boost(table.fickle, run.situation(bet)) if table.fickle else 1] for bet in bets])
    purses = run.gold + np.floor(np.array(bets)[:, None] * np.where(gold > 0, gold * boosts, gold) + 1e-3)
    rounds = run.tonight.rounds_left - 1
    worth = [plan.worth(purses, rounds, means.total - k, means.sleights - k) for k in range(MOST_SPENT + 1)]
    ways = chance[(run.foreseen or 1) - 1][needs <= means.total + 0.5]
    best: Array = np.einsum("wkn,kbn->wb", ways, np.array(worth)).max(0)
    return best
