"""The moneylender calls."""

from typing import NamedTuple

from play.run.state import Phase, Run
from scenes.common import chrome
from scenes.common.context import Context
from scenes.run import parts
from sprites.theme import BANNER, PINE, TOUCH, WINE
from ui import widgets
from ui.controls import Ui
from ui.effects import Effects
from ui.layout import REST, columns, rows, within
from ui.scene import Scene
from ui.transition import Action, Transition
from ui.widgets import Button
from words import characters
from words import run as run_words


class Visit(NamedTuple):
    paid: bool
    verdict: str
    speech: str
    ways_on: list[Button]


class Dawn(Scene):
    def __init__(self, context: Context, run: Run, onward: Action) -> None:
        self._context, self._run, self._onward = context, run, onward
        self._effects = Effects()
        self._effects.calm = context.settings.reduced_motion
        self._begun = False
        context.sounds.play("legendary" if run.phase is Phase.WON else "dawn")

    @property
    def lively(self) -> bool:
        return self._effects.active

    def update(self, seconds: float) -> Transition | None:
        self._effects.update(seconds * 0.6)
        return None

    def _then(self, id_: str, label: str, change: Action, primary: bool = True) -> Button:
        return Button(id_, label, lambda: change() or self._onward(), primary=primary, weighty=True)

    def _visit(self) -> Visit:
        run = self._run
        if run.phase is Phase.WON:
            ways = [
                self._then("play_on", run_words.PLAY_ON, run.visit_fence, primary=False),
                self._then("walk_free", run_words.WALK_FREE, run.retire),
            ]
            return Visit(True, run_words.CLEARED, characters.WON, ways)
        if run.phase is Phase.PAID:
            ways = [self._then("see_fence", run_words.SEE_FENCE, run.visit_fence)]
            return Visit(True, run_words.PAID, characters.line(characters.PAID, run.night_number), ways)
        ways = [self._then("reckoning", run_words.RECKONING, lambda: None)]
        if run.dawns and run.dawns[-1].paid:
            return Visit(True, run_words.FREE, characters.RETIRED, ways)
        return Visit(False, run_words.RUINED, characters.line(characters.SHORT, run.night_number), ways)

    def draw(self, ui: Ui) -> None:
        canvas, run = ui.canvas, self._run
        paid, verdict, speech, ways = self._visit()
        body, nights, foot = rows(
            chrome.screen(ui, self._context, run_words.dawn(run.night_number)), REST, 38, TOUCH + 4
        )
        left, right = (
            rows(body, REST, 180) if canvas.portrait else columns(body, REST, body.width * 0.42, gap=8)
        )
        parts.draw_speaker(canvas, left, parts.STERN_LENDER if paid else parts.LENDER, speech, ui.time)
        head, table = rows(within(chrome.parchment(canvas, right), 320, 200), REST, 90)
        canvas.text(verdict, head, BANNER, PINE if paid else WINE)
        figures = run_words.debt_paid if paid else run_words.debt_unpaid
        chrome.figures(canvas, table, figures(run.purse, run.night.debt))
        parts.draw_nights(canvas, nights, run)
        widgets.buttons(ui, foot, ways, widest=260)
        if not self._begun and run.phase is not Phase.OVER:
            self._begun = True
            self._context.sounds.play("coins")
            self._effects.coins(table.center, left.center, 16)
            if run.phase is Phase.WON:
                self._effects.burst("coin", head.center, 50, 320)
        self._effects.draw(canvas)
