"""The title with a set of dice on its felt, to toss about."""

import random

from pygame import Vector2

from rules.dice import Die
from scenes.common.context import Context
from scenes.table.acting.tray import Piece, Place, Tray
from scenes.table.input.dice_drag import DiceDrag
from scenes.title import Opener, Title
from sprites.canvas import Point
from sprites.theme import DICE_SETS, HOUSE_DICE
from ui.controls import Ui
from ui.intents import Drag, Intent, Press, Release
from ui.transition import Transition

DICE = (20, 6, 12, 4, 10, 8)
RESINS = (HOUSE_DICE, *DICE_SETS.values(), HOUSE_DICE)


class TitleWithDice(Title):
    def __init__(self, context: Context, open_: Opener) -> None:
        super().__init__(context, open_)
        self.tray = Tray(context.sounds, depth=3.6)
        self._dice_drag = DiceDrag(self.tray, context.sounds)

    @property
    def lively(self) -> bool:
        return self.tray.rolling or self._dice_drag.active

    def handle(self, intent: Intent) -> Transition | None:
        match intent:
            case Press(at):
                lying = [piece for piece in self.tray.pieces if piece.place is Place.LOOSE]
                if piece := self.tray.under(at, lying):
                    self._dice_drag.press(at, [piece])
            case Drag(at):
                self._dice_drag.drag(at)
            case Release(at) if throw := self._dice_drag.release(at):
                self._toss(throw.pieces, throw.flick)
        return None

    def update(self, seconds: float) -> Transition | None:
        self._dice_drag.update(seconds)
        self.tray.update(seconds)
        return None

    def draw(self, ui: Ui) -> None:
        self.tray.rect = self.draw_page(ui)
        if not self.tray.pieces:
            self.tray.deal([Die(sides, index) for index, sides in enumerate(DICE)])
            for index, piece in enumerate(self.tray.pieces):
                piece.at = Vector2(0.15 + 0.14 * index, 0.9 - 0.3 * (index % 2))
            self._toss(self.tray.pieces, (0, -1))
        self._dice_drag.draw(ui.canvas)
        self.tray.draw(ui.canvas, lambda die: RESINS[die.hand], 0)

    def _toss(self, pieces: list[Piece], flick: Point | None) -> None:
        for piece in pieces:
            piece.face = random.randint(1, piece.die.sides)
        self.tray.launch(pieces, flick)
