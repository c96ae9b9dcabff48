"""The player's side of the table: their charms and dice."""

from math import pi, sin
from typing import NamedTuple

from pygame import FRect

from play.run.build import SLOTS
from rules.dice import Carving
from scenes.common.own_dice import draw_face
from scenes.table.status import Token
from sprites import panels
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import CAPTION, CREAM, NIGHT, Resin
from ui.controls import Ui
from ui.layout import REST, around, columns, grid, inset, within
from words.table import notes

ROOM_FOR_DICE = 330
HOP = 16


class Rail(NamedTuple):
    charms: tuple[Token, ...]
    dice: tuple[Carving, ...]
    resin: Resin
    jumping: frozenset[str]
    """The charms with these sources are left out, since `draw_jumping` draws them."""

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas = ui.canvas
        canvas.panel(rect, panels.PLAQUE)
        sockets, dice = _places(rect)
        for socket in sockets:
            canvas.panel(inset(socket, 3), Panel(NIGHT, panels.PLAQUE.edge, socket.width, 1))
        for socket, token in zip(sockets, self.charms, strict=False):
            ui.explain(socket, token.name, token.text)
            if token.source not in self.jumping:
                _draw_token(canvas, socket, token, 0)
        faces = [face for die in self.dice for face in die]
        for cell, face in zip(grid(dice, 6, 2, gap=1) if dice else [], faces, strict=False):
            ui.explain(cell, *notes.face(face))
            draw_face(canvas, cell, face, self.resin)


def draw_jumping(canvas: Canvas, rect: FRect, charms: tuple[Token, ...], flashes: dict[str, float]) -> None:
    for socket, token in zip(_places(rect)[0], charms, strict=False):
        if flash := flashes.get(token.source):
            canvas.sprite("glow", socket.center, 0.6, alpha=flash)
            _draw_token(canvas, socket.move(0, -HOP * sin(pi * max(0, 2.5 * flash - 1.5))), token, flash)


def _places(rect: FRect) -> tuple[list[FRect], FRect | None]:
    charms, dice = inset(rect, 3, 2), None
    if rect.width >= ROOM_FOR_DICE:
        charms, dice = columns(charms, REST, min(3 * (rect.height - 7), 130), gap=3)
        dice = within(dice, dice.width, dice.width / 3)
    side = min(charms.height, charms.width / SLOTS)
    return [within(cell, side, side) for cell in grid(charms, SLOTS, gap=0)], dice


def _draw_token(canvas: Canvas, rect: FRect, token: Token, flash: float) -> None:
    swell, spent = 1 + 0.5 * flash**2, token.idle or token.uses_left == 0
    canvas.sprite(token.icon, rect.center, rect.width / 80, stretch=(swell, swell), alpha=0.4 if spent else 1)
    if token.uses_left is not None:
        badge = around((rect.right - 8, rect.bottom - 8), 16, 16)
        canvas.panel(badge, panels.PLAQUE)
        canvas.text(str(token.uses_left), badge, CAPTION, CREAM)
