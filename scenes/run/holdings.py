"""What the player has, along the edges of the fence's screen and a patron's."""

from functools import partial

from pygame import FRect

from play.run.content.drinks import DRINKS
from play.run.state import Run
from scenes.common.context import Context
from scenes.common.own_dice import draw_dice
from scenes.run.pouch import Pouch, Tab
from scenes.run.slots import CharmDrag, draw_slot, offer_slot, slot_cells
from sprites import panels
from sprites.theme import CAPTION, DUST, GOLD, HEADING
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, inset, rows
from ui.scene import Push
from ui.transition import Transition
from words.common import glossary
from words.run import build as build_words
from words.run import fence as fence_words

FAVOURS_WIDTH, DRINK_WIDTH = 96, 28


class Holdings:
    def __init__(self, context: Context, run: Run) -> None:
        self._context, self._run = context, run
        self.drag = CharmDrag(context, run.build)
        self.slots: list[FRect] = []
        self.dice = self.purse = FRect()
        """These remember where things were drawn, so that a purchase can sparkle there."""

    def draw_purse(self, ui: Ui, rect: FRect) -> FRect:
        """Draw the favours and the drinks at the end of a header, and return what is left of it."""
        canvas, drinks = ui.canvas, [DRINKS[id_] for id_ in self._run.drinks]
        rest, self.purse = columns(rect, REST, FAVOURS_WIDTH + DRINK_WIDTH * len(drinks))
        canvas.panel(self.purse, panels.PLAQUE)
        *glasses, favours = columns(inset(self.purse, 4, 3), *[DRINK_WIDTH] * len(drinks), REST, gap=0)
        for cell, drink in zip(glasses, drinks, strict=True):
            canvas.picture(drink.icon, cell)
            ui.explain(cell, drink.name, glossary.with_meanings(drink.text))
        ui.explain(favours, fence_words.FAVOURS, glossary.explained(fence_words.FAVOURS))
        icon, figure = columns(favours, 32, REST, gap=2)
        label, count = rows(figure, 13, REST, gap=0)
        canvas.picture("favour", icon)
        canvas.text(fence_words.FAVOURS, label, CAPTION, DUST)
        canvas.text(str(self._run.build.favours), count, HEADING.sized(26), GOLD)
        return rest

    def offer_build(self, ui: Ui, slots: FRect, dice: FRect) -> None:
        canvas, build = ui.canvas, self._run.build
        self.slots, self.dice, sealed = slot_cells(slots), dice, self._run.sealed_at_dusk
        for control, held in self.drag.controls(ui, self.slots, partial(self._open_pouch, Tab.CHARMS)):
            offer_slot(ui, control, held)
            if held.id == sealed:
                canvas.picture("locked", FRect(control.rect.center, control.rect.scale_by(0.5).size))
        for cell in self.slots[len(build.charms) :]:
            draw_slot(canvas, cell, None)
        look = ui.offer(Control("dice", dice, partial(self._open_pouch, Tab.DICE)))
        widgets.ring(canvas, dice, look)
        canvas.panel(dice, panels.PLAQUE)
        ui.explain(dice, build_words.DICE, build_words.about_dice(build.dice))
        draw_dice(canvas, inset(dice, 3 if look.hovered else 4), build.dice, self._context.resin)

    def _open_pouch(self, tab: Tab, charm: str | None = None) -> Transition:
        return Push(Pouch(self._context, self._run, tab, charm))
