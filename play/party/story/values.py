"""The story's part of a party's standing. A party that plays only the plain game has none of it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from play.fields import Count, Positive

PORTRAITS = (
    "dealer", "sharp", "seer", "smith", "daredevil", "duchess", "miser", "constable", "bailiff",
    "cooper", "usurer", "sexton", "witchfinder", "taxman", "assayer", "snuffer", "potboy", "quill",
)  # fmt: skip
LOADED_FACES, LOADED_WEIGHTS = range(1, 11), range(2, 10)
BONUSES, DIFFICULTIES, CONTEST_ROUNDS = range(-10, 31), range(1, 41), range(1, 100)

PortraitId = Annotated[str, lambda portrait: portrait in PORTRAITS]
CheckBonus = Annotated[int, lambda bonus: bonus in BONUSES]
Difficulty = Annotated[int, lambda difficulty: difficulty in DIFFICULTIES]
ContestRounds = Annotated[int, lambda rounds: rounds in CONTEST_ROUNDS]
LoadedFace = Annotated[int, lambda face: face in LOADED_FACES]


@dataclass(frozen=True)
class Place:
    id: Count = 0
    name: str = ""
    dealer: str = ""
    """The two names are empty until the game master gives them."""
    portrait: PortraitId = PORTRAITS[0]


@dataclass(frozen=True)
class Load:
    """The house's die brings one face up `weight` times as often as any other."""

    face: LoadedFace = 1
    weight: Annotated[int, lambda weight: weight in LOADED_WEIGHTS] = 3
    difficulty: Difficulty = 15
    """A player's check must reach this to find it out."""

    def weight_of(self, face: int) -> int:
        return self.weight if face == self.face else 1


class Temperament(StrEnum):
    CAUTIOUS = auto()
    SHREWD = auto()
    RECKLESS = auto()
    STUBBORN = auto()


class Cheating(StrEnum):
    NEVER = auto()
    CLUMSILY = auto()
    DEFTLY = auto()


@dataclass(frozen=True)
class Rival:
    temperament: Temperament
    portrait: PortraitId
    cheating: Cheating = Cheating.NEVER


@dataclass(frozen=True)
class Thing:
    """Something with a name, such as a horse or a secret, that can be staked or won."""

    id: Count
    name: str
    worth: Positive
    """In copper, so that it outlasts a change of coin."""
    owner: Count | None = None
    """A player's id, or None for the house."""
    swindled_from: Count | None = None
    """The id of the player who lost it tonight to the loaded die that is in play."""


@dataclass(frozen=True)
class Entrant:
    player: Count
    won_before: int
    """The player's score as they bought in. Their result is whatever they add to it."""
    gold: Count = 0
    thing: Count | None = None
    """They have put either gold or a thing in the pot."""


@dataclass(frozen=True)
class Contest:
    buy_in: Count
    rounds: ContestRounds
    after_round: Count
    prize: Count | None = None
    """The id of a thing that goes to the winner, and is nobody's buy-in."""
    most: Positive | None = None
    """The highest bet while it lasts, so that the fullest purse cannot simply buy it."""
    entrants: tuple[Entrant, ...] = ()

    @property
    def pot(self) -> int:
        return sum(entrant.gold for entrant in self.entrants)

    @property
    def things(self) -> list[int]:
        ids = (self.prize, *(entrant.thing for entrant in self.entrants))
        return [id_ for id_ in ids if id_ is not None]

    def entrant(self, player: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.player == player), None)


@dataclass(frozen=True)
class Accusation:
    """A cheat has been caught, and the table waits for the game master's ruling."""

    difficulty: Difficulty | None = None
    """It is set while the cheat is allowed a check to talk their way out."""
    pleaded: bool = False
    """They have tried that, and failed."""


class Ruling(StrEnum):
    FINE = auto()
    FORFEIT = auto()
    BAN = auto()
    PARDON = auto()
