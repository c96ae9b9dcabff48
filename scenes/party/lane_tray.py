"""A tray that is one player's lane of the felt: narrow, with its hands one above another."""

from math import ceil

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


class LaneTray(Tray):
    in_a_lane = True

    def __init__(self, sounds: SoundBank, own_house_die: bool) -> None:
        """Where the house rolls once for everyone, its die is not kept in each lane."""
        super().__init__(sounds)
        self._own_house_die = own_house_die

    @property
    def radius(self) -> float:
        return max(SMALLEST, self._radius_with(self.across, self.tag_height))

    @property
    def across(self) -> int:
        """How many hands lie side by side."""
        return max(range(1, min(2, self.hands) + 1), key=lambda across: self._radius_with(across, TAG_HEIGHT))

    @property
    def tag_height(self) -> float:
        tagged = self.hands == 1 or self._radius_with(self.across, TAG_HEIGHT) >= WORTH_A_TAG
        return TAG_HEIGHT if tagged else 0

    def hand_centre(self, hand: int) -> Point:
        radius, across = self.radius, self.across
        if hand == HOUSE:
            return (self.rect.centerx, self.rect.y + 1.45 * radius)
        top = self.rect.y + HOUSE_HEIGHT * radius * self._own_house_die
        row, column = divmod(hand, across)
        height = (self.rect.bottom - top) / ceil(self.hands / across)
        x = self.rect.x + self.rect.width * (column + 0.5) / across
        return (x, top + height * (row + 0.5) - self.tag_height / 2)

    def gather(self, house_only: bool = False) -> None:
        super().gather(house_only)
        if not self._own_house_die:
            self.pieces = [piece for piece in self.pieces if piece.die.hand != HOUSE]

    def _radius_with(self, across: int, tag_height: float) -> float:
        slots = max((piece.die.slot + 1 for piece in self.pieces if piece.die.hand != HOUSE), default=2)
        down = ceil(self.hands / across)
        wide = self.rect.width / across / (DIE_WIDTH * max(2, slots) + 0.7)
        tall = (self.rect.height - tag_height * down) / (
            HAND_HEIGHT * down + HOUSE_HEIGHT * self._own_house_die
        )
        return min(LARGEST, wide, tall)

    def _target(self, piece: Piece) -> Vector2:
        if piece.place is not Place.HAND or piece.die.hand == HOUSE:
            return super()._target(piece)
        x, y = self.home_of(piece.die)
        return self.share((x, self.rect.bottom - 1.5 * self.radius if self.hands == 1 else y))
