"""A bot's rough chance of paying tonight's debt, by which it weighs every bet, touch and choice."""

from math import erf, log, sqrt
from typing import NamedTuple

SPREAD = 1.1
"""The deviation of the logarithm of what a round multiplies the purse by."""
SLEIGHT = 0.3
"""A sleight in hand is worth this much of that logarithm."""
FINE = 0.04
"""The favours of a fine are worth this much of the chance."""


class Hope(NamedTuple):
    debt: int
    rounds: int
    """The rounds that will be left after this one."""
    growth: float

    def of(self, purse: float, sleights: int = 0) -> float:
        if purse < 1 or purse >= self.debt:
            return (purse >= self.debt) * (1 + 0.01 * min(purse / self.debt, 1.5))
        gap = log(purse / self.debt)
        if self.rounds <= 0:
            return 1e-4 * purse / self.debt
        ahead = (gap + self.growth * self.rounds + SLEIGHT * sleights) / (SPREAD * sqrt(self.rounds))
        return 0.97 * (1 + erf(ahead / sqrt(2))) / 2 + 1e-4 * purse / self.debt

    def if_caught(self, purse: float, sleights: int) -> float:
        return self._replace(rounds=self.rounds - 1).of(purse, sleights) * (1 - FINE)
