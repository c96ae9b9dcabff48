"""A dawn in a run's story, and the favours that a paid debt earns."""

from collections.abc import Iterator
from dataclasses import dataclass

from play.fields import Count, Positive
from play.run.build import Build
from play.run.night import Tonight

FOR_PAYING = 4
MOST_FOR_ROUNDS = 3
MOST_FOR_EXCESS = 1
"""The favour for excess gold is earned by having half the debt again left over."""

DEBT_PAID, ROUNDS_SPARED, EXCESS = "debt", "rounds", "excess"


@dataclass(frozen=True)
class Earning:
    source: str
    """The source is one of the three named above, or a charm's id."""
    favours: Positive


@dataclass(frozen=True)
class Dawn:
    """A debt on the run's chart: it fell due at this point of the trail."""

    at: Count
    debt: Positive
    paid: bool
    earnings: tuple[Earning, ...] = ()


def earnings(debt: int, excess: int, tonight: Tonight, build: Build) -> Iterator[Earning]:
    favours = {
        DEBT_PAID: FOR_PAYING,
        ROUNDS_SPARED: min(tonight.rounds_left, MOST_FOR_ROUNDS),
        EXCESS: min(2 * excess // debt, MOST_FOR_EXCESS),
        **{held.id: held.charm.favours for held in build.charms if held.id != tonight.sealed},
    }
    return (Earning(source, count) for source, count in favours.items() if count)
