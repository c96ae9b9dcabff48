"""A table of high scores."""

from pygame import FRect

from play.run.arcade import TOP
from play.run.history import Score
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.panels import Panel
from sprites.theme import BODY, CAPTION, GOLD, INK, SEPIA, SMALL, STRONG
from ui.layout import REST, columns, grid, inset
from words.common.numbers import amount
from words.run import ending as ending_words


def draw_scores(canvas: Canvas, rect: FRect, scores: list[Score], mine: int | None = None) -> None:
    if not scores:
        canvas.text(ending_words.NO_SCORES, rect, BODY, SEPIA, wrap=True)
    for place, (line, score) in enumerate(zip(grid(rect, 1, TOP, gap=0), scores, strict=False)):
        if place == mine:
            canvas.panel(line, Panel(GOLD, INK, 6, 1))
        rank, name, how, points = columns(inset(line, 5, 0), 14, REST, line.width * 0.34, 56, gap=3)
        canvas.text(str(place + 1), rank, CAPTION, INK, LEFT)
        canvas.text(score.name, name, STRONG, INK, LEFT, elide=True)
        canvas.text(ending_words.how_scored(score), how, SMALL, INK, RIGHT)
        canvas.text(amount(score.score), points, STRONG, INK, RIGHT)
