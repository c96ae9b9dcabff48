"""Everything that the player has with them, and what is in force tonight."""

from enum import StrEnum, auto
from functools import partial

from pygame import FRect

from play.run.bosses import boss_of
from play.run.build import SLOTS
from play.run.charms import charm_for
from play.run.dice import INLAYS
from play.run.shop import resale
from play.run.state import Phase, Run
from rules.dice import Face
from scenes.common import chrome
from scenes.common.context import Context
from scenes.common.own_dice import draw_every_face
from scenes.overlays.menu import confirm
from scenes.run.card import Card, card_cells, character_card, offer_card, show_card, table_card
from scenes.run.nights import boss_card
from scenes.run.slots import CharmDrag, held_card
from sprites import panels
from sprites.theme import BODY, CAPTION, INK, SEPIA, STRONG, TOUCH, WINE
from ui import widgets
from ui.controls import Ui
from ui.intents import Intent
from ui.layout import REST, columns, grid, rows, within
from ui.scene import Pop, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.run import build as build_words

WIDTH, HEIGHT, UPRIGHT_HEIGHT = 820, 460, 720
ADVICE, UPRIGHT_ADVICE = 18, 34


class Tab(StrEnum):
    TONIGHT = auto()
    CHARMS = auto()
    DICE = auto()
    SLEIGHTS = auto()


NAMES = {
    Tab.TONIGHT: build_words.TONIGHT,
    Tab.CHARMS: build_words.CHARMS,
    Tab.DICE: build_words.DICE,
    Tab.SLEIGHTS: build_words.SLEIGHTS,
}


