"""The controls for choosing a bet: coins, shares of the purse, the amount, and the mode's buttons."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from sprites.theme import GOLD, INK, STRONG, TOUCH
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, inset, rows, within
from ui.transition import Action, Transition
from ui.widgets import Button, Figure, glyph_button
from words.common.numbers import amount
from words.table import labels as table_words

COINS = (1, 5, 25)

OpenPad = Callable[[str], Transition | None]
"""Opens a pad for typing the amount, with the given text already typed."""


class BetPanel(NamedTuple):
    bet: int
    most: int
    purse: int
    bold: int | None
    """The least bet that is bold, where there is such a thing. Its button takes the smallest coin's place."""
    buttons: tuple[Button, ...]
    set_bet: Callable[[int], None]
    add_coin: Callable[[int], None]
    clear: Action
    open_pad: OpenPad

    def draw(self, ui: Ui, rect: FRect) -> None:
        shares, values = self._shares(), COINS if self.bold is None else COINS[1:]
        squares = 1 + len(values)
        if ui.canvas.portrait:
            top, bottom = rows(rect, TOUCH, REST)
            cells = columns(top, *[TOUCH] * squares, *[REST] * len(shares))
            box, *last = columns(bottom, 92, *[REST] * len(self.buttons), gap=8)
        else:
            wide = rect.width > 690
            side = rect.height if wide else TOUCH
            sizes = (*[side] * squares, *[64 if wide else 52] * len(shares), 96 if wide else 66)
            *cells, box, end = columns(within(rect, 940, rect.height), *sizes, REST, gap=7 if wide else 4)
            last = columns(end.move(2, 0).inflate(-4, 0), *[REST] * len(self.buttons), gap=8)
        widgets.button(ui, cells[0], glyph_button("clear", "erase", self.clear))
        for cell, value in zip(cells[1:squares], values, strict=True):
            self._draw_coin(ui, cell, value * 10 ** max(0, len(str(self.most // 3)) - 2))
        for cell, spec in zip(cells[squares:], shares, strict=True):
            widgets.button(ui, cell, spec)
        look = ui.offer(Control("amount", box, partial(self.open_pad, "")))
        widgets.ring(ui.canvas, box, look)
        caption = table_words.TYPE_A_BET if look.hovered else table_words.BET
        widgets.plaque(ui.canvas, box, Figure(caption, amount(self.bet), GOLD))
        for cell, spec in zip(last, self.buttons, strict=True):
            widgets.button(ui, cell, spec)

    def _shares(self) -> list[Button]:
        half = Button("half", table_words.HALF, partial(self.set_bet, self.purse // 2), shortcut="h")
        label = table_words.ALL_IN if self.most == self.purse else table_words.LIMIT
        most = Button("all_in", label, partial(self.set_bet, self.most), shortcut="a")
        if self.bold is None:
            return [half, most]
        set_bold = partial(self.set_bet, self.bold) if self.bold <= self.most else None
        bold = Button("bold", table_words.BOLD, set_bold, shortcut="g", about=table_words.ABOUT_BOLD)
        return [half, bold, most]

    def _draw_coin(self, ui: Ui, rect: FRect, value: int) -> None:
        look = ui.offer(Control(f"coin_{value}", rect, partial(self.add_coin, value), repeats=True))
        widgets.ring(ui.canvas, rect, look, rect.height / 2)
        face = rect.move(0, look.shift)
        ui.canvas.picture("chip", face)
        ui.canvas.text(table_words.coin(value), inset(face, 3).move(0, -1), STRONG, INK)
