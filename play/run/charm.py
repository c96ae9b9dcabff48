"""What a charm is made of. `play.run.charms` has them all."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import NamedTuple

from play.round import Round
from play.terms import AnyEffect
from rules.catalogue import GAMES
from rules.sleights import HouseReroll
from rules.touches import Aimed

BOLD_SHARE = 75
"""A bet of this percentage of the purse counts as bold."""


class Rarity(StrEnum):
    COMMON = auto()
    UNCOMMON = auto()
    RARE = auto()


class Situation(NamedTuple):
    """What a charm knows when a bet is placed."""

    rounds_played: int = 0
    rounds_left: int = 0
    streak: int = 0
    lost_last: bool = False
    bold: bool = False
    """The bet is at least `BOLD_SHARE` of the purse."""
    sleights: int = 0
    worked_faces: int = 0
    grown: int = 0
    """How far this charm has grown."""


class Dusk(NamedTuple):
    """What a charm adds to each night as it begins."""

    rounds: int = 0
    sleights: int = 0
    """How many more can be held."""
    gold: int = 0
    eye: int = 0


@dataclass(frozen=True)
class Charm:
    id: str
    name: str
    text: str
    rarity: Rarity
    effect: AnyEffect | Callable[[Situation], AnyEffect] | None = None
    games: tuple[str, ...] = tuple(GAMES)
    dusk: Dusk = field(default_factory=Dusk)
    favours: int = 0
    """The favours that the charm earns at each dawn."""
    grows: Callable[[Round], int] | None = None
    """How much it grows from a round that has ended, if the bet was a fair one."""
    grows_at_dawn: int = 0

    @property
    def icon(self) -> str:
        return f"charm-{self.id}"

    @property
    def uses(self) -> int | None:
        """How often it works in a night, if that is limited."""
        return self.effect.uses if isinstance(self.effect, HouseReroll | Aimed) else None

    def effect_at(self, situation: Situation, used: int = 0) -> AnyEffect | None:
        effect = self.effect(situation) if callable(self.effect) else self.effect
        if isinstance(effect, HouseReroll | Aimed):
            effect = replace(effect, uses=effect.uses - used) if used < effect.uses else None
        return effect and replace(effect, source=self.id)
