"""How free play has gone, on leaving a table or going broke."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from play.free import LOAN
from play.run.content.characters import FIRST_CHARACTER
from scenes.common import chart, chrome, room, sets
from scenes.common.context import Context
from scenes.common.people import Mood, draw_person
from scenes.overlays.menu import confirm
from sprites import furniture
from sprites.canvas import Canvas
from sprites.theme import BANNER, CAPTION, PINE, SEPIA, TOUCH, WINE
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, rows, within
from ui.scene import Pop, Replace, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.common import characters, labels
from words.common.numbers import signed
from words.free import results as results_words

SIDE = 230
STAGE_WIDTH, PLAYER, QUILL, PURSE, LOAN_PILE = 640, (-200, 8), (190, 8), (-76, 34), (70, 24)
ROOM_FOR_CHART = 110


class Results(Scene):
    def __init__(self, context: Context, game: str, table: Callable[[str], Scene]) -> None:
        self._context, self._game, self._table = context, game, table
        self._offer = characters.pick(
            characters.OFFERS_ANOTHER if context.purse.loans else characters.OFFERS_A_LOAN
        )

    def _borrow(self) -> Transition | None:
        self._context.purse.borrow()
        self._context.sounds.play("coins")
        return self._sit(self._game)

    def _sit(self, game: str) -> Transition:
        return Replace(self._table(game))

    def _afresh(self) -> Transition | None:
        def start() -> Transition | None:
            self._context.start_afresh()
            return Pop()

        return confirm("confirm_afresh", results_words.ASK_AFRESH, start)

    def _buttons(self) -> list[Button]:
        purse = self._context.purse
        onward = Button(
            "play_on", results_words.PLAY_ON, partial(self._sit, self._game), primary=True, weighty=True
        )
        if purse.broke and not purse.unfinished:
            onward = Button(
                "borrow", results_words.BORROW, self._borrow, results_words.TERMS, primary=True, weighty=True
            )
        elif purse.broke:
            finish = partial(self._sit, self._game if self._game in purse.unfinished else purse.unfinished[0])
            onward = Button("finish_round", results_words.FINISH_ROUND, finish, primary=True, weighty=True)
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
        body, foot = rows(
            chrome.body_of(canvas), REST, 2 * TOUCH + 16 if canvas.portrait else TOUCH + 4, gap=8
        )
        aside = labels.PRACTICE_PURSE if self._context.practising else ""
        if purse.broke and not purse.unfinished:
            self._draw_broke(ui, body)
            chrome.heading(canvas, chrome.header(ui, self._context), results_words.BROKE, aside)
        else:
            chrome.screen(ui, self._context, labels.RESULTS, aside=aside)
            inner = chrome.parchment(canvas, body)
            side, plot = rows(inner, SIDE, REST) if canvas.portrait else columns(inner, SIDE, REST, gap=12)
            chart.draw(canvas, plot, purse.trail, loans=purse.loan_points)
            heap = self._draw_figures(canvas, side)
            if heap.height > 70:
                furniture.pile(canvas, (heap.centerx, heap.centery + 14), purse.gold + purse.on_tables, 1.7)
        for cell, spec in zip(
            grid(foot, *((2, 2) if canvas.portrait else (4, 1)), gap=8), self._buttons(), strict=True
        ):
            widgets.button(ui, cell, spec)

    def _draw_figures(self, canvas: Canvas, rect: FRect) -> FRect:
        """Draw the session's figures, and return the space that is left between the net and the others."""
        purse = self._context.purse
        hero, table = rows(rect, REST, min(170, rect.height * 0.6))
        label, number, spare = rows(hero, 16, min(64, hero.height - 22), REST, gap=0)
        canvas.text(labels.NET, label, CAPTION, SEPIA)
        canvas.text(signed(purse.net), number, BANNER, WINE if purse.net < 0 else PINE)
        chrome.figures(canvas, table, results_words.figures(purse))
        return spare

    def _draw_broke(self, ui: Ui, rect: FRect) -> None:
        """Draw the scene for a player who is broke: a low fire, an empty purse, and Quill with a loan."""
        canvas, purse, time = ui.canvas, self._context.purse, self._context.idle_time(ui)
        stage, sheet = rows(rect, REST, SIDE) if canvas.portrait else columns(rect, REST, SIDE + 30)
        if len(purse.trail) <= 2:
            sheet = within(sheet, sheet.width, SIDE + 50)
        view, _, speech = sets.shot_in(stage, STAGE_WIDTH)
        sets.draw_set(canvas, sets.Set.HEARTH, view)
        room.draw_fire(canvas, view.at((0, -12)), 0.7 * view.zoom, time)
        draw_person(canvas, FIRST_CHARACTER, Mood.CROSS, view.at(PLAYER), 1.2 * view.zoom, time)
        draw_person(canvas, "quill", Mood.PLEASED, view.at(QUILL), 1.2 * view.zoom, time)
        canvas.sprite("purse-empty", view.at(PURSE), view.zoom)
        furniture.pile(canvas, view.at(LOAN_PILE), LOAN, 1.5 * view.zoom)
        sets.draw_speech(ui, speech, characters.LENDER, self._offer)
        spare = self._draw_figures(canvas, chrome.parchment(canvas, sheet))
        if spare.height > ROOM_FOR_CHART and len(purse.trail) > 2:
            chart.draw(canvas, spare, purse.trail, loans=purse.loan_points)
