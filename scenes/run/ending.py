"""A run's results, and the high scores."""

from pygame import FRect

from play.run.arcade import TOP, Score
from play.run.charms import charm_for
from play.run.state import SLOTS, Run
from play.typed import parse_name
from scenes.common import chart, chrome
from scenes.common.context import Context
from scenes.overlays.entry import Keyboard
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.panels import Panel
from sprites.theme import BANNER, BODY, CAPTION, GOLD, INK, PINE, SEPIA, SMALL, STRONG, TOUCH
from ui import widgets
from ui.controls import Ui
from ui.intents import Intent, Key
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Pop, Push, Scene
from ui.transition import Action, Transition
from ui.widgets import Button
from words import run as run_words
from words.numbers import amount


def draw_scores(canvas: Canvas, rect: FRect, scores: list[Score], mine: int | None = None) -> None:
    if not scores:
        canvas.text(run_words.NO_SCORES, rect, BODY, SEPIA, wrap=True)
    for place, (line, score) in enumerate(zip(grid(rect, 1, TOP, gap=0), scores, strict=False)):
        if place == mine:
            canvas.panel(line, Panel(GOLD, INK, 6, 1))
        rank, name, how, points = columns(inset(line, 5, 0), 14, REST, line.width * 0.34, 56, gap=3)
        canvas.text(str(place + 1), rank, CAPTION, INK, LEFT)
        canvas.text(score.name, name, STRONG, INK, LEFT, elide=True)
        canvas.text(run_words.how_scored(score), how, SMALL, INK, RIGHT)
        canvas.text(amount(score.score), points, STRONG, INK, RIGHT)


class Ending(Scene):
    def __init__(self, context: Context, run: Run, onward: Action) -> None:
        self._context, self._run, self._onward = context, run, onward
        self._arcade = context.profile.arcade
        self._panes = chrome.Panes()
        self._signed = False

    def handle(self, intent: Intent) -> Transition | None:
        return self._close() if intent is Key.BACK else None

    def _close(self) -> Transition | None:
        self._arcade.close()
        return Pop()

    def _again(self) -> Transition | None:
        self._arcade.begin(self._run.stakes + self._run.won)
        return self._onward()

    def _sign(self) -> Transition | None:
        def sign(name: str) -> None:
            self._arcade.name, self._signed = name, True

        return Push(Keyboard(run_words.YOUR_NAME, parse_name, sign, self._arcade.name))

    def draw(self, ui: Ui) -> None:
        run, place = self._run, self._arcade.place(self._run)
        title = run_words.ending(run)
        body, foot = rows(
            chrome.screen(ui, self._context, title, self._close, run_words.seed(run.seed)), REST, TOUCH + 4
        )
        panes = [
            chrome.Pane("story", run_words.THE_RUN, self._story),
            chrome.Pane("gold", run_words.GOLD, self._gold),
            chrome.Pane("high_scores", run_words.HIGH_SCORES, self._scores),
        ]
        self._panes.draw(ui, body, panes)
        unsigned = place is not None and not self._signed
        sign = Button(
            "sign", run_words.SIGN, None, run_words.NOT_PLACED if run.ranked else run_words.UNRANKED
        )
        if place is not None:
            sign = Button(
                "sign",
                run_words.SIGN,
                self._sign,
                run_words.placed(place + 1),
                primary=unsigned,
                weighty=True,
            )
        stakes = run_words.stakes(min(run.stakes + run.won, self._arcade.unlocked))
        again = Button("new_run", run_words.NEW_RUN, self._again, stakes, primary=not unsigned, weighty=True)
        widgets.buttons(ui, foot, [Button("title", run_words.TO_TITLE, self._close), sign, again])

    def _story(self, ui: Ui, rect: FRect) -> None:
        canvas, run = ui.canvas, self._run
        hero, rest = (
            columns(rect, REST, REST)
            if rect.width > 2 * rect.height
            else rows(rect, rect.height * 0.48, REST)
        )
        label, score, charms = rows(within(hero, 300, 160), 16, REST, 62, gap=0)
        canvas.text(run_words.SCORE, label, CAPTION, SEPIA)
        canvas.text(amount(run.score), score, BANNER, PINE)
        if not run.charms:
            canvas.text(run_words.NO_CHARMS, charms, BODY, SEPIA)
        row = within(charms, charms.width / SLOTS * len(run.charms), charms.height)
        for cell, name in zip(grid(row, len(run.charms)), run.charms, strict=False):
            canvas.picture(charm_for(name).icon, cell)
        chrome.figures(canvas, rest, run_words.figures(run))

    def _gold(self, ui: Ui, rect: FRect) -> None:
        chart.draw(ui.canvas, rect, self._run.trail, self._run.dawns)

    def _scores(self, ui: Ui, rect: FRect) -> None:
        draw_scores(ui.canvas, rect, self._arcade.table_with(self._run), self._arcade.place(self._run))