class Pouch(Scene):
    overlay = True

    def __init__(self, context: Context, run: Run, tab: Tab = Tab.TONIGHT, charm: str | None = None) -> None:
        self._context, self._run, self._tab, self._chosen = context, run, tab, charm
        self._at_fence = run.phase is Phase.FENCE
        self._tabs = [Tab.CHARMS, Tab.DICE] if self._at_fence else list(Tab)
        self._drag = CharmDrag(context, run.build)

    @property
    def lively(self) -> bool:
        return self._drag.active

    def handle(self, intent: Intent) -> Transition | None:
        self._drag.handle(intent)
        return super().handle(intent)

    def _open(self, index: int) -> None:
        self._tab = self._tabs[index]

    def _choose(self, id_: str) -> None:
        self._chosen = id_

    def _ask_sell(self, id_: str) -> Transition:
        def sell() -> None:
            self._run.shop.sell(self._run.build, id_)
            self._context.sounds.play("coins")

        return confirm("confirm_sell", build_words.ask_sell(charm_for(id_), resale(id_)), sell)

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        sheet = widgets.sheet(ui, build_words.POUCH, WIDTH, UPRIGHT_HEIGHT if canvas.portrait else HEIGHT)
        head, body, foot = rows(sheet, TOUCH, REST, TOUCH, gap=5)
        names = {f"tab_{tab}": NAMES[tab] for tab in self._tabs}
        chrome.tabs(ui, head, names, self._tabs.index(self._tab), self._open)
        buttons = []
        match self._tab:
            case Tab.TONIGHT:
                _draw_cards(ui, body, self._tonight())
            case Tab.CHARMS:
                buttons = self._draw_charms(ui, body)
            case Tab.DICE:
                self._draw_dice(ui, body)
            case Tab.SLEIGHTS:
                self._draw_sleights(ui, body)
        widgets.buttons(ui, foot, [*buttons, Button("done", labels.DONE, Pop, primary=True)], widest=190)
        self._drag.draw(canvas)

    def _tonight(self) -> list[Card]:
        run, cards = self._run, []
        if run.phase is Phase.PLAY:
            cards.append(table_card(run.offer))
        if boss := boss_of(run.night):
            cards.append(boss_card(boss))
        return [*cards, character_card(run.character, build_words.YOU)]

    def _draw_charms(self, ui: Ui, rect: FRect) -> list[Button]:
        """Draw the player's charms, and return the buttons for the chosen one."""
        canvas, run, build = ui.canvas, self._run, self._run.build
        if not build.charms:
            canvas.text(build_words.NO_CHARMS, rect, BODY, SEPIA, wrap=True)
            return []
        chosen = self._chosen if self._chosen in build.ids else build.ids[0]
        row, advice = rows(rect, REST, UPRIGHT_ADVICE if canvas.portrait else ADVICE, gap=2)
        cells = card_cells(canvas, row, SLOTS)
        for cell in cells[len(build.charms) :]:
            canvas.panel(cell, panels.INSET)
            canvas.text(build_words.EMPTY_SLOT, cell, CAPTION, SEPIA)
        for control, held in self._drag.controls(ui, cells, self._choose, run.betting):
            offer_card(ui, control, held_card(run, held), held.id == chosen)
        canvas.text(build_words.ORDER, advice, STRONG.sized(15), SEPIA, wrap=True)
        moves = [
            self._move("earlier", build_words.EARLIER, chosen, -1, build_words.IS_FIRST),
            self._move("later", build_words.LATER, chosen, 1, build_words.IS_LAST),
        ]
        price = build_words.favours(resale(chosen))
        sell = Button("sell", build_words.SELL, partial(self._ask_sell, chosen), price)
        return [*moves, sell] if self._at_fence else moves

    def _move(self, id_: str, label: str, charm: str, step: int, at_end: str) -> Button:
        build = self._run.build
        place = build.place_of(charm) + step
        if not self._run.betting:
            return Button(id_, label, None, build_words.IN_MID_ROUND)
        if place not in range(len(build.charms)):
            return Button(id_, label, None, at_end)

        def move() -> None:
            self._chosen = charm
            build.move(charm, place)

        return Button(id_, label, move)

    def _draw_dice(self, ui: Ui, rect: FRect) -> None:
        canvas, run = ui.canvas, self._run
        dice = run.build.dice if self._at_fence else run.dice
        settings = {face.setting for die in dice for face in die.faces}
        cards = [
            Card(f"inlay-{each}", inlay.name, inlay.text)
            for each, inlay in INLAYS.items()
            if each in settings
        ]
        left, legend = (
            rows(rect, REST, rect.height * 0.5)
            if canvas.portrait
            else columns(rect, REST, rect.width * 0.38, gap=14)
        )
        faces, note = rows(left, REST, ADVICE, gap=2)
        draw_every_face(canvas, faces, dice, self._context.resin)
        if dice != run.build.dice:
            canvas.text(build_words.SHAVED, note, STRONG.sized(15), WINE)
        if not cards:
            canvas.text(build_words.NOTHING_SET, legend, BODY, INK, wrap=True)
            return
        cells = grid(within(legend, legend.width, 80 * len(cards)), 1, len(cards), gap=2)
        for cell, card in zip(cells, cards, strict=True):
            show_card(ui, cell, card)

    def _draw_sleights(self, ui: Ui, rect: FRect) -> None:
        tonight, barred = self._run.tonight, self._run.night.tips_barred
        tip = build_words.BARRED if barred else build_words.TIP_PRICE
        risk = build_words.NEVER_RISKS if tonight.eye is None else build_words.risk(tonight.eye)
        cards = [
            Card("sleight", build_words.FLICK, build_words.FLICK_TEXT, build_words.FLICK_PRICE),
            Card(Face(6), build_words.TIP, build_words.TIP_TEXT, tip, faded=barred),
            Card("eye", build_words.RISK, risk, build_words.ALWAYS_OPEN, faded=tonight.eye is None),
        ]
        body, left = rows(rect, REST, UPRIGHT_ADVICE if ui.canvas.portrait else ADVICE, gap=2)
        _draw_cards(ui, body, cards)
        ui.canvas.text(
            build_words.sleights_left(tonight.sleights, self._run.sleights_held), left, STRONG, INK, wrap=True
        )


def _draw_cards(ui: Ui, rect: FRect, cards: list[Card]) -> None:
    canvas = ui.canvas
    row = within(rect, rect.width if canvas.portrait else 270 * len(cards), rect.height)
    for cell, card in zip(card_cells(canvas, row, len(cards), 170), cards, strict=True):
        show_card(ui, cell, card)
