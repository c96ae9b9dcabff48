"""What a run does to a table's rules.

An effect is plain data with a hook for each moment at which a game asks it something. When an
answer changes an outcome, the outcome names the effect, so nothing has to work that out later.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Annotated, ClassVar

from rules.machine import Kind, Outcome


@dataclass(frozen=True)
class Effect:
    source: str = field(default="", kw_only=True)
    """The id of the charm, twist or boss that it comes from."""


class Perk(StrEnum):
    SPLIT_PAYS = auto()
    """A hand that is split is paid before it is picked up."""
    PAIRS_SPLIT = auto()
    """Any pair may be split, as an exact hand may."""
    FALL_PAYS = auto()
    """Falling through any vault but the last grows the pot as opening it would."""


@dataclass(frozen=True)
class RuleEffect(Effect):
    def ambushes(self, face: int) -> bool:
        """The house has rolled: does this face end the round, as a 1 does?"""
        return False

    def hazard_from(self, lowest: int) -> int:
        """A hand is judged: what is the lowest total that the Maw, the Watch or a trap takes?"""
        return lowest

    def odds(self, kind: Kind, odds: int) -> int:
        """A hand has come to this: what does it pay?"""
        return odds

    def grants(self, perk: Perk) -> bool:
        return False


Effects = tuple[RuleEffect, ...]


@dataclass(frozen=True)
class AmbushTo(RuleEffect):
    TAG: ClassVar = "ambush_to"
    highest: Annotated[int, lambda face: 1 <= face <= 5]

    def ambushes(self, face: int) -> bool:
        return face <= self.highest


NO_HAZARD = 99
"""A hazard that is moved by this much is beyond any dice."""


@dataclass(frozen=True)
class MoveHazard(RuleEffect):
    TAG: ClassVar = "move_hazard"
    by: Annotated[int, lambda by: abs(by) <= NO_HAZARD]

    def hazard_from(self, lowest: int) -> int:
        return lowest + self.by


@dataclass(frozen=True)
class MoreOdds(RuleEffect):
    TAG: ClassVar = "more_odds"
    more: Annotated[int, lambda more: 0 <= more <= 1000]
    kinds: tuple[Kind, ...]

    def odds(self, kind: Kind, odds: int) -> int:
        return odds + self.more if kind in self.kinds else odds


@dataclass(frozen=True)
class SnakePays(RuleEffect):
    TAG: ClassVar = "snake_pays"
    pays: Annotated[int, lambda odds: -1 <= odds <= 1000]

    def odds(self, kind: Kind, odds: int) -> int:
        return self.pays if kind is Kind.SNAKE else odds


@dataclass(frozen=True)
class Grant(RuleEffect):
    TAG: ClassVar = "grant"
    perk: Perk

    def grants(self, perk: Perk) -> bool:
        return perk is self.perk


def judge_house(effects: Effects, face: int, ambush: Outcome) -> Outcome:
    """The house's 1 ends every game at once. Any other face sets the number, unless an effect objects."""
    if face == 1:
        return ambush
    outcome = Outcome.paying(Kind.NUMBER, 0)
    source = next((effect.source for effect in effects if effect.ambushes(face)), None)
    return outcome if source is None else outcome.changed_by(source, ambush)


def judge_hazard(effects: Effects, total: int, lowest: int, score: Callable[[bool], Outcome]) -> Outcome:
    """`score` gives a hand's outcome, from whether the hazard takes its total."""
    outcome = score(total >= lowest)
    for effect in effects:
        before, lowest = lowest, effect.hazard_from(lowest)
        if lowest != before and (other := score(total >= lowest)).kind is not outcome.kind:
            outcome = outcome.changed_by(effect.source, other)
    return outcome


def changes_of_odds(effects: Effects, kind: Kind, odds: int) -> Iterator[tuple[str, int]]:
    """Each effect that changes what this outcome pays, and what it leaves the odds at."""
    for effect in effects:
        before, odds = odds, effect.odds(kind, odds)
        if odds != before:
            yield effect.source, odds


def final_odds(effects: Effects, kind: Kind, odds: int) -> int:
    for effect in effects:
        odds = effect.odds(kind, odds)
    return odds


def final_hazard(effects: Effects, lowest: int) -> int:
    for effect in effects:
        lowest = effect.hazard_from(lowest)
    return lowest


def granter(effects: Effects, perk: Perk) -> str | None:
    """The source of the first effect that grants the perk."""
    return next((effect.source for effect in effects if effect.grants(perk)), None)
