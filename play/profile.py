"""Everything that is saved about solo play."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from play.fields import GameName, Percent, WindowSize
from play.free import Purse
from play.real_dice import RealDice
from play.record import Record
from play.run.arcade import Arcade
from rules.house import PUBLISHED, HouseRules


class Speed(StrEnum):
    RELAXED = auto()
    NORMAL = auto()
    FAST = auto()


class DiceSet(StrEnum):
    BONE = auto()
    JADE = auto()
    AMBER = auto()
    MOONSTONE = auto()


class Mode(StrEnum):
    RUN = auto()
    FREE = auto()
    PARTY = auto()


@dataclass
class Settings:
    music: Percent = 50
    effects: Percent = 80
    muted: bool = False
    speed: Speed = Speed.NORMAL
    fullscreen: bool = False
    reduced_motion: bool = False
    dice: DiceSet = DiceSet.BONE
    odds_helper: bool = False
    window: WindowSize | None = None
    """The window's size, once the player has changed it."""


@dataclass
class Profile:
    purse: Purse = field(default_factory=Purse)
    practice: Purse = field(default_factory=Purse)
    """The purse for free play with house rules or real dice."""
    rules: HouseRules = PUBLISHED
    real_dice: RealDice = field(default_factory=RealDice)
    record: Record = field(default_factory=Record)
    arcade: Arcade = field(default_factory=Arcade)
    settings: Settings = field(default_factory=Settings)
    taught: list[GameName] = field(default_factory=list)
    """The tables whose hints have been shown."""
    last_mode: Mode | None = None
    last_party: str = ""
    """The document that holds the party played last."""

    @property
    def peak(self) -> int:
        return max(self.record.earlier_peak, self.purse.peak)

    @property
    def practising(self) -> bool:
        return self.rules != PUBLISHED or self.real_dice != RealDice()
