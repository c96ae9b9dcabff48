"""The state that a table's controllers share, and their way to have a move made, saved and shown."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from play.round import Round, Step
from play.sitting import SittingView
from rules.machine import Choice, Faces, Roll
from scenes.table.acting.presenter import RoundPresenter
from scenes.table.coach import Hint, Topic
from scenes.table.input.bet_picker import BetPicker
from scenes.table.input.dice_drag import DiceDrag, Throw
from scenes.table.input.typed_rolls import TypedRolls
from scenes.table.layout import Layout
from scenes.table.mode import TableMode
from scenes.table.status import TableStatus
from sprites import furniture
from ui.layout import inset


class Director(ABC):
    def __init__(self, mode: TableMode, sitting: SittingView, presenter: RoundPresenter) -> None:
        self.mode, self.sitting, self.context = mode, sitting, mode.context
        self.presenter = presenter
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

    @property
    def tossing(self) -> bool:
        """Whether a throw is being simulated, and has yet to be shown."""
        return False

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

    @abstractmethod
    def throw(self, faces: Faces = (), throw: Throw | None = None) -> None:
        """Make the throw that the round is waiting for. Any faces that are not given are drawn."""

    @abstractmethod
    def choose(self, choice: Choice) -> None: ...

    @abstractmethod
    def show_now(self) -> None:
        """Save, and show the table as it stands, dropping whatever is being acted out."""

    @abstractmethod
    def update(self, seconds: float) -> None: ...

    def skip(self) -> None:
        self.presenter.skip()

    def sync(self) -> None:  # noqa: B027
        """Take in what has changed without a step being performed, which happens only at a party."""

    def _save(self, step: Step | None) -> None:
        self.idle = False
        for listener in self.on_step:
            listener(step)
        self.context.store.save()

    def _become_idle(self) -> None:
        self.idle = True
        for listener in self.on_idle:
            listener()
