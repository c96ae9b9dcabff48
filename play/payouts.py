"""Effects that are asked at the last moment of a round, once every hand has been counted."""

from dataclasses import dataclass
from typing import ClassVar

from play.fields import Count, Percent, Positive
from rules.effects import Effect


@dataclass(frozen=True)
class Payout(Effect):
    def paid(self, net: int) -> int:
        """The round's net in gold, once this effect has had its turn. Its own part is rounded down."""
        return net


@dataclass(frozen=True)
class Cut(Payout):
    TAG: ClassVar = "cut"
    percent: Percent

    def paid(self, net: int) -> int:
        return net - net * self.percent // 100 if net > 0 else net


@dataclass(frozen=True)
class Rebate(Payout):
    """A share of a loss comes back."""

    TAG: ClassVar = "rebate"
    parts: Count
    of: Positive

    def paid(self, net: int) -> int:
        return net + -net * self.parts // self.of if net < 0 else net
