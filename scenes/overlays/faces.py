"""Asking for the face of one die."""

from collections.abc import Callable
from functools import partial

from play.typed import parse_faces
from rules.machine import Refused
from scenes.overlays.entry import Entry
from scenes.overlays.menu import closing
from sprites.theme import TOUCH
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, grid, rows
from ui.scene import Pop
from ui.transition import Transition
from ui.widgets import Button
from words.overlays import entry as entry_words


class FacePad(Entry):
    def __init__(
        self,
        title: str,
        sides: int,
        take: Callable[[int], Transition | None],
        other: Button | None = None,
        hint: str = "",
    ) -> None:
        """`other` is a button to offer under the faces."""
        super().__init__(title, "", False, hint or entry_words.faces_hint(sides))
        self._sides, self._take, self._other = sides, take, other

    def accept(self) -> Transition | None:
        if not self.text.strip().isdecimal():
            raise Refused(entry_words.which_face(self._sides))
        (face,) = parse_faces(self.text.strip(), [self._sides])
        return Pop(partial(self._take, face))

    def draw(self, ui: Ui) -> None:
        across = min(
            self._sides, 5 if ui.canvas.portrait and self._sides > 6 else 10 if self._sides != 12 else 6
        )
        down = -(-self._sides // across)
        keys = self.draw_field(ui, widgets.sheet(ui, self.title, 560, 140 + 50 * (down + bool(self._other))))
        if self._other:
            keys, foot = rows(keys, REST, TOUCH)
            widgets.buttons(ui, foot, [self._other])
        for cell, face in zip(grid(keys, across, down, gap=4), range(1, self._sides + 1), strict=False):
            widgets.button(ui, cell, Button(f"face_{face}", str(face), closing(partial(self._take, face))))
