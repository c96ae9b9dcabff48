"""A round's settlement on a slip of parchment: each source's part, and their sum."""

from typing import NamedTuple

from pygame import FRect

from sprites import panels
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.theme import INK, PINE, SEPIA, SMALL, STRONG, WINE, Type
from ui.layout import REST, columns, grid, inset
from words import table as table_words
from words.numbers import signed
from words.outcomes import source_name

LINE, TIGHTEST_LINE = 18, 13
WIDTH = 250
PADDING = 5


class Receipt(NamedTuple):
    changes: tuple[tuple[str, int], ...]
    shown: int
    """How many of them have been counted so far."""
    whose: str = ""
    """At a party."""

    @property
    def net(self) -> int:
        return sum(change for _, change in self.changes[: self.shown])

    def draw(self, canvas: Canvas, room: FRect) -> FRect:
        """Hang the slip from the top of the box, and return the part that it covers."""
        count, height = len(self.changes) + 1, room.height - 2 * PADDING
        across = 1 if count * TIGHTEST_LINE <= height else 2
        down = -(-count // across)
        size = (min(room.width, WIDTH * across), min(height, LINE * down) + 2 * PADDING)
        rect = FRect((room.centerx - size[0] / 2, room.y), size)
        canvas.panel(rect, panels.NOTE)
        body = inset(rect, 2, PADDING).move(0, -1)
        cells = [cell for column in grid(body, across, gap=0) for cell in grid(column, 1, down, gap=0)]
        counted = self.changes[: self.shown]
        for cell, (source, change) in zip(cells, counted, strict=False):
            _draw_line(canvas, cell, source_name(source), change, SMALL.sized(15))
        last = inset(cells[-1], 4, 0)
        canvas.line([last.topleft, last.topright], SEPIA)
        _draw_line(canvas, cells[-1], table_words.net(self.whose), self.net, STRONG.sized(15))
        return rect


def _draw_line(canvas: Canvas, rect: FRect, name: str, gold: int, type_: Type) -> None:
    rect = inset(rect, 4, 0)
    taken = canvas.text(signed(gold), rect, STRONG.sized(15), WINE if gold < 0 else PINE, RIGHT)
    canvas.text(name, columns(rect, REST, taken.width, gap=3)[0], type_, INK, LEFT, elide=True)
