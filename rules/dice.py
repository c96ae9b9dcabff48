"""Dice, which carry their faces."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, NamedTuple

HOUSE = -1
"""The hand that the house's die belongs to. The player's hands count from 0, left to right."""


class Setting(StrEnum):
    """What the fence can set into a face."""

    GOLD = auto()
    RUBY = auto()
    SILVER = auto()
    LOOSE = auto()


@dataclass(frozen=True, slots=True)
class Face:
    number: Annotated[int, lambda number: 1 <= number <= 6]
    setting: Setting | None = None


Carving = Annotated[tuple[Face, ...], lambda faces: len(faces) == 6]
"""A d6's faces, side by side. Sides 1 and 6 are opposite."""


def carved(*numbers: int) -> Carving:
    return tuple(map(Face, numbers))


PLAIN = carved(1, 2, 3, 4, 5, 6)


class Die(NamedTuple):
    sides: int
    hand: int
    slot: int = 0
    carving: tuple[Face, ...] = ()
    """Empty for an ordinary die, on which each side shows its own number."""

    @property
    def rolls(self) -> range:
        """The sides that it can land on. A throw is written as these."""
        return range(1, self.sides + 1)

    @property
    def numbers(self) -> list[int]:
        return [self.number(side) for side in self.rolls]

    def number(self, side: int) -> int:
        return self.carving[side - 1].number if self.carving else side

    def setting(self, side: int) -> Setting | None:
        return self.carving[side - 1].setting if self.carving else None
