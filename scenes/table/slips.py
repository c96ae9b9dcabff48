"""Which slips lie on the table, and where: a hint, the odds helper, the opponent's words and the receipt."""

from pygame import FRect

from play.round import Round
from rules.machine import Reach
from scenes.table import asides
from scenes.table.coach import Hint
from scenes.table.layout import Layout
from scenes.table.odds_helper import OddsHelper
from scenes.table.presenter import RoundPresenter
from scenes.table.receipt import Receipt
from sprites.theme import TOUCH
from ui.controls import Ui
from ui.layout import REST, inset, rows
from ui.patches import PatchedPicture


class Slips:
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

    def draw(self, ui: Ui, layout: Layout, hint: Hint | None) -> None:
        canvas, presenter, tray = ui.canvas, self._presenter, self._presenter.tray
        if tray.scattered:
            return
        hidden = False
        if receipt := presenter.receipt:
            place = self._room_for_receipt(layout, receipt)
            hidden = place.colliderect(layout.alcove)
            self._picture.patch(
                ui, "receipt", place, (receipt, tuple(place)), lambda: receipt.draw(ui, place)
            )
        if self._helping:
            self._helper.draw(canvas, asides.room_for(layout, tray, self._helper.height))
        elif hint:
            asides.draw_hint(canvas, layout, tray, hint)
        elif presenter.opponent.speech and not hidden:
            with canvas.effort.if_spare():
                asides.draw_speech(canvas, layout, tray, presenter.opponent.speech)
        if hint and hint.skip and layout.rail:
            place = layout.rail if layout.rail.height >= TOUCH else rows(layout.stage, REST, TOUCH)[1]
            asides.offer_skip(ui, place, hint)

    def _room_for_receipt(self, layout: Layout, receipt: Receipt) -> FRect:
        """Beside the dice, or else over the opponent, and only at the last over the stage and its play."""
        rooms = (asides.cloth_beside(self._presenter.tray, right=True), inset(layout.alcove, 3))
        fitting = (room for room in rooms if room and room.height >= receipt.least_height)
        return next(fitting, inset(layout.stage, 3))
