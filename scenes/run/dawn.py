"""The moneylender calls."""

from typing import NamedTuple

from pygame import FRect

from play.run.dawn import Earning
from play.run.feats import Feat
from play.run.state import Phase, Run
from scenes.common import chrome
from scenes.common.context import Context
from scenes.run import feats, nights, speakers
from scenes.run.hindsight import draw_hindsight
from scenes.table.celebrations import NOTES
from sprites import panels
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.theme import BANNER, BODY, CAPTION, HEADING, INK, PINE, SEPIA, STRONG, TOUCH, WINE, Type
from ui import widgets
from ui.controls import Ui
from ui.effects import Effects
from ui.intents import Intent, Press
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Scene
from ui.transition import Action, Transition
from ui.widgets import Button
from words import characters
from words.numbers import signed
from words.run import dawn as dawn_words

SECONDS_A_LINE = 0.35
LINE_HEIGHT = 28


class Visit(NamedTuple):
    paid: bool
    verdict: str
    speech: str
    ways_on: list[Button]


class Dawn(Scene):
    def __init__(self, context: Context, run: Run, onward: Action, new_feats: list[Feat]) -> None:
        self._context, self._run, self._onward, self._feats = context, run, onward, new_feats
        self._effects = Effects()
        self._effects.calm = context.settings.reduced_motion
        self._begun = False
        self._earnings: tuple[Earning, ...] = run.dawns[-1].earnings if run.phase is not Phase.OVER else ()
        self._counted = float(len(self._earnings) if self._effects.calm else -1)
        """How many lines of earnings are written so far."""
        context.sounds.play("legendary" if run.phase is Phase.WON else "dawn")

    @property
    def lively(self) -> bool:
        return self._effects.active or self._counted < len(self._earnings)

    def handle(self, intent: Intent) -> Transition | None:
        if isinstance(intent, Press):
            self._counted = len(self._earnings)
        return super().handle(intent)

    def update(self, seconds: float) -> Transition | None:
        self._effects.update(seconds * 0.6)
        before = int(self._counted)
        self._counted = min(
            len(self._earnings), self._counted + seconds * self._context.pace / SECONDS_A_LINE
        )
        if int(self._counted) > max(0, before):
            self._context.sounds.play(f"count{min(int(self._counted), NOTES)}")
        return None

    def _then(self, id_: str, label: str, change: Action, primary: bool = True) -> Button:
        return Button(id_, label, lambda: change() or self._onward(), primary=primary, weighty=True)

    def _visit(self) -> Visit:
        run = self._run
        if run.phase is Phase.WON:
            ways = [
                self._then("play_on", dawn_words.PLAY_ON, run.visit_fence, primary=False),
                self._then("walk_free", dawn_words.WALK_FREE, run.retire),
            ]
            return Visit(True, dawn_words.CLEARED, characters.WON, ways)
        if run.phase is Phase.PAID:
            ways = [self._then("see_fence", dawn_words.SEE_FENCE, run.visit_fence)]
            return Visit(True, dawn_words.PAID, characters.line(characters.PAID, run.night_number), ways)
        ways = [self._then("reckoning", dawn_words.RECKONING, lambda: None)]
        if run.dawns and run.dawns[-1].paid:
            return Visit(True, dawn_words.FREE, characters.RETIRED, ways)
        return Visit(False, dawn_words.RUINED, characters.line(characters.SHORT, run.night_number), ways)

    def draw(self, ui: Ui) -> None:
        canvas, run, visit = ui.canvas, self._run, self._visit()
        body, foot = rows(
            chrome.screen(ui, self._context, dawn_words.dawn(run.night_number)), REST, TOUCH + 4
        )
        if chrome.roomy(canvas):
            body, week = rows(body, REST, TOUCH)
            nights.offer_nights(ui, week, run, nights.week(run))
        quill, sheet = rows(body, REST, 310) if canvas.portrait else columns(body, REST, REST, gap=8)
        if self._feats:
            quill, banner = rows(quill, REST, feats.BANNER_HEIGHT)
            feats.offer_banner(ui, banner, self._feats)
        speaker = speakers.STERN_LENDER if visit.paid else speakers.LENDER
        speakers.draw_speaker(canvas, quill, speaker, visit.speech, ui.time)
        ledger = within(chrome.parchment(canvas, sheet), 400, 400)
        verdict, account, rest = rows(ledger, ledger.height * 0.18, min(60, ledger.height * 0.2), REST)
        canvas.text(visit.verdict, verdict, BANNER, PINE if visit.paid else WINE)
        self._draw_account(canvas, account, visit.paid)
        if run.phase is Phase.OVER:
            draw_hindsight(canvas, rest, run, titled=True)
        else:
            self._draw_earnings(canvas, rest)
        widgets.buttons(ui, foot, visit.ways_on, widest=260)
        if not self._begun and run.phase is not Phase.OVER:
            self._begun = True
            self._context.sounds.play("coins")
            self._effects.coins(account.center, quill.center, 16)
            if run.phase is Phase.WON:
                self._effects.burst("coin", verdict.center, 50, 320)
        self._effects.draw(canvas)

    def _draw_account(self, canvas: Canvas, rect: FRect, paid: bool) -> None:
        run = self._run
        debt = run.dawns[-1].debt if run.dawns else run.debt
        figures = dawn_words.account(run.purse + (debt if paid else 0), debt)
        inks = (INK, INK, PINE if paid else WINE)
        canvas.panel(rect, panels.INSET)
        for cell, (name, figure), ink in zip(grid(inset(rect, 4, 3), 3), figures.items(), inks, strict=True):
            label, value = rows(cell, cell.height * 0.38, REST, gap=0)
            canvas.text(name, label, CAPTION.sized(15), SEPIA)
            canvas.text(figure, value, HEADING.sized(28), ink)

    def _draw_earnings(self, canvas: Canvas, rect: FRect) -> None:
        run, count = self._run, len(self._earnings)
        rect = inset(rect, 6, 0)
        height = min(LINE_HEIGHT, rect.height / (count + 2.3))
        title, *lines, total = rows(rect, height, *[height] * count, height * 1.3, gap=0)
        canvas.text(dawn_words.favours_earned(run.phase is Phase.WON), title, STRONG, WINE, LEFT)
        for line, earning in zip(lines[: max(0, int(self._counted))], self._earnings, strict=False):
            _draw_line(
                canvas, line, dawn_words.earned_for(run, earning.source), signed(earning.favours), BODY
            )
        if self._counted >= count:
            canvas.line([total.topleft, total.topright], SEPIA, 1.2)
            _draw_line(canvas, total, dawn_words.in_hand(run.build.favours), str(run.build.favours), HEADING)


def _draw_line(canvas: Canvas, rect: FRect, name: str, figure: str, type_: Type) -> None:
    label, value, icon = columns(rect, REST, 44, LINE_HEIGHT - 4, gap=4)
    canvas.text(name, label, type_, INK, LEFT)
    canvas.text(figure, value, STRONG.sized(type_.size + 2), PINE, RIGHT)
    canvas.picture("favour", inset(icon, 0, 1))
