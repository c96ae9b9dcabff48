"""A round's settlement on a slip of parchment: each source's part, and their sum."""

from typing import NamedTuple

from pygame import FRect

from sprites import panels
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.theme import INK, PINE, SEPIA, SMALL, STRONG, WINE, Type
from ui.controls import Ui
from ui.layout import REST, columns, grid, inset
from words.common.numbers import signed
from words.games.outcomes import source_name
from words.table import labels as table_words

LINE, TIGHTEST_LINE = 21, 12
PADDING = 5


class Receipt(NamedTuple):
    changes: tuple[tuple[str, int], ...]
    shown: int
    """The number of changes that have been counted so far."""
    whose: str = ""
    """The name of the player, at a party."""

    @property
    def net(self) -> int:
        return sum(change for _, change in self.changes[: self.shown])

    @property
    def least_height(self) -> float:
        return TIGHTEST_LINE * (len(self.changes) + 1) + 2 * PADDING

    def draw(self, ui: Ui, rect: FRect) -> None:
        """Draw the receipt at the top of the box. If it is too long, its first lines are summed as one."""
        canvas = ui.canvas
        fitting = int((rect.height - 2 * PADDING) / TIGHTEST_LINE) - 1
        count = min(len(self.changes), fitting) + 1
        slip = FRect(rect.topleft, (rect.width, min(rect.height, LINE * count + 2 * PADDING)))
        canvas.panel(slip, panels.NOTE)
        cells = grid(inset(slip, 2, PADDING).move(0, -1), 1, count, gap=0)
        for cell, (source, change) in zip(cells, self._lines(fitting), strict=False):
            _draw_line(canvas, cell, source, change, SMALL.sized(17))
        last = inset(cells[-1], 4, 0)
        canvas.line([last.topleft, last.topright], SEPIA)
        _draw_line(canvas, cells[-1], table_words.net(self.whose), self.net, STRONG)

    def _lines(self, fitting: int) -> list[tuple[str, int]]:
        lines = [(source_name(source), change) for source, change in self.changes[: self.shown]]
        if len(lines) <= fitting:
            return lines
        earlier, latest = lines[: len(lines) - fitting + 1], lines[len(lines) - fitting + 1 :]
        return [(table_words.SO_FAR, sum(change for _, change in earlier)), *latest]


def _draw_line(canvas: Canvas, rect: FRect, name: str, gold: int, type_: Type) -> None:
    rect = inset(rect, 4, 0)
    taken = canvas.text(signed(gold), rect, STRONG.sized(17), WINE if gold < 0 else PINE, RIGHT)
    canvas.text(name, columns(rect, REST, taken.width, gap=3)[0], type_, INK, LEFT, elide=True)
