"""A closer look at one of the fence's wares, where it is bought."""

from functools import partial

from pygame import FRect

from play.run.charms import charm_for
from play.run.dice import INLAYS
from play.run.shop import CharmWare, InlayWare, Obstacle, Recarving, Ware, fits, resale
from play.run.state import Run
from rules.dice import Face, OwnDie
from scenes.common.context import Context
from scenes.common.own_dice import draw_face, draw_own_die
from scenes.run.card import Card, Price, charm_card, draw_card
from scenes.run.slots import offer_slot, slot_cells
from sprites import panels
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import BODY, CAPTION, INK, PARCHMENT, PINE, SEPIA, TOUCH, WINE
from ui import entries, widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Pop, Scene
from ui.transition import Action, Transition
from ui.widgets import Button
from words.common import glossary, labels
from words.run import fence as fence_words
from words.table import aiming

SHEET_WIDTH, WIDE_SHEET = 600, 780
MEANINGS_SHARE = 0.4
MEANINGS_TYPE, MEANINGS_MARGIN = 14, 46
CANCEL = Button("cancel", labels.CANCEL, Pop)


def ware_card(run: Run, ware: Ware) -> Card:
    match ware:
        case CharmWare(id_):
            charm = charm_for(id_)
            tonight = fence_words.nights_for(run, charm)[:1] == [run.night_number]
            note = fence_words.when_next(run, charm)
            card = charm_card(charm)._replace(note=note, note_ink=PINE if tonight else WINE)
        case Recarving(number):
            name, text = fence_words.recarving(number), fence_words.recarving_text(number)
            card = Card(Face(number), name, text, fence_words.RECARVING)
        case InlayWare(setting):
            name, text, _ = INLAYS[setting]
            card = Card(f"inlay-{setting}", name, text, fence_words.INLAY)
    return card._replace(price=Price(ware.price, ware.price <= run.build.favours))


def _meanings_height(canvas: Canvas, meanings: str) -> float:
    """Return the height that the meanings of a ware's words need, at the full width of a sheet."""
    width = min(SHEET_WIDTH, canvas.bounds.width) - MEANINGS_MARGIN
    return 8 + entries.height_of(canvas, meanings, MEANINGS_TYPE, width)


def _draw_meanings(canvas: Canvas, rect: FRect, meanings: str) -> None:
    if meanings:
        canvas.panel(rect, panels.INSET)
        entries.draw_entries(canvas, inset(rect, 7, 4), meanings, MEANINGS_TYPE)


def _draw_foot(ui: Ui, rect: FRect, deal: Button) -> None:
    ready = deal.action is not None
    widgets.buttons(
        ui, rect, [CANCEL._replace(primary=not ready), deal._replace(primary=ready, weighty=True)]
    )


class CharmOffer(Scene):
    overlay = True

    def __init__(self, run: Run, index: int, ware: CharmWare, then: Action) -> None:
        self._run, self._index, self._ware, self._then = run, index, ware, then
        self._selling: str | None = None
        build, obstacle = run.build, partial(run.shop.obstacle, run.build, index)
        self._swapping = bool(obstacle()) and any(not obstacle(id_) for id_ in build.ids)

    def _pick(self, id_: str) -> None:
        self._selling = None if id_ == self._selling else id_

    def _buy(self) -> Transition:
        self._run.shop.buy_charm(self._run.build, self._index, self._selling)
        return Pop(self._then)

    def _deal(self) -> Button:
        build, selling = self._run.build, self._selling
        if self._swapping and not selling:
            return Button("buy", fence_words.SWAP, None, fence_words.PICK_TO_SELL)
        obstacle = self._run.shop.obstacle(build, self._index, selling)
        cost = fence_words.cost(self._ware.price - (resale(selling) if selling else 0), build.favours)
        label = fence_words.SWAP if selling else fence_words.BUY
        note = fence_words.SOLD if obstacle is Obstacle.GONE else cost
        return Button("buy", label, None if obstacle else self._buy, note)

    def _advice(self) -> str:
        run, charm = self._run, charm_for(self._ware.id)
        if self._selling:
            return fence_words.selling(charm_for(self._selling), resale(self._selling))
        if self._swapping:
            return fence_words.SLOTS_FULL if run.build.full else fence_words.MAY_TRADE
        return fence_words.when_all(run, charm)

    def draw(self, ui: Ui) -> None:
        canvas, run, advice = ui.canvas, self._run, self._advice()
        card = ware_card(run, self._ware)
        advice_height = (60 if canvas.portrait else 42) if advice else 1
        height = 256 + advice_height + (58 if self._swapping else 0)
        meanings = glossary.explained(card.text)
        under = _meanings_height(canvas, meanings) if canvas.portrait else 0
        sheet = widgets.sheet(
            ui, fence_words.FOR_SALE, WIDE_SHEET if meanings else SHEET_WIDTH, height + under
        )
        body, foot = rows(sheet, REST, TOUCH + 4)
        if meanings:
            beside = body.width * MEANINGS_SHARE
            body, aside = rows(body, REST, under) if canvas.portrait else columns(body, REST, beside)
            _draw_meanings(canvas, aside, meanings)
        if self._swapping:
            body, slots = rows(body, REST, 52)
            for cell, held in zip(slot_cells(slots), run.build.charms, strict=False):
                control = Control(f"charm_{held.id}", cell, partial(self._pick, held.id))
                offer_slot(ui, control, held, held.id == self._selling)
        top, words = rows(body, REST, advice_height, gap=3)
        draw_card(canvas, top, card)
        canvas.text(advice, words, BODY, INK, wrap=True)
        _draw_foot(ui, foot, self._deal())


