"""How free play has gone, on leaving a table or going broke."""

from collections.abc import Callable

from scenes.common import chart, chrome
from scenes.common.context import Context
from scenes.overlays.menu import confirm
from sprites import furniture
from sprites.theme import BANNER, CAPTION, PINE, SEPIA, TOUCH, WINE
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, inset, rows
from ui.scene import Pop, Replace, Scene
from ui.transition import Transition
from ui.widgets import Button
from words import labels
from words import results as results_words
from words.numbers import signed


class Results(Scene):
    def __init__(self, context: Context, table: Callable[[], Scene]) -> None:
        self._context, self._table = context, table

    def _borrow(self) -> Transition | None:
        self._context.purse.borrow()
        self._context.sounds.play("coins")
        return Replace(self._table())

    def _afresh(self) -> Transition | None:
        def start() -> Transition | None:
            self._context.start_afresh()
            return Pop()

        return confirm("confirm_afresh", results_words.ASK_AFRESH, start)

    def _buttons(self) -> list[Button]:
        purse = self._context.purse
        onward = Button(
            "play_on", results_words.PLAY_ON, lambda: Replace(self._table()), primary=True, weighty=True
        )
        if purse.broke and not purse.unfinished:
            onward = Button("borrow", results_words.BORROW, self._borrow, primary=True, weighty=True)
        elif purse.broke:
            onward = Button("finish_round", results_words.FINISH_ROUND, Pop, primary=True, weighty=True)
        if not purse.owed:
            repay = Button("repay", results_words.REPAY, None, results_words.NOTHING_OWED)
        elif purse.can_repay:
            repay = Button("repay", results_words.REPAY_LOAN, purse.repay, results_words.owed(purse.owed))
        else:
            repay = Button("repay", results_words.REPAY, None, results_words.CANNOT_REPAY)
        return [
            Button("start_afresh", results_words.START_AFRESH, self._afresh),
            repay,
            Button("other_tables", results_words.OTHER_TABLES, Pop),
            onward,
        ]

    def draw(self, ui: Ui) -> None:
        canvas, purse = ui.canvas, self._context.purse
        broke = purse.broke and not purse.unfinished
        body = chrome.screen(
            ui,
            self._context,
            results_words.BROKE if broke else labels.RESULTS,
            aside=labels.PRACTICE_PURSE if self._context.practising else "",
        )
        sheet, foot = rows(body, REST, 2 * TOUCH + 16 if canvas.portrait else TOUCH + 4, gap=8)
        inner = chrome.parchment(canvas, sheet)
        side, plot = rows(inner, 230, REST) if canvas.portrait else columns(inner, 230, REST, gap=12)
        chart.draw(canvas, plot, purse.trail, loans=purse.loan_points)
        hero, table = rows(side, REST, min(170, side.height * 0.6))
        label, number, heap = rows(hero, 16, min(64, hero.height - 22), REST, gap=0)
        canvas.text(labels.NET, label, CAPTION, SEPIA)
        canvas.text(signed(purse.net), number, BANNER, WINE if purse.net < 0 else PINE)
        if heap.height > 70 and broke:
            canvas.picture("lender", inset(heap, 0, 4))
        elif heap.height > 70:
            furniture.pile(canvas, (heap.centerx, heap.centery + 14), purse.gold + purse.on_tables, 1.7)
        chrome.figures(canvas, table, results_words.figures(purse))
        for cell, spec in zip(
            grid(foot, *((2, 2) if canvas.portrait else (4, 1)), gap=8), self._buttons(), strict=True
        ):
            widgets.button(ui, cell, spec)
