"""Which slips lie on the table, and where: a hint, the odds helper, the opponent's words and the receipt."""

from pygame import FRect

from play.round import Round
from rules.machine import Reach
from scenes.table.acting.presenter import RoundPresenter
from scenes.table.coach import Hint
from scenes.table.layout import Layout
from scenes.table.parts import callouts
from scenes.table.parts.odds_helper import OddsHelper
from scenes.table.parts.receipt import Receipt
from sprites.theme import TOUCH
from ui.controls import Ui
from ui.layout import REST, inset, rows
from ui.patches import PatchedPicture


class CalloutLayer:
    def __init__(self, presenter: RoundPresenter, picture: PatchedPicture) -> None:
        self._presenter, self._picture = presenter, picture
        self._helper = OddsHelper()
        self._helping = False

    @property
    def lively(self) -> bool:
        return self._helping and self._helper.thinking

    def help_with(self, waiting: Round | None) -> None:
        self._helping = waiting is not None and not isinstance(waiting.prompt, Reach)
        if waiting and self._helping:
            self._helper.consider(waiting, self._presenter.status.purse)

    def cover(self, rect: FRect, layout: Layout, hint: Hint | None) -> bool:
        return any(place and place.colliderect(rect) for place in self._places(layout, hint))

    def draw(self, ui: Ui, layout: Layout, hint: Hint | None) -> None:
        canvas, presenter = ui.canvas, self._presenter
        if presenter.tray.scattered:
            return
        bill, slip = self._places(layout, hint)
        if bill and (receipt := presenter.receipt):
            self._picture.patch(ui, "receipt", bill, (receipt, tuple(bill)), lambda: receipt.draw(ui, bill))
        if slip and self._helping:
            self._helper.draw(canvas, slip)
        elif slip and hint:
            callouts.draw_hint(canvas, slip, hint)
        elif presenter.opponent.speech and not self.cover(layout.alcove, layout, hint):
            callouts.draw_speech(canvas, layout, presenter.tray, presenter.opponent.speech)
        if hint and hint.skip and layout.rail:
            place = layout.rail if layout.rail.height >= TOUCH else rows(layout.stage, REST, TOUCH)[1]
            callouts.offer_skip(ui, place, hint)

    def _places(self, layout: Layout, hint: Hint | None) -> tuple[FRect | None, FRect | None]:
        """That of the receipt, and that of the helper or the hint."""
        receipt, tray, slip = self._presenter.receipt, self._presenter.tray, None
        if tray.scattered:
            return None, None
        if self._helping:
            slip = callouts.room_for(layout, tray, self._helper.height)
        elif hint and not self._presenter.particles.speaking:
            slip = callouts.room_for_hint(layout, tray, hint)
        return self._room_for_receipt(layout, receipt, slip) if receipt else None, slip

    def _room_for_receipt(self, layout: Layout, receipt: Receipt, slip: FRect | None) -> FRect:
        """Beside the dice, or else over the opponent, and only at the last over the stage and its play."""
        tray = self._presenter.tray
        rooms = (
            callouts.cloth_beside(tray, right=True),
            callouts.cloth_corner(tray),
            inset(layout.alcove, 3),
        )
        fitting = (room for room in rooms if room and room.height >= receipt.least_height)
        return next(
            (room for room in fitting if not (slip and slip.colliderect(room))), inset(layout.stage, 3)
        )
