"""The parts of a screen that seldom change, kept as one picture.

A frame starts by putting that picture back wherever the last frame drew over it. A patch of it is
drawn again only when its key changes, so the key must hold everything that the patch shows.
"""

from collections.abc import Callable, Hashable
from time import perf_counter

from pygame import FRect, Rect, Surface

from sprites.canvas import Canvas
from sprites.damage import merged
from ui.controls import Control, Ui
from ui.notes import Note

BUDGET = 0.0005
"""Seconds of patching after which a frame counts as busy."""
CACHE_LINE = 16
"""In pixels."""


def _copy(source: Surface, target: Surface, areas: list[Rect]) -> None:
    target.blits([(source, area, area) for area in areas], False)


def _widened(area: Rect) -> Rect:
    """Rows that begin and end on a line of the processor's cache are copied faster."""
    left, right = area.left - area.left % CACHE_LINE, area.right + -area.right % CACHE_LINE
    return Rect(left, area.top, right - left, area.height)


def _on_whole_pixels(rect: FRect, scale: float) -> FRect:
    """Boxes that meet must share no row of pixels, or one would wipe the edge of the other."""
    left, top, right, bottom = (round(edge * scale) / scale for edge in (*rect.topleft, *rect.bottomright))
    return FRect(left, top, right - left, bottom - top)


class PatchedPicture:
    def __init__(self) -> None:
        self._canvas: Canvas | None = None
        self._spent = 0.0
        self._screen = self._bare = self._picture = Surface((1, 1))
        self._patches: dict[str, tuple[Hashable, list[Control], list[Note]]] = {}
        self._painted: dict[str, list[Rect]] = {}

    def begin(self, canvas: Canvas, paint_background: Callable[[], None]) -> None:
        if canvas is not self._canvas:
            with canvas.effort.piece():
                paint_background()
            self._canvas, self._patches, self._painted = canvas, {}, {}
            self._screen = canvas.surface
            self._bare, self._picture = self._screen.copy(), self._screen.copy()
            canvas.damage.take(self)
        _copy(self._picture, self._screen, [_widened(area) for area in canvas.damage.take(self)])
        self._spent = 0.0

    def forget(self, *names: str) -> None:
        for name in names:
            self._patches.pop(name, None)
            self._painted.pop(name, None)

    def patch(
        self, ui: Ui, name: str, rect: FRect, key: Hashable, paint: Callable[[], None], can_wait: bool = False
    ) -> None:
        """A patch wipes what it last painted, and so comes before anything that is drawn over it.

        One that `can_wait` is left for the next frame if this one has been busy.
        """
        canvas = ui.canvas
        drawn, controls, notes = self._patches.get(name, (None, [], []))
        hurried = can_wait and drawn is not None and self._spent > BUDGET
        if canvas.audit is None and (hurried or drawn == (key, ui.attention(controls))):
            ui.controls += controls
            ui.notes.offered += notes
            return
        first, first_note, began = len(ui.controls), len(ui.notes.offered), perf_counter()
        rect = _on_whole_pixels(rect, canvas.scale)
        wiped = self._painted.get(name, [canvas.pixels(rect)])
        _copy(self._bare, self._screen, wiped)
        with canvas.clipped(rect):
            paint()
        self._painted[name] = canvas.damage.take(self)
        _copy(self._screen, self._picture, merged(wiped + self._painted[name]))
        controls = ui.controls[first:]
        self._spent += perf_counter() - began
        self._patches[name] = ((key, ui.attention(controls)), controls, ui.notes.offered[first_note:])
