"""A party's old rows, kept in files that are written once, so that a save costs the same at any length.

A page is named after what it holds. So copies of a party can share pages, and none can spoil another's.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256

from play.party.ledger import MOST_PAGE_ROWS, Entry, LedgerPage
from play.party.recap import Recap, recap_of
from play.party.state import Party
from saves.format import codec
from saves.format.values import Damaged
from saves.storage import names
from saves.storage.interface import Storage

FEWEST_ROWS = 500


@dataclass(frozen=True)
class PageFile:
    rows: tuple[Entry, ...]


def seal(party: Party) -> dict[str, bytes]:
    """Move rows that can no longer change onto pages. Returns the files, to be written before the party."""
    files: dict[str, bytes] = {}
    final = party.final_rows if len(party.ledger) >= FEWEST_ROWS else 0
    if final < FEWEST_ROWS:
        return files
    for start in range(0, final, MOST_PAGE_ROWS):
        rows = tuple(party.ledger[start : min(final, start + MOST_PAGE_ROWS)])
        data = codec.encode(PageFile(rows))
        party.pages.append(
            page := LedgerPage(sha256(data).hexdigest()[:16], len(rows), rows[0].evening, rows[-1].evening)
        )
        files[names.page_file(page.name)] = data
    party.ledger, party.sealed = party.ledger[final:], party.sealed + final
    return files


class WholeLedger:
    """A party's rows, read a page at a time."""

    def __init__(self, party: Party, storage: Storage, held: Mapping[str, bytes] | None = None) -> None:
        """`held` has the pages that are already in memory."""
        self._party, self._storage = party, storage
        self._held = {} if held is None else held
        self._missing: dict[str, int] = {}
        """For each page that has been read, how many of its rows were not there."""
        self._unbalanced = False

    @property
    def lacking(self) -> int:
        """How many rows are known to be missing, from what has been read so far. There may be more."""
        return max(self._party.lost_rows + sum(self._missing.values()), int(self._unbalanced))

    def all_rows(self) -> list[Entry]:
        """Also notices missing rows that nothing counted, since the changes then miss a purse."""
        rows, sums = list(self.oldest_first()), Counter[int | None]()
        for row in rows:
            sums[row.player] += row.change
        self._unbalanced = any(sums[player.id] != player.gold for player in self._party.now.players)
        return rows

    def recap(self, evening: int) -> Recap:
        return recap_of(self._party.evenings[evening - 1], self.oldest_first(evening))

    def oldest_first(self, evening: int | None = None) -> Iterator[Entry]:
        for page in self._party.pages:
            yield from self._rows(page, evening)
        yield from (row for row in self._party.ledger if evening in (None, row.evening))

    def newest_first(self, evening: int | None = None) -> Iterator[Entry]:
        yield from (row for row in self._party.ledger[::-1] if evening in (None, row.evening))
        for page in self._party.pages[::-1]:
            yield from reversed(self._rows(page, evening))

    def _rows(self, page: LedgerPage, evening: int | None) -> list[Entry]:
        if evening and not page.first_evening <= evening <= page.last_evening:
            return []
        file = names.page_file(page.name)
        try:
            rows = codec.decode(PageFile, self._held.get(file) or self._storage.read(file) or b"").rows
        except (Damaged, OSError):
            rows = ()
        rows = tuple(row for row in rows if row.evening <= self._party.evening)
        self._missing[file] = max(0, page.rows - len(rows))
        return [row for row in rows if evening in (None, row.evening)]
