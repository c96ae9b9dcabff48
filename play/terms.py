"""Everything that is fixed when a bet is placed."""

from dataclasses import dataclass, replace
from typing import Self, TypeVar

from play.facts import ALWAYS
from play.payouts import Bonus, Cut, Extra, Payout, Rebate
from rules.catalogue import GAMES
from rules.effects import (
    AmbushTo,
    Effect,
    Effects,
    Grant,
    MoreOdds,
    MoveHazard,
    OwnDice,
    RuleEffect,
    SnakePays,
)
from rules.format_1_tricks import Rescue, WithRescues
from rules.house import PUBLISHED, HouseRules
from rules.house_reroll import HouseReroll, WithHouseReroll
from rules.machine import State
from rules.sleights import Aimed, Sleights, WithSleights

E = TypeVar("E", bound=Effect)
HOUSE_CUT = "cut"
"""The source of the cut that house rules set."""

AnyEffect = (
    AmbushTo
    | MoveHazard
    | MoreOdds
    | SnakePays
    | Grant
    | OwnDice
    | HouseReroll
    | Rescue
    | Sleights
    | Aimed
    | Cut
    | Bonus
    | Extra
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
    def conditional(self) -> bool:
        """Some payout hangs on the dice or on sleights, so a net in bets does not settle the gold."""
        return any(isinstance(effect, Bonus | Extra) and effect.trigger != ALWAYS for effect in self.effects)

    def only(self, kind: type[E]) -> tuple[E, ...]:
        return tuple(effect for effect in self.effects if isinstance(effect, kind))

    def adding(self, *effects: AnyEffect) -> Self:
        return replace(self, effects=(*self.effects, *effects))

    def payouts(self, game: str) -> tuple[Payout, ...]:
        cut = GAMES[game].cut(self.rules)
        return (Cut(cut, source=HOUSE_CUT), *self.only(Payout)) if cut else self.only(Payout)

    def start(self, game: str) -> State:
        state, rescues = GAMES[game].start(self.rules, self.rule_effects), self.only(Rescue)
        if rescues:
            state = WithRescues(state, rescues)
        for reroll in self.only(HouseReroll)[:1]:
            state = WithHouseReroll(state, reroll.source, reroll.uses)
        for sleights in self.only(Sleights)[:1]:
            state = WithSleights(state, sleights, self.only(Aimed))
        return state
