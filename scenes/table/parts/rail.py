"""The player's charms, in a column beside the felt or a row under it."""

from math import pi, sin
from typing import NamedTuple

from pygame import FRect

from play.run.build import SLOTS
from scenes.table.status import Token
from sprites import panels
from sprites.canvas import Canvas, Point
from sprites.panels import Panel
from sprites.theme import CAPTION, CREAM, NIGHT
from ui.controls import Ui
from ui.layout import around, grid, inset, within

HOP, FIGURE_WIDTH = 14, 32


class Rail(NamedTuple):
    charms: tuple[Token, ...]
    jumping: frozenset[str]
    """The charms with these sources are left out, since `draw_jumping` draws them."""

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas, sockets = ui.canvas, _sockets(rect)
        canvas.panel(rect, panels.PLAQUE)
        for socket in sockets:
            canvas.panel(inset(socket, 3), Panel(NIGHT, panels.PLAQUE.edge, socket.width, 1))
        for socket, token in zip(sockets, self.charms, strict=False):
            ui.explain(socket, token.name, token.text)
            if token.source not in self.jumping:
                _draw_token(canvas, socket, token, 0)


def places(rect: FRect, charms: tuple[Token, ...]) -> dict[str, Point]:
    return {token.source: socket.center for socket, token in zip(_sockets(rect), charms, strict=False)}


def draw_jumping(canvas: Canvas, rect: FRect, charms: tuple[Token, ...], flashes: dict[str, float]) -> None:
    for socket, token in zip(_sockets(rect), charms, strict=False):
        if flash := flashes.get(token.source):
            canvas.sprite("glow", socket.center, socket.width / 110, alpha=flash)
            _draw_token(canvas, socket.move(0, -HOP * sin(pi * max(0, 2.5 * flash - 1.5))), token, flash)


def _sockets(rect: FRect) -> list[FRect]:
    across, down = (SLOTS, 1) if rect.width > rect.height else (1, SLOTS)
    cells = grid(inset(rect, 2), across, down, gap=0)
    return [within(cell, min(cell.size), min(cell.size)) for cell in cells]


def _draw_token(canvas: Canvas, rect: FRect, token: Token, flash: float) -> None:
    swell, spent = 1 + 0.4 * max(0, 2 * flash - 1) ** 2, token.idle or token.uses_left == 0
    canvas.sprite(token.icon, rect.center, rect.width / 80, stretch=(swell, swell), alpha=0.4 if spent else 1)
    if token.copies:
        canvas.picture(token.copies, FRect(rect.topleft, (rect.width * 0.45, rect.height * 0.45)))
    if token.figure:
        badge = FRect(rect.right - FIGURE_WIDTH, rect.bottom - 16, FIGURE_WIDTH, 16)
        canvas.panel(badge, panels.PLAQUE)
        canvas.text(token.figure, badge, CAPTION, CREAM)
    elif token.uses_left is not None:
        badge = around((rect.right - 9, rect.bottom - 9), 18, 18)
        canvas.panel(badge, panels.PLAQUE)
        canvas.text(str(token.uses_left), badge, CAPTION, CREAM)
