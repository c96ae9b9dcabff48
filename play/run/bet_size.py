"""What the size of a bet means, as a share of the purse."""

from enum import StrEnum, auto

from rules.count import Bonus

FAIR_SHARE, BOLD_SHARE = 20, 75
"""The percentages of the purse from which a bet is fair, and bold."""
BOLD_TIMES = 3


class BetSize(StrEnum):
    SMALL = auto()
    """It brings no sleight back, wakes no dice and grows no charm."""
    FAIR = auto()
    BOLD = auto()
    """It multiplies a win, but draws so many eyes that no sleight comes back after it."""


BOLD_BONUS = Bonus(100 * (BOLD_TIMES - 1), source=BetSize.BOLD.value)


def share_of(purse: int, percent: int) -> int:
    """The least bet that reaches this percentage of the purse."""
    return -(-purse * percent // 100)
