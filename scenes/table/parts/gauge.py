"""A night at a glance: the debt as a bar to fill, rounds as candles, and sleights as gloves."""

from math import log, sin
from typing import NamedTuple

from pygame import FRect

from scenes.common.people import WICK
from scenes.table.status import Goal
from sprites import panels
from sprites.canvas import LEFT, RIGHT
from sprites.panels import Panel
from sprites.theme import (
    BRASS,
    CAPTION,
    CREAM,
    DUST,
    GOLD,
    HEADING,
    INK,
    MINT,
    NIGHT,
    PINE,
    STRONG,
    WINE,
    mixed,
)
from ui.controls import Ui
from ui.layout import REST, around, columns, grid, inset, rows, within
from words.common.numbers import amount
from words.run import night as words
from words.table import notes, sleights

SLIVER = 0.02
EMPTY_AT = 0.2
"""The bar is empty at this share of the night's stake."""
TROUGH = Panel(mixed(WINE, NIGHT, 0.55), INK, 9, 2)
CANDLE_HEIGHT = 72
"""The height of a candle with its flame, in the artwork's units."""
MOST_NOTCHES = 12
MOST_GLOVES = 5


def filled(held: int, goal: Goal) -> float:
    """Return the share of the bar to fill. Each doubling of the purse fills as much as any other."""
    empty = log(min(goal.stake, goal.debt) * EMPTY_AT)
    if held >= goal.debt or not held:
        return float(held > 0)
    return min(1 - SLIVER, max(SLIVER, (log(held) - empty) / (log(goal.debt) - empty)))


class DebtBar(NamedTuple):
    goal: Goal
    held: int
    """The gold to show, which lags behind `goal.held` while it is being counted."""

    def draw(self, ui: Ui, rect: FRect) -> None:
        goal, held = self
        canvas, short = ui.canvas, goal.debt - held
        ui.explain(rect, *notes.debt(goal.held, goal.debt))
        canvas.panel(rect, Panel(BRASS, INK, 11, 1.5, 2))
        trough = inset(rect, 3).move(0, -1)
        canvas.panel(trough, TROUGH)
        bar = inset(trough, 2)
        with canvas.clipped(FRect(bar.topleft, (bar.width * filled(held, goal), bar.height))):
            canvas.panel(bar, Panel(mixed(GOLD, BRASS, 0.6) if short > 0 else PINE, None, 7, lip=3))
        for notch in range(1, len(str(goal.debt))):  # one for each tenfold that there is to grow
            x = bar.x + bar.width * filled(goal.debt // 10**notch, goal)
            if x > bar.x + bar.width * SLIVER and notch <= MOST_NOTCHES:
                canvas.line([(x, bar.bottom - 5), (x, bar.bottom)], CREAM)
        ends = min(92, bar.width * 0.23)
        mine, gap, due = columns(inset(bar, 6, 0), ends, REST, ends, gap=2)
        for cell, label, gold, align in (
            (mine, words.YOU_HOLD, held, LEFT),
            (due, words.DUE, goal.debt, RIGHT),
        ):
            top, bottom = rows(within(cell, cell.width, 32), 13, REST, gap=0)
            canvas.text(label, top, CAPTION.sized(12), CREAM, align, outlined=True)
            canvas.text(amount(gold), bottom, STRONG.sized(18), CREAM, align, outlined=True)
        canvas.text(
            words.gap(held, goal.debt), gap, HEADING.sized(29), CREAM if short > 0 else MINT, outlined=True
        )


def _split(rect: FRect) -> list[FRect]:
    """Return the box of the candles and the box of the sleights."""
    return columns(rect, REST, rect.width * 0.52, gap=4)


class Supplies(NamedTuple):
    """The rounds and the sleights that are left tonight."""

    goal: Goal

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas, goal, (candles, gloves) = ui.canvas, self.goal, _split(rect)
        ui.explain(candles, *notes.rounds(goal.rounds_left))
        ui.explain(gloves, *notes.sleights_left(goal.sleights, goal.most_sleights, goal.eye))
        for box in (candles, gloves):
            canvas.panel(box, panels.PLAQUE)
        for index, (foot, zoom) in enumerate(_candles(candles, goal)):
            canvas.sprite("round-candle" if index < goal.rounds_left else "round-stub", foot, zoom)
        gloves = inset(gloves, 3)
        if goal.eye is not None:
            gloves, watch = columns(gloves, REST, 32, gap=0)
            icon, figure = rows(watch, REST, 14, gap=0)
            canvas.picture("eye", icon.inflate(0, 6))
            canvas.text(sleights.percent(goal.eye), figure, CAPTION, CREAM)
        places = max(goal.sleights, goal.most_sleights)
        if 0 < places <= MOST_GLOVES:
            side = min(gloves.height, gloves.width / (0.3 + 0.7 * places))
            for index in range(places):
                x = gloves.centerx + 0.7 * side * (index - (places - 1) / 2)
                canvas.picture(
                    "sleight",
                    around((x, gloves.centery), side, side),
                    alpha=1 if index < goal.sleights else 0.22,
                )
            return
        icon, figure = columns(within(gloves, 76, gloves.height), REST, REST, gap=0)
        canvas.picture("sleight", icon, alpha=1 if goal.sleights else 0.4)
        canvas.text(str(goal.sleights), figure, STRONG, CREAM if goal.sleights else DUST)


class Flames(NamedTuple):
    """The candles' flames are a part of their own, since they flicker while `Supplies` is still."""

    goal: Goal
    time: float

    def draw(self, ui: Ui, rect: FRect) -> None:
        goal, time = self
        for index, ((x, y), zoom) in enumerate(_candles(_split(rect)[0], goal)[: goal.rounds_left]):
            ui.canvas.sprite("round-flame", (x + 0.5 * sin(7 * time + 2 * index), y + WICK[1] * zoom), zoom)


def _candles(rect: FRect, goal: Goal) -> list[tuple[tuple[float, float], float]]:
    """Return each candle's foot and zoom."""
    row = within(inset(rect, 5, 3), 20 * goal.rounds, rect.height)
    zoom = min(row.height / CANDLE_HEIGHT, row.width / goal.rounds / 18)
    return [(cell.midbottom, zoom) for cell in grid(row, goal.rounds, gap=0)]
