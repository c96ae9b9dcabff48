"""A bot's rough chance of paying tonight's debt, by which it weighs every bet, pick, touch and choice."""

from math import erf, log, sqrt
from typing import NamedTuple

SLEIGHT = 0.9
"""A sleight in hand is worth this much of the logarithm of the purse."""
FINE = 0.04
"""The favours of a fine are worth this much of the chance."""
OVERKILL = 0.006
"""What the favours for overkill are worth, for each unit of the logarithm of the excess."""


class Hope(NamedTuple):
    debt: int
    rounds: int
    """The rounds that will be left after this one."""
    growth: float
    spread: float
    """The mean and the deviation of the logarithm of what a round multiplies the purse by."""

    def of(self, purse: float, sleights: int = 0) -> float:
        if purse < 1:
            return 0
        gap = log(purse / self.debt)
        if gap >= 0:
            return 1 + OVERKILL * min(gap, 4.6)
        if self.rounds <= 0:
            return 1e-4 * purse / self.debt
        ahead = (gap + self.growth * self.rounds + SLEIGHT * sleights) / (self.spread * sqrt(self.rounds))
        return 0.98 * (1 + erf(ahead / sqrt(2))) / 2 + 1e-4 * (gap + 40)

    def if_caught(self, purse: float, sleights: int) -> float:
        return self._replace(rounds=self.rounds - 1).of(purse, sleights) * (1 - FINE)
