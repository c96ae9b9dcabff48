"""Spending favours between nights."""

from functools import partial
from itertools import zip_longest
from math import sin
from typing import NamedTuple

from pygame import FRect

from play.run.build import SLOTS
from play.run.shop import CHARMS_ON_OFFER, CharmWare, Ware
from play.run.state import Run
from scenes.common import chrome, sets
from scenes.common.context import Context
from scenes.common.own_dice import draw_dice
from scenes.run import nights
from scenes.run.card import offer_card
from scenes.run.pouch import Pouch, Tab
from scenes.run.slots import CharmDrag, draw_slot, offer_slot, slot_cells
from scenes.run.wares import CharmOffer, Workbench, ware_card
from sprites import panels
from sprites.canvas import LEFT, Canvas
from sprites.theme import BODY, CAPTION, DUST, GOLD, HEADING, TOUCH
from ui import widgets
from ui.controls import Control, Ui
from ui.intents import Intent
from ui.layout import REST, columns, grid, inset, rows
from ui.particles import Particles
from ui.scene import Push, Scene
from ui.transition import Action, Transition
from ui.widgets import Button
from words.common import characters, glossary
from words.run import build as build_words
from words.run import fence as fence_words
from words.run import guide, remarks
from words.run import nights as night_words

WORKS = 2
"""A stall ends with this many works on dice, a recarving and an inlay. One from format 1 has only charms."""
FAVOURS_WIDTH = 104
MAGPIE_WIDTH, MAGPIE_HEIGHT = 320, 334


class Layout(NamedTuple):
    speaker: FRect | None
    charms: FRect
    works: FRect
    nights: FRect
    slots: FRect
    dice: FRect
    buttons: FRect


def _layout(canvas: Canvas, body: FRect) -> Layout:
    roomy, speaker = chrome.roomy(canvas), None
    if canvas.portrait:
        if roomy:
            speaker, body = rows(body, 120, REST)
        charms, works, ahead, build, buttons = rows(body, REST, 92, 80 if roomy else 72, 48, 48)
        slots, dice = columns(build, SLOTS * 47, REST)
        return Layout(speaker, charms, works, ahead, slots, dice, buttons)
    stall, ahead, foot = rows(body, REST, 80 if roomy else TOUCH, 62 if roomy else 46)
    if roomy:
        speaker, stall = columns(stall, stall.width * 0.27, REST, gap=8)
    charms, works = columns(stall, REST, stall.width * (0.25 if roomy else 0.29))
    slots, dice, buttons = columns(foot, SLOTS * (foot.height + 2), foot.height * 2.7, REST)
    return Layout(speaker, charms, works, ahead, slots, dice, buttons)


