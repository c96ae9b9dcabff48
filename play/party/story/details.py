"""What the ledger records of the story. Names are as they were when the row was written."""

from dataclasses import dataclass
from typing import ClassVar

from play.fields import Count, Positive
from play.party.story.values import Load, Ruling


@dataclass(frozen=True)
class Arrived:
    TAG: ClassVar = "arrived"
    tavern: str
    dealer: str


@dataclass(frozen=True)
class SatDown:
    """The player who joins is a rival."""

    TAG: ClassVar = "sat_down"


@dataclass(frozen=True)
class Named:
    """The thing that a row is about."""

    TAG: ClassVar = "named"
    thing: str


@dataclass(frozen=True)
class Handed:
    """A thing has a new owner, which is the house if the name is empty. With None, it has left the game."""

    TAG: ClassVar = "handed"
    thing: str
    worth: Positive
    owner: str | None


@dataclass(frozen=True)
class ContestOpened:
    TAG: ClassVar = "contest_opened"
    buy_in: Count
    rounds: Positive
    prize: str = ""
    most: Positive | None = None


@dataclass(frozen=True)
class ContestEnded:
    """With no winners, it was called off."""

    TAG: ClassVar = "contest_ended"
    winners: tuple[str, ...]
    pot: Count
    things: tuple[str, ...] = ()


@dataclass(frozen=True)
class Loaded:
    """Only the game master may read this."""

    TAG: ClassVar = "loaded"
    load: Load | None


@dataclass(frozen=True)
class CalledOut:
    """A failed check and an honest die read alike."""

    TAG: ClassVar = "called_out"
    roll: Positive
    bonus: int
    found: Positive | None = None
    """The face that the die was found to favour."""


@dataclass(frozen=True)
class DieReplaced:
    TAG: ClassVar = "die_replaced"
    refunded: Count


@dataclass(frozen=True)
class Sentenced:
    TAG: ClassVar = "sentenced"
    ruling: Ruling


@dataclass(frozen=True)
class Pleaded:
    TAG: ClassVar = "pleaded"
    roll: Positive
    bonus: int
    difficulty: Positive

    @property
    def believed(self) -> bool:
        return self.roll + self.bonus >= self.difficulty


OfContest = ContestOpened | ContestEnded
OfCheating = Loaded | CalledOut | DieReplaced | Sentenced | Pleaded
OfStory = Arrived | SatDown | Named | Handed | OfContest | OfCheating
