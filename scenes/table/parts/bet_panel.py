"""The controls for choosing a bet: coins, Half, All in, the amount, and the mode's buttons."""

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
    buttons: tuple[Button, ...]
    set_bet: Callable[[int], None]
    add_coin: Callable[[int], None]
    clear: Action
    open_pad: OpenPad

    def draw(self, ui: Ui, rect: FRect) -> None:
        if ui.canvas.portrait:
            top, bottom = rows(rect, TOUCH, REST)
            *coins, half, everything = columns(top, *[TOUCH] * 4, REST, REST)
            box, *last = columns(bottom, 92, *[REST] * len(self.buttons), gap=8)
        else:
            wide = rect.width > 690
            side = rect.height if wide else TOUCH
            sizes = (*[side] * 4, *[64 if wide else 52] * 2, 96 if wide else 66)
            *coins, half, everything, box, end = columns(
                within(rect, 940, rect.height), *sizes, REST, gap=7 if wide else 4
            )
            last = columns(end.move(2, 0).inflate(-4, 0), *[REST] * len(self.buttons), gap=8)
        widgets.button(ui, coins[0], glyph_button("clear", "erase", self.clear))
        for cell, value in zip(coins[1:], COINS, strict=True):
            self._draw_coin(ui, cell, value * 10 ** max(0, len(str(self.most // 3)) - 2))
        widgets.button(
            ui, half, Button("half", table_words.HALF, partial(self.set_bet, self.purse // 2), shortcut="h")
        )
        label = table_words.ALL_IN if self.most == self.purse else table_words.LIMIT
        widgets.button(
            ui, everything, Button("all_in", label, partial(self.set_bet, self.most), shortcut="a")
        )
        look = ui.offer(Control("amount", box, partial(self.open_pad, "")))
        widgets.ring(ui.canvas, box, look)
        caption = table_words.TYPE_A_BET if look.hovered else table_words.BET
        widgets.plaque(ui.canvas, box, Figure(caption, amount(self.bet), GOLD))
        for cell, spec in zip(last, self.buttons, strict=True):
            widgets.button(ui, cell, spec)

    def _draw_coin(self, ui: Ui, rect: FRect, value: int) -> None:
        look = ui.offer(Control(f"coin_{value}", rect, partial(self.add_coin, value), repeats=True))
        widgets.ring(ui.canvas, rect, look, rect.height / 2)
        face = rect.move(0, look.shift)
        ui.canvas.picture("chip", face)
        ui.canvas.text(table_words.coin(value), inset(face, 3).move(0, -1), STRONG, INK)
