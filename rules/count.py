"""The count: each winning hand pays bet × (odds + what adds) × what multiplies."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import Annotated, ClassVar, NamedTuple

from rules.effects import Effect
from rules.machine import HandSettled
from rules.triggers import Trigger, Win

Percentage = Annotated[int, lambda percent: percent >= 0]
EVERY_WIN = Trigger()


@dataclass(frozen=True)
class Extra(Effect):
    """Adds to the odds each time that its trigger counts: 100 is one bet."""

    TAG: ClassVar = "extra"
    percent: Percentage
    trigger: Trigger = EVERY_WIN


@dataclass(frozen=True)
class Bonus(Effect):
    """Multiplies each time that its trigger counts: 100 doubles the win."""

    TAG: ClassVar = "bonus"
    percent: Percentage
    trigger: Trigger = EVERY_WIN


@dataclass(frozen=True)
class Again(Effect):
    """Has every part that answers to a die counted once more. No repeat is itself repeated."""

    TAG: ClassVar = "again"
    trigger: Trigger


Scorer = Extra | Bonus | Again


class Part(NamedTuple):
    """One step of a count. Both figures are in hundredths."""

    source: str
    slot: int | None
    """The die that it answers to, if any one does."""
    adds: int = 0
    times: int = 100
    again: str = ""
    """The source that had it counted again, if it is a repeat."""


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


def count(odds: int, win: Win, scorers: Sequence[Scorer]) -> Count:
    adding, multiplying, repeats = list[Part](), list[Part](), list[tuple[str, int | None]]()
    for scorer in scorers:
        for slot in scorer.trigger.hits(win):
            if isinstance(scorer, Again):
                repeats.append((scorer.source, slot))
            elif scorer.percent and isinstance(scorer, Extra):
                adding.append(Part(scorer.source, slot, scorer.percent))
            elif scorer.percent:
                multiplying.append(Part(scorer.source, slot, 0, 100 + scorer.percent))
    for parts in (adding, multiplying):
        parts += [
            part._replace(again=source)
            for source, slot in repeats
            for part in parts
            if slot is not None and part.slot == slot
        ]
    return Count(odds, (*adding, *multiplying))
