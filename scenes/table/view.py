"""Draws the table's parts in their places."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from play.round import Round
from rules.hands import MOST_HANDS
from rules.machine import HOUSE, Die
from scenes import chrome
from scenes.table import felt, header
from scenes.table.betting import Betting
from scenes.table.cloth import Cloth
from scenes.table.grip import Grip
from scenes.table.helper import Helper
from scenes.table.layout import Layout, lay_out
from scenes.table.show import Show
from scenes.tavern import Tavern
from sprites import furniture, panels
from sprites.canvas import Canvas
from sprites.theme import BODY, GOLD, HOUSE_DICE, INK, OAK, STRONG, TOUCH, WINE, Resin
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, inset, rows
from ui.still import Still
from ui.widgets import Button, Figure


class Cue(NamedTuple):
    """What the table asks of the player just now."""

    round: Round
    next_step: str
    hint: str
    buttons: list[Button]
    taking_bets: bool


class View:
    def __init__(self, tavern: Tavern, show: Show, betting: Betting, grip: Grip, hinted: bool) -> None:
        self._tavern, self._show, self._betting, self._grip = tavern, show, betting, grip
        self._helper, self._sums = Helper(), header.Sums()
        self._still = Still()
        self._helping = False
        self._time = 0.0
        # Hints, charms and a player's name go along the top of the stage, over nobody's head.
        self._headroom = TOUCH - 8 if hinted or show.books.colour or show.books.charms else 0

    @property
    def lively(self) -> bool:
        return self._sums.counting or (self._helping and self._helper.thinking)

    def update(self, seconds: float, waiting: Round | None) -> None:
        settings, books = self._tavern.settings, self._show.books
        self._show.effects.calm = settings.reduced_motion
        self._time += 0 if settings.reduced_motion else seconds
        self._sums.update(books, seconds * self._tavern.pace)
        self._helping = settings.odds_helper and waiting is not None
        if waiting and self._helping:
            self._helper.consider(waiting, books.purse)

    def draw(self, ui: Ui, cue: Cue, header_buttons: list[Button], tools: list[Button]) -> None:
        canvas, show, layout = ui.canvas, self._show, lay_out(ui.canvas)
        show.stage.place(inset(layout.stage, furniture.RAIL - 2), headroom=self._headroom)
        show.tray.rect = layout.tray
        self._still.begin(canvas, lambda: self._draw_furniture(canvas, layout))
        self._patch_up(ui, layout, cue, header_buttons)
        show.stage.draw(canvas, self._time)
        if not show.lively:
            show.stage.rehearse(canvas)
        self._draw_over_stage(ui, inset(layout.stage, furniture.RAIL + 1), cue.hint, tools)
        self._grip.draw(canvas)
        show.tray.draw(canvas, self._resin, self._time)
        show.effects.draw(canvas)

    def _resin(self, die: Die) -> Resin:
        if die.hand == HOUSE:
            return HOUSE_DICE
        return Resin(self._show.colour, INK) if self._show.colour else self._tavern.resin

    def _draw_furniture(self, canvas: Canvas, layout: Layout) -> None:
        furniture.planks(canvas)
        furniture.felt(canvas, layout.felt, self._show.stage.felt)
        self._show.stage.paint_backdrop(canvas)
        furniture.rail(canvas, layout.stage)

    def _patch_up(self, ui: Ui, layout: Layout, cue: Cue, header_buttons: list[Button]) -> None:
        canvas, show, round_ = ui.canvas, self._show, cue.round
        # The last round stays on the felt, unless the rules have changed since.
        current = show.against is not None and show.against.rules == round_.terms.rules
        state = show.against if show.against and current else round_.state
        kinds = tuple(hand.outcome.kind for hand in show.hands.values())
        rolled = felt.rolled_totals(show) if current else frozenset()
        stake = round_.stake if cue.taking_bets or round_ is show.round else 0
        cloth = Cloth.of(show, round_, show.books.purse - stake * cue.taking_bets, stake)
        rail = GOLD if show.tray.hands == MOST_HANDS else show.books.colour

        table, cells, figures = state.pay_table(), felt.cells_of(state), self._sums.figures(show.books)
        words, strip = (show.headline, cue.next_step), layout.strip
        top = layout.header.union(layout.figures or layout.header).inflate(9, 9)

        def looks(buttons: list[Button]) -> tuple[Button, ...]:
            return tuple(button._replace(action=None) for button in buttons)

        def new_rail() -> None:
            furniture.rail(canvas, layout.felt, rail or OAK)
            self._still.forget("cloth", "pays", "strip")

        now, soon = partial(self._still.patch, ui), partial(self._still.patch, ui, can_wait=True)
        asked = (looks(cue.buttons), cue.taking_bets and (show.books, self._betting.bet))
        now("controls", layout.controls.inflate(9, 9), asked, lambda: self._draw_controls(ui, layout, cue))
        now("rail", layout.felt, rail, new_rail)
        soon("cloth", inset(layout.tray, 0, 2), cloth, lambda: cloth.draw(canvas, show.tray))
        soon("prompt", layout.prompt, words, lambda: self._draw_prompt(canvas, layout.prompt, *words))
        soon("strip", strip.inflate(6, 4), (cells, rolled), lambda: felt.totals(canvas, strip, cells, rolled))
        soon("pays", layout.pays, (table, kinds), lambda: felt.pay_table(canvas, layout.pays, table, kinds))
        soon(
            "header",
            top,
            (looks(header_buttons), figures),
            lambda: self._draw_header(ui, layout, header_buttons, figures),
        )

    def _draw_prompt(self, canvas: Canvas, rect: FRect, headline: str, step: str) -> None:
        canvas.panel(rect, panels.NOTE)
        box = inset(rect, 8, 3).move(0, -1)
        if headline and step:
            top, bottom = rows(box, box.height * (0.62 if canvas.portrait else 0.54), REST, gap=0)
            canvas.text(headline, top, STRONG.sized(min(20, box.height * 0.47)), WINE, wrap=True)
            canvas.text(step, bottom, BODY, INK, elide=self._show.books.colour is not None)
        else:
            canvas.text(headline or step, box, STRONG.sized(22), WINE if headline else INK, wrap=True)

    def _draw_controls(self, ui: Ui, layout: Layout, cue: Cue) -> None:
        if cue.taking_bets:
            self._betting.draw(ui, layout.controls, cue.buttons)
        elif cue.buttons:
            widgets.buttons(ui, layout.choices, cue.buttons, widest=layout.choices.width)
        else:
            ui.canvas.text("Tap the felt to skip ahead", layout.choices, BODY, outlined=True, alpha=0.75)

    def _draw_header(
        self, ui: Ui, layout: Layout, buttons: list[Button], figures: tuple[Figure, ...]
    ) -> None:
        pause, *others = buttons
        if not layout.figures and layout.header.width < 260 + 88 * len(figures):
            others = others[::2]  # the rest are in the pause menu too
        middle = chrome.bar(ui, layout.header, pause, others)
        if layout.figures:
            ui.canvas.picture("logo", middle)
        widgets.plaques(ui.canvas, layout.figures or middle, figures)

    def _draw_over_stage(self, ui: Ui, rect: FRect, hint: str, tools: list[Button]) -> None:
        canvas, books = ui.canvas, self._show.books
        room, *cells = columns(rows(rect, TOUCH, REST)[0], REST, *[TOUCH] * len(tools), gap=3)
        for cell, tool in zip(cells, tools, strict=True):
            widgets.button(ui, cell, tool)
        header.charms(canvas, room, books, self._show.flourishes.flashes)
        header.heading(canvas, room, books)
        if self._helping:
            self._helper.draw(canvas, rect)
        elif hint:
            note = FRect(rect.x, rect.bottom - TOUCH, rect.width, TOUCH) if books.charms else room
            canvas.panel(note, panels.NOTE)
            canvas.text(hint, inset(note, 6, 2).move(0, -1), STRONG.sized(16), INK, wrap=True)
