"""A closer look at one of the fence's wares, where it is bought."""

from functools import partial

from pygame import FRect

from play.run import fence
from play.run.build import Obstacle
from play.run.content.charms import charm_for
from play.run.content.dice import named
from play.run.content.drinks import DRINKS
from play.run.content.inlays import INLAYS
from play.run.shop import CharmWare, DieWare, DrinkWare, Goods, InlayWare, Possession, Recarving, Ware, resale
from play.run.state import Run
from rules.dice import OwnDie
from scenes.common.context import Context
from scenes.common.own_dice import dice_cells, draw_own_die, rows_for
from scenes.run.card import Card, Price, charm_card, die_card, draw_card, drink_card
from scenes.run.slots import offer_slot, slot_cells
from sprites import panels
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import BODY, INK, PARCHMENT, PINE, TOUCH, WINE, Resin
from ui import entries, widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Pop, Scene
from ui.transition import Action, Transition
from ui.widgets import Button
from words.common import glossary, labels
from words.run import changes as change_words
from words.run import fence as fence_words
from words.table import aiming

SHEET_WIDTH, WIDE_SHEET = 600, 780
MEANINGS_SHARE = 0.4
MEANINGS_TYPE, MEANINGS_MARGIN = 14, 46
NO_ROOM = {
    Obstacle.NO_SLOT: fence_words.SLOTS_FULL,
    Obstacle.POUCH_FULL: fence_words.POUCH_FULL,
    Obstacle.HANDS_FULL: fence_words.HANDS_FULL,
}
CANCEL = Button("cancel", labels.CANCEL, Pop)


def ware_card(run: Run, ware: Ware) -> Card:
    match ware:
        case CharmWare(id_):
            charm = charm_for(id_)
            note = fence_words.when_next(run, charm)
            card = charm_card(charm)._replace(
                note=note, note_ink=PINE if note == fence_words.TONIGHT else WINE
            )
        case DieWare(id_):
            card = die_card(named(id_))
        case DrinkWare(id_):
            card = drink_card(DRINKS[id_])
        case Recarving():
            card = Card("chisel", fence_words.CARVE, fence_words.CARVE_TEXT, fence_words.RECARVING)
        case InlayWare(setting):
            name, text, _ = INLAYS[setting]
            card = Card(f"inlay-{setting}", name, text, fence_words.INLAY)
    return card._replace(price=Price(ware.price, ware.price <= run.build.favours))


def meanings_height(canvas: Canvas, meanings: str) -> float:
    """Return the height that the meanings of a ware's words need, at the full width of a sheet."""
    width = min(SHEET_WIDTH, canvas.bounds.width) - MEANINGS_MARGIN
    return 8 + entries.height_of(canvas, meanings, MEANINGS_TYPE, width)


def draw_meanings(canvas: Canvas, rect: FRect, meanings: str) -> None:
    if meanings:
        canvas.panel(rect, panels.INSET)
        entries.draw_entries(canvas, inset(rect, 7, 4), meanings, MEANINGS_TYPE)


def draw_foot(ui: Ui, rect: FRect, deal: Button) -> None:
    ready = deal.action is not None
    widgets.buttons(
        ui, rect, [CANCEL._replace(primary=not ready), deal._replace(primary=ready, weighty=True)]
    )


def offer_die(ui: Ui, control: Control, die: OwnDie, resin: Resin, chosen: bool) -> None:
    look = ui.offer(control)
    ui.explain(control.rect, *aiming.die(die))
    widgets.ring(ui.canvas, control.rect, look)
    ui.canvas.panel(control.rect, Panel(WINE, INK, 9) if chosen else panels.INSET)
    draw_own_die(ui.canvas, inset(control.rect, 3), die, resin)
    if control.action is None:
        ui.canvas.panel(control.rect, Panel(PARCHMENT, None, 9, opacity=170))


