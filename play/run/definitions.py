"""The kinds of thing that a player can hold. `play.run.content` has every one of each."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from play.run.changes import Change
from play.run.powers import Powers
from rules.catalogue import GAMES
from rules.dice import OwnDie
from rules.draughts import Draught


class Rarity(StrEnum):
    COMMON = auto()
    UNCOMMON = auto()
    RARE = auto()


@dataclass(frozen=True, eq=False)
class Charm:
    id: str
    name: str
    text: str
    rarity: Rarity
    powers: Powers = ()
    games: tuple[str, ...] = tuple(GAMES)

    @property
    def icon(self) -> str:
        return f"charm-{self.id}"


@dataclass(frozen=True, eq=False)
class NamedDie:
    """Its parts of the count answer to itself alone."""

    id: str
    name: str
    text: str
    rarity: Rarity | None
    """None for a die that the fence never sells."""
    faces: str
    """They are written as `OwnDie.written` takes them."""
    powers: Powers = ()

    @property
    def die(self) -> OwnDie:
        return OwnDie.written(self.faces, self.id)


@dataclass(frozen=True, eq=False)
class Drink:
    id: str
    name: str
    text: str
    does: Draught | Sequence[Change]
    """A draught is drunk during a round, and any other drink between two."""

    @property
    def icon(self) -> str:
        return f"drink-{self.id}"


@dataclass(frozen=True, eq=False)
class Condition:
    """Something that holds over a run or a night and takes no slot: a pact, a toll, the stakes."""

    id: str
    name: str
    text: str
    powers: Powers = ()
