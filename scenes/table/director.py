"""The state that a table's controllers share, and the one way for them to have a step saved and shown."""

from collections.abc import Callable
from math import ceil

from physics.toss import Toss
from physics.tumble import RATE
from play.round import Round, Step
from play.sitting import Landings
from rules.machine import Choice, Faces, Landing, Roll
from scenes.table.acting import lit_felt
from scenes.table.acting.presenter import RoundPresenter
from scenes.table.acting.tray import Piece
from scenes.table.coach import Hint, Topic
from scenes.table.input.bet_picker import BetPicker
from scenes.table.input.dice_drag import DiceDrag, Throw
from scenes.table.input.typed_rolls import TypedRolls
from scenes.table.layout import Layout
from scenes.table.mode import TableMode
from scenes.table.status import TableStatus
from sprites import furniture
from ui.layout import inset

FRAMES_AHEAD = 40
"""This many frames of one die's throw are simulated in each frame that it waits to be shown."""


class Director:
    def __init__(self, mode: TableMode, presenter: RoundPresenter | None = None) -> None:
        self.mode, self.sitting, self.context = mode, mode.sitting, mode.context
        self.presenter = presenter or RoundPresenter(mode)
        self.bet_picker = BetPicker(self.context.sounds)
        self.drag = DiceDrag(self.presenter.tray, self.context.sounds)
        self.typed = TypedRolls(self.context.tell)
        self.idle = False
        """True once the presenter has shown all that has happened, so that the player may act."""
        self.on_step: list[Callable[[Step | None], None]] = []
        """These are called before each save: with the step, or with None if the table skips ahead."""
        self.on_idle: list[Callable[[], None]] = []
        """These are called each time that the table becomes idle."""
        self._preview: tuple[TableStatus, Round] | None = None
        """The round that the chosen bet would begin, which holds for as long as the status does."""
        self._waiting: tuple[Throw, Callable[[Landings], Step]] | None = None

    @property
    def tossing(self) -> bool:
        return self._waiting is not None

    @property
    def on_felt(self) -> list[RoundPresenter]:
        """The presenters whose dice are drawn. The controls and the felt's edges follow `presenter`."""
        return [self.presenter]

    @property
    def lively(self) -> bool:
        return self.drag.active or self.tossing or any(presenter.lively for presenter in self.on_felt)

    @property
    def takes_tools(self) -> bool:
        return self.idle

    @property
    def betting(self) -> bool:
        return self.sitting.betting

    @property
    def between_rounds(self) -> bool:
        return self.idle and self.betting

    @property
    def open_round(self) -> Round | None:
        """The round in progress, if it is waiting for a move."""
        return self.sitting.round if self.idle and not self.sitting.betting else None

    @property
    def open_roll(self) -> Roll | None:
        """The throw that the round is waiting for, if any."""
        round_ = self.open_round
        return round_.prompt if round_ and isinstance(round_.prompt, Roll) else None

    @property
    def shown_round(self) -> Round:
        """The round on the felt. Between rounds, it is the one that the chosen bet would begin."""
        if self.presenter.round and not self.between_rounds:
            return self.presenter.round
        bet, status = self.bet_picker.bet, self.presenter.status
        if self._preview is None or self._preview[0] is not status or self._preview[1].bet != bet:
            ahead = self.sitting.preview(bet, status.foreseen)
            self._preview = (status, self.sitting.preview(bet) if ahead.state.number is None else ahead)
        return self._preview[1]

    def hint(self, topic: Topic | None) -> Hint | None:
        coach = self.mode.coach
        return coach.hint(topic, self.shown_round) if coach and topic else None

    def place(self, layout: Layout) -> None:
        for presenter in self.on_felt:
            presenter.stage.place(inset(layout.stage, furniture.RAIL - 2))
            presenter.tray.rect, presenter.opponent.rect = layout.tray, layout.alcove
            presenter.celebrations.piles = {id_: box.center for id_, box in layout.edges.piles.items()}

    def throw(self, faces: Faces = (), throw: Throw | None = None) -> None:
        self.perform(self.sitting.throw(faces), throw)

    def choose(self, choice: Choice) -> None:
        self.perform(self.sitting.choose(choice))

    def skip(self) -> None:
        self.presenter.skip()

    def perform(self, step: Step, throw: Throw | None = None) -> None:
        """Save a step that the sitting has taken, and then have the presenter act it out."""
        self._save(step)
        self.presenter.perform(step, throw)

    def toss(self, pieces: list[Piece], toss: Toss | None, take_step: Callable[[Landings], Step]) -> None:
        """Simulate a throw to its end over a few frames, and then perform the step that its landings make."""
        self.idle = False
        self._waiting = (Throw(pieces, None, self.presenter.tray.plan(pieces, toss)), take_step)

    def show_now(self) -> None:
        """Save the sitting and show it as it stands, dropping whatever is being acted out."""
        self._save(None)
        self.presenter.catch_up()
        self._become_idle()

    def sync(self) -> None:
        """Take in what has changed without a step being performed, which happens only at a party."""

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

    def _save(self, step: Step | None) -> None:
        self.idle = False
        for listener in self.on_step:
            listener(step)
        self.context.store.save()

    def _become_idle(self) -> None:
        self.idle = True
        for listener in self.on_idle:
            listener()
