"""What a part of the count answers to: something about each die of a winning hand, or about the hand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from rules.dice import Setting
from rules.felt import Lying
from rules.machine import Zone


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
    DIE = auto()
    FACE = auto()
    FACE_UP_TO = auto()
    HIGHEST = auto()
    SIDES_UP_TO = auto()
    SIDES_FROM = auto()
    GOLD = auto()
    RUBY = auto()
    SILVER = auto()
    LOOSE = auto()
    SETTING = auto()
    LIT = auto()
    SHADED = auto()
    BANK = auto()
    FLICK = auto()
    TIP = auto()
    RISK = auto()
    UNTOUCHED = auto()

    PAIR = auto()
    STEP = auto()
    EVENS = auto()
    SAME_SIZE = auto()
    HALF_LIT = auto()
    CLACK = auto()
    TOTAL = auto()
    TOTAL_UP_TO = auto()
    HOUSE_FROM = auto()
    EXACT = auto()
    NO_TOUCH = auto()
    DEEP_VAULT = auto()
    DEPTH = auto()
    SPLIT = auto()
    WIN = auto()


_OF_A_DIE: dict[Per, Callable[[Lying, int], bool]] = {
    Per.DIE: lambda lying, _: True,
    Per.FACE: lambda lying, number: lying.number == number,
    Per.FACE_UP_TO: lambda lying, number: lying.number <= number,
    Per.HIGHEST: lambda lying, _: lying.number == max(lying.die.numbers),
    Per.SIDES_UP_TO: lambda lying, sides: lying.die.sides <= sides,
    Per.SIDES_FROM: lambda lying, sides: lying.die.sides >= sides,
    Per.GOLD: lambda lying, _: lying.setting is Setting.GOLD,
    Per.RUBY: lambda lying, _: lying.setting is Setting.RUBY,
    Per.SILVER: lambda lying, _: lying.setting is Setting.SILVER,
    Per.LOOSE: lambda lying, _: lying.setting is Setting.LOOSE,
    Per.SETTING: lambda lying, _: lying.setting is not None,
    Per.LIT: lambda lying, _: lying.zone is Zone.LIGHT,
    Per.SHADED: lambda lying, _: lying.zone is Zone.SHADOW,
    Per.BANK: lambda lying, _: lying.landing is not None and lying.landing.banked,
    Per.FLICK: lambda lying, _: lying.flicked,
    Per.TIP: lambda lying, _: lying.tipped,
    Per.RISK: lambda lying, _: lying.risked,
    Per.UNTOUCHED: lambda lying, _: not lying.touched,
}
_OF_A_HAND: dict[Per, Callable[[Win, int], int]] = {
    Per.PAIR: lambda win, _: win.dice[0].number == win.dice[1].number,
    Per.STEP: lambda win, _: abs(win.dice[0].number - win.dice[1].number) == 1,
    Per.EVENS: lambda win, _: sum(lying.number % 2 == 0 for lying in win.dice) >= 2,
    Per.SAME_SIZE: lambda win, _: win.dice[0].die.sides == win.dice[1].die.sides,
    Per.HALF_LIT: lambda win, _: sum(lying.zone is Zone.LIGHT for lying in win.dice) == 1,
    Per.CLACK: lambda win, _: any(lying.landing and lying.landing.clacked for lying in win.dice),
    Per.TOTAL: lambda win, total: win.total == total,
    Per.TOTAL_UP_TO: lambda win, total: win.total <= total,
    Per.HOUSE_FROM: lambda win, number: win.number >= number,
    Per.EXACT: lambda win, _: win.total == win.number,
    Per.NO_TOUCH: lambda win, _: not any(lying.touched for lying in win.dice),
    Per.DEEP_VAULT: lambda win, _: win.depth > 0,
    Per.DEPTH: lambda win, _: win.depth,
    Per.SPLIT: lambda win, _: win.splits,
    Per.WIN: lambda win, _: 1,
}
_WHATEVER_THE_DICE = frozenset({Per.DEEP_VAULT, Per.DEPTH, Per.SPLIT, Per.WIN})


@dataclass(frozen=True)
class Trigger:
    per: Per = Per.WIN
    number: int = 0
    die: str = ""
    """The named die that it is confined to, if any."""

    @property
    def hangs_on_dice(self) -> bool:
        return bool(self.die) or self.per not in _WHATEVER_THE_DICE

    @property
    def of_a_die(self) -> bool:
        return bool(self.die) or self.per in _OF_A_DIE

    def hits(self, win: Win) -> Sequence[int | None]:
        """One entry for each time that it counts: the slot of the die, or None for the whole hand."""
        dice = [lying for lying in win.dice if lying.die.id == self.die] if self.die else win.dice
        if answers := _OF_A_DIE.get(self.per):
            return [lying.die.slot for lying in dice if answers(lying, self.number)]
        times = _OF_A_HAND[self.per](win, self.number)
        return [lying.die.slot for lying in dice] * times if self.die else [None] * times
