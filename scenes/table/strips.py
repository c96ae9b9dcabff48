"""The pay table and the strip of totals, along the felt's edges."""

from pygame import FRect

from play.promises import TWO_ONES, Cell
from rules.machine import Kind, PayRow, Result
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import CAPTION, CREAM, DUST, EMBER, GOLD, HEADING, INK, MINT, NIGHT, SKY, STRONG
from ui.layout import REST, grid, inset, rows
from words import table as table_words
from words.games import ROWS
from words.games.game import pays

MARKS = {
    Result.WIN: ("check", MINT),
    Result.PUSH: ("level", DUST),
    Result.DROP: ("down", SKY),
    Result.LOSE: ("close", EMBER),
}
"""A shape as well as a colour for each result."""


def pay_table(canvas: Canvas, rect: FRect, table: tuple[PayRow, ...], rolled: tuple[Kind, ...]) -> None:
    """A row that belongs to an outcome takes the light once a hand has come to it."""
    landed = [row for row in table if row.by_hand and row.kind in rolled]
    for cell, row in zip(grid(rect, len(table), gap=4), table, strict=True):
        lit = row in landed if landed else row.live
        canvas.panel(cell, Panel(GOLD, INK, 6) if lit else Panel(NIGHT, None, 6, opacity=90))
        name, odds = rows(inset(cell, 2, 1), cell.height * 0.42, REST, gap=0)
        canvas.text(ROWS[row.key], name, CAPTION, INK if lit else CREAM)
        canvas.text(pays(row.odds), odds, HEADING.sized(20), INK if lit else GOLD)


def totals(canvas: Canvas, rect: FRect, cells: tuple[Cell, ...], rolled: frozenset[int]) -> None:
    for box, (total, outcome, _) in zip(grid(rect, len(cells), gap=2), cells, strict=True):
        glyph, colour = MARKS[outcome.result] if outcome else ("", DUST)
        filled = outcome is not None and outcome.result is not Result.LOSE
        canvas.panel(
            box, Panel(colour, INK, 5, 1) if filled else Panel(NIGHT, None, 5, opacity=150 if outcome else 90)
        )
        number, mark = rows(inset(box, 0.5, 1.5), REST, box.height * 0.36, gap=0) if outcome else (box, box)
        canvas.text(
            table_words.TWO_ONES if total == TWO_ONES else str(total),
            number,
            STRONG,
            INK if filled else CREAM,
        )
        if glyph:
            canvas.picture(f"glyph-{glyph}", mark, INK if filled else colour)
        if total in rolled:
            canvas.panel(box.inflate(4, 4), Panel(None, INK, 7, 4))
            canvas.panel(box.inflate(3, 3), Panel(None, GOLD, 6.5, 2.2))
