"""What has happened in a round, as far as a payout may ask, and the triggers that ask it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from rules.dice import Setting
from rules.hands import Split
from rules.machine import DiceCleared, Event, Faces, HandRolled, HouseRolled, Kind, Result, TouchOption
from rules.sleights import RISK, Caught, SettingShown, Touched


class Win(NamedTuple):
    """A hand that was rolled and won. One that is then split counts too."""

    faces: Faces
    number: int
    kind: Kind
    depth: int


class Facts(NamedTuple):
    bet: int
    number: int = 0
    depth: int = 0
    splits: int = 0
    wins: tuple[Win, ...] = ()
    settings: tuple[Setting, ...] = ()
    touches: tuple[TouchOption, ...] = ()
    caught: bool = False

    def with_events(self, events: Iterable[Event]) -> "Facts":
        facts = self
        for event in events:
            match event:
                case HouseRolled(number):
                    facts = facts._replace(number=number)
                case HandRolled(outcome=outcome, faces=faces) if outcome.result is Result.WIN:
                    facts = facts._replace(
                        wins=(*facts.wins, Win(faces, facts.number, outcome.kind, facts.depth))
                    )
                case SettingShown(setting=setting):
                    facts = facts._replace(settings=(*facts.settings, setting))
                case Touched(option):
                    facts = facts._replace(touches=(*facts.touches, option))
                case DiceCleared():
                    facts = facts._replace(depth=facts.depth + 1)
                case Split():
                    facts = facts._replace(splits=facts.splits + 1)
                case Caught():
                    facts = facts._replace(caught=True)
        return facts


class Per(StrEnum):
    """What a trigger counts. Those up to `RUBY` count in winning hands alone."""

    PAIR = auto()
    EVENS = auto()
    FACE = auto()
    TOTAL = auto()
    TOTAL_UP_TO = auto()
    HOUSE_FROM = auto()
    EXACT = auto()
    DEEP_VAULT = auto()
    GOLD = auto()
    RUBY = auto()
    SPLIT = auto()
    FLICK = auto()
    TIP = auto()
    RISK = auto()
    NO_TOUCH = auto()
    ROUND = auto()


@dataclass(frozen=True)
class Trigger:
    per: Per = Per.ROUND
    number: int = 0

    def count(self, facts: Facts) -> int:
        match self.per:
            case Per.ROUND:
                return 1
            case Per.GOLD | Per.RUBY:
                return facts.settings.count(Setting(self.per))
            case Per.SPLIT:
                return facts.splits
            case Per.FLICK:
                return sum(option.touch.side is None for option in facts.touches)
            case Per.TIP:
                return sum(option.touch.side is not None for option in facts.touches)
            case Per.RISK:
                return sum(option.touch.source == RISK for option in facts.touches)
            case Per.NO_TOUCH:
                return int(not facts.touches)
        return sum(map(self._count_in, facts.wins))

    def _count_in(self, win: Win) -> int:
        first, second = win.faces[:2]
        match self.per:
            case Per.PAIR:
                return first == second
            case Per.EVENS:
                return first % 2 == second % 2 == 0
            case Per.FACE:
                return win.faces.count(self.number)
            case Per.TOTAL:
                return sum(win.faces) == self.number
            case Per.TOTAL_UP_TO:
                return sum(win.faces) <= self.number
            case Per.HOUSE_FROM:
                return win.number >= self.number
            case Per.EXACT:
                return sum(win.faces) == win.number
        return win.depth > 0


ALWAYS = Trigger()
