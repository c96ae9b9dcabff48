"""What a ledger's row records besides its gold, and what an undo would take back."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar

from play.fields import Count, Positive
from play.party.coins import Coin
from play.party.standing import Check
from play.party.story.details import OfStory
from rules.machine import Choice, Faces


@dataclass(frozen=True)
class Rolled:
    TAG: ClassVar = "rolled"
    faces: Faces
    by_house: bool = False


@dataclass(frozen=True)
class Chose:
    TAG: ClassVar = "chose"
    choice: Choice | None
    """None is the choice to let the dice lie."""


@dataclass(frozen=True)
class Cheated:
    TAG: ClassVar = "cheated"
    tip: bool
    """A sleight that is not a tip is a flick."""
    die: Positive
    """The die's number, counting through the hands from the left."""
    side: Positive | None
    """The side that it brought up, or None if the player was caught."""
    roll: Positive | None = None
    check: Check | None = None
    """These two are the d20 and what it was up against, if there was a check."""
    place: Count | None = None
    """The die's place in its throw. An earlier release's sleights lack it, and were no secret."""


@dataclass(frozen=True)
class Paid:
    TAG: ClassVar = "paid"
    other: str
    outgoing: bool
    note: str = ""


@dataclass(frozen=True)
class Renamed:
    TAG: ClassVar = "renamed"
    was: str


@dataclass(frozen=True)
class Skilled:
    TAG: ClassVar = "skilled"
    sleights: Count
    check: Check | None
    allowance: Count = 0


@dataclass(frozen=True)
class Lapsed:
    TAG: ClassVar = "lapsed"
    sleights: Count


@dataclass(frozen=True)
class KeptAside:
    """The odd coins on a player's sheet, in copper."""

    TAG: ClassVar = "kept_aside"
    copper: Count


@dataclass(frozen=True)
class Converted:
    """A purse as it was before a change of coin."""

    TAG: ClassVar = "converted"
    gold: Count
    coin: Coin


@dataclass(frozen=True)
class Limited:
    TAG: ClassVar = "limited"
    least: Positive
    most: Positive | None


@dataclass(frozen=True)
class Ruled:
    TAG: ClassVar = "ruled"
    settings: str
    """The rules that differ from the published ones, as `--rule` takes them, with spaces between."""


@dataclass(frozen=True)
class MadeReal:
    """Whose dice are real ones."""

    TAG: ClassVar = "made_real"
    players: bool
    house: bool


@dataclass(frozen=True)
class Banked:
    TAG: ClassVar = "banked"
    gold: Count | None


@dataclass(frozen=True)
class DieChanged:
    TAG: ClassVar = "die_changed"
    sides: Positive
    by_house: bool
    was: Positive
    now: Positive


@dataclass(frozen=True)
class BetChanged:
    TAG: ClassVar = "bet_changed"
    was: Positive
    now: Positive


@dataclass(frozen=True)
class DealtIn:
    TAG: ClassVar = "dealt_in"


@dataclass(frozen=True)
class TakenBack:
    TAG: ClassVar = "taken_back"


@dataclass(frozen=True)
class Remark:
    """A detail that an earlier release wrote out in words. It is shown as it is, and never read."""

    TAG: ClassVar = "remark"
    text: str


class Did(StrEnum):
    BET = auto()
    SIT_OUT = auto()
    SAME_AGAIN = auto()
    BEGIN = auto()
    THROW = auto()
    CHOICE = auto()
    SLEIGHT = auto()
    CHANGE_DIE = auto()
    CHANGE_BET = auto()
    DEAL_IN = auto()
    TAKE_BACK = auto()
    ADJUST = auto()
    TRANSFER = auto()
    LOAN = auto()
    REPAY = auto()
    BANK = auto()
    COIN = auto()
    GAME = auto()
    LIMITS = auto()
    RULES = auto()
    REAL_DICE = auto()
    JOIN = auto()
    LEAVE = auto()
    RENAME = auto()
    RECOLOUR = auto()
    MOVE_SEAT = auto()
    SKILL = auto()
    CHECK_IN = auto()
    CASH_OUT = auto()
    SETTLE_LOANS = auto()
    PLACE = auto()
    RIVAL = auto()
    THING = auto()
    CONTEST = auto()
    BUY_IN = auto()
    END_CONTEST = auto()
    LOAD = auto()
    CALL_OUT = auto()
    RULING = auto()
    PLEA = auto()
    CHANGE = auto()
    """Anything else that an earlier release could undo."""


@dataclass(frozen=True)
class Deed:
    """Something that can be undone. It is also the detail of the rows that undo it."""

    TAG: ClassVar = "deed"
    did: Did
    gold: Count = 0
    move: Rolled | Chose | DieChanged | None = None


OfPlay = Rolled | Chose | Cheated
OfCorrection = DieChanged | BetChanged | DealtIn | TakenBack | Deed
OfTable = Converted | Limited | Ruled | MadeReal | Banked
Detail = OfPlay | OfCorrection | OfTable | OfStory | Paid | Renamed | Skilled | Lapsed | KeptAside | Remark
