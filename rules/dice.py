"""Dice, which carry their faces."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Annotated, NamedTuple, Self

HOUSE = -1
"""The hand that the house's die belongs to. The player's hands count from 0, left to right."""
OWN_SIDES = (4, 6, 8, 10, 12)
"""The dice that a pouch can hold."""


class Setting(StrEnum):
    """What the fence can set into a face."""

    GOLD = auto()
    RUBY = auto()
    SILVER = auto()
    LOOSE = auto()


@dataclass(frozen=True, slots=True)
class Face:
    number: Annotated[int, lambda number: 1 <= number <= max(OWN_SIDES)]
    setting: Setting | None = None


class Die(NamedTuple):
    sides: int
    hand: int
    slot: int = 0
    carving: tuple[Face, ...] = ()
    """Empty for an ordinary die, on which each side shows its own number."""
    id: str = ""
    """Which of the named dice it is, if any."""
    place: int = 0
    """Where it is kept in the pouch, if it came from one."""

    @property
    def rolls(self) -> range:
        """The sides that it can land on. A throw is written as these."""
        return range(1, self.sides + 1)

    @property
    def numbers(self) -> list[int]:
        return [self.number(side) for side in self.rolls]

    @property
    def is_plain(self) -> bool:
        """Whether each side shows its own number."""
        return self.numbers == list(self.rolls)

    def face(self, side: int) -> Face:
        return self.carving[side - 1] if self.carving else Face(side)

    def number(self, side: int) -> int:
        return self.carving[side - 1].number if self.carving else side

    def setting(self, side: int) -> Setting | None:
        return self.carving[side - 1].setting if self.carving else None


@dataclass(frozen=True, slots=True)
class OwnDie:
    """A die from the player's pouch. Its first and last sides are opposite, and so on inward."""

    faces: Annotated[tuple[Face, ...], lambda faces: len(faces) in OWN_SIDES]
    id: str = ""
    """Which of the named dice it is, if any."""

    @classmethod
    def plain(cls, sides: int, **settings: int) -> Self:
        """`plain(6, ruby=5)` is an ordinary d6 with a ruby in its 5."""
        set_in = {number: Setting(name) for name, number in settings.items()}
        return cls(tuple(Face(number, set_in.get(number)) for number in range(1, sides + 1)))

    @classmethod
    def written(cls, faces: str, id_: str = "") -> Self:
        """`1 2g 3r 4s 5l 6` is a d6 with a gold 2, a ruby 3, a silver 4 and a loose 5."""
        settings = {setting[0]: setting for setting in Setting}
        return cls(
            tuple(Face(int(each.rstrip("grsl")), settings.get(each[-1])) for each in faces.split()), id_
        )

    @property
    def sides(self) -> int:
        return len(self.faces)

    def with_face(self, side: int, face: Face) -> Self:
        return replace(self, faces=(*self.faces[: side - 1], face, *self.faces[side:]))

    def at(self, hand: int, slot: int, place: int = 0) -> Die:
        return Die(self.sides, hand, slot, self.faces, self.id, place)
