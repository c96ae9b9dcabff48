"""Directs a table for one player, whose sitting takes each step and whose presenter then acts it out."""

from collections.abc import Callable
from math import ceil

from physics.toss import Pop, Toss
from physics.tumble import RATE
from play.round import Step
from play.sitting import Landings, Sitting
from rules.dice import HOUSE
from rules.machine import Choice, Faces, Landing, LetLie, Touch
from rules.sleights import WithSleights
from scenes.table.acting import lit_felt
from scenes.table.acting.presenter import RoundPresenter
from scenes.table.acting.tray import Piece
from scenes.table.director import Director
from scenes.table.input.dice_drag import Throw
from scenes.table.mode import TableMode

FRAMES_AHEAD = 40
"""This many frames of one die's throw are simulated in each frame that it waits to be shown."""


class SoloDirector(Director):
    sitting: Sitting

    def __init__(self, mode: TableMode, sitting: Sitting) -> None:
        super().__init__(mode, sitting, RoundPresenter(mode, sitting))
        self._waiting: tuple[Throw, Callable[[Landings], Step]] | None = None

    @property
    def tossing(self) -> bool:
        return self._waiting is not None

    def throw(self, faces: Faces = (), throw: Throw | None = None) -> None:
        self.perform(self.sitting.throw(faces), throw)

    def choose(self, choice: Choice) -> None:
        self.perform(self.sitting.choose(choice))

    def touch(self, move: Touch | LetLie) -> None:
        """A flicked die of the player's is tossed, since it matters where it stops."""
        if isinstance(move, Touch) and move.side is None and move.hand != HOUSE:
            state = self.shown_round.state
            assert isinstance(state, WithSleights)
            pieces = [self.presenter.tray.piece(state.lying(move).die)]
            self.toss(pieces, Pop(), lambda landings: self.sitting.touch(move, (), landings))
        else:
            self.perform(self.sitting.touch(move))

    def perform(self, step: Step, throw: Throw | None = None) -> None:
        """Save a step that the sitting has taken, and then have the presenter act it out."""
        self._save(step)
        self.presenter.perform(step, throw)

    def toss(self, pieces: list[Piece], toss: Toss | None, take_step: Callable[[Landings], Step]) -> None:
        """Simulate a throw to its end over a few frames, and then perform the step that its landings make."""
        self.idle = False
        self._waiting = (Throw(pieces, None, self.presenter.tray.plan(pieces, toss)), take_step)

    def show_now(self) -> None:
        self._save(None)
        self.presenter.catch_up()
        self._become_idle()

    def update(self, seconds: float) -> None:
        self.drag.update(seconds)
        self.presenter.update(seconds * self.context.pace)
        if self._waiting:
            self._simulate(*self._waiting, seconds)
        elif not self.presenter.busy and not self.idle:
            self._become_idle()

    def _simulate(self, throw: Throw, take_step: Callable[[Landings], Step], seconds: float) -> None:
        flight, felt = throw.flight, self.presenter.tray.felt
        assert flight is not None
        if not flight.stopped:
            flight.simulate_more(ceil(FRAMES_AHEAD * max(1, seconds * RATE) / len(throw.pieces)))
            return
        paths = dict(zip((piece.die for piece in throw.pieces), flight.paths, strict=True))
        self._waiting = None
        self.perform(
            take_step(lambda die: lit_felt.landing_of(felt, paths[die]) if felt else Landing()), throw
        )
