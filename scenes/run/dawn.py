"""The screen at the end of a night, when the moneylender comes for the debt."""

from typing import NamedTuple

from pygame import FRect

from play.run.content.stakes import STAKES
from play.run.dawn import Earning
from play.run.feats import Feat
from play.run.position import Phase
from play.run.state import Run
from scenes.common import chrome, sets
from scenes.common.context import Context
from scenes.run import feats, nights, tableaux
from scenes.run.card import Card
from scenes.run.hindsight import draw_hindsight
from scenes.run.victory import draw_victory
from scenes.table.acting.celebrations import NOTES
from sounds.bank import Tune
from sprites import panels
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.theme import BANNER, BODY, CAPTION, HEADING, INK, PINE, SEPIA, STRONG, TOUCH, WINE, Type
from ui import widgets
from ui.controls import Ui
from ui.intents import Intent, Press
from ui.layout import REST, columns, grid, inset, rows, within
from ui.particles import Particles
from ui.scene import Scene
from ui.transition import Action, Transition
from ui.widgets import Button
from words.common import characters, glossary
from words.common.numbers import signed
from words.run import dawn as dawn_words
from words.run import ending as ending_words
from words.run import fence as fence_words
from words.run import remarks

SECONDS_A_LINE = 0.35
LINE_HEIGHT = 28
FOOT = TOUCH + 4
SHEET_SHARE, NARROWEST_SHEET, UPRIGHT_SHEET, UPRIGHT_VICTORY = 0.36, 320, 270, 220


class Layout(NamedTuple):
    stage: FRect
    sheet: FRect
    foot: FRect
    week: FRect | None
    banner: FRect | None


class Visit(NamedTuple):
    paid: bool
    verdict: str
    speech: str
    tableau: tableaux.Tableau
    ways_on: list[Button]


