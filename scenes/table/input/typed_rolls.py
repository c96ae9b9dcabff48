"""The faces of real dice, typed as fast as a person likes. Each roll waits until the table asks for it."""

from contextlib import suppress
from functools import partial

from pygame import FRect

from play.typed import parse_faces
from rules.machine import Faces, Refused, Roll
from scenes.table.acting.tray import Tray
from sprites import dice
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import CREAM, EMBER, GOLD, HEADING, NIGHT, TOUCH, Resin
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, around, columns, grid
from ui.widgets import Button, glyph_button
from words.common import labels
from words.overlays import entry as entry_words


class TypedRolls:
    def __init__(self) -> None:
        self.entered: list[str] = []
        self.typing = ""
        self.complaint = ""
        """While there is one nothing is booked, since what follows a slip would go to the wrong player."""

    @property
    def waiting(self) -> list[str]:
        return [*self.entered, self.typing] if self.typing else self.entered

    def type(self, digits: str) -> None:
        self.typing = (self.typing + digits)[:20]

    def enter(self) -> None:
        self.entered, self.typing = self.waiting, ""

    def erase(self) -> None:
        if self.complaint:
            self.clear()
        elif self.typing:
            self.typing = self.typing[:-1]
        else:
            self.entered = self.entered[:-1]

    def clear(self) -> None:
        self.entered, self.typing, self.complaint = [], "", ""

    def take(self, roll: Roll) -> Faces | None:
        """The faces of this throw, once they have been entered whole, or a hand at a time."""
        sides, hands = [die.sides for die in roll.dice], [die.hand for die in roll.dice]
        digits = ""
        for count, text in enumerate(self.waiting, 1):
            digits, entered = digits + text, count <= len(self.entered)
            try:
                faces = parse_faces(digits, sides)
                if entered and len(faces) < len(sides) and hands[len(faces) - 1] == hands[len(faces)]:
                    raise Refused(entry_words.too_few_faces(len(sides)))
            except Refused as error:
                self.complaint = entry_words.refused_roll(digits, error)
                return None
            if entered and len(faces) == len(sides):
                del self.entered[:count]
                return faces
        return None

    def draw_keys(self, ui: Ui, rect: FRect, roll: Roll) -> None:
        """For a table with no keyboard."""
        sides = max(die.sides for die in roll.dice)
        digits = "1234567890" if sides >= 10 else "123456789"[:sides]
        keys = [Button(f"face_{digit}", digit, partial(self.type, digit), repeats=True) for digit in digits]
        keys.append(glyph_button("erase", "erase", self.erase, repeats=True))
        done = Button("enter_roll", labels.DONE, self.enter if self.typing else None, primary=True)
        if ui.canvas.portrait:
            cells = grid(rect, -(-(len(keys) + 1) // 2), 2, gap=4)
            last = cells[len(keys)].union(cells[-1])
        else:
            room, last = columns(rect, min(rect.width - 70, (TOUCH + 24) * len(keys)), REST, gap=6)
            cells = grid(room, len(keys), gap=3)
        for cell, key in zip(cells, keys, strict=False):
            widgets.button(ui, cell, key)
        widgets.button(ui, last, done)

    def draw_places(self, canvas: Canvas, tray: Tray, roll: Roll, resin: Resin) -> None:
        """A place on the cloth for each die that is asked for, beside any that a split has kept."""
        faces: Faces = ()
        with suppress(Refused):
            faces = parse_faces(
                "" if self.complaint else "".join(self.waiting), [die.sides for die in roll.dice]
            )
        for index, die in enumerate(roll.dice):
            at, side = tray.home_of(die), 1.8 * tray.radius
            if index < len(faces):
                dice.draw_still(canvas, die.sides, faces[index], at, tray.radius, resin)
                continue
            edge = EMBER if self.complaint else GOLD if index == len(faces) else CREAM
            canvas.panel(around(at, side, side), Panel(NIGHT, edge, 0.3 * tray.radius, 2.5, opacity=190))
            canvas.text(entry_words.die(die.sides), around(at, side, side), HEADING, edge, alpha=1)
