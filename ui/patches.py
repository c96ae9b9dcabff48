"""A screen that repaints only where it differs from the last frame.

Its drawing is recorded as strokes, which are compared with the last frame's. A patch is a part whose
strokes are kept until its key changes, so the key must hold everything that the patch shows.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame import FRect, Surface

from sprites.canvas import Canvas
from sprites.dirty_rects import merged
from sprites.display_list import Stroke
from ui.controls import Control, Look, Ui
from ui.notes import Note


class _Patch(NamedTuple):
    key: Hashable
    looks: tuple[Look, ...]
    strokes: list[Stroke]
    controls: list[Control]
    notes: list[Note]


class PatchedPicture:
    def __init__(self) -> None:
        self._canvas: Canvas | None = None
        self._ground = Surface((1, 1))
        self._patches: dict[str, _Patch] = {}
        self._last: dict[str, _Patch] = {}
        self._strokes: list[Stroke] = []
        self._shown: dict[int, Stroke] = {}

    @contextmanager
    def frame(self, canvas: Canvas, *ground: Callable[[], None]) -> Iterator[None]:
        """Everything is drawn within this, over what the steps of the `ground` paint once."""
        if canvas is not self._canvas:
            for paint in ground:
                paint()
            self._ground = canvas.surface.copy()
            self._canvas, self._patches = canvas, {}
        if canvas.audit is not None:  # which reads the pixels behind each piece of text
            canvas.surface.blit(self._ground)
            yield
            return
        # A patch that sat a frame out is forgotten, or it could come back as it was long ago.
        self._strokes, self._last, self._patches = [], self._patches, {}
        with canvas.recording(self._strokes):
            yield
        strokes = dict(zip(map(id, self._strokes), self._strokes, strict=True))
        # The patches that were kept are the same objects, and need no comparing.
        gone = {self._shown[each] for each in self._shown.keys() - strokes.keys()}
        come = {strokes[each] for each in strokes.keys() - self._shown.keys()}
        stale = merged(canvas.dirty.take(self) + [stroke.rect for stroke in gone ^ come])
        canvas.repaint(self._ground, self._strokes, stale)
        self._shown = strokes

    def patch(self, ui: Ui, name: str, rect: FRect, key: Hashable, paint: Callable[[], None]) -> None:
        """Draw a part within its box, or reuse its strokes if it has not changed."""
        canvas, old = ui.canvas, self._last.get(name)
        if canvas.audit is not None:
            with canvas.clipped(rect):
                paint()
            return
        if old and old.key == key and old.looks == ui.attention(old.controls):
            patch = old
        else:
            patch = self._record(ui, rect, key, paint)
        self._patches[name] = patch
        self._strokes += patch.strokes
        ui.controls += patch.controls
        ui.notes.offered += patch.notes

    def _record(self, ui: Ui, rect: FRect, key: Hashable, paint: Callable[[], None]) -> _Patch:
        controls, notes, strokes = ui.controls, ui.notes.offered, list[Stroke]()
        ui.controls, ui.notes.offered = [], []
        try:
            with ui.canvas.recording(strokes), ui.canvas.clipped(rect):
                paint()
            return _Patch(key, ui.attention(ui.controls), strokes, ui.controls, ui.notes.offered)
        finally:
            ui.controls, ui.notes.offered = controls, notes
