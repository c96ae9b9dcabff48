"""The one account of a round's gold: an ordered list of lines, of which the purse takes the last."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from play.facts import Facts
from play.payouts import Payout
from rules.machine import Event, HandSettled, HouseRolled, Outcome
from rules.sleights import Caught

CAUGHT = "caught"
"""The source of the line for being caught at a sleight."""


@dataclass(frozen=True, slots=True)
class Line:
    """One step of the round's net, in gold."""

    source: str
    """An outcome's `Kind`, or the source of an effect."""
    before: int
    after: int

    @property
    def change(self) -> int:
        return self.after - self.before


@dataclass(frozen=True, slots=True)
class Settlement:
    lines: tuple[Line, ...] = ()

    @property
    def net(self) -> int:
        return self.lines[-1].after if self.lines else 0

    def by_source(self) -> dict[str, int]:
        """What each source added in all, in the order that they first did."""
        changes: dict[str, int] = {}
        for line in self.lines:
            changes[line.source] = changes.get(line.source, 0) + line.change
        return changes

    def with_events(self, events: Iterable[Event], bet: int) -> "Settlement":
        """The account, with a line more for whatever these events won or lost."""
        lines = self.lines
        for event in events:
            net = lines[-1].after if lines else 0
            if isinstance(event, HandSettled):
                lines += tuple(_lines_of(event.outcome, event.source, net, bet))
            elif isinstance(event, HouseRolled):
                lines += tuple(_lines_of(event.outcome, "", net, bet))
            elif isinstance(event, Caught):
                lines += (Line(CAUGHT, net, net + event.change * bet),)
        return self if lines is self.lines else Settlement(lines)

    def with_payouts(self, payouts: Iterable[Payout], facts: Facts) -> "Settlement":
        return Settlement((*self.lines, *payout_lines(self.net, payouts, facts)))


def payout_lines(net: int, payouts: Iterable[Payout], facts: Facts) -> Iterator[Line]:
    for payout in payouts:
        before, net = net, payout.paid(net, facts)
        if net != before:
            yield Line(payout.source, before, net)


def _lines_of(outcome: Outcome, paid_by: str, start: int, bet: int) -> Iterator[Line]:
    """What a roll would have been, had no effect made it another kind of outcome, has no line."""
    before, versions = start, outcome.versions
    first = max((at for at, version in enumerate(versions, 1) if version.kind is not outcome.kind), default=0)
    for version in versions[first:]:
        after = start + version.net * bet
        if after != before:
            yield Line(version.source or paid_by or version.kind.value, before, after)
        before = after
