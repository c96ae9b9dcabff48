"""The controls for choosing a bet."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from play.sitting import Limits
from sounds.bank import SoundBank
from sprites.theme import GOLD, INK, STRONG, TOUCH
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, inset, rows, within
from ui.transition import Transition
from ui.widgets import Button, Figure, glyph_button
from words.common.numbers import amount
from words.table import labels as table_words

COINS = (1, 5, 25)


class Betting:
    def __init__(self, sounds: SoundBank, ask: Callable[[str], Transition | None]) -> None:
        """`ask` opens a pad for the amount, with some text already typed."""
        self._sounds, self._ask = sounds, ask
        self.limits = Limits(1, 1)
        self._wish = self._purse = 1
        self._cleared = False

    @property
    def bet(self) -> int:
        return self.limits.clamp(self._wish)

    def open(self, limits: Limits, purse: int, last_bet: int) -> None:
        self.limits, self._purse, self._wish, self._cleared = limits, purse, last_bet, False

    def set(self, bet: int) -> None:
        self._wish, self._cleared = self.limits.clamp(bet), False
        self._sounds.play("coin")

    @property
    def all_in(self) -> bool:
        return self.bet == self._purse

    def add(self, gold: int) -> None:
        """The first coin after clearing is the whole bet."""
        self.set(gold if self._cleared else self.bet + gold)

    def scroll(self, steps: int) -> None:
        self.set(self.bet + steps * 10 ** max(0, len(str(self.bet)) - 2))

    def _clear(self) -> None:
        self.set(0)
        self._cleared = True

    def draw(self, ui: Ui, rect: FRect, ends: list[Button]) -> None:
        if ui.canvas.portrait:
            top, bottom = rows(rect, TOUCH, REST)
            *coins, half, everything = columns(top, *[TOUCH] * 4, REST, REST)
            box, *last = columns(bottom, 92, *[REST] * len(ends), gap=8)
        else:
            wide = rect.width > 690
            side = rect.height if wide else TOUCH
            sizes = (*[side] * 4, *[64 if wide else 52] * 2, 96 if wide else 66)
            *coins, half, everything, box, end = columns(
                within(rect, 940, rect.height), *sizes, REST, gap=7 if wide else 4
            )
            last = columns(end.move(2, 0).inflate(-4, 0), *[REST] * len(ends), gap=8)
        most = self.limits.most
        widgets.button(ui, coins[0], glyph_button("clear", "erase", self._clear))
        for cell, value in zip(coins[1:], COINS, strict=True):
            self._coin(ui, cell, value * 10 ** max(0, len(str(most // 3)) - 2))
        widgets.button(
            ui, half, Button("half", table_words.HALF, lambda: self.set(self._purse // 2), shortcut="h")
        )
        label = table_words.ALL_IN if most == self._purse else table_words.LIMIT
        widgets.button(ui, everything, Button("all_in", label, lambda: self.set(most), shortcut="a"))
        look = ui.offer(Control("amount", box, partial(self._ask, "")))
        widgets.ring(ui.canvas, box, look)
        caption = table_words.TYPE_A_BET if look.hovered else table_words.BET
        widgets.plaque(ui.canvas, box, Figure(caption, amount(self.bet), GOLD))
        for cell, spec in zip(last, ends, strict=True):
            widgets.button(ui, cell, spec)

    def _coin(self, ui: Ui, rect: FRect, value: int) -> None:
        look = ui.offer(Control(f"coin_{value}", rect, partial(self.add, value), repeats=True))
        widgets.ring(ui.canvas, rect, look, rect.height / 2)
        face = rect.move(0, look.shift)
        ui.canvas.picture("chip", face)
        ui.canvas.text(table_words.coin(value), inset(face, 3).move(0, -1), STRONG, INK)
