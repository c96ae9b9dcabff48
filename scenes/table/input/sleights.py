"""Offers the player a sleight when the round allows one."""

from collections.abc import Callable

from pygame import FRect

from rules.machine import LetLie, Reach, Touch
from scenes.table.coach import Topic
from scenes.table.director import Director
from scenes.table.input.controller import Controller
from scenes.table.input.dice_drag import Throw
from scenes.table.input.request import UNHANDLED, InputRequest
from scenes.table.input.sleight_picker import MakeMove, SleightPicker
from scenes.table.layout import Layout
from scenes.table.parts import callouts
from scenes.table.parts.markings import TAG_HEIGHT
from scenes.table.parts.sleights import FaceChart, draw_ring
from ui.controls import Ui
from ui.intents import Intent, Press, Release
from ui.patches import PatchedPicture
from ui.transition import Transition


class Sleights(Controller):
    def __init__(
        self, director: Director, instruction: Callable[[bool], str], make_move: MakeMove | None = None
    ) -> None:
        """`instruction` is told whether touching the picked die risks being caught.

        `make_move` replaces the usual way to make the chosen move, which is to perform it at once.
        """
        super().__init__(director)
        self._instruction, self._make_move = instruction, make_move or self._perform
        self._picker: SleightPicker | None = None
        director.on_idle.append(self._open)
        director.on_step.append(lambda step: self._close())

    def request(self) -> InputRequest | None:
        if picker := self._picker:
            return InputRequest(self._instruction(picker.risky), panel=picker.panel(), topic=Topic.REACH)
        return None

    def handle(self, intent: Intent) -> Transition | None:
        match intent:
            case Press(at) if self._picker:
                self._picker.press(at)
                return None
            case Release(at) if self._picker:
                return self._picker.release(at)
        return UNHANDLED

    def draw(self, ui: Ui, picture: PatchedPicture, layout: Layout) -> None:
        director, picker, tray = self.director, self._picker, self.director.presenter.tray
        if picker is None:
            return
        draw_ring(ui.canvas, tray.spot_of(picker.die), tray.radius)
        hint_below = director.hint(Topic.REACH) is not None and callouts.cloth_beside(tray) is None
        if tray.hands == 1 and not tray.scattered and not hint_below:
            top = tray.hand_centre(0)[1] + 1.25 * tray.radius + TAG_HEIGHT
            room = FRect(tray.rect.x, top, tray.rect.width, tray.rect.bottom - top)
            picture.add(ui, FaceChart(picker.state, picker.die, director.resin_of(picker.die)), room)

    def _open(self) -> None:
        director, presenter, round_ = self.director, self.director.presenter, self.director.open_round
        if round_ and isinstance(round_.prompt, Reach):
            self._picker = SleightPicker(
                round_, presenter.tray, director.drag, presenter.status, self._make_move
            )
            if (hint := director.hint(Topic.REACH)) and hint.makes_primary:
                self._picker.make_primary(hint.points_at)

    def _close(self) -> None:
        self._picker = None

    def _perform(self, move: Touch | LetLie, throw: Throw | None) -> None:
        self.director.perform(self.director.sitting.touch(move), throw)
