"""Everything that is fixed when a bet is placed."""

from dataclasses import dataclass, replace
from typing import Self, TypeVar

from play.payouts import Cut, Payout, Rebate
from rules.board import Board
from rules.catalogue import GAMES
from rules.count import Again, Bonus, Extra, Scorer
from rules.draughts import Draught
from rules.effects import AmbushTo, Effect, Effects, Grant, MoreOdds, MoveHazard, RuleEffect, SnakePays
from rules.felt import Felt
from rules.house import PUBLISHED, HouseRules
from rules.machine import State
from rules.pouch import Pouch, WithPouch
from rules.sleights import HouseReroll, WithSleights
from rules.touches import Aimed, Means, Sleights

E = TypeVar("E", bound=Effect)
HOUSE_CUT = "cut"
"""The source of the cut that house rules set."""

AnyEffect = (
    AmbushTo
    | MoveHazard
    | MoreOdds
    | SnakePays
    | Grant
    | Pouch
    | Felt
    | HouseReroll
    | Sleights
    | Aimed
    | Cut
    | Bonus
    | Extra
    | Again
    | Draught
    | Rebate
)
"""Every effect that a save can hold."""


@dataclass(frozen=True)
class Terms:
    rules: HouseRules = PUBLISHED
    effects: tuple[AnyEffect, ...] = ()
    """The effects are asked in this order."""

    @property
    def rule_effects(self) -> Effects:
        return self.only(RuleEffect)

    @property
    def scorers(self) -> tuple[Scorer, ...]:
        return tuple(effect for effect in self.effects if isinstance(effect, Scorer))

    def only(self, kind: type[E]) -> tuple[E, ...]:
        return tuple(effect for effect in self.effects if isinstance(effect, kind))

    def first(self, kind: type[E]) -> E | None:
        return next(iter(self.only(kind)), None)

    def adding(self, *effects: AnyEffect) -> Self:
        return replace(self, effects=(*self.effects, *effects))

    def payouts(self, game: str) -> tuple[Payout, ...]:
        cut = GAMES[game].cut(self.rules)
        return (Cut(cut, source=HOUSE_CUT), *self.only(Payout)) if cut else self.only(Payout)

    def start(self, game: str) -> State:
        """The plain game, wrapped only if the terms have something to add to its steps."""
        state = GAMES[game].start(self.rules, self.rule_effects)
        if pouch := self.first(Pouch):
            state = WithPouch.opening(state, pouch)
        if all(isinstance(effect, RuleEffect | Payout) for effect in self.effects):
            return state
        means = Means(self.first(Sleights) or Sleights(0), self.only(Aimed))
        felt, draughts = self.first(Felt), self.only(Draught)
        return WithSleights(state, means, Board(self.scorers), felt, self.only(HouseReroll), draughts)