class Fence(Scene):
    def __init__(self, context: Context, run: Run, onward: Action) -> None:
        self._context, self._run, self._onward = context, run, onward
        self._drag = CharmDrag(context, run.build)
        self._particles = Particles()
        self._particles.calm = context.settings.reduced_motion
        self._slots: list[FRect] = []
        self._dice = FRect()
        """These remember where the slots and the dice were drawn, so that a purchase can sparkle there."""
        self._line = guide.FENCE if run.guided and run.night_number == 2 else remarks.magpie_greets(run)

    @property
    def lively(self) -> bool:
        return self._particles.active or self._drag.active

    def handle(self, intent: Intent) -> Transition | None:
        self._drag.handle(intent)
        return super().handle(intent)

    def update(self, seconds: float) -> Transition | None:
        self._particles.update(seconds)
        return None

    def _speech(self) -> str:
        build = self._run.build
        if self._run.night.seals_a_charm and build.charms:
            return characters.seal_tip(build.charms[0].charm.name)
        return self._line

    def _say(self, lines: tuple[str, ...], sound: str) -> None:
        self._line = characters.pick(lines)
        self._context.sounds.play(sound)

    def _bought(self, id_: str) -> None:
        self._say(characters.BOUGHT, "charm")
        self._particles.burst("spark", self._slots[self._run.build.place_of(id_)].center, 14, 60)

    def _worked(self) -> None:
        self._say(characters.WORKED, "crowbar")
        self._particles.burst("spark", self._dice.center, 14, 60)

    def _look_at(self, index: int, ware: Ware) -> Transition:
        run = self._run
        if isinstance(ware, CharmWare):
            return Push(CharmOffer(run, index, ware, partial(self._bought, ware.id)))
        return Push(Workbench(self._context, run, index, ware, self._worked))

    def _reroll(self) -> None:
        self._run.shop.reroll(self._run.build)
        self._say(characters.REROLLED, "rattle")

    def _open_pouch(self, tab: Tab, charm: str | None = None) -> Transition:
        return Push(Pouch(self._context, self._run, tab, charm))

    def _leave(self) -> Transition | None:
        self._run.leave_fence()
        return self._onward()

    def draw(self, ui: Ui) -> None:
        canvas, run = ui.canvas, self._run
        layout = _layout(canvas, chrome.body_of(canvas))
        self._draw_corner(ui, layout.speaker)
        head = chrome.header(ui, self._context)
        self._draw_head(ui, head, with_speech=not layout.speaker and not canvas.portrait)
        self._offer_wares(ui, layout)
        nights.offer_nights(ui, layout.nights, run, nights.coming(run, 2 if canvas.portrait else 4))
        self._offer_build(ui, layout)
        price, favours = run.shop.reroll_price, run.build.favours
        reroll = self._reroll if price <= favours else None
        buttons = [
            Button(
                "reroll", fence_words.REROLL, reroll, fence_words.reroll_cost(price, favours), weighty=True
            ),
            Button(
                "next_night", night_words.night(run.night_number), self._leave, primary=True, weighty=True
            ),
        ]
        widgets.buttons(ui, layout.buttons, buttons, widest=layout.buttons.width)
        self._drag.draw(canvas)
        self._particles.draw(canvas)

    def _draw_corner(self, ui: Ui, rect: FRect | None) -> None:
        """Draw Magpie's corner behind the wares, and Magpie herself if there is room."""
        shot = sets.shot_in(rect or ui.canvas.bounds, MAGPIE_WIDTH, height=MAGPIE_HEIGHT)
        sets.draw_set(ui.canvas, sets.Set.CORNER, shot.view)
        if rect:
            sets.draw_bust(ui.canvas, shot, "fence", (0, 1.5 * sin(1.6 * self._context.idle_time(ui))))
            sets.draw_speech(ui, shot.speech, characters.FENCE, self._speech())

    def _draw_head(self, ui: Ui, rect: FRect, with_speech: bool) -> None:
        canvas = ui.canvas
        title, purse = columns(rect, REST, FAVOURS_WIDTH)
        if with_speech:
            title, speech = columns(title, 128, REST)
            canvas.panel(speech, panels.SHADE)
            canvas.text(
                characters.quoted(self._speech()),
                inset(speech, 5, 1),
                BODY.sized(15),
                align=LEFT,
                wrap=True,
                outlined=True,
            )
        chrome.heading(canvas, title, fence_words.TITLE)
        canvas.panel(purse, panels.PLAQUE)
        ui.explain(purse, fence_words.FAVOURS, glossary.explained(fence_words.FAVOURS))
        icon, figure = columns(inset(purse, 5, 3), 34, REST, gap=2)
        label, count = rows(figure, 13, REST, gap=0)
        canvas.picture("favour", icon)
        canvas.text(fence_words.FAVOURS, label, CAPTION, DUST)
        canvas.text(str(self._run.build.favours), count, HEADING.sized(26), GOLD)

    def _offer_wares(self, ui: Ui, layout: Layout) -> None:
        canvas, wares = ui.canvas, self._run.shop.wares
        if len(wares) == CHARMS_ON_OFFER + WORKS:
            charms, count = layout.charms, CHARMS_ON_OFFER
            works = grid(layout.works, WORKS) if canvas.portrait else grid(layout.works, 1, WORKS)
        else:
            charms, count, works = layout.charms.union(layout.works), max(CHARMS_ON_OFFER, len(wares)), []
        cells = [*(grid(charms, 1, count) if canvas.portrait else grid(charms, count)), *works]
        for index, (cell, ware) in enumerate(zip_longest(cells, wares)):
            if ware:
                control = Control(f"ware_{index}", cell, partial(self._look_at, index, ware))
                offer_card(ui, control, ware_card(self._run, ware))
            else:
                canvas.panel(cell, panels.SHADE._replace(opacity=200))
                canvas.text(fence_words.SOLD, cell, HEADING, DUST)

    def _offer_build(self, ui: Ui, layout: Layout) -> None:
        canvas, build = ui.canvas, self._run.build
        self._slots, self._dice = slot_cells(layout.slots), layout.dice
        for control, held in self._drag.controls(ui, self._slots, partial(self._open_pouch, Tab.CHARMS)):
            offer_slot(ui, control, held)
        if self._run.night.seals_a_charm and build.charms:
            first = self._slots[0]
            canvas.picture("locked", FRect(first.center, (first.width / 2, first.height / 2)))
        for cell in self._slots[len(build.charms) :]:
            draw_slot(canvas, cell, None)
        look = ui.offer(Control("dice", layout.dice, partial(self._open_pouch, Tab.DICE)))
        widgets.ring(canvas, layout.dice, look)
        canvas.panel(layout.dice, panels.PLAQUE)
        ui.explain(layout.dice, build_words.DICE, build_words.about_dice(build.dice))
        draw_dice(canvas, inset(layout.dice, 3 if look.hovered else 4), build.dice, self._context.resin)