class GoodsOffer(Scene):
    """A charm, a die or a drink is bought here, perhaps in exchange for one that the player has."""

    overlay = True

    def __init__(self, context: Context, run: Run, index: int, ware: Goods, then: Action) -> None:
        self._resin, self._run, self._index, self._ware, self._then = context.resin, run, index, ware, then
        self._selling: Possession | None = None
        self._obstacle = partial(fence.obstacle, run, index)
        can_trade = any(not self._obstacle(each) for each in fence.tradable(run, ware))
        self._must_trade = can_trade and bool(self._obstacle())
        self._may_trade = self._must_trade or (can_trade and isinstance(ware, DieWare))

    def _pick(self, sold: Possession) -> None:
        self._selling = None if sold == self._selling else sold

    def _buy(self) -> Transition:
        fence.buy(self._run, self._index, self._selling)
        return Pop(self._then)

    def _deal(self) -> Button:
        build, selling = self._run.build, self._selling
        if self._must_trade and selling is None:
            return Button("buy", fence_words.SWAP, None, fence_words.PICK_TO_SELL)
        obstacle, back = self._obstacle(selling), 0 if selling is None else resale(build, selling)
        note = fence_words.cost(self._ware.price - back, build.favours)
        if obstacle and obstacle is not Obstacle.TOO_DEAR:
            note = change_words.OBSTACLES[obstacle]
        return Button(
            "buy",
            fence_words.BUY if selling is None else fence_words.SWAP,
            None if obstacle else self._buy,
            note,
        )

    def _card_of(self, sold: Possession) -> Card:
        if isinstance(sold, int):
            return die_card(self._run.build.dice[sold])
        return drink_card(DRINKS[sold]) if sold in DRINKS else charm_card(charm_for(sold))

    def _advice(self) -> str:
        run, sold, ware = self._run, self._selling, self._ware
        if sold is not None:
            card = self._card_of(sold)
            return fence_words.selling(card.name, card.text.splitlines()[0], resale(run.build, sold))
        if self._must_trade:
            return NO_ROOM.get(self._obstacle() or Obstacle.TOO_DEAR, fence_words.MAY_TRADE)
        if isinstance(ware, CharmWare):
            return fence_words.when_all(run, charm_for(ware.id))
        return fence_words.MAY_SWAP_DIE if self._may_trade else ""

    def draw(self, ui: Ui) -> None:
        canvas, run, advice = ui.canvas, self._run, self._advice()
        card, dice = ware_card(run, self._ware), run.build.dice
        advice_height = (60 if canvas.portrait else 36) if advice else 1
        two_rows = (
            isinstance(self._ware, DieWare)
            and canvas.portrait
            and rows_for(dice, canvas.bounds.width - 32) > 1
        )
        trade_height = (2 * TOUCH + 4 if two_rows else 48) * self._may_trade
        meanings = glossary.explained(card.text)
        under = meanings_height(canvas, meanings) if canvas.portrait else 0
        height = 262 + advice_height + trade_height + under
        sheet = widgets.sheet(ui, fence_words.FOR_SALE, WIDE_SHEET if meanings else SHEET_WIDTH, height)
        body, foot = rows(sheet, REST, TOUCH + 4)
        if self._may_trade:
            body, row = rows(body, REST, trade_height, gap=3)
            self._offer_trades(ui, row)
        if meanings:
            beside = body.width * MEANINGS_SHARE
            body, aside = rows(body, REST, under) if canvas.portrait else columns(body, REST, beside)
            draw_meanings(canvas, aside, meanings)
        top, words = rows(body, REST, advice_height, gap=3)
        draw_card(canvas, top, card)
        canvas.text(advice, words, BODY, INK, wrap=True)
        draw_foot(ui, foot, self._deal())

    def _offer_trades(self, ui: Ui, rect: FRect) -> None:
        build = self._run.build
        if isinstance(self._ware, DieWare):
            for place, (cell, die) in enumerate(zip(dice_cells(rect, build.dice), build.dice, strict=True)):
                control = Control(f"die_{place}", cell, partial(self._pick, place))
                offer_die(ui, control, die, self._resin, place == self._selling)
            return
        if isinstance(self._ware, DrinkWare):
            drinks = [DRINKS[id_] for id_ in dict.fromkeys(self._run.drinks)]
            for cell, drink in zip(
                grid(within(rect, 56 * len(drinks), rect.height), len(drinks)), drinks, strict=True
            ):
                pick, chosen = partial(self._pick, drink.id), drink.id == self._selling
                widgets.button(
                    ui,
                    cell,
                    Button(
                        f"drink_{drink.id}",
                        drink.name,
                        pick,
                        chosen=chosen,
                        about=drink.text,
                        picture=drink.icon,
                    ),
                )
            return
        for cell, held in zip(slot_cells(rect), build.charms, strict=False):
            control = Control(f"charm_{held.id}", cell, partial(self._pick, held.id))
            offer_slot(ui, control, held, held.id == self._selling)
