"""A tray that is one player's lane of the felt: narrow, with its hands one above another."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from pygame import Vector2

from rules.dice import HOUSE
from scenes.table.acting.tray import TAG_HEIGHT, Piece, Place, Tray
from sounds.bank import SoundBank
from sprites.canvas import Point

LARGEST, SMALLEST = 30.0, 5.0
DIE_WIDTH, HAND_HEIGHT, HOUSE_HEIGHT = 2.15, 2.6, 2.7
"""These are in radii of a die."""
WORTH_A_TAG = 9
"""Hands go without tags where those would make the dice's radius less than this."""


class Arrangement(NamedTuple):
    radius: float
    across: int
    """How many hands lie side by side."""
    tag_height: float


@lru_cache(maxsize=32)
def _arrange(size: Point, hands: int, slots: int, own_house_die: bool) -> Arrangement:
    """Lay the hands out so that their dice are as large as they can be."""

    def fitted(across: int, tag_height: float) -> Arrangement:
        down = ceil(hands / across)
        wide = size[0] / across / (DIE_WIDTH * slots + 0.7)
        tall = (size[1] - tag_height * down) / (HAND_HEIGHT * down + HOUSE_HEIGHT * own_house_die)
        return Arrangement(max(SMALLEST, min(LARGEST, wide, tall)), across, tag_height)

    tagged, bare = (max(fitted(1, tag), fitted(min(2, hands), tag)) for tag in (TAG_HEIGHT, 0))
    return tagged if hands == 1 or tagged.radius >= WORTH_A_TAG else bare


class LaneTray(Tray):
    has_markings = False  # `LaneCloth` draws its tags

    def __init__(self, sounds: SoundBank, own_house_die: bool) -> None:
        """Where the house rolls once for everyone, its die is not kept in each lane."""
        super().__init__(sounds)
        self._own_house_die = own_house_die

    @property
    def radius(self) -> float:
        return self.arrangement.radius

    @property
    def arrangement(self) -> Arrangement:
        slots = max([2, *(piece.die.slot + 1 for piece in self.pieces if piece.die.hand != HOUSE)])
        return _arrange(self.rect.size, self.hands, slots, self._own_house_die)

    def hand_centre(self, hand: int) -> Point:
        radius, across, tag_height = self.arrangement
        if hand == HOUSE:
            return (self.rect.centerx, self.rect.y + 1.45 * radius)
        top = self.rect.y + HOUSE_HEIGHT * radius * self._own_house_die
        row, column = divmod(hand, across)
        height = (self.rect.bottom - top) / ceil(self.hands / across)
        x = self.rect.x + self.rect.width * (column + 0.5) / across
        return (x, top + height * (row + 0.5) - tag_height / 2)

    def gather(self, house_only: bool = False) -> None:
        super().gather(house_only)
        if not self._own_house_die:
            self.pieces = [piece for piece in self.pieces if piece.die.hand != HOUSE]

    def _target(self, piece: Piece) -> Vector2:
        if piece.place is not Place.HAND or piece.die.hand == HOUSE:
            return super()._target(piece)
        x, y = self.home_of(piece.die)
        return self.share((x, self.rect.bottom - 1.5 * self.radius if self.hands == 1 else y))
