"""The ledger as it is read: one line for each player's round, and one for each other change."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace
from math import inf

from play.party.details import Cheated, Chose, Deed, Did, Rolled
from play.party.ledger import Action, Entry
from play.party.story.details import Loaded

_OF_A_ROUND = (Action.REROLL, Action.CORRECT, Action.UNDO)


@dataclass
class LedgerLine:
    rows: list[Entry]
    """The oldest first."""
    purse: int
    """The player's purse after this line and all the older ones."""

    @property
    def change(self) -> int:
        return sum(row.change for row in self.live)

    @property
    def in_play(self) -> bool:
        return self.is_round and self.net is None and self.change != 0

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
    """Newest first, and adding up as they are read, though a round be corrected after the next is bet on."""
    purses: dict[int | None, int] = {}

    def noting_purses() -> Iterator[Entry]:
        for row in newest_first:
            purses.setdefault(row.player, row.purse)
            yield row

    for rows in _gathered(noting_purses()):
        if any(row.action is not Action.UNDO for row in rows):  # it says no more than the line that it undid
            line = LedgerLine(rows[::-1], purses[rows[0].player])
            purses[rows[0].player] -= line.change
            yield line


def without_secrets(
    newest_first: Iterable[Entry], in_the_open: Container[int | None] = ()
) -> Iterator[Entry]:
    """The rows that everyone may read: no load, skill or unseen sleight, and each throw as it finally lay.

    The rows of the players who are `in_the_open` are left whole.
    """
    unseen: dict[int | None, list[tuple[int, int, bool]]] = {}
    for row in newest_first:
        match row.detail:
            case Loaded() | Deed(Did.LOAD):
                pass
            case _ if row.player in in_the_open:
                yield row
            case Cheated(side=int(side), place=int(place)):
                unseen.setdefault(row.player, []).append((place, side, row.voided))
            case Rolled(faces, by_house=False):
                turned = reversed(unseen.pop(row.player, []))
                sides = {place: side for place, side, voided in turned if row.voided or not voided}
                yield replace(row, detail=Rolled(tuple(sides.get(*each) for each in enumerate(faces))))
            case Chose(None) | Deed(Did.SKILL | Did.SLEIGHT) | Deed(move=Chose(None)):
                pass
            case _ if row.action is not Action.SKILL:
                yield row


def _gathered(newest_first: Iterable[Entry]) -> Iterator[list[Entry]]:
    """Groups rows by round, and orders a round's groups by their newest row that is not voided."""
    waiting: dict[tuple[int, int | None, int], list[Entry]] = {}
    lowest = inf

    def rounds_above(number: float) -> Iterator[list[Entry]]:
        ripe = [key for key in waiting if key[0] > number]
        return (waiting.pop(key) for key in sorted(ripe, key=lambda key: -key[0]))

    for count, row in enumerate(newest_first, 1):
        if row.round < lowest and not row.voided:
            lowest = row.round
            yield from rounds_above(lowest + 1)  # no row is further out of order than a round
        alone = row.moves is None and row.action not in _OF_A_ROUND
        rows = waiting.setdefault(key := (row.round, row.player, count if alone else 0), [])
        if not row.voided and all(each.voided for each in rows):
            waiting[key] = waiting.pop(key)
        rows.append(row)
    yield from rounds_above(-1)
