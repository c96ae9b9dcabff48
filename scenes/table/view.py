"""Draws the table's parts in their places."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from play import promises
from play.round import Round
from rules.dice import HOUSE, Die
from rules.hands import MOST_HANDS
from rules.machine import Reach
from scenes.table import asides, edges, gauge, header, rail
from scenes.table.betting import Betting
from scenes.table.coach import GAUGE, STRIP, Hint
from scenes.table.dice_drag import DiceDrag
from scenes.table.layout import Layout, lay_out
from scenes.table.markings import TAG_HEIGHT, Markings
from scenes.table.mode import TableMode
from scenes.table.odds_helper import OddsHelper
from scenes.table.presenter import RoundPresenter
from scenes.table.reach import Reaching
from scenes.table.receipt import Receipt
from sprites import furniture, panels
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import BODY, BRASS, CAPTION, GOLD, HOUSE_DICE, INK, OAK, STRONG, TOUCH, WINE, Resin
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, inset, rows, within
from ui.patches import PatchedPicture
from ui.widgets import Button
from words import glossary, opponents, table_notes
from words import table as table_words

HINT_HEIGHT = 90


class Asking(NamedTuple):
    """What the table asks of the player just now."""

    round: Round
    next_step: str
    hint: Hint | None
    buttons: list[Button]
    taking_bets: bool
    reaching: Reaching | None


def _looks(buttons: list[Button]) -> tuple[object, ...]:
    return tuple(
        button._replace(action=None, chosen=button.chosen or not button.action) for button in buttons
    )


class View:
    def __init__(
        self, mode: TableMode, presenter: RoundPresenter, betting: Betting, dice_drag: DiceDrag
    ) -> None:
        self._context, self._takes_turns = mode.context, mode.takes_turns
        self._presenter, self._betting, self._dice_drag = presenter, betting, dice_drag
        self._helper, self._header = OddsHelper(), header.Header()
        self._picture = PatchedPicture()
        self._helping = False
        self._time = 0.0
        self._with_rail = mode.takes_turns or presenter.status.goal is not None

    @property
    def lively(self) -> bool:
        return self._header.counting or (self._helping and self._helper.thinking)

    def update(self, seconds: float, waiting: Round | None) -> None:
        settings, status = self._context.settings, self._presenter.status
        self._presenter.effects.calm = settings.reduced_motion
        self._presenter.opponent.update(seconds)
        self._time += 0 if settings.reduced_motion else seconds
        self._header.update(status, seconds * self._context.pace)
        self._helping = settings.odds_helper and waiting is not None and not isinstance(waiting.prompt, Reach)
        if waiting and self._helping:
            self._helper.consider(waiting, status.purse)

    def draw(self, ui: Ui, asking: Asking, buttons: list[Button], tools: list[Button]) -> None:
        canvas, presenter, layout = ui.canvas, self._presenter, lay_out(ui.canvas, self._with_rail)
        places = edges.places(layout.head, layout.foot)
        self._place(layout, places)
        self._picture.begin(canvas, lambda: self._draw_furniture(canvas, layout))
        self._patch_surround(ui, layout, asking, buttons, tools)
        self._patch_felt(ui, layout, places, asking)
        self._draw_people(ui, layout, asking, len(tools))
        if not presenter.tray.scattered:
            self._draw_slips(ui, layout, asking)
        if asking.reaching:
            self._draw_reach(canvas, asking.reaching)
        self._dice_drag.draw(canvas)
        presenter.tray.draw(canvas, self._resin, self._time)
        presenter.celebrations.draw(canvas)
        if asking.hint and (target := self._target(ui, layout, places, asking.hint, len(tools))):
            asides.draw_pointer(canvas, target, self._time)
        presenter.effects.draw(canvas)

    def _place(self, layout: Layout, places: edges.Places) -> None:
        presenter = self._presenter
        presenter.stage.place(inset(layout.stage, furniture.RAIL - 2))
        presenter.tray.rect, presenter.opponent.rect = layout.tray, layout.alcove
        presenter.celebrations.piles = {id_: box.center for id_, box in places.piles.items()}

    def _resin(self, die: Die) -> Resin:
        if die.hand == HOUSE:
            return HOUSE_DICE
        return Resin(self._presenter.colour, INK) if self._presenter.colour else self._context.resin

    def _draw_furniture(self, canvas: Canvas, layout: Layout) -> None:
        furniture.planks(canvas)
        furniture.felt(canvas, layout.felt, self._presenter.stage.felt)
        self._presenter.stage.paint_backdrop(canvas)
        furniture.rail(canvas, layout.stage)
        self._presenter.opponent.paint_backdrop(canvas)

    def _patch_surround(
        self, ui: Ui, layout: Layout, asking: Asking, buttons: list[Button], tools: list[Button]
    ) -> None:
        presenter, status = self._presenter, self._presenter.status
        now, soon = partial(self._picture.patch, ui), partial(self._picture.patch, ui, can_wait=True)
        asked = (
            _looks(asking.buttons),
            asking.taking_bets and (status, self._betting.bet, self._betting.limits),
            asking.reaching and (asking.reaching, asking.reaching.first),
        )
        now("controls", layout.controls.inflate(7, 4), asked, lambda: self._draw_controls(ui, layout, asking))
        words = (presenter.headline, asking.next_step)
        soon("prompt", layout.prompt, words, lambda: self._draw_prompt(ui, layout.prompt, *words))

        figures, means, cells = header.places(layout, status, len(tools))
        soon(
            "buttons",
            layout.buttons.inflate(4, 3),
            _looks(buttons),
            lambda: header.draw_buttons(ui, layout.buttons, buttons),
        )
        for cell, tool in zip(cells, tools, strict=True):
            soon(tool.id, cell.inflate(4, 3), _looks([tool]), partial(widgets.button, ui, cell, tool))
        if means:
            soon("means", means, status.goal, lambda: header.draw_means(ui, means, status))
        counted = (status.sums, status.goal, self._header.shown)
        soon("figures", figures, counted, lambda: self._header.draw(ui, figures, status))
        if box := layout.rail:
            jumping, resin = frozenset(presenter.celebrations.flashes), self._context.resin
            shown = (status.heading, status.charms, status.dice, resin, jumping)
            now("rail", box, shown, lambda: rail.draw_rail(ui, box, status, resin, jumping))

    def _patch_felt(self, ui: Ui, layout: Layout, places: edges.Places, asking: Asking) -> None:
        canvas, presenter, round_ = ui.canvas, self._presenter, asking.round
        status = presenter.status
        # The last round stays on the felt, unless the rules have changed since or the next roll is known.
        current = presenter.against is not None and presenter.against.terms.rules == round_.terms.rules
        current &= not (asking.taking_bets and status.foreseen)
        against = presenter.against if presenter.against and current else round_
        hands = presenter.hands.values() if current else ()
        number = presenter.number if current else round_.state.number
        table = against.state.pay_table()
        lit = edges.lit_rows(table, tuple(hand.outcome for hand in hands if not hand.in_reach))
        rolled, cells = frozenset(promises.cell_of(hand.faces) for hand in hands), promises.strip(against)
        stake = round_.stake if asking.taking_bets or round_ is presenter.round else 0
        purse = status.purse - stake if asking.taking_bets else status.purse
        border = GOLD if presenter.tray.hands == MOST_HANDS else status.colour

        def draw_border() -> None:
            furniture.rail(canvas, layout.felt, border or OAK)
            self._picture.forget("head", "cloth", "foot")

        def draw_head() -> None:
            edges.draw_number(ui, places.number, round_.game, number)
            edges.draw_pays(ui, places.pays, table, lit)
            edges.draw_pile(ui, places.piles["hoard"], "hoard", status.hoard)

        def draw_foot() -> None:
            edges.draw_strip(ui, places.strip, against, cells, rolled)
            edges.draw_pile(ui, places.piles["purse"], "purse", purse)
            edges.draw_pile(ui, places.piles["stake"], "stake", stake)

        now, soon = partial(self._picture.patch, ui), partial(self._picture.patch, ui, can_wait=True)
        markings = Markings.of(presenter, round_)
        now("border", layout.felt, border, draw_border)
        now("cloth", layout.tray, markings, lambda: markings.draw(ui, presenter.tray))
        soon("head", inset(layout.head, 2, 0), (number, table, lit, status.hoard), draw_head)
        soon("foot", inset(layout.foot, 2, 0), (cells, rolled, purse, stake), draw_foot)

    def _draw_people(self, ui: Ui, layout: Layout, asking: Asking, tools: int) -> None:
        canvas, presenter = ui.canvas, self._presenter
        status, opponent = presenter.status, presenter.opponent
        if not self._stage_is_covered(layout):
            presenter.stage.draw(canvas, self._time)
        if not presenter.lively:
            presenter.stage.preload(canvas)
            opponent.preload(canvas)
            presenter.celebrations.preload(canvas)
        if status.twist:
            plate = within(rows(layout.stage, 17, REST)[0], 150, 17).move(0, -1)
            ui.explain(layout.stage, *status.twist)
            canvas.panel(plate, Panel(BRASS, INK, 4, 1))
            canvas.text(status.twist[0], inset(plate, 2, 0), CAPTION, INK, alpha=1)
        if not self._alcove_is_covered(layout, asking):
            ui.explain(layout.alcove, opponents.name(opponent.who), opponents.about(opponent.who))
            opponent.draw(canvas, self._time, status.seized)
        if layout.rail:
            rail.draw_jumping(canvas, layout.rail, status, presenter.celebrations.flashes)
        if status.goal and (means := header.places(layout, status, tools)[1]):
            gauge.draw_flames(canvas, means, status.goal, self._time)

    def _stage_is_covered(self, layout: Layout) -> bool:
        receipt = self._presenter.receipt
        if receipt is None or self._presenter.tray.scattered:
            return False
        room = self._room_for_receipt(layout, receipt)
        return room.contains(self._presenter.stage.rect) and receipt.fills(room)

    def _room_for_receipt(self, layout: Layout, receipt: Receipt) -> FRect:
        cloth = asides.cloth_beside(self._presenter.tray, right=True)
        return cloth if cloth and cloth.height >= receipt.least_height else inset(layout.stage, 3)

    def _alcove_is_covered(self, layout: Layout, asking: Asking) -> bool:
        has_slip = bool(asking.hint or self._helping) and not self._presenter.tray.scattered
        return has_slip and self._room_for_slip(layout).colliderect(layout.alcove)

    def _room_for_slip(self, layout: Layout) -> FRect:
        height = self._helper.height if self._helping else HINT_HEIGHT
        return asides.room_for(layout, self._presenter.tray, height)

    def _draw_slips(self, ui: Ui, layout: Layout, asking: Asking) -> None:
        canvas, presenter = ui.canvas, self._presenter
        if receipt := presenter.receipt:
            receipt.draw(ui, self._room_for_receipt(layout, receipt))
        if self._helping:
            self._helper.draw(canvas, self._room_for_slip(layout))
        elif asking.hint:
            room = self._room_for_slip(layout)
            asides.draw_hint(canvas, room, asking.hint, filling=layout.alcove.contains(room))
        elif presenter.opponent.speech:
            asides.draw_speech(canvas, layout, presenter.tray, presenter.opponent.speech)
        if asking.hint and asking.hint.skip and layout.rail:
            place = layout.rail if layout.rail.height >= TOUCH else rows(layout.stage, REST, TOUCH)[1]
            asides.offer_skip(ui, place, asking.hint)

    def _target(self, ui: Ui, layout: Layout, places: edges.Places, hint: Hint, tools: int) -> FRect | None:
        targets = {control.id: control.rect for control in ui.controls}
        targets |= {STRIP: places.strip, GAUGE: header.places(layout, self._presenter.status, tools)[0]}
        return targets.get(hint.points_at)

    def _draw_reach(self, canvas: Canvas, reaching: Reaching) -> None:
        tray = self._presenter.tray
        reaching.draw_ring(canvas)
        if tray.hands == 1 and not tray.scattered:
            top = tray.hand_centre(0)[1] + 1.25 * tray.radius + TAG_HEIGHT
            room = FRect(tray.rect.x, top, tray.rect.width, tray.rect.bottom - top)
            reaching.draw_faces(canvas, room, self._resin(reaching.die))

    def _draw_prompt(self, ui: Ui, rect: FRect, headline: str, step: str) -> None:
        canvas = ui.canvas
        if meanings := glossary.explained(f"{headline} {step}"):
            ui.explain(rect, table_notes.THESE_WORDS, meanings)
        canvas.panel(rect, panels.NOTE)
        box = inset(rect, 8, 2).move(0, -1)
        if headline and step:
            top, bottom = rows(box, box.height * (0.6 if canvas.portrait else 0.54), REST, gap=0)
            canvas.text(headline, top, STRONG.sized(min(20, box.height * 0.5)), WINE, wrap=True)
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
