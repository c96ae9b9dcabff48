"""Beginning a run: the stakes, the daily, or a typed seed."""

from collections.abc import Callable
from datetime import date

from play.chance import Chance
from play.run.schedule import DEBTS, STAKES
from play.run.seeds import new_seed, parse_seed
from scenes.common import chrome
from scenes.common.context import Context
from scenes.overlays.entry import Keyboard
from scenes.overlays.menu import confirm
from scenes.run import parts
from scenes.run.ending import draw_scores
from scenes.run.flow import run_scene
from scenes.run.pouch import draw_entry
from sprites import panels
from sprites.theme import TOUCH
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, inset, rows
from ui.scene import Pop, Push, Replace, Scene
from ui.transition import Transition
from ui.widgets import Button
from words import characters, labels, menus
from words import run as run_words


class RunStart(Scene):
    def __init__(self, context: Context) -> None:
        self._context, self._arcade = context, context.profile.arcade
        self._stakes = self._arcade.unlocked

    def _start(self, begin: Callable[[], object]) -> Transition | None:
        def go() -> Transition | None:
            begin()
            return Replace(run_scene(self._context))

        if self._arcade.run:
            return confirm("confirm_give_up", run_words.ask_give_up(self._arcade.run.night_number), go)
        return go()

    def _new(self) -> Transition | None:
        seed = self._context.request.seed
        return self._with_seed(None if seed is None else new_seed(Chance(seed)))

    def _with_seed(self, seed: str | None) -> Transition | None:
        return self._start(lambda: self._arcade.begin(self._stakes, seed))

    def _daily(self) -> Transition | None:
        return self._start(lambda: self._arcade.begin_daily(date.today()))

    def _type_seed(self) -> Transition | None:
        return Push(Keyboard(run_words.TYPE_SEED, parse_seed, self._with_seed, hint=run_words.SEED_HINT))

    def _raise(self, steps: int) -> None:
        if self._stakes + steps > self._arcade.unlocked and self._stakes + steps < len(STAKES):
            self._context.tell(run_words.STAKES_LOCKED)
        self._stakes = max(0, min(self._arcade.unlocked, self._stakes + steps))

    def draw(self, ui: Ui) -> None:
        canvas, arcade = ui.canvas, self._arcade
        body, foot = rows(
            chrome.screen(ui, self._context, menus.RUN), REST, 104 if canvas.portrait else 50, gap=8
        )
        left, right = (
            rows(body, REST, 290) if canvas.portrait else columns(body, body.width * 0.42, REST, gap=8)
        )
        parts.draw_speaker(canvas, left, parts.LENDER, characters.WELCOME, ui.time)
        name, share = list(STAKES.items())[self._stakes]
        first, last = (debt * share // 100 for debt in (DEBTS[0], DEBTS[-1]))
        steps = (
            ("icon", run_words.PLAY, run_words.HOW_TO_PLAY),
            ("purse", run_words.PAY, run_words.how_to_pay(first, last)),
            ("charm-foot", run_words.CHEAT, run_words.HOW_TO_CHEAT),
        )
        *cells, stakes = rows(chrome.parchment(canvas, right), REST, REST, REST, TOUCH, gap=4)
        for cell, step in zip(cells, steps, strict=True):
            canvas.panel(cell, panels.INSET)
            draw_entry(canvas, inset(cell, 8, 3), *step)
        widgets.stepper(
            ui,
            widgets.labelled(canvas, stakes, run_words.CHOOSE_STAKES, 200),
            "stakes",
            name,
            self._raise,
            arrows=True,
        )
        daily_note = run_words.DAILY_AGAIN if arcade.tried_daily(date.today()) else run_words.DAILY_NOTE
        specs = [
            Button("high_scores", run_words.HIGH_SCORES, lambda: Push(Scores(self._context))),
            Button("type_seed", run_words.TYPE_SEED, self._type_seed),
            Button("daily", run_words.DAILY, self._daily, daily_note),
            Button("begin", run_words.BEGIN, self._new, primary=True),
        ]
        for cell, spec in zip(
            grid(foot, *((2, 2) if canvas.portrait else (4, 1)), gap=8), specs, strict=True
        ):
            widgets.button(ui, cell, spec)


class Scores(Scene):
    overlay = True

    def __init__(self, context: Context) -> None:
        self._arcade = context.profile.arcade

    def draw(self, ui: Ui) -> None:
        table, foot = rows(widgets.sheet(ui, run_words.HIGH_SCORES, 560, 420), REST, TOUCH)
        draw_scores(ui.canvas, table, self._arcade.scores)
        widgets.buttons(ui, foot, [Button("done", labels.DONE, Pop, primary=True)])
