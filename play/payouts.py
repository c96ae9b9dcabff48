"""Effects that are asked at the last moment of a round, when its net is paid."""

from dataclasses import dataclass
from typing import ClassVar

from play.facts import ALWAYS, Facts, Trigger
from play.fields import Count, Percent, Positive
from rules.effects import Effect


@dataclass(frozen=True)
class Payout(Effect):
    def paid(self, net: int, facts: Facts) -> int:
        """The round's net in gold, once this effect has had its turn. Its own part is rounded down."""
        return net


@dataclass(frozen=True)
class Cut(Payout):
    TAG: ClassVar = "cut"
    percent: Percent

    def paid(self, net: int, facts: Facts) -> int:
        return net - net * self.percent // 100 if net > 0 else net


@dataclass(frozen=True)
class Bonus(Payout):
    """Multiplies a win, once for each time that its trigger counts."""

    TAG: ClassVar = "bonus"
    percent: Count
    trigger: Trigger = ALWAYS

    def paid(self, net: int, facts: Facts) -> int:
        for _ in range(self.trigger.count(facts) if net > 0 else 0):
            net += net * self.percent // 100
        return net


@dataclass(frozen=True)
class Extra(Payout):
    """Adds a percentage of the bet to a win, for each time that its trigger counts."""

    TAG: ClassVar = "extra"
    percent: Count
    trigger: Trigger = ALWAYS

    def paid(self, net: int, facts: Facts) -> int:
        return net + facts.bet * self.percent * self.trigger.count(facts) // 100 if net > 0 else net


@dataclass(frozen=True)
class Rebate(Payout):
    """A share of a loss comes back."""

    TAG: ClassVar = "rebate"
    parts: Count
    of: Positive

    def paid(self, net: int, facts: Facts) -> int:
        return net + -net * self.parts // self.of if net < 0 else net
