"""How free play has gone, on leaving a table or going broke."""

from collections.abc import Callable

from play.free import LOAN, STARTING_GOLD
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
from words.numbers import amount, signed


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

        text = (
            f"You go back to {STARTING_GOLD} gold, with no loans and no unfinished rounds. Your record stays."
        )
        return confirm("Start afresh?", text, "Start afresh", start)

    def _buttons(self) -> list[Button]:
        purse = self._context.purse
        onward = Button("Play on", lambda: Replace(self._table()), primary=True, weighty=True)
        if purse.broke and not purse.unfinished:
            onward = Button(f"Borrow {LOAN}", self._borrow, primary=True, weighty=True)
        elif purse.broke:
            onward = Button("Finish your round", Pop, primary=True, weighty=True)
        if not purse.owed:
            repay = Button("Repay", None, "You owe nothing")
        elif purse.can_repay:
            repay = Button(f"Repay {LOAN}", purse.repay, f"You owe {amount(purse.owed)}", key="Repay")
        else:
            repay = Button("Repay", None, f"Needs {LOAN + 1} gold")
        return [Button("Start afresh", self._afresh), repay, Button("Other tables", Pop), onward]

    def draw(self, ui: Ui) -> None:
        canvas, purse = ui.canvas, self._context.purse
        broke = purse.broke and not purse.unfinished
        body = chrome.screen(
            ui,
            self._context,
            "Broke!" if broke else "Results",
            aside="Practice purse" * self._context.practising,
        )
        sheet, foot = rows(body, REST, 2 * TOUCH + 16 if canvas.portrait else TOUCH + 4, gap=8)
        inner = chrome.parchment(canvas, sheet)
        side, plot = rows(inner, 230, REST) if canvas.portrait else columns(inner, 230, REST, gap=12)
        chart.draw(canvas, plot, purse.trail)
        hero, table = rows(side, REST, min(170, side.height * 0.6))
        label, number, heap = rows(hero, 16, min(64, hero.height - 22), REST, gap=0)
        canvas.text("Net", label, CAPTION, SEPIA)
        canvas.text(signed(purse.net), number, BANNER, WINE if purse.net < 0 else PINE)
        if heap.height > 70 and not purse.gold:
            canvas.picture("lender", inset(heap, 0, 4))
        elif heap.height > 70:
            furniture.pile(canvas, (heap.centerx, heap.centery + 14), purse.gold, 1.7)
        lines = {
            "Purse": purse.gold,
            "Peak": purse.peak,
            "Biggest win": purse.biggest_win,
            "Loans taken": purse.loans,
            "Still owed": purse.owed,
        }
        chrome.figures(canvas, table, {name: amount(gold) for name, gold in lines.items()})
        for cell, spec in zip(
            grid(foot, *((2, 2) if canvas.portrait else (4, 1)), gap=8), self._buttons(), strict=True
        ):
            widgets.button(ui, cell, spec)
