"""A dawn in a run's story, and the favours that a paid debt earns."""

from collections.abc import Iterator
from dataclasses import dataclass

from play.fields import Count, Positive
from play.run.changes import Favours
from play.run.powers import Moment
from play.run.resolution import Resolution

FOR_PAYING = 5
MOST_FOR_ROUNDS, MOST_FOR_RISKS = 2, 3
OVERKILL_AT = (2, 5, 20, 100)
"""A purse that would pay the debt so many times over earns a favour for each of these that it reaches."""

DEBT_PAID, ROUNDS_SPARED, EXCESS, RISKS = "debt", "rounds", "excess", "risks"


@dataclass(frozen=True)
class Earning:
    source: str
    """The source is one of the four named above, or the id of a charm or a pact."""
    favours: int
    """A wager that was lost makes this negative."""


@dataclass(frozen=True)
class Dawn:
    """A debt on the run's chart: it fell due at this point of the trail."""

    at: Count
    debt: Positive
    paid: bool
    earnings: tuple[Earning, ...] = ()


def for_daring(resolved: Resolution) -> Iterator[Earning]:
    """The favours that any build would earn by paying now."""
    now = resolved.now
    favours = {
        DEBT_PAID: FOR_PAYING,
        EXCESS: sum(now.times_the_debt >= times for times in OVERKILL_AT),
        RISKS: min(now.risks, MOST_FOR_RISKS),
        ROUNDS_SPARED: min(now.rounds_left, MOST_FOR_ROUNDS),
    }
    return (Earning(source, count) for source, count in favours.items() if count)


def earnings(resolved: Resolution) -> Iterator[Earning]:
    """All the favours for paying now, with those of charms and wagers."""
    yield from for_daring(resolved)
    for by, change in resolved.responses(Moment.DAWN):
        if isinstance(change, Favours):
            yield Earning(by.source, change.count)
