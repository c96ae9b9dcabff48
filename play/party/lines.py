"""The ledger as it is read: one line for each player's round, and one for each other change."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from play.party.ledger import Action, Entry

_OF_A_ROUND = (Action.REROLL, Action.CORRECT)


@dataclass
class LedgerLine:
    rows: list[Entry]
    """The oldest first."""

    @property
    def live(self) -> list[Entry]:
        return [row for row in self.rows if not row.voided]

    @property
    def is_round(self) -> bool:
        return any(row.moves is not None for row in self.rows)

    @property
    def net(self) -> int | None:
        """None unless it is a round that has ended."""
        return next((row.net for row in self.live if row.action is Action.SETTLE), None)


def lines_of(newest_first: Iterable[Entry]) -> Iterator[LedgerLine]:
    """Newest first. A round's line comes once its rows have all been met."""
    waiting: list[LedgerLine] = []
    rounds: dict[tuple[int, int | None], LedgerLine] = {}
    for row in newest_first:
        # Bets are taken on one round while the last is corrected, so rows are never further out of order.
        while waiting and waiting[0].rows[0].round > row.round + 1 and not row.voided:
            yield from _finished([waiting.pop(0)])
        if row.moves is None and row.action not in (*_OF_A_ROUND, Action.UNDO):
            waiting.append(LedgerLine([row]))
        elif (key := (row.round, row.player)) in rounds:
            rounds[key].rows.append(row)
        else:
            rounds[key] = LedgerLine([row])
            waiting.append(rounds[key])
    yield from _finished(waiting)


def _finished(lines: list[LedgerLine]) -> Iterator[LedgerLine]:
    """An undo by itself says no more than the voided line that it undid."""
    for line in lines:
        if any(row.action is not Action.UNDO for row in line.rows):
            yield LedgerLine(line.rows[::-1])
