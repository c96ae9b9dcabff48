"""The summary of a party's last round, which lies on the cloth until the next begins."""

from math import ceil
from typing import NamedTuple

from pygame import FRect

from scenes.table.status import Played
from sprites import panels
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.theme import BODY, CREAM, EMBER, GOLD, HEADING, MINT, STRONG, Colour
from ui.controls import Ui
from ui.layout import REST, columns, grid, inset, rows, within
from words.common.numbers import signed

TALLEST_LINE, TIGHTEST_LINE, ROOM_FOR_OUTCOMES = 40, 18, 520
MOST_IN_A_COLUMN = 4


class Summary(NamedTuple):
    title: str
    players: tuple[Played, ...]

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas, count = ui.canvas, len(self.players) + 1
        if rect.height / len(self.players) < TIGHTEST_LINE and len(self.players) > MOST_IN_A_COLUMN:
            self._draw_in_two_columns(canvas, inset(rect, 4, 1))
            return
        sheet = within(inset(rect, 4, 2), 640, TALLEST_LINE * count + 10)
        canvas.panel(sheet, panels.SHADE._replace(opacity=190))
        titled = (sheet.height - 6) / count >= TIGHTEST_LINE
        lines = grid(inset(sheet, 8, 3 if titled else 1), 1, count if titled else count - 1, gap=0)
        if titled:
            canvas.text(self.title, lines.pop(0), HEADING, GOLD, elide=True)
        for line, played in zip(lines, self.players, strict=True):
            _draw_played(canvas, line, played)

    def _draw_in_two_columns(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, panels.SHADE._replace(opacity=190))
        for cell, played in zip(
            grid(rect, 2, ceil(len(self.players) / 2), gap=0), self.players, strict=False
        ):
            name, rolled, net = columns(inset(cell, 6, 0), REST, REST, 36, gap=3)
            canvas.text(played.name, name, STRONG, played.colour, LEFT, elide=True)
            canvas.text(played.rolled, rolled, STRONG, CREAM, LEFT, elide=True)
            canvas.text(signed(played.net), net, STRONG, _colour(played.net), RIGHT, elide=True)


def _colour(net: int) -> Colour:
    return MINT if net > 0 else EMBER if net else CREAM


def _draw_played(canvas: Canvas, rect: FRect, played: Played) -> None:
    wide, large = rect.width >= ROOM_FOR_OUTCOMES, STRONG.sized(20) if rect.height >= 22 else STRONG
    name, bet, rolled, net = columns(
        rect, rect.width * 0.24, rect.width * (0.14 if wide else 0.2), REST, 56, gap=4
    )
    canvas.text(played.name, name, large, played.colour, LEFT, elide=True)
    canvas.text(played.bet, bet, BODY, CREAM, LEFT, elide=True)
    if wide or rect.height >= 32:
        rolled, outcome = (
            columns(rolled, REST, rolled.width * 0.42) if wide else rows(rolled, REST, 14, gap=0)
        )
        canvas.text(played.outcome, outcome, BODY, CREAM, LEFT, elide=True)
    canvas.text(played.rolled, rolled, STRONG, CREAM, LEFT, elide=True)
    canvas.text(signed(played.net), net, large, _colour(played.net), RIGHT, elide=True)
