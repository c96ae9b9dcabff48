"""Picking dice up with the pointer, and flicking them."""

from math import sin
from typing import NamedTuple

from pygame import Vector2

from physics.spin import about, then
from physics.tray import Flight
from scenes.table.acting.tray import Piece, Place, Tray
from sounds.bank import SoundBank
from sprites.canvas import Canvas, Point
from sprites.panels import Panel
from sprites.theme import CREAM
from ui.layout import around
from ui.motion import closing

DRAG = 9
"""A press that moves less than this distance counts as a click."""
FLICK_TIME = 0.09
SLOW = 140
"""Dice released below this speed fly in the direction of the whole drag, not of its last moment."""


class Throw(NamedTuple):
    pieces: list[Piece]
    flick: Point | None
    flight: Flight | None = None
    """A throw whose landing counts is simulated before its step is taken."""


class DiceDrag:
    def __init__(self, tray: Tray, sounds: SoundBank) -> None:
        self._tray, self._sounds = tray, sounds
        self._pressed: Piece | None = None
        self._taken: list[Piece] = []
        self._trail: list[tuple[float, Vector2]] = []
        self._start = Vector2()
        self._time = self._rattled = 0.0

    @property
    def active(self) -> bool:
        return self._pressed is not None

    @property
    def _dragging(self) -> bool:
        return self._pressed is not None and self._pressed.place is Place.HELD

    def press(self, at: Point, pieces: list[Piece]) -> bool:
        """Take hold of one of these dice, if the pointer is on one. A drag takes them all."""
        self.release(None)
        self._pressed, self._taken = self._tray.under(at, pieces), pieces
        self._start, self._trail = Vector2(at), [(self._time, Vector2(at))]
        return self.active

    def drag(self, at: Point) -> None:
        if self.active:
            self._trail = [*self._trail[-30:], (self._time, Vector2(at))]
            if self._start.distance_to(at) > DRAG:
                for piece in self._taken:
                    piece.place = Place.HELD

    def release(self, at: Point | None) -> Throw | None:
        """Return the throw, if any. `at` is None if the pointer was lost, which still throws a drag."""
        if self._pressed is None:
            return None
        if at:
            self.drag(at)
        throw = Throw([self._pressed], None) if at else None
        if self._dragging:
            flick = self._flick()
            throw = Throw(self._taken, (flick.x, flick.y))
            for piece in self._taken:
                piece.place, piece.height = Place.HAND, 0.0
        self._pressed = None
        return throw

    def update(self, seconds: float) -> None:
        self._time += seconds
        if not self._dragging:
            return
        tray = self._tray
        for index, piece in enumerate(self._taken):
            ring = tray.radius * (0.55 + 0.17 * len(self._taken)) * (len(self._taken) > 1)
            x, y = self._trail[-1][1] + Vector2(ring, 0).rotate(
                360 * index / len(self._taken) + 14 * sin(31 * self._time)
            )
            share = tray.share((x, y))
            target = Vector2(min(0.96, max(0.04, share.x)), min(1.0, max(0.04, share.y)))
            piece.at += (target - piece.at) * closing(28, seconds)
            piece.height, piece.blurred = 0.8, False
            piece.spin = then(piece.spin, about((sin(9 * self._time + index), 1, 0.4), 9 * seconds))
        if self._time - self._rattled > 0.2:
            self._rattled = self._time
            self._sounds.play("rattle", pan=self._taken[0].at.x)

    def draw(self, canvas: Canvas) -> None:
        """Draw dots along the line of the throw."""
        if self._dragging and (flick := self._flick()):
            for step in range(8):
                x, y = self._trail[-1][1] + flick.normalize() * self._tray.radius * (2.2 + 0.62 * step)
                if self._tray.rect.collidepoint(x, y):
                    canvas.panel(
                        around((x, y), 8 - step // 2, 8 - step // 2), Panel(CREAM), 0.9 - 0.09 * step
                    )

    def _flick(self) -> Vector2:
        here = self._trail[-1][1]
        earlier = [entry for entry in self._trail if entry[0] <= self._time - FLICK_TIME]
        then_, there = earlier[-1] if earlier else self._trail[0]
        speed = (here - there) / max(1 / 60, min(self._time - then_, 2 * FLICK_TIME))
        return speed if speed.length() > SLOW else (here - self._start) * 6
