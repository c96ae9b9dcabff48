"""Gold, round by round, in ink on parchment."""

from collections.abc import Sequence
from math import log

from pygame import FRect

from play.run.state import Dawn
from sprites import panels
from sprites.canvas import LEFT, RIGHT, Canvas, Point
from sprites.panels import Panel
from sprites.theme import CAPTION, GOLD, INK, PINE, SEPIA, SMALL, VELLUM, WINE, mixed
from ui.layout import REST, around, columns, inset, rows
from words import results as results_words
from words.numbers import amount

LOG_FROM = 400
"""Over this much gold, a plain scale would flatten the early rounds."""


def draw(canvas: Canvas, rect: FRect, trail: Sequence[int], dawns: Sequence[Dawn] = ()) -> None:
    canvas.panel(rect, panels.INSET)
    title, body = rows(inset(rect, 8, 6), 16, REST, gap=10)
    axis, plot = columns(inset(body, 0, 4), 44, REST)
    plot.width -= 6
    top = max(2, *trail, *(dawn.debt for dawn in dawns))
    logarithmic = top > LOG_FROM

    def at(index: float, gold: int) -> Point:
        share = (log(gold + 10) - log(10)) / (log(top + 10) - log(10)) if logarithmic else gold / top
        return (plot.x + plot.width * index / max(1, len(trail) - 1), plot.bottom - plot.height * share)

    canvas.text(results_words.LOG_CHART if logarithmic else results_words.CHART, title, CAPTION, SEPIA, LEFT)
    if dawns:
        canvas.text(results_words.CHART_DEBTS, title, CAPTION, WINE, RIGHT)
    points = [at(index, gold) for index, gold in enumerate(trail)]
    shade = [*points, (points[-1][0], plot.bottom), (plot.x, plot.bottom)]
    canvas.polygon(shade, mixed(VELLUM, GOLD, 0.7))
    middle = 10 ** (len(str(top)) // 2 + (top < 1000)) if logarithmic else top // 2
    for gold in (0, middle, top):
        y = at(0, gold)[1]
        if gold != middle or plot.y + 16 < y < plot.bottom - 16:
            canvas.line([(plot.x, y), (plot.right, y)], mixed(VELLUM, INK, 0.18))
            canvas.text(amount(gold), FRect(axis.x, y - 8, axis.width, 16), SMALL, SEPIA, RIGHT)
    for dawn in dawns:
        x, y = at(dawn.at, dawn.debt)
        canvas.panel(
            FRect(x - 4, y, 8, plot.bottom - y), Panel(WINE, None, 2, opacity=150 if dawn.paid else 255)
        )
    canvas.line(points, PINE, 2.6)
    for point in points if len(points) < 45 else points[-1:]:
        canvas.panel(around(point, 8, 8), Panel(GOLD, INK, 4, 1.3))
