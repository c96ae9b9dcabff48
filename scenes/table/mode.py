"""What sets one kind of sitting apart at the table: free play, a run, a party or a replay."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from play.real_dice import RealDice
from play.round import Round, Step
from play.sitting import Sitting
from rules.machine import Roll
from scenes.common.context import Context
from sprites.theme import CREAM, Colour
from ui.transition import Transition
from ui.widgets import Button
from words import table as table_words
from words.prompts import verdict

Perform = Callable[[Step | None], None]
"""Has the table act out a step, or with None catch up with the sitting at once."""


class Stat(NamedTuple):
    id: str
    label: str
    gold: int | str
    colour: Colour = CREAM
    lit: bool = False


class Token(NamedTuple):
    """A charm on the table, which lights up when an effect of this source fires."""

    source: str
    icon: str
    uses_left: int | None


@dataclass(frozen=True)
class TableStatus:
    """The figures as the table shows them. They are copied only once the dice have stopped."""

    sums: tuple[Stat, ...]
    purse: int
    hoard: int
    last_bet: int
    heading: str = ""
    colour: Colour | None = None
    """At a party, the name and the colour of whoever's turn it is."""
    charms: tuple[Token, ...] = ()


class TableMode(ABC):
    teaches = True
    throws_for_player = False
    takes_turns = False
    """Several named players share the table, each with a purse."""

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

    def invitation(self) -> str:
        return table_words.PLACE_YOUR_BET

    def instead_of_betting(self, perform: Perform) -> list[Button]:
        return []

    def tools(self, perform: Perform) -> list[Button]:
        """Square buttons for the corner of the stage."""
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
