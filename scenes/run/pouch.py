"""Everything that the player has with them, and what is in force tonight."""

from enum import StrEnum, auto
from functools import partial

from pygame import FRect

from play.run import fence
from play.run.build import SLOTS
from play.run.content.bosses import boss_of
from play.run.content.charms import charm_for
from play.run.content.pacts import pacts_for
from play.run.content.stakes import STAKES
from play.run.position import Phase
from play.run.powers import Rule
from play.run.shop import Possession, resale, sale
from play.run.state import Run
from rules.dice import Face
from scenes.common import chrome
from scenes.common.context import Context
from scenes.common.own_dice import dice_cells, draw_faces, rows_for
from scenes.overlays.menu import confirm
from scenes.run.card import (
    Card,
    card_cells,
    character_card,
    charm_card,
    condition_card,
    die_card,
    offer_card,
    show_card,
    table_card,
)
from scenes.run.nights import boss_card
from scenes.run.slots import CharmDrag, held_card
from scenes.run.wares import offer_die
from sprites import panels
from sprites.theme import BODY, CAPTION, INK, SEPIA, STRONG, TOUCH, WINE
from ui import widgets
from ui.controls import Control, Ui
from ui.intents import Intent
from ui.layout import REST, columns, rows, within
from ui.scene import Pop, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.run import build as build_words
from words.table import aiming

WIDTH, HEIGHT, UPRIGHT_HEIGHT = 820, 460, 720
CARDS_A_PAGE = 3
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
        self._may_sell = run.phase in (Phase.FENCE, Phase.PATRON)
        self._tabs = [Tab.CHARMS, Tab.DICE] if self._may_sell else list(Tab)
        self._die, self._pager = 0, widgets.Pager()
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

    def _open_die(self, place: int) -> None:
        self._die = place

    def _sell_buttons(self, sold: Possession, card: Card) -> list[Button]:
        run = self._run
        price = resale(run.build, sold)

        def sell() -> None:
            fence.sell(run, sold)
            self._context.sounds.play("coins")

        if not self._may_sell:
            return []
        if run.build.obstacle_to(sale(run.build, sold)):
            return [Button("sell", build_words.SELL, None, build_words.TOO_FEW_DICE)]
        question = build_words.ask_sell(card.name, card.text.splitlines()[0], price)
        return [
            Button(
                "sell",
                build_words.SELL,
                partial(confirm, "confirm_sell", question, sell),
                build_words.favours(price),
            )
        ]

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        sheet = widgets.sheet(ui, build_words.POUCH, WIDTH, UPRIGHT_HEIGHT if canvas.portrait else HEIGHT)
        head, body, foot = rows(sheet, TOUCH, REST, TOUCH, gap=5)
        names = {f"tab_{tab}": NAMES[tab] for tab in self._tabs}
        chrome.tabs(ui, head, names, self._tabs.index(self._tab), self._open)
        buttons = []
        match self._tab:
            case Tab.TONIGHT:
                cards = self._tonight()
                pages, foot = columns(foot, REST, REST) if len(cards) > CARDS_A_PAGE else (foot, foot)
                _draw_cards(
                    ui, body, [cards[at] for at in self._pager.show(ui, pages, len(cards), CARDS_A_PAGE)]
                )
            case Tab.CHARMS:
                buttons = self._draw_charms(ui, body)
            case Tab.DICE:
                buttons = self._draw_dice(ui, body)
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
        cards += [condition_card(pact, build_words.PACT) for pact in pacts_for(run.build.pacts)]
        cards += [condition_card(toll, build_words.TOLL, "locked") for toll in run.tolls]
        if run.challenge:
            cards.append(condition_card(run.challenge, build_words.CHALLENGE, "laurel"))
        stakes = (condition_card(level, build_words.STAKES, "chip") for level in STAKES[1 : run.stakes + 1])
        return [*cards, character_card(run.character, build_words.YOU), *stakes]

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
        return [*moves, *self._sell_buttons(chosen, charm_card(charm_for(chosen)))]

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

    def _draw_dice(self, ui: Ui, rect: FRect) -> list[Button]:
        """Draw the dice and all about the chosen one, and return its buttons."""
        canvas, run, resin = ui.canvas, self._run, self._context.resin
        dice = run.build.dice if self._may_sell else run.dice
        chosen, side = min(self._die, len(dice) - 1), 60 if chrome.roomy(canvas) else TOUCH + 2
        row, faces, about = rows(
            rect, side * rows_for(dice, rect.width), min(40, rect.width / 12, rect.height / 6), REST
        )
        for place, (cell, die) in enumerate(zip(dice_cells(row, dice), dice, strict=True)):
            control = Control(f"die_{place}", cell, partial(self._open_die, place), repeats=True)
            offer_die(ui, control, die, resin, place == chosen)
        die, card = dice[chosen], die_card(dice[chosen])
        draw_faces(canvas, faces, die, resin)
        if die != run.build.dice[chosen]:
            card = card._replace(tag=build_words.AS_THROWN, tag_ink=WINE)
        about.height = min(about.height, 170)
        show_card(
            ui, within(about, 560, about.height), card._replace(text=aiming.die(die)[1], lists_faces=False)
        )
        return self._sell_buttons(chosen, card)

    def _draw_sleights(self, ui: Ui, rect: FRect) -> None:
        tonight, barred = self._run.tonight, Rule.NO_TIPS in self._run.resolved.rules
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
