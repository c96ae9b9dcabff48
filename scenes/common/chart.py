"""A chart of the player's gold after each round."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import log

from pygame import FRect

from play.run.dawn import Dawn
from sprites import panels
from sprites.canvas import LEFT, RIGHT, Canvas, Point
from sprites.panels import Panel
from sprites.theme import CAPTION, FELTS, GOLD, INK, PINE, SEPIA, SMALL, VELLUM, WINE, mixed
from ui.layout import REST, around, columns, inset, rows
from words.common.numbers import amount
from words.free import results as results_words

LOAN_INK = FELTS["blue"]
DASH = 5
LOG_FROM = 400
"""Above this much gold the scale is logarithmic, because a linear one would flatten the early rounds."""


def draw(
    canvas: Canvas, rect: FRect, trail: Sequence[int], dawns: Sequence[Dawn] = (), loans: Sequence[int] = ()
) -> None:
    """Chart the `trail` of purses.

    `loans` are the indices at which a loan changed it, drawn as vertical steps.
    """
    canvas.panel(rect, panels.INSET)
    title, body = rows(inset(rect, 8, 6), 16, REST, gap=10)
    axis, plot = columns(inset(body, 0, 4), 44, REST)
    plot.width -= 6
    top = max(2, *trail, *(dawn.debt for dawn in dawns))
    logarithmic = top > LOG_FROM
    rounds = list(accumulate((index not in loans for index in range(1, len(trail))), initial=0))

    def at(index: float, gold: int) -> Point:
        share = (log(gold + 10) - log(10)) / (log(top + 10) - log(10)) if logarithmic else gold / top
        return (plot.x + plot.width * index / max(1, rounds[-1]), plot.bottom - plot.height * share)

    canvas.text(results_words.LOG_CHART if logarithmic else results_words.CHART, title, CAPTION, SEPIA, LEFT)
    if dawns:
        canvas.text(results_words.CHART_DEBTS, title, CAPTION, WINE, RIGHT)
    elif loans:
        canvas.text(results_words.CHART_LOANS, title, CAPTION, LOAN_INK, RIGHT)
    points = list(map(at, rounds, trail))
    dusks = {dawn.at + 1 for dawn in dawns}  # a night starts afresh, so no line leads to it
    steps = {index: step for index, step in enumerate(pairwise(points), 1) if index not in dusks}
    for start, end in steps.values():
        canvas.polygon([start, end, (end[0], plot.bottom), (start[0], plot.bottom)], mixed(VELLUM, GOLD, 0.7))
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
    for index, (start, end) in steps.items():
        if index in loans:
            _draw_dashes(canvas, start, end)
        else:
            canvas.line([start, end], PINE, 2.6)
    for point in points if len(points) < 45 else points[-1:]:
        canvas.panel(around(point, 8, 8), Panel(GOLD, INK, 4, 1.3))


def _draw_dashes(canvas: Canvas, start: Point, end: Point) -> None:
    x, (top, bottom) = start[0], sorted((start[1], end[1]))
    for y in range(round(top), round(bottom), 2 * DASH):
        canvas.line([(x, y), (x, min(y + DASH, bottom))], LOAN_INK, 2.6)
