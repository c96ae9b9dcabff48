"""A screen that repaints only where it differs from the last frame.

Each frame's drawing is recorded as a display list of strokes and compared with the last frame's, so
nothing drawn within a frame may take `canvas.surface`. A part that equals last frame's is not even
recorded again: its strokes, controls and notes are reused.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from pygame import FRect, Surface

from sprites.canvas import Canvas
from sprites.dirty_rects import merged
from sprites.display_list import Stroke
from ui.controls import Control, Look, Ui
from ui.notes import Note


class Part(Protocol):
    """A frozen value, usually a `NamedTuple`, that draws itself from its own fields and nothing else.

    A field that holds an action should be a bound method or a `Call`. A fresh lambda never equals the
    last frame's, so its part would be drawn again in every frame.
    """

    def draw(self, ui: Ui, rect: FRect) -> None: ...


class _Patch(NamedTuple):
    """A part, and the record of drawing it."""

    part: Part
    looks: tuple[Look, ...]
    strokes: list[Stroke]
    controls: list[Control]
    notes: list[Note]


class PatchedPicture:
    def __init__(self) -> None:
        self._canvas: Canvas | None = None
        self._background = Surface((1, 1))
        self._background_key: Hashable = None
        self._patches: dict[Hashable, _Patch] = {}
        self._last: dict[Hashable, _Patch] = {}
        self._strokes: list[Stroke] = []
        self._shown: dict[int, Stroke] = {}

    @contextmanager
    def frame(self, canvas: Canvas, draw_background: Callable[[], None], key: Hashable) -> Iterator[None]:
        """Record what is drawn within this, and repaint what differs. A new key draws a new background."""
        if canvas is not self._canvas or key != self._background_key:
            self._background_key = key
            draw_background()
            self._background = canvas.surface.copy()
            self._canvas, self._patches = canvas, {}
        if canvas.audit is not None:  # an audit reads the pixels behind each text, so it needs them at once
            canvas.surface.blit(self._background)
            yield
            return
        self._strokes, self._last, self._patches = [], self._patches, {}
        with canvas.recording(self._strokes):
            yield
        strokes = dict(zip(map(id, self._strokes), self._strokes, strict=True))
        # The strokes of an unchanged part are the same objects as before, and need no comparing.
        gone = {self._shown[each] for each in self._shown.keys() - strokes.keys()}
        come = {strokes[each] for each in strokes.keys() - self._shown.keys()}
        stale = merged(canvas.dirty.take(self) + [stroke.rect for stroke in gone ^ come])
        canvas.repaint(self._background, self._strokes, stale)
        self._shown = strokes

    def add(self, ui: Ui, part: Part, rect: FRect, clip: FRect | None = None) -> None:
        """Put a part in this frame. It may draw only within `clip`, which is `rect` unless it is given."""
        clip = clip or rect
        if ui.canvas.audit is not None:
            with ui.canvas.clipped(clip):
                part.draw(ui, rect)
            return
        place = (type(part), *rect, *clip)
        patch = self._last.get(place)
        if patch is None or patch.part != part or patch.looks != ui.attention(patch.controls):
            patch = _record(ui, part, rect, clip)
        self._patches[place] = patch
        self._strokes += patch.strokes
        ui.controls += patch.controls
        ui.notes.offered += patch.notes


def _record(ui: Ui, part: Part, rect: FRect, clip: FRect) -> _Patch:
    controls, notes, strokes = ui.controls, ui.notes.offered, list[Stroke]()
    ui.controls, ui.notes.offered = [], []
    with ui.canvas.recording(strokes), ui.canvas.clipped(clip):
        part.draw(ui, rect)
    patch = _Patch(part, ui.attention(ui.controls), strokes, ui.controls, ui.notes.offered)
    ui.controls, ui.notes.offered = controls, notes
    return patch
