"""Notes are the game's tooltips. They open on hover, on a tap, or from the keyboard."""

from math import dist
from typing import NamedTuple

from pygame import FRect

from sprites import panels
from sprites.canvas import LEFT, Canvas, Point
from sprites.theme import STRONG, WINE
from ui import entries
from ui.layout import REST, inset, next_along, rows

HOVER_SECONDS = 0.3
WIDTH, PADDING, TITLE_HEIGHT, TYPE_SIZE = 250, (9, 7), 21, 15


class Note(NamedTuple):
    rect: FRect
    title: str
    text: str


class Notes:
    """This tracks which note is open.

    Scenes offer their notes anew in each frame, as they do their controls.
    """

    def __init__(self) -> None:
        self.offered: list[Note] = []
        self._pointer: Point | None = None
        self._since = 0.0
        self._picked: FRect | None = None
        self._by_keys = False

    @property
    def reading(self) -> FRect | None:
        """Return the box of the note opened by key or gamepad.

        While one is, the arrows move between notes.
        """
        return next((note.rect for note in self.offered if self._by_keys and note.rect == self._picked), None)

    def forget(self) -> None:
        self.offered, self._pointer, self._picked = [], None, None

    def point(self, at: Point | None, time: float) -> None:
        if self._under(at) != self._under(self._pointer):
            self._since, self._picked = time, None
        self._pointer = at

    def tap(self, at: Point) -> None:
        """Open the note there at once, or close it if a tap has opened it."""
        note, self._pointer = self._under(at), None
        self._picked, self._by_keys = note.rect if note and note.rect != self._picked else None, False

    def step(self) -> None:
        """Open the next note, or close the last one."""
        rects = [note.rect for note in self.offered]
        later = rects[rects.index(self._picked) + 1 :] if self._picked and self._picked in rects else rects
        self._read(later[0] if later else None)

    def read_near(self, at: Point) -> None:
        self._read(
            min((note.rect for note in self.offered), key=lambda rect: dist(rect.center, at), default=None)
        )

    def steer(self, direction: Point) -> None:
        rects = [note.rect for note in self.offered]
        if self._picked and (index := next_along(self._picked, rects, direction)) is not None:
            self._read(rects[index])

    def _read(self, rect: FRect | None) -> None:
        self._picked, self._pointer, self._by_keys = rect, None, True

    def close(self) -> None:
        self._picked = self._pointer = None

    def open(self, time: float, focus: FRect | None) -> Note | None:
        """Return the note that is open. `focus` is the box of the control that has the keyboard's focus."""
        for rect in filter(None, (self._picked, focus)):
            if note := next((note for note in self.offered if note.rect == rect), None):
                return note
        return self._under(self._pointer) if time - self._since >= HOVER_SECONDS else None

    def _under(self, at: Point | None) -> Note | None:
        return next((note for note in reversed(self.offered) if at and note.rect.collidepoint(at)), None)


def draw_note(canvas: Canvas, note: Note) -> None:
    """Draw a note beside the thing that it explains, on whichever side has more room."""
    about, bounds = note.rect, inset(canvas.bounds, 4)
    height = entries.height_of(canvas, note.text, TYPE_SIZE, WIDTH - 2 * PADDING[0])
    rect = FRect(0, 0, WIDTH, min(bounds.height, height + TITLE_HEIGHT + 2 * PADDING[1] + 2))
    above, below = about.top - bounds.top, bounds.bottom - about.bottom
    if max(above, below) < rect.height + 5:
        rect.center = about.center
        rect.x = about.right + 5 if about.centerx < bounds.centerx else about.left - WIDTH - 5
    elif above > below:
        rect.midbottom = (about.centerx, about.top - 5)
    else:
        rect.midtop = (about.centerx, about.bottom + 5)
    rect.clamp_ip(bounds)
    canvas.panel(rect.move(2, 3), panels.SHADE._replace(opacity=120))
    canvas.panel(rect, panels.NOTE)
    title, text = rows(inset(rect, *PADDING), TITLE_HEIGHT, REST, gap=0)
    canvas.text(note.title, title, STRONG, WINE, LEFT, elide=True, alpha=1)
    entries.draw_entries(canvas, text, note.text, TYPE_SIZE, alpha=1)
