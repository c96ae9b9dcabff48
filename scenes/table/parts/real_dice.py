"""What the table shows while it asks for the faces of real dice."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from rules.machine import Faces
from sprites import dice
from sprites.canvas import Point
from sprites.panels import Panel
from sprites.theme import CREAM, EMBER, GOLD, HEADING, NIGHT, TOUCH, Resin
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, around, columns, grid
from ui.transition import Action
from ui.widgets import Button, glyph_button
from words.common import labels
from words.overlays import entry as entry_words


class Keypad(NamedTuple):
    """Digit keys on the screen, for a player with no keyboard."""

    sides: int
    type: Callable[[str], None]
    erase: Action
    enter: Action | None
    asked: bool
    """This is false while the keys only take what is typed ahead."""

    def draw(self, ui: Ui, rect: FRect) -> None:
        digits = "1234567890" if self.sides >= 10 else "123456789"[: self.sides]
        keys = [Button(f"face_{digit}", digit, partial(self.type, digit), repeats=True) for digit in digits]
        keys.append(glyph_button("erase", "erase", self.erase, repeats=True))
        if ui.canvas.portrait:
            cells = grid(rect, -(-(len(keys) + 1) // 2), 2, gap=4)
            last = cells[len(keys)].union(cells[-1])
        else:
            room, last = columns(rect, min(rect.width - 70, (TOUCH + 24) * len(keys)), REST, gap=6)
            cells = grid(room, len(keys), gap=3)
        for cell, key in zip(cells, keys, strict=False):
            widgets.button(ui, cell, key)
        widgets.button(ui, last, Button("enter_roll", labels.DONE, self.enter, primary=self.asked))


class DiePlaces(NamedTuple):
    """An empty place on the cloth for each die that is asked for, filled as its face is typed."""

    places: tuple[tuple[int, Point], ...]
    """Each die's number of sides, and its centre."""
    faces: Faces
    refused: bool
    radius: float
    resin: Resin

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas, radius, faces = ui.canvas, self.radius, self.faces
        for index, (sides, at) in enumerate(self.places):
            if index < len(faces):
                dice.draw_still(canvas, sides, faces[index], at, radius, self.resin)
                continue
            box = around(at, 1.8 * radius, 1.8 * radius)
            edge = EMBER if self.refused else GOLD if index == len(faces) else CREAM
            canvas.panel(box, Panel(NIGHT, edge, 0.3 * radius, 2.5, opacity=190))
            canvas.text(entry_words.die(sides), box, HEADING, edge, alpha=1)
