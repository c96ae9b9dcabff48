"""A run's results, and the high scores."""

from pygame import FRect

from play.run.arcade import TOP, Score
from play.run.nights import STAKES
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
from words.games import GAME_WORDS
from words.numbers import amount, plural, signed


def draw_scores(canvas: Canvas, rect: FRect, scores: list[Score], mine: int | None = None) -> None:
    if not scores:
        canvas.text("No scores yet. Finish a run to leave your name here.", rect, BODY, SEPIA, wrap=True)
    for place, (line, score) in enumerate(zip(grid(rect, 1, TOP, gap=0), scores, strict=False)):
        if place == mine:
            canvas.panel(line, Panel(GOLD, INK, 6, 1))
        rank, name, how, points = columns(inset(line, 5, 0), 14, REST, line.width * 0.34, 56, gap=3)
        canvas.text(str(place + 1), rank, CAPTION, INK, LEFT)
        canvas.text(score.name, name, STRONG, INK, LEFT, elide=True)
        kind = "Daily" if score.daily else list(STAKES)[score.stakes]
        canvas.text(f"{kind}, {plural(score.nights, 'night')}", how, SMALL, INK, RIGHT)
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

        return Push(Keyboard("Your name", parse_name, sign, self._arcade.name))

    def draw(self, ui: Ui) -> None:
        run, place = self._run, self._arcade.place(self._run)
        title = "Debt cleared" if run.won else f"Fell on night {run.night_number}"
        body, foot = rows(
            chrome.screen(ui, self._context, title, self._close, f"Seed {run.seed}"), REST, TOUCH + 4
        )
        self._panes.draw(ui, body, {"The run": self._story, "Gold": self._gold, "High scores": self._scores})
        unsigned = place is not None and not self._signed
        sign = Button("Sign", None, "Not placed" if run.ranked else "Unranked")
        if place is not None:
            sign = Button("Sign", self._sign, f"You placed {place + 1}", primary=unsigned, weighty=True)
        stakes = list(STAKES)[min(run.stakes + run.won, self._arcade.unlocked)]
        again = Button("New run", self._again, f"{stakes} stakes", primary=not unsigned, weighty=True)
        widgets.buttons(ui, foot, [Button("Title", self._close), sign, again])

    def _story(self, ui: Ui, rect: FRect) -> None:
        canvas, run, best = ui.canvas, self._run, self._run.best
        hero, rest = (
            columns(rect, REST, REST)
            if rect.width > 2 * rect.height
            else rows(rect, rect.height * 0.48, REST)
        )
        label, score, charms = rows(within(hero, 300, 160), 16, REST, 62, gap=0)
        canvas.text("Score", label, CAPTION, SEPIA)
        canvas.text(amount(run.score), score, BANNER, PINE)
        if not run.charms:
            canvas.text("No charms", charms, BODY, SEPIA)
        row = within(charms, charms.width / SLOTS * len(run.charms), charms.height)
        for cell, name in zip(grid(row, len(run.charms)), run.charms, strict=False):
            canvas.picture(f"charm-{name}", cell)
        lines = {
            "Debts paid": str(run.nights_paid),
            "Gold left": amount(run.purse),
            "Peak": amount(max(run.trail, default=0)),
        }
        if best:
            lines["Best throw"] = f"{signed(best.net)} on {amount(best.bet)}"
            lines["Thrown at"] = f"{GAME_WORDS[best.game].name.split()[0]}, night {best.night}"
        chrome.figures(canvas, rest, lines)

    def _gold(self, ui: Ui, rect: FRect) -> None:
        chart.draw(ui.canvas, rect, self._run.trail, self._run.dawns)

    def _scores(self, ui: Ui, rect: FRect) -> None:
        draw_scores(ui.canvas, rect, self._arcade.table_with(self._run), self._arcade.place(self._run))
