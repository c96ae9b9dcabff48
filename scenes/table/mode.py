"""What sets one kind of sitting apart at the table: free play, a run, a party or a replay."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from play.real_dice import RealDice
from play.round import Round, Step
from play.sitting import Sitting
from rules.machine import Roll
from scenes.common.context import Context
from scenes.table.coach import Coach
from scenes.table.status import TableStatus
from sounds.bank import Tune
from ui.transition import Transition
from ui.widgets import Button
from words.table import labels as table_words
from words.table import sleights
from words.table.opponents import Cue
from words.table.prompts import verdict

Perform = Callable[[Step | None], None]
"""Has the table act out a step, or with None catch up with the sitting at once."""


class TableMode(ABC):
    teaches = True
    throws_for_player = False
    takes_turns = False
    """Several named players share the table, each with a purse."""
    opponent = "dealer"
    night = 1
    """Which night the room behind the opponent is drawn for."""

    def __init__(self, context: Context, sitting: Sitting) -> None:
        self.context = context
        self.sitting = sitting

    @abstractmethod
    def status(self) -> TableStatus: ...

    @abstractmethod
    def leave(self) -> Transition | None: ...

    @abstractmethod
    def closed(self) -> tuple[str, list[Button]]:
        """When no bet can be placed: why, and the way on."""

    @property
    def real_dice(self) -> RealDice:
        return RealDice()

    def coach(self) -> Coach:
        return Coach(self.context, self.sitting.game, self.teaches)

    def tune(self, status: TableStatus) -> Tune:
        return Tune.CALM

    def cue(self, step: Step) -> Cue | None:
        """What the opponent has to remark on after a step, beyond wins, losses and sleights."""
        return None

    def thrift(self) -> str:
        """Why a sleight may be worth keeping."""
        return ""

    def penalty(self) -> str:
        """What being caught at a sleight costs."""
        return ""

    def watching(self, caught_to: int, roll: int | None) -> str:
        """What is said of the die that may catch a sleight, before it is rolled and after."""
        return (
            sleights.dealer_looks(caught_to)
            if roll is None
            else sleights.dealer_rolled(roll, roll <= caught_to)
        )

    def invitation(self, round_: Round) -> str:
        """`round_` is the one that the chosen bet would begin."""
        return table_words.PLACE_YOUR_BET

    def instead_of_betting(self, perform: Perform) -> list[Button]:
        """One that is primary takes that from the bet."""
        return []

    def tools(self, perform: Perform) -> list[Button]:
        """Square buttons for the end of the header."""
        return []

    def verdict(self, round_: Round) -> str:
        return verdict(round_.net)

    def unprompted(self) -> Step | None:
        """A step that needs nobody: the house's throw."""
        prompt = None if self.sitting.betting or not self.sitting.round else self.sitting.round.prompt
        if isinstance(prompt, Roll) and prompt.by_house and not self.real_dice.house:
            return self.sitting.throw()
        return None

    def keep(self, step: Step | None) -> None:
        """Save, before the step is shown."""
        self.context.store.save()
