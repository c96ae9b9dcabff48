"""Everything that is fixed when a bet is placed."""

from dataclasses import dataclass, replace
from typing import Self, TypeVar

from play.payouts import Bonus, Cut, Payout, Rebate
from rules.catalogue import GAMES
from rules.effects import AmbushTo, Effect, Effects, Grant, MoreOdds, MoveHazard, RuleEffect, SnakePays
from rules.house import PUBLISHED, HouseRules
from rules.machine import State
from rules.rescues import Rescue, WithRescues

E = TypeVar("E", bound=Effect)
HOUSE_CUT = "cut"
"""The source of the cut that house rules set."""

AnyEffect = AmbushTo | MoveHazard | MoreOdds | SnakePays | Grant | Rescue | Cut | Bonus | Rebate
"""Every effect that a save can hold."""


@dataclass(frozen=True)
class Terms:
    rules: HouseRules = PUBLISHED
    effects: tuple[AnyEffect, ...] = ()
    """In the order that they are asked."""

    @property
    def rule_effects(self) -> Effects:
        return self.only(RuleEffect)

    def only(self, kind: type[E]) -> tuple[E, ...]:
        return tuple(effect for effect in self.effects if isinstance(effect, kind))

    def adding(self, *effects: AnyEffect) -> Self:
        return replace(self, effects=(*self.effects, *effects))

    def payouts(self, game: str) -> tuple[Payout, ...]:
        cut = GAMES[game].cut(self.rules)
        return (Cut(cut, source=HOUSE_CUT), *self.only(Payout)) if cut else self.only(Payout)

    def start(self, game: str) -> State:
        state, rescues = GAMES[game].start(self.rules, self.rule_effects), self.only(Rescue)
        return WithRescues(state, rescues) if rescues else state
