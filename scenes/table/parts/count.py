"""The count in the middle of the felt: bet × odds × multiplier, and what they come to."""

from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from rules.count import Count
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import (
    BANNER,
    BRASS,
    CAPTION,
    CREAM,
    GOLD,
    HEADING,
    INK,
    NIGHT,
    OAK,
    TITLE,
    WINE,
    Colour,
    Type,
    mixed,
)
from ui.controls import Ui
from ui.layout import REST, columns, inset, rows, within
from words.common.numbers import amount, signed
from words.table import count as words

WIDEST, TALLEST = 400, 168
ROOM_TO_STACK = 118
"""A plaque that is lower than this has the product beside its terms, and not under them."""
LABEL = 14
FRAMES = (
    Panel(NIGHT, OAK, 14, 2),
    Panel(NIGHT, BRASS, 14, 2.5),
    Panel(mixed(NIGHT, WINE, 0.3), GOLD, 14, 3.5),
    Panel(mixed(NIGHT, WINE, 0.75), GOLD, 14, 5),
    Panel((70, 20, 110), (255, 244, 200), 14, 6),
)
BLUE, RED = (36, 96, 176), (190, 40, 52)


class Term(Enum):
    ODDS = auto()
    MULTIPLIER = auto()


def plaque_in(room: FRect) -> FRect:
    return within(room, WIDEST, TALLEST)


class CountPlaque(NamedTuple):
    bet: int
    terms: Count | None
    """None when the gold is the sum of several counts, or has had a cut taken."""
    caption: str
    gold: int
    struck: Term | None = None
    """The term that has just grown."""
    heat: int = 0
    """Which of the `FRAMES` the gold has earned."""

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas, low = ui.canvas, rect.height < ROOM_TO_STACK
        canvas.panel(rect, FRAMES[self.heat])
        gold, caption = rows(inset(rect, 8, 4), REST, 14 if low else 20, gap=1 if self.terms else 7)
        if self.terms:
            terms, gold = columns(gold, gold.width * 0.68, REST) if low else rows(gold, REST, REST, gap=8)
            self._draw_terms(
                canvas, terms.move(0, 2), self.terms, TITLE.sized(round(0.8 * (terms.height - LABEL)))
            )
        canvas.text(
            signed(self.gold),
            gold,
            BANNER.sized(88) if self.terms is None else TITLE if low else BANNER,
            GOLD,
        )
        canvas.text(self.caption, caption, CAPTION.sized(16), CREAM)

    def _draw_terms(self, canvas: Canvas, rect: FRect, count: Count, type_: Type) -> None:
        bet, first, odds, second, multiplier = columns(rect, REST, 14, REST, 14, REST, gap=1)
        for sign in (first, second):
            canvas.text("×", sign, HEADING, CREAM)
        _draw_term(canvas, bet, words.BET, amount(self.bet), OAK, type_, False)
        _draw_term(
            canvas, odds, words.ODDS, words.figure(count.full_odds), BLUE, type_, self.struck is Term.ODDS
        )
        times, struck = words.figure(count.multiplier), self.struck is Term.MULTIPLIER
        _draw_term(canvas, multiplier, words.MULTIPLIER, times, RED, type_, struck)


def _draw_term(
    canvas: Canvas, rect: FRect, name: str, value: str, colour: Colour, type_: Type, struck: bool
) -> None:
    box = rect.inflate(6, 6) if struck else rect
    canvas.panel(box, Panel(mixed(colour, GOLD, 0.2) if struck else colour, GOLD if struck else INK, 9, 2))
    label, figure = rows(inset(rect, 2, 1), LABEL, REST, gap=0)
    canvas.text(name, label, CAPTION, CREAM)
    canvas.text(value, figure.inflate(0, 2), type_, (255, 255, 255))
