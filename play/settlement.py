"""The one account of a round's gold: an ordered list of lines, of which the purse takes the last."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from play.payouts import Payout
from rules.count import HandWon
from rules.machine import Event, HandSettled, HouseRolled, Outcome, Result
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
    at_stake: int = 0
    """What counts have added to a pot over its plain odds. A loss takes that too."""

    @property
    def net(self) -> int:
        return self.lines[-1].after if self.lines else 0

    def by_source(self) -> dict[str, int]:
        """What each source added in all, in the order that they first did."""
        changes: dict[str, int] = {}
        for line in self.lines:
            changes[line.source] = changes.get(line.source, 0) + line.change
        return changes

    def with_events(self, events: Iterable[Event], bet: int, one_pot: bool) -> "Settlement":
        """The account, with a line more for whatever these events won or lost."""
        account = self
        for event in events:
            if isinstance(event, HouseRolled):
                account = account._with_outcome(event.outcome, "", bet)
            if isinstance(event, HandSettled):
                account = account._with_outcome(event.outcome, event.source, bet)
            if isinstance(event, HandWon):
                account = account._with_count(event, bet, one_pot)
            if isinstance(event, Caught):
                after = account.net + event.change * bet - account.at_stake
                account = Settlement((*account.lines, Line(CAUGHT, account.net, after)))
        return account

    def with_payouts(self, payouts: Iterable[Payout]) -> "Settlement":
        return Settlement((*self.lines, *payout_lines(self.net, payouts)))

    def _with_outcome(self, outcome: Outcome, paid_by: str, bet: int) -> "Settlement":
        """What a roll would have been, had no effect made it another kind of outcome, has no line."""
        forfeit = self.at_stake if outcome.result is Result.LOSE else 0
        before, versions, lines = self.net, outcome.versions, list(self.lines)
        first = max((at for at, each in enumerate(versions, 1) if each.kind is not outcome.kind), default=0)
        for version in versions[first:]:
            after = self.net - forfeit + version.net * bet
            if after != before:
                lines.append(Line(version.source or paid_by or version.kind.value, before, after))
            before = after
        return Settlement(tuple(lines), self.at_stake - forfeit)

    def _with_count(self, hand: HandWon, bet: int, one_pot: bool) -> "Settlement":
        start, before, lines = self.net - hand.count.odds * bet, self.net, list(self.lines)
        for counted, part in enumerate(hand.count.parts, 1):
            after = start + hand.count.up_to(counted).gold(bet)
            if after != before:
                lines.append(Line(part.source, before, after))
            before = after
        return Settlement(tuple(lines), self.at_stake + before - self.net if one_pot else 0)


def payout_lines(net: int, payouts: Iterable[Payout]) -> Iterator[Line]:
    for payout in payouts:
        before, net = net, payout.paid(net)
        if net != before:
            yield Line(payout.source, before, net)
