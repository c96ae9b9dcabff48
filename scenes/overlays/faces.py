"""Asking for the faces of dice that were rolled on a real table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from rules.machine import Faces
from scenes.common.context import Context
from scenes.overlays.menu import closing
from sprites import dice, panels
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import HOUSE_DICE, INK, SEPIA, SMALL, STRONG, TOUCH, WINE
from ui import widgets
from ui.controls import Ui
from ui.intents import Intent, Key, Typed
from ui.layout import REST, grid, inset, rows, within
from ui.scene import Scene
from ui.transition import Transition
from ui.widgets import Button
from words import entry as entry_words
from words import labels


class FacePad(Scene):
    overlay = True

    def __init__(
        self,
        context: Context,
        sides: list[int],
        house: bool,
        take: Callable[[Faces], Transition | None],
        typed: str = "",
    ) -> None:
        self._sides, self._take = sides, take
        self._resin = HOUSE_DICE if house else context.resin
        self._title = entry_words.HOUSE_DIE if house else entry_words.YOUR_DICE
        self.faces: list[int] = []
        self.complaint = ""
        self._last_digit = 0
        for digit in typed:
            self._type(int(digit))

    @property
    def _index(self) -> int:
        """The die being asked for. Once all are in, the last may be entered again."""
        return min(len(self.faces), len(self._sides) - 1)

    def handle(self, intent: Intent) -> Transition | None:
        if isinstance(intent, Typed):
            for digit in filter(str.isdecimal, intent.text):
                self._type(int(digit))
        elif intent is Key.ERASE:
            self._erase()
        return super().handle(intent)

    def _type(self, digit: int) -> None:
        sides, two_digits = self._sides[self._index], 10 * self._last_digit + digit
        face = two_digits if two_digits <= sides else digit
        self._set(10 if sides == 10 and face == 0 else face)
        self._last_digit = digit if sides >= 10 and face == digit else 0

    def _set(self, face: int) -> None:
        sides, self._last_digit = self._sides[self._index], 0
        self.complaint = "" if 1 <= face <= sides else entry_words.no_such_face(sides, face)
        if not self.complaint:
            self.faces[self._index :] = [face]

    def _erase(self) -> None:
        self.faces, self.complaint, self._last_digit = self.faces[:-1], "", 0

    def draw(self, ui: Ui) -> None:
        sides = self._sides[self._index]
        across = min(sides, 5 if ui.canvas.portrait and sides > 6 else 10 if sides != 12 else 6)
        down = -(-sides // across)
        body = widgets.sheet(ui, self._title, 560, 206 + 50 * down)
        shown, note, keys, foot = rows(body, 54, 18, REST, TOUCH, gap=4)
        self._draw_dice(ui.canvas, shown)
        hint = entry_words.faces_hint(sides)
        ui.canvas.text(self.complaint or hint, note, SMALL, WINE if self.complaint else SEPIA)
        for cell, face in zip(grid(keys, across, down, gap=4), range(1, sides + 1), strict=False):
            widgets.button(ui, cell, Button(f"face_{face}", str(face), partial(self._set, face)))
        whole = len(self.faces) == len(self._sides)
        done = closing(partial(self._take, tuple(self.faces))) if whole else None
        widgets.buttons(
            ui,
            foot,
            [
                Button("erase", entry_words.ERASE, self._erase),
                Button("done", labels.DONE, done, primary=True),
            ],
        )

    def _draw_dice(self, canvas: Canvas, rect: FRect) -> None:
        cells = grid(within(rect, 60 * len(self._sides), rect.height), len(self._sides), gap=3)
        for index, (cell, sides) in enumerate(zip(cells, self._sides, strict=True)):
            canvas.panel(
                cell, Panel(panels.INSET.fill, WINE, 7, 2.5) if index == self._index else panels.INSET
            )
            if index < len(self.faces):
                dice.draw_still(canvas, sides, self.faces[index], cell.center, cell.width * 0.33, self._resin)
            else:
                canvas.text(f"d{sides}", inset(cell, 2), STRONG, INK)
