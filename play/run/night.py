"""A night of a run: as it is offered, and as it goes. Both are saved."""

from dataclasses import dataclass, field
from typing import Annotated

from play.fields import Count, Few, GameName, Percent, Positive
from play.run.bet_size import BetSize
from play.terms import Terms
from rules.catalogue import GAMES
from rules.draughts import Sipped
from rules.machine import DieTurned, Event
from rules.sleights import Caught, HouseRerolled, SleightEarned, Touched
from rules.touches import MOST_SLEIGHTS, RISK

ROUNDS_AT_EACH = 3
"""How many rounds are played at each table, on a night that tours them."""


@dataclass(frozen=True)
class Offer:
    game: GameName
    twist: str
    terms: Terms
    """The table's terms, with the twist's effects and the boss's."""
    least: Positive = 1
    limit: Positive | None = None
    toll: str = ""
    """What Quill takes from a player who sits here."""

    def __post_init__(self) -> None:
        if self.limit and self.least > self.limit:
            raise ValueError("its lowest bet is over its limit")


@dataclass(frozen=True)
class Night:
    stake: Positive
    """The gold that the night begins with."""
    debt: Positive
    rounds: Annotated[Few, lambda rounds: rounds > 0]
    offers: Annotated[tuple[Offer, ...], lambda offers: 1 <= len(offers) <= len(GAMES)]
    boss: str | None = None
    least_share: Percent = 0
    """The percentage of the purse that each bet has to reach."""
    interest: Percent = 0
    """The percentage of the debt that is added after each round."""
    tour: bool = False
    """Every table is played in turn, in the order that the player likes."""
    raises: Count = 0
    """At a tour's last table, the debt becomes at least this many times the purse."""


@dataclass
class Tonight:
    rounds_left: Few
    sleights: Few
    eye: int | None
    """The highest roll of the dealer's die that would catch a flick."""
    sealed: str | None = None
    rounds_played: Few = 0
    tables: list[Count] = field(default_factory=list)
    """The tables that the player has sat at, the present one last."""
    rounds_here: Few = 0
    caught: Count = 0
    used: dict[str, Count] = field(default_factory=dict)
    """How many touches each charm, and the shadow, has paid for."""
    resting: tuple[Count, ...] = ()
    """The places in the pouch of the dice that rest through the next round."""
    bet_size: BetSize = BetSize.FAIR
    """The size of the latest bet."""
    touches: Count = 0
    risks: Count = 0
    """The risks that were got away with, at a fair bet."""
    lowest: Count | None = None
    highest: Count = 0
    """These two are the purse's, between rounds."""

    def see(self, event: Event, eye_step: int) -> None:
        """Keep count of what a step of a round has spent and earned."""
        match event:
            case Touched(option):
                self.sleights, self.touches = max(0, self.sleights - option.cost), self.touches + 1
                self._use(*option.helpers)
                self._sharpen(eye_step * (option.touch.source == RISK))
            case DieTurned(source) if source == RISK:
                self.risks += self.bet_size is not BetSize.SMALL
            case HouseRerolled(source):
                self._use(source)
            case SleightEarned():
                self.sleights += 1
            case Sipped(draught):
                self.sleights = min(self.sleights + draught.sleights, MOST_SLEIGHTS)
                self._sharpen(-draught.calms)
            case Caught():
                self.rounds_left, self.caught = self.rounds_left - 1, self.caught + 1

    def end_round(self, purse: int) -> None:
        self.rounds_left = max(0, self.rounds_left - 1)
        self.rounds_played += 1
        self.rounds_here += 1
        self.lowest = purse if self.lowest is None else min(self.lowest, purse)
        self.highest = max(self.highest, purse)

    def _use(self, *sources: str) -> None:
        for source in sources:
            self.used[source] = self.used.get(source, 0) + 1

    def _sharpen(self, faces: int) -> None:
        if self.eye is not None:
            self.eye += faces
