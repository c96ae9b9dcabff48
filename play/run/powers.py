"""All that a charm, a die, a pact, a boss, a character or the stakes can do. `resolution` adds them up."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from play.run.changes import Change
from play.run.situation import Situation
from play.terms import AnyEffect
from rules.pouch import OwnDice


class More(NamedTuple):
    """What is added to the usual figures of a night."""

    rounds: int = 0
    gold: int = 0
    """In the purse at dusk."""
    sleights: int = 0
    """How many can be held."""
    returning: int = 0
    """How many sleights come back after a round."""
    eye: int = 0
    """The faces of the dealer's die that catch a night's first risk."""
    eye_step: int = 0
    light: int = 0
    shadow: int = 0
    """These two are radii, in the felt's units."""
    charm_price: int = 0
    work_price: int = 0


class Rule(Enum):
    FORESIGHT = auto()
    """The player sees the house's first roll before betting."""
    NO_RISKS = auto()
    NO_TIPS = auto()
    NO_PAWNING = auto()
    NO_DICE_FOR_SALE = auto()
    NO_LIGHT = auto()
    NO_SHADOW = auto()
    UNWATCHED = auto()
    """A die in the light may be touched like any other."""


class Moment(Enum):
    DUSK = auto()
    SITTING_DOWN = auto()
    ROUND = auto()
    """A round has ended."""
    FAIR_ROUND = auto()
    """A round has ended whose bet was a fair share of the purse. Only such a round earns anything."""
    DRINK = auto()
    DAWN = auto()
    SALE = auto()


@dataclass(frozen=True)
class Hook:
    moment: Moment
    respond: Callable[[Situation], Iterable[Change]]


@dataclass(frozen=True)
class Refit:
    """Gives the dice as they are thrown, one for each in the pouch. The pouch itself is left as it is."""

    dice: Callable[[OwnDice], OwnDice]


@dataclass(frozen=True)
class Copy:
    """The charm does all that another does now, and changes none of that one's state."""

    charm: str | None


@dataclass(frozen=True)
class Swell:
    """Whatever a charm adds to the odds is multiplied by this."""

    times: int


Power = AnyEffect | More | Rule | Hook | Refit | Copy | Swell
Powers = Sequence[Power | Callable[[Situation], Power]]
