"""Draws the table's parts in their places."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from play import promises
from play.round import Round
from rules.dice import HOUSE, Die
from rules.hands import MOST_HANDS
from rules.machine import Reach
from scenes.common import chrome
from scenes.table import header, strips
from scenes.table.betting import Betting
from scenes.table.dice_drag import DiceDrag
from scenes.table.layout import Layout, lay_out
from scenes.table.markings import TAG_HEIGHT, Markings
from scenes.table.mode import TableMode
from scenes.table.odds_helper import OddsHelper
from scenes.table.presenter import RoundPresenter
from scenes.table.reach import Reaching
from sprites import furniture, panels
from sprites.canvas import Canvas
from sprites.theme import BODY, GOLD, HOUSE_DICE, INK, OAK, STRONG, TOUCH, WINE, Resin
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, inset, rows
from ui.patches import PatchedPicture
from ui.widgets import Button, Figure
from words import table as table_words


class Asking(NamedTuple):
    """What the table asks of the player just now."""

    round: Round
    next_step: str
    hint: str
    buttons: list[Button]
    taking_bets: bool
    reaching: Reaching | None


class View:
    def __init__(
        self, mode: TableMode, presenter: RoundPresenter, betting: Betting, dice_drag: DiceDrag, hinted: bool
    ) -> None:
        self._context, self._takes_turns = mode.context, mode.takes_turns
        self._presenter, self._betting, self._dice_drag = presenter, betting, dice_drag
        self._helper, self._sums = OddsHelper(), header.StatCounters()
        self._picture = PatchedPicture()
        self._helping = False
        self._time = 0.0
        # Hints, charms and a player's name go along the top of the stage, over nobody's head.
        self._headroom = TOUCH - 8 if hinted or mode.takes_turns or presenter.status.charms else 0

    @property
    def lively(self) -> bool:
        return self._sums.counting or (self._helping and self._helper.thinking)

    def update(self, seconds: float, waiting: Round | None) -> None:
        settings, status = self._context.settings, self._presenter.status
        self._presenter.effects.calm = settings.reduced_motion
        self._time += 0 if settings.reduced_motion else seconds
        self._sums.update(status, seconds * self._context.pace)
        self._helping = settings.odds_helper and waiting is not None and not isinstance(waiting.prompt, Reach)
        if waiting and self._helping:
            self._helper.consider(waiting, status.purse)

    def draw(self, ui: Ui, asking: Asking, header_buttons: list[Button], tools: list[Button]) -> None:
        canvas, presenter, layout = ui.canvas, self._presenter, lay_out(ui.canvas)
        presenter.stage.place(inset(layout.stage, furniture.RAIL - 2), headroom=self._headroom)
        presenter.tray.rect = layout.tray
        self._picture.begin(canvas, lambda: self._draw_furniture(canvas, layout))
        self._patch_up(ui, layout, asking, header_buttons)
        presenter.stage.draw(canvas, self._time)
        if not presenter.lively:
            presenter.stage.preload(canvas)
        self._draw_over_stage(ui, inset(layout.stage, furniture.RAIL + 1), asking.hint, tools)
        if asking.reaching:
            self._draw_reach(canvas, asking.reaching)
        self._dice_drag.draw(canvas)
        presenter.tray.draw(canvas, self._resin, self._time)
        presenter.effects.draw(canvas)

    def _draw_reach(self, canvas: Canvas, reaching: Reaching) -> None:
        tray = self._presenter.tray
        reaching.draw_ring(canvas)
        if tray.hands == 1:
            top = tray.hand_centre(0)[1] + 1.25 * tray.radius + TAG_HEIGHT
            room = FRect(tray.rect.x, top, tray.rect.width, tray.rect.bottom - top)
            reaching.draw_faces(canvas, room, self._resin(reaching.die))

    def _resin(self, die: Die) -> Resin:
        if die.hand == HOUSE:
            return HOUSE_DICE
        return Resin(self._presenter.colour, INK) if self._presenter.colour else self._context.resin

    def _draw_furniture(self, canvas: Canvas, layout: Layout) -> None:
        furniture.planks(canvas)
        furniture.felt(canvas, layout.felt, self._presenter.stage.felt)
        self._presenter.stage.paint_backdrop(canvas)
        furniture.rail(canvas, layout.stage)

    def _patch_up(self, ui: Ui, layout: Layout, asking: Asking, header_buttons: list[Button]) -> None:
        canvas, presenter, round_ = ui.canvas, self._presenter, asking.round
        # The last round stays on the felt, unless the rules have changed since or the next roll is known.
        current = presenter.against is not None and presenter.against.terms.rules == round_.terms.rules
        current &= not (asking.taking_bets and presenter.status.foreseen)
        against = presenter.against if presenter.against and current else round_
        kinds = tuple(hand.outcome.kind for hand in presenter.hands.values() if current)
        rolled = frozenset(promises.cell_of(hand.faces) for hand in presenter.hands.values() if current)
        stake = round_.stake if asking.taking_bets or round_ is presenter.round else 0
        purse = presenter.status.purse - stake if asking.taking_bets else presenter.status.purse
        markings = Markings.of(presenter, round_, purse, stake)
        rail = GOLD if presenter.tray.hands == MOST_HANDS else presenter.status.colour

        table, cells, figures = (
            against.state.pay_table(),
            promises.strip(against),
            self._sums.figures(presenter.status),
        )
        words, strip = (presenter.headline, asking.next_step), layout.strip
        top = layout.header.union(layout.figures or layout.header).inflate(9, 9)

        def looks(buttons: list[Button]) -> tuple[Button, ...]:
            return tuple(button._replace(action=None) for button in buttons)

        def new_rail() -> None:
            furniture.rail(canvas, layout.felt, rail or OAK)
            self._picture.forget("markings", "pays", "strip")

        now, soon = partial(self._picture.patch, ui), partial(self._picture.patch, ui, can_wait=True)
        asked = (
            looks(asking.buttons),
            asking.taking_bets and (presenter.status, self._betting.bet),
            asking.reaching and (asking.reaching, asking.reaching.first),
        )
        now("controls", layout.controls.inflate(9, 9), asked, lambda: self._draw_controls(ui, layout, asking))
        now("rail", layout.felt, rail, new_rail)
        soon("markings", inset(layout.tray, 0, 2), markings, lambda: markings.draw(canvas, presenter.tray))
        soon("prompt", layout.prompt, words, lambda: self._draw_prompt(canvas, layout.prompt, *words))
        soon(
            "strip", strip.inflate(6, 4), (cells, rolled), lambda: strips.totals(canvas, strip, cells, rolled)
        )
        soon("pays", layout.pays, (table, kinds), lambda: strips.pay_table(canvas, layout.pays, table, kinds))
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
            canvas.text(step, bottom, BODY, INK, elide=self._takes_turns)
        else:
            canvas.text(headline or step, box, STRONG.sized(22), WINE if headline else INK, wrap=True)

    def _draw_controls(self, ui: Ui, layout: Layout, asking: Asking) -> None:
        if asking.taking_bets:
            self._betting.draw(ui, layout.controls, asking.buttons)
        elif asking.reaching:
            asking.reaching.draw_controls(ui, layout.controls)
        elif asking.buttons:
            widgets.buttons(ui, layout.choices, asking.buttons, widest=layout.choices.width)
        else:
            ui.canvas.text(table_words.SKIP_AHEAD, layout.choices, BODY, outlined=True, alpha=0.75)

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
        canvas, status = ui.canvas, self._presenter.status
        room, *cells = columns(rows(rect, TOUCH, REST)[0], REST, *[TOUCH] * len(tools), gap=3)
        for cell, tool in zip(cells, tools, strict=True):
            widgets.button(ui, cell, tool)
        header.charms(canvas, room, status, self._presenter.celebrations.flashes)
        header.heading(canvas, room, status)
        taken = FRect()
        if receipt := self._presenter.receipt:
            taken = receipt.draw(
                canvas, inset(rows(rect, TOUCH, REST, gap=0)[1] if self._headroom else rect, 2)
            )
        note = FRect(rect.x, rect.bottom - TOUCH, rect.width, TOUCH) if status.charms else room
        if self._helping:
            if not taken.colliderect(self._helper.box(rect)):
                self._helper.draw(canvas, rect)
        elif hint and not taken.colliderect(note):
            canvas.panel(note, panels.NOTE)
            canvas.text(hint, inset(note, 6, 2).move(0, -1), STRONG.sized(16), INK, wrap=True)
