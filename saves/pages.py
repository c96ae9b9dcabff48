"""A party's old rows, kept in files that are written once, so that a save costs the same at any length.

A page is named after what it holds. So copies of a party can share pages, and none can spoil another's.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256

from play.party.ledger import Entry, LedgerPage
from play.party.state import Party
from saves.format import codec
from saves.storage import names
from saves.storage.interface import Storage

FEWEST_ROWS, MOST_ROWS = 500, 2000


@dataclass(frozen=True)
class _Contents:
    rows: tuple[Entry, ...]


def seal(party: Party) -> dict[str, bytes]:
    """Move rows that can no longer change onto pages. Returns the files, to be written before the party."""
    files: dict[str, bytes] = {}
    final = party.final_rows if len(party.ledger) >= FEWEST_ROWS else 0
    if final < FEWEST_ROWS:
        return files
    for start in range(0, final, MOST_ROWS):
        rows = tuple(party.ledger[start : min(final, start + MOST_ROWS)])
        data = codec.encode(_Contents(rows))
        party.pages.append(
            page := LedgerPage(sha256(data).hexdigest()[:16], len(rows), rows[0].evening, rows[-1].evening)
        )
        files[names.page_file(page.name)] = data
    party.ledger, party.sealed = party.ledger[final:], party.sealed + final
    return files


class WholeLedger:
    """A party's rows, read a page at a time."""

    def __init__(self, party: Party, storage: Storage, unwritten: Mapping[str, bytes] | None = None) -> None:
        self._party, self._storage = party, storage
        self._unwritten = {} if unwritten is None else unwritten
        self._unread: dict[str, int] = {}
        """The files that were missing or unreadable, each with how many rows it held."""

    @property
    def lacking(self) -> int:
        """How many of the rows asked for so far could not be read."""
        return sum(self._unread.values())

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
            rows = codec.decode(_Contents, self._unwritten.get(file) or self._storage.read(file) or b"").rows
        except (codec.Damaged, OSError):
            self._unread[file] = page.rows
            return []
        return [row for row in rows if evening in (None, row.evening)]
