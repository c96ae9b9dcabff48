"""The count: each winning hand pays bet × (odds + what adds) × what multiplies."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from math import prod
from typing import Annotated, ClassVar, NamedTuple

from rules.dice import Setting
from rules.effects import Effect
from rules.felt import Lying
from rules.machine import HandSettled, Zone

Percentage = Annotated[int, lambda percent: percent >= 0]


class Win(NamedTuple):
    """A winning hand, with all that a trigger may ask about it."""

    dice: tuple[Lying, ...]
    number: int
    """What the house rolled."""
    depth: int = 0
    splits: int = 0

    @property
    def total(self) -> int:
        return sum(lying.number for lying in self.dice)


class Per(StrEnum):
    """What a trigger counts in a winning hand."""

    FACE = auto()
    GOLD = auto()
    RUBY = auto()
    LIT = auto()
    FLICK = auto()
    TIP = auto()
    RISK = auto()
    PAIR = auto()
    EVENS = auto()
    TOTAL = auto()
    TOTAL_UP_TO = auto()
    HOUSE_FROM = auto()
    EXACT = auto()
    NO_TOUCH = auto()
    DEEP_VAULT = auto()
    SPLIT = auto()
    WIN = auto()


_OF_EACH_DIE = frozenset({Per.FACE, Per.GOLD, Per.RUBY, Per.LIT, Per.FLICK, Per.TIP, Per.RISK})
_WHATEVER_THE_DICE = frozenset({Per.DEEP_VAULT, Per.SPLIT, Per.WIN})


@dataclass(frozen=True)
class Trigger:
    per: Per = Per.WIN
    number: int = 0

    @property
    def hangs_on_dice(self) -> bool:
        return self.per not in _WHATEVER_THE_DICE

    def hits(self, win: Win) -> list[int | None]:
        """One entry for each time that it counts: the slot of the die, or None for the whole hand."""
        if self.per in _OF_EACH_DIE:
            return [lying.die.slot for lying in win.dice if self._answers_to(lying)]
        return [None] * self._times_in(win)

    def _answers_to(self, lying: Lying) -> bool:
        match self.per:
            case Per.FACE:
                return lying.number == self.number
            case Per.GOLD:
                return lying.die.setting(lying.side) is Setting.GOLD
            case Per.RUBY:
                return lying.die.setting(lying.side) is Setting.RUBY
            case Per.LIT:
                return lying.zone is Zone.LIGHT
            case Per.FLICK:
                return lying.flicked
            case Per.TIP:
                return lying.tipped
        return lying.risked

    def _times_in(self, win: Win) -> int:
        match self.per:
            case Per.PAIR:
                return win.dice[0].number == win.dice[1].number
            case Per.EVENS:
                return sum(lying.number % 2 == 0 for lying in win.dice) >= 2
            case Per.TOTAL:
                return win.total == self.number
            case Per.TOTAL_UP_TO:
                return win.total <= self.number
            case Per.HOUSE_FROM:
                return win.number >= self.number
            case Per.EXACT:
                return win.total == win.number
            case Per.NO_TOUCH:
                return not any(lying.touched for lying in win.dice)
            case Per.DEEP_VAULT:
                return win.depth > 0
            case Per.SPLIT:
                return win.splits
        return 1


@dataclass(frozen=True)
class Scorer(Effect):
    """An effect that has a part in the count, once for each time that its trigger counts."""

    percent: Percentage
    trigger: Trigger = Trigger()


@dataclass(frozen=True)
class Extra(Scorer):
    """Adds to the odds: 100 is one bet."""

    TAG: ClassVar = "extra"


@dataclass(frozen=True)
class Bonus(Scorer):
    """Multiplies: 100 doubles the win."""

    TAG: ClassVar = "bonus"


class Part(NamedTuple):
    """One step of a count. Both figures are in hundredths."""

    source: str
    slot: int | None
    """The die that it answers to, if any one does."""
    adds: int = 0
    times: int = 100


class Count(NamedTuple):
    odds: int
    parts: tuple[Part, ...] = ()
    """Those that add, and then those that multiply."""

    @property
    def full_odds(self) -> float:
        return self.odds + sum(part.adds for part in self.parts) / 100

    @property
    def multiplier(self) -> float:
        return prod(part.times / 100 for part in self.parts)

    def up_to(self, parts: int) -> "Count":
        return Count(self.odds, self.parts[:parts])

    def gold(self, bet: int) -> int:
        """The win, which is rounded down once, at the end."""
        hundredths = 100 * self.odds + sum(part.adds for part in self.parts)
        scale: int = 100 ** (len(self.parts) + 1)
        return bet * hundredths * prod(part.times for part in self.parts) // scale


@dataclass(frozen=True, slots=True, kw_only=True)
class HandWon(HandSettled):
    win: Win
    count: Count


def count(odds: int, win: Win, scorers: Iterable[Scorer]) -> Count:
    adding, multiplying = list[Part](), list[Part]()
    for scorer in scorers:
        for slot in scorer.trigger.hits(win) if scorer.percent else ():
            if isinstance(scorer, Extra):
                adding.append(Part(scorer.source, slot, adds=scorer.percent))
            else:
                multiplying.append(Part(scorer.source, slot, times=100 + scorer.percent))
    return Count(odds, (*adding, *multiplying))
