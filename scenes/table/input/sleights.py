"""Offers the player a touch when the round allows one."""

from collections.abc import Callable, Sequence
from math import dist

from play.round import Round
from play.touch_choices import ready_touch
from rules.dice import HOUSE
from rules.machine import LetLie, Reach, Touch, TouchOption
from rules.sleights import WithSleights
from rules.touches import RISK
from scenes.table.coach import Topic
from scenes.table.director import Director
from scenes.table.input.controller import Controller
from scenes.table.input.request import UNHANDLED, InputRequest
from scenes.table.input.sleight_picker import SleightPicker
from scenes.table.layout import Layout
from scenes.table.parts.sleights import SleightPanel, draw_ring, draw_tags
from sprites.canvas import Point
from ui.controls import Ui
from ui.intents import Intent, Key, Press, Release
from ui.patches import PatchedPicture
from ui.transition import Transition
from words.table import sleights as words

MakeMove = Callable[[Touch | LetLie], Transition | None]


class Sleights(Controller):
    def __init__(self, director: Director, instruction: Callable[[bool], str], make_move: MakeMove) -> None:
        """`instruction` is told whether touching the picked die is a risk."""
        super().__init__(director)
        self._instruction, self._make_move = instruction, make_move
        self._picker: SleightPicker | None = None
        self._said: tuple[SleightPanel, str] | None = None
        """The instruction, which is worded once for each panel."""
        self._pressed_at: Point | None = None
        director.on_idle.append(self._open)
        director.on_step.append(lambda step: self._close())

    def offer_red_die(self) -> None:
        """Show the flicks of the house's die that may be made before a throw."""
        round_, roll = self.director.open_round, self.director.open_roll
        if round_ and roll and roll.touches:
            self._offer(round_, roll.touches, None)

    def request(self) -> InputRequest | None:
        picker, director = self._picker, self.director
        if not (picker and director.idle):
            return None
        panel = picker.panel(director.presenter.resin_of(picker.lying.die), director.presenter.status.purse)
        if self._said is None or self._said[0] is not panel:
            self._said = (panel, self._word(picker))
        return InputRequest(self._said[1], panel=panel, topic=Topic.REACH, wide=True)

    def handle(self, intent: Intent) -> Transition | None:
        picker, tray = self._picker if self.director.idle else None, self.director.presenter.tray
        match intent:
            case Press(at) if picker:
                pieces = {tray.piece(lying.die): lying for lying in picker.dice}
                piece = tray.under(at, pieces)
                self._pressed_at = at if piece else None
                if piece:
                    picker.pick(pieces[piece])
                return None
            case Press(at) if (
                self.director.open_roll and (piece := tray.under(at, tray.pieces)) and piece.die.hand == HOUSE
            ):
                self.offer_red_die()
                return None
            case Release(at) if picker:
                return self._release(picker, at)
            case Key.BACK if picker and self.director.open_roll:
                self._close()
                return None
        return UNHANDLED

    def draw(self, ui: Ui, picture: PatchedPicture, layout: Layout) -> None:
        if self._picker and self.director.idle:
            tray = self.director.presenter.tray
            draw_ring(
                ui.canvas,
                tray.spot_of(self._picker.lying.die),
                tray.radius * (1.55 if tray.leaves_dice else 1.36),
            )

    def draw_over_dice(self, ui: Ui) -> None:
        picker, tray = self._picker, self.director.presenter.tray
        if not (picker and self.director.idle):
            return
        if tray.leaves_dice:
            tags = [(tray.spot_of(lying.die), words.best(payout)) for lying, payout in picker.best.items()]
            draw_tags(ui.canvas, tray.rect, tray.radius, tags)

    def _word(self, picker: SleightPicker) -> str:
        state = self.director.shown_round.state
        if not (picker.takes_two and isinstance(state, WithSleights)):
            return self._instruction(picker.risky)
        return words.TAKES_TWO if state.can_rise_by(state.options) else words.TAKES_A_DRINK

    def _release(self, picker: SleightPicker, at: Point | None) -> Transition | None:
        """A die that is swiped is flicked, unless that would be a risk, which takes its button."""
        start, self._pressed_at = self._pressed_at, None
        swiped = start and at and dist(start, at) > 1.5 * self.director.presenter.tray.radius
        flick = picker.flick
        return self._make_move(flick.touch) if swiped and flick and flick.touch.source != RISK else None

    def _open(self) -> None:
        director, round_ = self.director, self.director.open_round
        if round_ and isinstance(round_.prompt, Reach):
            hint = director.hint(Topic.REACH)
            taught = hint.touch if hint else None
            ready = taught or ready_touch(round_, director.sitting.gold, director.mode.ruins)
            self._offer(round_, round_.prompt.options, ready)

    def _offer(self, round_: Round, options: Sequence[TouchOption], ready: TouchOption | None) -> None:
        self._picker = SleightPicker(round_, options, ready, self._make, self._close)

    def _make(self, move: Touch | LetLie) -> Transition | None:
        """A swipe may have made a move since the buttons were drawn."""
        return self._make_move(move) if self._picker and self.director.idle else None

    def _close(self) -> None:
        self._picker = None
