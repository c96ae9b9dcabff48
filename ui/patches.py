"""The parts of a screen that seldom change, kept as one picture.

A frame starts with a single copy of that picture. A patch of it is drawn again only when its key
changes, so the key must hold everything that the patch shows.
"""

from collections.abc import Callable, Hashable
from time import perf_counter

from pygame import FRect, Surface

from sprites.canvas import Canvas
from ui.controls import Control, Ui
from ui.notes import Note

BUDGET = 0.0005
"""Seconds of patching after which a frame counts as busy."""


class PatchedPicture:
    def __init__(self) -> None:
        self._canvas: Canvas | None = None
        self._spent = 0.0
        self._bare = self._picture = Surface((1, 1))
        self._patches: dict[str, tuple[Hashable, list[Control], list[Note]]] = {}

    def begin(self, canvas: Canvas, paint_background: Callable[[], None]) -> None:
        if canvas is not self._canvas:
            paint_background()
            self._canvas, self._patches = canvas, {}
            self._bare, self._picture = canvas.surface.copy(), canvas.surface.copy()
        canvas.surface.blit(self._picture)
        self._spent = 0.0

    def forget(self, *names: str) -> None:
        for name in names:
            self._patches.pop(name, None)

    def patch(
        self, ui: Ui, name: str, rect: FRect, key: Hashable, paint: Callable[[], None], can_wait: bool = False
    ) -> None:
        """A patch wipes its box, and so comes before anything that is drawn over it.

        One that `can_wait` is left for the next frame if this one has been busy.
        """
        canvas = ui.canvas
        drawn, controls, notes = self._patches.get(name, (None, [], []))
        hurried = can_wait and drawn is not None and self._spent > BUDGET
        if canvas.audit is None and (hurried or drawn == (key, ui.attention(controls))):
            ui.controls += controls
            ui.notes.offered += notes
            return
        area, first, began = canvas.pixels(rect), len(ui.controls), perf_counter()
        first_note = len(ui.notes.offered)
        canvas.surface.blit(self._bare, area, area)
        with canvas.clipped(rect):
            paint()
        self._picture.blit(canvas.surface, area, area)
        controls = ui.controls[first:]
        self._spent += perf_counter() - began
        self._patches[name] = ((key, ui.attention(controls)), controls, ui.notes.offered[first_note:])
