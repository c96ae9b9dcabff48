"""Giving up a charm for one last round."""

from functools import partial

from play.run.state import Run
from scenes.common.context import Context
from scenes.run.card import card_cells, offer_card
from scenes.run.slots import held_card
from sprites.theme import BODY, INK, TOUCH
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, rows, within
from ui.scene import Pop, Scene
from ui.transition import Action, Transition
from ui.widgets import Button
from words.common import labels
from words.run import build as build_words

CARD_WIDTH, CARD_HEIGHT = 160, 100
AROUND_CARDS = 170
"""Everything on the sheet but the cards takes this much height."""


class Pawn(Scene):
    overlay = True

    def __init__(self, context: Context, run: Run, then: Action) -> None:
        self._context, self._run, self._then = context, run, then
        self._chosen: str | None = None

    def _choose(self, id_: str) -> None:
        self._chosen = id_

    def _pawn(self, id_: str) -> Transition:
        self._run.pawn(id_)
        self._context.sounds.play("coins")
        return Pop(self._then)

    def draw(self, ui: Ui) -> None:
        canvas, run, charms = ui.canvas, self._run, self._run.pawnable
        width = max(520, CARD_WIDTH * len(charms))
        height = AROUND_CARDS + (CARD_HEIGHT * len(charms) if canvas.portrait else 230)
        terms, row, foot = rows(widgets.sheet(ui, build_words.PAWN, width, height), 40, REST, TOUCH)
        canvas.text(build_words.pawn_terms(run.debt - run.purse), terms, BODY, INK, wrap=True)
        row = row if canvas.portrait else within(row, CARD_WIDTH * len(charms), row.height)
        pawn = Button("confirm_pawn", build_words.PAWN_IT, None, build_words.PICK_A_CHARM)
        for cell, held in zip(card_cells(canvas, row, len(charms)), charms, strict=True):
            control = Control(f"charm_{held.id}", cell, partial(self._choose, held.id))
            offer_card(ui, control, held_card(run, held), held.id == self._chosen)
            if held.id == self._chosen:
                action = partial(self._pawn, held.id)
                pawn = pawn._replace(action=action, note=held.charm.name, primary=True, weighty=True)
        widgets.buttons(ui, foot, [Button("cancel", labels.CANCEL, Pop, primary=not self._chosen), pawn])
