"""The player's records: high scores, the grid of wins, and the history of runs."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial

from pygame import FRect

from play.run.build import SLOTS, Held
from play.run.content.characters import CHARACTERS
from play.run.content.charms import charm_for
from play.run.content.stakes import STAKES
from play.run.history import PastRun
from scenes.common import chrome
from scenes.common.context import Context
from scenes.common.own_dice import draw_own_die
from scenes.common.people import Mood, draw_portrait
from scenes.run.beginning import Start
from scenes.run.scores import draw_scores
from scenes.run.slots import draw_slot, explain_charm, slot_cells
from sprites import panels
from sprites.canvas import LEFT
from sprites.theme import BODY, CAPTION, INK, PINE, SEPIA, SMALL, STRONG, TOUCH
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Pop, Push, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.run import ending as words
from words.table import aiming

ROW = TOUCH + 4


class Tab(StrEnum):
    SCORES = auto()
    OLD_SCORES = auto()
    WINS = auto()
    HISTORY = auto()


NAMES = {
    Tab.SCORES: words.SCORES,
    Tab.OLD_SCORES: words.OLD_SCORES,
    Tab.WINS: words.WINS,
    Tab.HISTORY: words.HISTORY,
}


class Records(Scene):
    overlay = True

    def __init__(self, context: Context, start: Start) -> None:
        self._context, self._start, self._arcade = context, start, context.profile.arcade
        self._tabs = [tab for tab in Tab if tab is not Tab.OLD_SCORES or self._arcade.old_scores]
        self._open = int(bool(self._arcade.old_scores) and not self._arcade.scores)
        self._pager = widgets.Pager()

    def _show(self, index: int) -> None:
        self._open = index

    def _replay(self, past: PastRun) -> Transition:
        return Pop(partial(self._start, partial(self._arcade.begin_again, past)))

    def draw(self, ui: Ui) -> None:
        head, body, foot = rows(widgets.sheet(ui, words.RECORDS, 640, 540), TOUCH, REST, TOUCH, gap=4)
        chrome.tabs(ui, head, {f"tab_{tab}": NAMES[tab] for tab in self._tabs}, self._open, self._show)
        match self._tabs[self._open]:
            case Tab.SCORES:
                draw_scores(ui.canvas, body, self._arcade.scores)
            case Tab.OLD_SCORES:
                draw_scores(ui.canvas, body, self._arcade.old_scores)
            case Tab.WINS:
                self._draw_wins(ui, body)
            case Tab.HISTORY:
                pages, foot = columns(foot, REST, REST)
                self._offer_history(ui, body, pages)
        widgets.buttons(ui, foot, [Button("done", labels.DONE, Pop, primary=True)])

    def _draw_wins(self, ui: Ui, rect: FRect) -> None:
        """Draw the characters against the stakes, with the stakes along the longer side."""
        canvas, upright = ui.canvas, ui.canvas.portrait
        across, down = (len(CHARACTERS) + 1, len(STAKES) + 1)[:: 1 if upright else -1]
        cells = grid(within(rect, rect.width, 64 * down), across, down, gap=3)

        def cell(who: int, level: int) -> FRect:
            return cells[level * across + who if upright else who * across + level]

        for level, stakes in enumerate(STAKES, 1):
            canvas.text(stakes.name, cell(0, level), CAPTION.sized(15), SEPIA, wrap=True)
        for place, who in enumerate(CHARACTERS, 1):
            draw_portrait(canvas, cell(place, 0), who, Mood.IDLE)
            for level in range(len(STAKES)):
                box, won = cell(place, level + 1), level in self._arcade.won_at.get(who, ())
                canvas.panel(box, panels.INSET)
                ui.explain(box, *words.win_cell(who, level, won))
                if won or level > self._arcade.unlocked:
                    canvas.picture(
                        "laurel" if won else "locked", inset(box, 2 if won else 8), alpha=1 if won else 0.3
                    )

    def _offer_history(self, ui: Ui, rect: FRect, pages: FRect) -> None:
        canvas, history, per_page = ui.canvas, self._arcade.history, max(1, int((rect.height + 2) // ROW))
        if not history:
            canvas.text(words.NO_HISTORY, rect, BODY, SEPIA, wrap=True)
        shown = self._pager.show(ui, pages, len(history), per_page)
        for row, at in zip(grid(rect, 1, per_page, gap=2), shown, strict=False):
            past = history[at]
            sheet = PastRunSheet(self._context, past, self._replay)
            widgets.ring(canvas, row, ui.offer(Control(f"run_{at}", row, partial(Push, sheet))))
            canvas.panel(row, panels.INSET)
            icon = min(row.height - 8, row.width / 13)
            face, text, *charms = columns(inset(row, 4), row.height - 8, REST, *[icon] * SLOTS, gap=2)
            name, result = rows(text, REST, REST, gap=0)
            draw_portrait(canvas, face, past.character, Mood.PLEASED if past.won else Mood.CROSS)
            canvas.text(words.past_run(past), name, STRONG, INK, LEFT, elide=True)
            canvas.text(words.past_result(past), result, SMALL, PINE if past.won else INK, LEFT)
            for cell, id_ in zip(charms, past.charms, strict=False):
                canvas.picture(charm_for(id_).icon, cell)


class PastRunSheet(Scene):
    overlay = True

    def __init__(self, context: Context, past: PastRun, replay: Callable[[PastRun], Transition]) -> None:
        self._resin, self._past, self._replay = context.resin, past, replay

    def draw(self, ui: Ui) -> None:
        canvas, past = ui.canvas, self._past
        sheet = widgets.sheet(ui, words.past_result(past), 560, 360)
        who, charms, dice, seed, foot = rows(sheet, 22, 56, 44, REST, TOUCH + 2)
        canvas.text(words.past_run(past), who, STRONG, INK)
        for cell, held in zip(slot_cells(charms), map(Held, past.charms), strict=False):
            draw_slot(canvas, cell, held)
            explain_charm(ui, cell, held)
        for cell, die in zip(
            grid(within(dice, 48 * len(past.dice), 44), len(past.dice), gap=0), past.dice, strict=True
        ):
            draw_own_die(canvas, cell, die, self._resin)
            ui.explain(cell, *aiming.die(die))
        canvas.text(words.about_seed(past), seed, BODY, INK, wrap=True)
        again = Button(
            "again", words.PLAY_AGAIN, partial(Pop, partial(self._replay, past)), words.FOR_NO_SCORE
        )
        if past.earlier_rules:
            again = again._replace(action=None, note=words.NOT_AGAIN)
        widgets.buttons(ui, foot, [again, Button("done", labels.DONE, Pop, primary=True)])
