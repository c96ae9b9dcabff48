"""The pouch at the table: a row to look at, and a panel to pick a pair from and throw it."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from rules.dice import OwnDie
from rules.pouch import Pouch
from scenes.common.own_dice import draw_face, draw_own_die
from sprites import panels
from sprites.canvas import Canvas
from sprites.named_dice import resin_for
from sprites.panels import Panel
from sprites.theme import CAPTION, CREAM, DUST, GOLD, INK, NIGHT, OAK, PINE, TOUCH, WALNUT, Resin, mixed
from ui import widgets
from ui.call import Call
from ui.controls import Control, Ui
from ui.layout import REST, around, columns, grid, inset, rows, within
from ui.widgets import Button
from words.table import aiming as words

WIDEST_TILE, WIDEST_BUTTON = 104, 150
ROOM_FOR_FACES = 60
ROOM_FOR_ONE_ROW, SMALL_FACE = 36, 16
MOST_FACES = 4


class PouchRow(NamedTuple):
    pouch: Pouch
    resin: Resin

    def draw(self, ui: Ui, rect: FRect) -> None:
        ui.canvas.panel(rect, panels.PLAQUE)
        dice = self.pouch.dice
        for place, cell in enumerate(grid(inset(rect, 3, 2), len(dice), gap=1)):
            resting = place in self.pouch.resting
            ui.explain(cell, *words.die(dice[place], resting))
            _draw_die(ui.canvas, cell, dice[place], self.resin, resting)


class PouchPanel(NamedTuple):
    pouch: Pouch
    picked: tuple[int, ...]
    resin: Resin
    pick: Callable[[int], None]
    buttons: tuple[Button, ...]
    red_die: Button | None

    def draw(self, ui: Ui, rect: FRect) -> None:
        dice, count = self.pouch.dice, len(self.buttons)
        if ui.canvas.portrait:
            tiles, buttons = rows(rect, REST, TOUCH + 2, gap=4)
        else:
            room = min(
                WIDEST_BUTTON * max(2, count), rect.width - (TOUCH + 3) * (len(dice) + 1.4), rect.width * 0.46
            )
            tiles, buttons = columns(rect, REST, room, gap=10)
        if self.red_die:
            home = buttons if ui.canvas.portrait else tiles
            red, rest = columns(home, TOUCH + 6, REST, gap=6)
            tiles, buttons = (tiles, rest) if ui.canvas.portrait else (rest, buttons)
            widgets.button(ui, red, self.red_die)
        row = around(
            tiles.center, max(TOUCH * len(dice), min(tiles.width, WIDEST_TILE * len(dice))), tiles.height
        )
        for place, cell in enumerate(
            grid(row, len(dice), gap=3 if row.width >= (TOUCH + 3) * len(dice) else 0)
        ):
            self._draw_tile(ui, cell, place)
        for cell, button in zip(grid(buttons, count, gap=6), self.buttons, strict=True):
            widgets.button(ui, cell, button)

    def _draw_tile(self, ui: Ui, rect: FRect, place: int) -> None:
        canvas, die, picked = ui.canvas, self.pouch.dice[place], place in self.picked
        resting = place in self.pouch.resting
        action = None if resting else Call(self.pick, place)
        look = ui.offer(Control(f"die_{place}", rect, action, words.RESTING, repeats=True))
        ui.explain_on_request(rect, *words.die(die, resting))
        widgets.ring(canvas, rect, look)
        if resting:
            canvas.panel(rect, Panel(NIGHT, WALNUT, 9))
        elif picked:
            canvas.panel(rect, Panel(PINE, GOLD, 9, 2.6))
        else:
            canvas.panel(rect, Panel(mixed(OAK, CREAM, 0.1 * look.hovered), INK, 9, 1.6, 3.6))
        _draw_die(canvas, inset(rect, 3), die, self.resin, resting)


def _draw_die(canvas: Canvas, rect: FRect, die: OwnDie, resin: Resin, resting: bool) -> None:
    """Draw the die, with its name and its set faces beside it if there is room."""
    picture = rect
    if rect.width >= ROOM_FOR_FACES:
        picture, beside = columns(
            within(rect, 92, rect.height), min(rect.height, rect.width * 0.55, 40), REST, gap=0
        )
        name, faces = rows(within(beside, beside.width, 40), 17, REST, gap=1)
        canvas.text(words.die_name(die), name, CAPTION.sized(15), DUST if resting else CREAM)
        _draw_set_faces(canvas, faces, die, resin)
    elif rect.width >= ROOM_FOR_ONE_ROW:
        picture, faces = rows(rect, REST, SMALL_FACE, gap=-3)
        _draw_set_faces(canvas, faces, die, resin)
    draw_own_die(canvas, picture, die, resin)
    if resting:
        canvas.panel(rect, Panel(NIGHT, None, 6, opacity=165))
        canvas.picture("resting", within(picture, 0.5 * picture.width, 24))


def _draw_set_faces(canvas: Canvas, rect: FRect, die: OwnDie, resin: Resin) -> None:
    special = [face for face in die.faces if face.setting][: max(1, min(MOST_FACES, int(rect.width // 13)))]
    row = within(rect, 21 * len(special), rect.height)
    for cell, face in zip(grid(row, len(special), gap=1) if special else [], special, strict=True):
        draw_face(canvas, cell, face, resin_for(die.id, resin))