class Dawn(Scene):
    def __init__(self, context: Context, run: Run, onward: Action, new_feats: list[Feat]) -> None:
        self._context, self._run, self._onward, self._feats = context, run, onward, new_feats
        self._particles = Particles()
        self._particles.calm = context.settings.reduced_motion
        self._begun = False
        self._earnings: tuple[Earning, ...] = run.dawns[-1].earnings if run.phase is Phase.PAID else ()
        self._counted = float(len(self._earnings) if self._particles.calm else -1)
        """This counts the lines of earnings that have been revealed so far."""
        self._visit = self._receive()

    @property
    def lively(self) -> bool:
        return self._particles.active or self._counted < len(self._earnings) or self._visit.tableau.moving

    @property
    def tune(self) -> Tune:
        return Tune.DAWN if self._visit.paid else Tune.SHORT

    def handle(self, intent: Intent) -> Transition | None:
        if isinstance(intent, Press):
            self._counted = len(self._earnings)
            self._visit.tableau.skip()
        return super().handle(intent)

    def update(self, seconds: float) -> Transition | None:
        self._particles.update(seconds * 0.6)
        self._visit.tableau.update(seconds)
        before = int(self._counted)
        self._counted = min(
            len(self._earnings), self._counted + seconds * self._context.pace / SECONDS_A_LINE
        )
        if int(self._counted) > max(0, before):
            self._context.sounds.play(f"count{min(int(self._counted), NOTES)}")
        return None

    def _then(self, id_: str, label: str, change: Action, primary: bool = True) -> Button:
        return Button(id_, label, lambda: change() or self._onward(), primary=primary, weighty=True)

    def _prize(self) -> Card | None:
        """Return a card for what a win has unlocked: a feat's reward, or else the next stakes."""
        higher, cards = self._run.stakes + 1, [card for feat in self._feats for card in feats.rewards(feat)]
        if cards:
            return cards[-1]
        if higher == self._context.profile.arcade.unlocked:
            return Card("chip", ending_words.stakes(higher), STAKES[higher].text)
        return None

    def _receive(self) -> Visit:
        context, run, who = self._context, self._run, self._run.character.id
        if run.phase is Phase.WON:
            play_on = self._then("play_on", dawn_words.PLAY_ON, run.leave_dawn, primary=False)
            ways = [
                play_on._replace(note=dawn_words.playing_on(run), about=dawn_words.about_playing_on(run)),
                self._then("walk_free", dawn_words.WALK_FREE, run.retire),
            ]
            burning = tableaux.LedgerBurns(context, who, self._prize())
            return Visit(True, dawn_words.CLEARED, characters.pick(remarks.WON), burning, ways)
        if run.phase is Phase.PAID:
            ways = [self._then("see_fence", dawn_words.SEE_FENCE, run.leave_dawn)]
            return Visit(
                True, dawn_words.PAID, remarks.quill_paid(run), tableaux.QuillCalls(context, who), ways
            )
        ways = [self._then("reckoning", dawn_words.RECKONING, lambda: None)]
        if run.dawns and run.dawns[-1].paid:
            leaving = tableaux.WalkingFree(context, who)
            return Visit(True, dawn_words.FREE, characters.pick(remarks.RETIRED), leaving, ways)
        return Visit(False, dawn_words.RUINED, remarks.quill_unpaid(run), tableaux.Cellar(context, who), ways)

    def _layout(self, canvas: Canvas) -> Layout:
        """Lay the screen out. When the run has ended, the stage takes the place of the row of nights."""
        body, week, banner = chrome.body_of(canvas), None, None
        if chrome.roomy(canvas) and self._run.phase is Phase.PAID:
            body, week = rows(body, REST, TOUCH)
        if canvas.portrait:
            height = UPRIGHT_VICTORY if self._run.phase is Phase.WON else UPRIGHT_SHEET
            height += feats.BANNER_HEIGHT if self._feats else 0
            stage, sheet, foot = rows(body, REST, height, FOOT)
        else:
            stage, side = columns(body, REST, max(NARROWEST_SHEET, body.width * SHEET_SHARE), gap=8)
            sheet, foot = rows(side, REST, FOOT)
        if self._feats and (canvas.portrait or chrome.roomy(canvas)):
            sheet, banner = rows(sheet, REST, feats.BANNER_HEIGHT)
        elif self._feats:
            stage, banner = rows(stage, REST, feats.BANNER_HEIGHT)
        return Layout(stage, sheet, foot, week, banner)

    def draw(self, ui: Ui) -> None:
        canvas, run, visit = ui.canvas, self._run, self._visit
        stage, sheet, foot, week, banner = self._layout(canvas)
        shot = visit.tableau.draw(canvas, stage, self._context.idle_time(ui))
        chrome.heading(canvas, chrome.header(ui, self._context), dawn_words.dawn(run.night_number))
        sets.draw_speech(ui, shot.speech, characters.LENDER, visit.speech)
        if week:
            nights.offer_nights(ui, week, run, nights.week(run))
        if banner:
            feats.offer_banner(ui, banner, self._feats)
        if isinstance(visit.tableau, tableaux.LedgerBurns):
            draw_victory(ui, sheet, run, visit.tableau.prize)
        else:
            self._draw_receipt(ui, sheet)
        widgets.buttons(ui, foot, visit.ways_on, widest=260)
        if not self._begun and run.phase is not Phase.OVER:
            self._begun = True
            self._context.sounds.play("coins")
            self._particles.coins(sheet.center, shot.view.origin, 16)
            if run.phase is Phase.WON:
                self._particles.burst("coin", sheet.move(0, TOUCH).midtop, 50, 320)
        self._particles.draw(canvas)

    def _draw_receipt(self, ui: Ui, rect: FRect) -> None:
        canvas, visit = ui.canvas, self._visit
        ledger = within(chrome.parchment(canvas, rect), 400, 400)
        verdict, account, rest = rows(ledger, ledger.height * 0.18, min(60, ledger.height * 0.2), REST)
        canvas.text(visit.verdict, verdict, BANNER, PINE if visit.paid else WINE)
        self._draw_account(canvas, account, visit.paid)
        if self._run.phase is Phase.OVER:
            draw_hindsight(canvas, rest, self._run, titled=True)
        else:
            self._draw_earnings(canvas, rest)
            ui.explain(rest, fence_words.FAVOURS, glossary.explained(fence_words.FAVOURS))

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
        canvas.text(dawn_words.FAVOURS_EARNED, title, STRONG, WINE, LEFT)
        for line, earning in zip(lines[: max(0, int(self._counted))], self._earnings, strict=False):
            _draw_line(
                canvas, line, dawn_words.earned_for(run, earning.source), signed(earning.favours), BODY
            )
        if self._counted >= count:
            canvas.line([total.topleft, total.topright], SEPIA, 1.2)
            _draw_line(canvas, total, dawn_words.IN_HAND, str(run.build.favours), HEADING)


def _draw_line(canvas: Canvas, rect: FRect, name: str, figure: str, type_: Type) -> None:
    label, value, icon = columns(rect, REST, 44, LINE_HEIGHT - 4, gap=4)
    canvas.text(name, label, type_, INK, LEFT)
    canvas.text(figure, value, STRONG.sized(type_.size + 2), PINE, RIGHT)
    canvas.picture("favour", inset(icon, 0, 1))
