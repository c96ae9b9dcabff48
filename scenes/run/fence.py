"""Spending favours between nights."""

from functools import partial
from itertools import zip_longest
from math import sin
from typing import NamedTuple

from pygame import FRect

from play.run import fence
from play.run.build import SLOTS
from play.run.content.charms import charm_for
from play.run.shop import CHARMS_ON_OFFER, CharmWare, DrinkWare, Goods, Ware
from play.run.state import Run
from scenes.common import chrome, sets
from scenes.common.context import Context
from scenes.run import nights
from scenes.run.card import offer_card
from scenes.run.holdings import Holdings
from scenes.run.wares import GoodsOffer, ware_card
from scenes.run.workbench import Workbench
from sprites import panels
from sprites.canvas import LEFT, Canvas
from sprites.theme import BODY, DUST, HEADING, TOUCH
from ui import widgets
from ui.controls import Control, Ui
from ui.intents import Intent
from ui.layout import REST, columns, grid, inset, rows
from ui.particles import Particles
from ui.scene import Push, Scene
from ui.transition import Action, Transition
from ui.widgets import Button
from words.common import characters
from words.run import fence as fence_words
from words.run import guide, remarks
from words.run import nights as night_words

OTHERS = 4
"""A stall ends with this many smaller wares. One from an earlier release has two, or only charms."""
MAGPIE_WIDTH, MAGPIE_HEIGHT = 320, 334


class Layout(NamedTuple):
    speaker: FRect | None
    speech: FRect | None
    """Where Magpie is heard if there is no room to see her. With neither, she is heard in the header."""
    charms: FRect
    others: FRect
    nights: FRect
    slots: FRect
    dice: FRect
    buttons: FRect


def _layout(canvas: Canvas, body: FRect) -> Layout:
    roomy, speaker = chrome.roomy(canvas), None
    if canvas.portrait:
        top, charms, others, ahead, build, buttons = rows(
            body, 120 if roomy else 40, REST, 92 if roomy else 78, 80 if roomy else TOUCH, 48, 48, gap=5
        )
        slots, dice = columns(build, SLOTS * 47, REST)
        speaker, speech = (top, None) if roomy else (None, top)
        return Layout(speaker, speech, charms, others, ahead, slots, dice, buttons)
    stall, ahead, foot = rows(body, REST, 72 if roomy else TOUCH, 62 if roomy else 46)
    if roomy:
        speaker, stall = columns(stall, stall.width * 0.21, REST, gap=8)
    charms, others = columns(stall, REST, stall.width * (0.36 if roomy else 0.31))
    slots, dice, buttons = columns(foot, SLOTS * (foot.height + 2), foot.height * 3, REST)
    return Layout(speaker, None, charms, others, ahead, slots, dice, buttons)


class Fence(Scene):
    def __init__(self, context: Context, run: Run, onward: Action) -> None:
        self._context, self._run, self._onward = context, run, onward
        self._holdings = Holdings(context, run)
        self._particles = Particles()
        self._particles.calm = context.settings.reduced_motion
        self._line = guide.FENCE if run.guided and run.night_number == 2 else remarks.magpie_greets(run)

    @property
    def lively(self) -> bool:
        return self._particles.active or self._holdings.drag.active

    def handle(self, intent: Intent) -> Transition | None:
        self._holdings.drag.handle(intent)
        return super().handle(intent)

    def update(self, seconds: float) -> Transition | None:
        self._particles.update(seconds)
        return None

    def _speech(self) -> str:
        if sealed := self._run.sealed_at_dusk:
            return characters.seal_tip(charm_for(sealed).name)
        return self._line

    def _say(self, lines: tuple[str, ...], sound: str) -> None:
        self._line = characters.pick(lines)
        self._context.sounds.play(sound)

    def _bought(self, ware: Ware) -> None:
        holdings = self._holdings
        self._say(
            *((characters.BOUGHT, "charm") if isinstance(ware, Goods) else (characters.WORKED, "crowbar"))
        )
        place = holdings.purse if isinstance(ware, DrinkWare) else holdings.dice
        if isinstance(ware, CharmWare):
            place = holdings.slots[self._run.build.place_of(ware.id)]
        self._particles.burst("spark", place.center, 14, 60)
        self._context.profile.arcade.notice(self._run)

    def _look_at(self, index: int, ware: Ware) -> Transition:
        context, run, bought = self._context, self._run, partial(self._bought, ware)
        if isinstance(ware, Goods):
            return Push(GoodsOffer(context, run, index, ware, bought))
        return Push(Workbench(context, run, index, ware, bought))

    def _reroll(self) -> None:
        fence.reroll(self._run)
        self._context.profile.arcade.notice(self._run)
        self._say(characters.REROLLED, "rattle")

    def _leave(self) -> Transition | None:
        self._run.leave_fence()
        return self._onward()

    def draw(self, ui: Ui) -> None:
        canvas, run = ui.canvas, self._run
        layout = _layout(canvas, chrome.body_of(canvas))
        self._draw_corner(ui, layout.speaker)
        head = chrome.header(ui, self._context)
        self._draw_head(ui, self._holdings.draw_purse(ui, head), layout)
        self._offer_wares(ui, layout)
        nights.offer_nights(ui, layout.nights, run, nights.coming(run, 2 if canvas.portrait else 4))
        self._holdings.offer_build(ui, layout.slots, layout.dice)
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
        self._holdings.drag.draw(canvas)
        self._particles.draw(canvas)

    def _draw_corner(self, ui: Ui, rect: FRect | None) -> None:
        """Draw Magpie's corner behind the wares, and Magpie herself if there is room."""
        shot = sets.shot_in(rect or ui.canvas.bounds, MAGPIE_WIDTH, height=MAGPIE_HEIGHT)
        sets.draw_set(ui.canvas, sets.Set.CORNER, shot.view)
        if rect:
            sets.draw_bust(ui.canvas, shot, "fence", (0, 1.5 * sin(1.6 * self._context.idle_time(ui))))
            sets.draw_speech(ui, shot.speech, characters.FENCE, self._speech())

    def _draw_head(self, ui: Ui, title: FRect, layout: Layout) -> None:
        canvas, speech = ui.canvas, layout.speech
        if not (layout.speaker or speech):
            title, speech = columns(title, 112, REST)
        if speech:
            canvas.panel(speech, panels.SHADE)
            line = characters.quoted(self._speech())
            canvas.text(line, inset(speech, 5, 1), BODY.sized(15), align=LEFT, wrap=True, outlined=True)
        chrome.heading(canvas, title, fence_words.TITLE)

    def _offer_wares(self, ui: Ui, layout: Layout) -> None:
        canvas, wares = ui.canvas, self._run.shop.wares
        if len(wares) > CHARMS_ON_OFFER + 1:
            charms, count = layout.charms, CHARMS_ON_OFFER
            others = grid(layout.others, OTHERS, gap=4) if canvas.portrait else grid(layout.others, 2, 2)
            del others[len(wares) - count :]
        else:
            charms, count, others = layout.charms.union(layout.others), max(CHARMS_ON_OFFER, len(wares)), []
        cells = [*(grid(charms, 1, count, gap=4) if canvas.portrait else grid(charms, count)), *others]
        for index, (cell, ware) in enumerate(zip_longest(cells, wares)):
            if ware:
                control = Control(f"ware_{index}", cell, partial(self._look_at, index, ware))
                offer_card(ui, control, ware_card(self._run, ware))
            else:
                canvas.panel(cell, panels.SHADE._replace(opacity=200))
                canvas.text(fence_words.SOLD, cell, HEADING, DUST)
