"""What a mode has its table show. The presenter takes a new status only once the dice have stopped."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from rules.machine import TouchOption
from rules.pouch import Pouch
from sounds.bank import Tune
from sprites.theme import CREAM, Colour
from words.table.opponents import DEALER


class Stat(NamedTuple):
    id: str
    label: str
    gold: int | str
    colour: Colour = CREAM
    lit: bool = False


class Token(NamedTuple):
    """A charm on the rail, which jumps when an effect of this source fires."""

    source: str
    icon: str
    name: str
    text: str
    uses_left: int | None = None
    idle: bool = False
    figure: str = ""
    """What it adds or multiplies by now, if that changes."""
    copies: str = ""
    """The icon of the charm that it copies."""


class Goal(NamedTuple):
    """A night's debt, and the rounds and sleights that are left to pay it."""

    held: int
    """The purse, with whatever is on the table."""
    debt: int
    rounds_left: int
    rounds: int
    sleights: int
    eye: int | None
    """The highest roll of the dealer's die that would catch a flick."""
    most_sleights: int
    stake: int
    """The gold that the night began with."""


class Seat(NamedTuple):
    """A player's place on the felt, at a party."""

    id: int
    name: str
    colour: Colour
    stake: int
    text: str
    """The stake in figures, or its result once the player has thrown."""
    connected: bool | None = None
    """Whether the player's phone is connected. None if no phone holds the seat."""
    tags: tuple[str, ...] = ()
    """Short notes, such as a debt. As many are shown as there is room for."""
    portrait: str = ""
    """Only a rival has one."""


class Played(NamedTuple):
    """A player's last round, in words."""

    name: str
    colour: Colour
    bet: str
    rolled: str
    outcome: str
    net: int


@dataclass(frozen=True)
class TableStatus:
    sums: tuple[Stat, ...]
    purse: int
    hoard: int
    last_bet: int
    bold_bet: int | None = None
    """In a run, the least bet that is bold."""
    heading: str = ""
    colour: Colour | None = None
    """At a party, the name and the colour of whoever's turn it is."""
    seats: tuple[Seat, ...] = ()
    summary: tuple[Played, ...] = ()
    summary_title: str = ""
    goal: Goal | None = None
    """In a run, the goal is shown in place of the sums."""
    charms: tuple[Token, ...] = ()
    pouch: Pouch | None = None
    twist: tuple[str, str] | None = None
    """The name and the rule of this table's twist. A party has its contest or its tavern here."""
    seized: tuple[str, ...] = ()
    """Pictures of what the opponent has taken from the player tonight."""
    foreseen: int | None = None
    """The house's next roll, for a player who sees it before betting."""
    opponent: str = DEALER
    opponent_name: str = ""
    """At a party, the game master names the dealer."""
    night: int = 1
    """The room behind the opponent is drawn for this night."""
    tune: Tune = Tune.CALM

    def after(self, option: TouchOption) -> Self:
        """Return the status with this sleight paid for, which gives nothing of its result away."""
        charms = tuple(
            token._replace(uses_left=token.uses_left - option.helpers.count(token.source))
            if token.uses_left
            else token
            for token in self.charms
        )
        goal = self.goal and self.goal._replace(sleights=self.goal.sleights - option.cost)
        return replace(self, charms=charms, goal=goal)
