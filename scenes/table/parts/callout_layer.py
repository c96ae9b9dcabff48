"""Decides which callouts are shown, and where: a hint, the odds helper, a speech and the receipt."""

from pygame import FRect

from play.round import Round
from rules.machine import Choose, Done, Reach
from rules.pouch import Pouch
from scenes.table.acting.presenter import RoundPresenter
from scenes.table.coach import Hint
from scenes.table.director import Director
from scenes.table.layout import Layout
from scenes.table.parts import callouts
from scenes.table.parts.odds_helper import OddsHelper
from scenes.table.parts.receipt import Receipt
from sprites.theme import TOUCH
from ui.controls import Ui
from ui.layout import REST, around, inset, rows
from ui.patches import PatchedPicture


def _can_help_with(round_: Round) -> bool:
    """A run's choices hang on picks, light and touches, which the solver does not weigh."""
    in_a_run = round_.terms.first(Pouch) is not None
    return not isinstance(round_.prompt, Reach | Done) and not (
        in_a_run and isinstance(round_.prompt, Choose)
    )


class CalloutLayer:
    def __init__(self, director: Director, picture: PatchedPicture) -> None:
        self._director, self._picture = director, picture
        self._helper = OddsHelper()
        self._helping = False

    @property
    def _presenter(self) -> RoundPresenter:
        return self._director.presenter

    @property
    def lively(self) -> bool:
        return self._helping and self._helper.thinking

    def help_with(self, waiting: Round | None) -> None:
        self._helping = waiting is not None and _can_help_with(waiting)
        if waiting and self._helping:
            self._helper.consider(waiting, self._presenter.status.purse)

    def cover(self, rect: FRect, layout: Layout, hint: Hint | None) -> bool:
        """Return True if the receipt, the odds helper or a hint lies over any of this box."""
        return any(place and place.colliderect(rect) for place in self._places(layout, hint))

    def draw(self, ui: Ui, layout: Layout, hint: Hint | None) -> None:
        canvas, presenter = ui.canvas, self._presenter
        if presenter.tray.scattered:
            return
        receipt_box, advice_box = self._places(layout, hint)
        if receipt_box and presenter.receipt:
            self._picture.add(ui, presenter.receipt, receipt_box)
        if advice_box and self._helping:
            self._picture.add(ui, self._helper.sheet, advice_box)
        elif advice_box and hint:
            callouts.draw_hint(canvas, advice_box, hint)
        elif presenter.opponent.speech and not self.cover(layout.alcove, layout, hint):
            callouts.draw_speech(canvas, layout, presenter.tray, presenter.opponent.speech)
        if hint and hint.skip and layout.rail:
            place = layout.rail if canvas.portrait else rows(layout.stage, REST, TOUCH)[1]
            place = around(place.center, place.width, max(TOUCH, place.height))
            callouts.offer_skip(ui, place, hint)

    def _places(self, layout: Layout, hint: Hint | None) -> tuple[FRect | None, FRect | None]:
        """Return the box of the receipt, and the box of the odds helper or the hint."""
        receipt, tray, advice_box = self._presenter.receipt, self._presenter.tray, None
        if tray.scattered:
            return None, None
        if self._helping and self._presenter.status.summary:  # the summary takes the whole cloth
            advice_box = inset(layout.alcove, 3)
        elif self._helping:
            advice_box = callouts.room_for(layout, tray, self._helper.sheet.height)
        elif hint and not self._presenter.particles.speaking:
            advice_box = callouts.room_for_hint(layout, tray, hint)
        return self._room_for_receipt(layout, receipt, advice_box) if receipt else None, advice_box

    def _room_for_receipt(self, layout: Layout, receipt: Receipt, advice_box: FRect | None) -> FRect:
        """Choose the cloth beside the dice if there is room, else over the opponent, else over the stage."""
        tray = self._presenter.tray
        rooms = (
            callouts.cloth_beside(tray, right=True),
            callouts.cloth_corner(tray),
            inset(layout.alcove, 3),
        )
        fitting = (room for room in rooms if room and room.height >= receipt.least_height)
        return next(
            (room for room in fitting if not (advice_box and advice_box.colliderect(room))),
            inset(layout.stage, 3),
        )