class Workbench(Scene):
    """At the workbench the player chooses a die, and then which of its faces is to be recarved or set."""

    overlay = True

    def __init__(
        self, context: Context, run: Run, index: int, ware: Recarving | InlayWare, then: Action
    ) -> None:
        self._resin, self._run, self._index, self._ware, self._then = context.resin, run, index, ware, then
        self._die = next((place for place, die in enumerate(run.build.dice) if self._suits(die)), 0)
        self._picked: tuple[int, int] | None = None
        """This is the chosen die, counted from 0, and its side, counted from 1."""

    def _suits(self, die: OwnDie) -> bool:
        return any(fits(self._ware, die, side) for side in range(1, die.sides + 1))

    def _open(self, die: int) -> None:
        self._die, self._picked = die, None

    def _pick(self, die: int, side: int) -> None:
        self._picked = (die, side)

    def _buy(self, die: int, side: int) -> Transition:
        self._run.shop.buy_work(self._run.build, self._index, die, side)
        return Pop(self._then)

    def _deal(self) -> Button:
        build = self._run.build
        deal = Button("buy", fence_words.WORK_IT, None, fence_words.cost(self._ware.price, build.favours))
        if self._run.shop.obstacle(build, self._index):
            return deal
        if self._picked is None:
            return deal._replace(note=fence_words.PICK_A_FACE)
        return deal._replace(action=partial(self._buy, *self._picked))

    def draw(self, ui: Ui) -> None:
        canvas, card = ui.canvas, ware_card(self._run, self._ware)
        meanings = glossary.explained(f"{card.tag}. {card.text}")
        under = _meanings_height(canvas, meanings)
        sheet = widgets.sheet(ui, card.name, SHEET_WIDTH + 30, under + (490 if canvas.portrait else 350))
        text, aside, body, foot = rows(sheet, 40 if canvas.portrait else 22, under, REST, TOUCH + 4, gap=4)
        _draw_meanings(canvas, aside, meanings)
        canvas.text(card.text, text, BODY, INK, wrap=True)
        faces, preview = rows(body, 166, REST) if canvas.portrait else columns(body, 370, REST, gap=14)
        dice, faces = rows(within(faces, faces.width, 54 + faces.width / 3), TOUCH, REST, gap=1)
        self._offer_dice(ui, dice)
        self._offer_faces(ui, faces)
        self._draw_preview(canvas, within(preview, 240, 130))
        _draw_foot(ui, foot, self._deal())

    def _offer_dice(self, ui: Ui, rect: FRect) -> None:
        dice = self._run.build.dice
        for place, (cell, die) in enumerate(zip(grid(rect, len(dice), gap=2), dice, strict=True)):
            open_ = partial(self._open, place) if self._suits(die) else None
            look = ui.offer(Control(f"die_{place}", cell, open_, fence_words.TOO_SMALL, repeats=True))
            ui.explain(cell, *aiming.die(die))
            widgets.ring(ui.canvas, cell, look)
            ui.canvas.panel(cell, Panel(WINE, INK, 9) if place == self._die else panels.INSET)
            draw_own_die(ui.canvas, inset(cell, 3), die, self._resin)
            if open_ is None:
                ui.canvas.panel(cell, Panel(PARCHMENT, None, 9, opacity=170))

    def _offer_faces(self, ui: Ui, rect: FRect) -> None:
        canvas, die = ui.canvas, self._run.build.dice[self._die]
        for side, (cell, face) in enumerate(zip(grid(rect, 6, 2, gap=0), die.faces, strict=False), 1):
            pick = partial(self._pick, self._die, side) if fits(self._ware, die, side) else None
            look = ui.offer(Control(f"face_{self._die}_{side}", cell, pick, fence_words.SO_ALREADY))
            widgets.ring(canvas, cell, look)
            if self._picked == (self._die, side):
                canvas.panel(cell, Panel(WINE, None, 12))
            draw_face(canvas, inset(cell, 3 if look.hovered and pick else 5), face, self._resin)
            if pick is None:
                canvas.panel(inset(cell, 2), Panel(PARCHMENT, None, 9, opacity=170))

    def _draw_preview(self, canvas: Canvas, rect: FRect) -> None:
        if self._picked is None:
            canvas.text(fence_words.PICK_HINT, rect, BODY, SEPIA, wrap=True)
            return
        die, side = self._run.build.dice[self._die], self._picked[1]
        face = die.faces[side - 1]
        worked = self._ware.worked(face)
        change, upshot = rows(rect, REST, 40, gap=2)
        before, arrow, after = columns(change, REST, 26, REST)
        canvas.picture("glyph-right", arrow.move(0, 8), WINE)
        for cell, name, shown in ((before, fence_words.BEFORE, face), (after, fence_words.AFTER, worked)):
            label, picture = rows(cell, 16, REST, gap=2)
            canvas.text(name, label, CAPTION, SEPIA)
            draw_face(canvas, picture, shown, self._resin)
        text = fence_words.average(die, die.with_face(side, worked))
        if face.setting and face.setting is not worked.setting:
            text = fence_words.replaces(INLAYS[face.setting].name)
        canvas.text(text, upshot, BODY.sized(16), INK, wrap=True)
