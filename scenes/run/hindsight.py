"""A line or two of advice on what to do differently in the next run."""

from pygame import FRect

from play.run.state import Run
from sprites.canvas import LEFT, Canvas
from sprites.theme import BODY, INK, STRONG, WINE
from ui.layout import REST, columns, grid, inset, rows, within
from words.run import hindsight as hindsight_words

LINE_HEIGHT = 60


def draw_hindsight(canvas: Canvas, rect: FRect, run: Run, titled: bool) -> None:
    lines, rect = hindsight_words.lines(run), inset(rect, 6, 0)
    if titled:
        title, rect = rows(rect, min(28, rect.height * 0.28), REST, gap=0)
        canvas.text(hindsight_words.TITLE, title, STRONG, WINE, LEFT)
    rect.height = min(rect.height, LINE_HEIGHT * len(lines))
    for cell, line in zip(grid(rect, 1, len(lines), gap=0), lines, strict=True):
        bullet, words = columns(cell, 16, REST)
        canvas.picture("glyph-right", within(bullet, 16, 16), WINE)
        canvas.text(line, words, BODY.sized(18), INK, LEFT, wrap=True)
