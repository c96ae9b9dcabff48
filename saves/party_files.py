"""The parties that are open, and what is done to a party's files as a whole."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import count

from play.party.state import Party
from play.typed import LONGEST_NAME, folded
from saves import listing, pages
from saves.document import Document
from saves.format import codec
from saves.listing import Listed
from saves.pages import WholeLedger
from saves.reading import Reading, read_document
from saves.storage import names
from saves.storage.interface import Storage

FULL_ENOUGH = 0.6
"""The share of any limit at which a game master is warned."""
ROW_BYTES, UNDO_ROWS = 300, 4
"""About how large a row is, and how many rows something that can be undone is as large as."""
Opener = Callable[[Reading[Party], Party, dict[str, bytes]], Document[Party]]


class PartyFiles:
    def __init__(self, storage: Storage, open_: Opener) -> None:
        self._storage, self._open = storage, open_
        self.documents: dict[str, Document[Party]] = {}

    def files(self) -> list[str]:
        """The files in storage, and those that open parties have yet to write."""
        return sorted({*self._storage.names(), *map(names.file_of, self.documents)})

    def listed(self) -> list[Listed]:
        open_ = {name: document.value for name, document in self.documents.items()}
        return listing.every_party(self._storage, self.files(), open_)

    def read(self, name: str) -> Reading[Party]:
        if name in self.documents:
            return Reading(name, self.documents[name].value)
        if name not in names.parties(self.files()):  # a name from an imported profile could be any path
            return Reading(name)
        return read_document(self._storage, Party, name)

    def open(self, name: str) -> Reading[Party]:
        """The party to play. From now on it is saved whenever it changes."""
        reading = self.read(name)
        if reading.value and name not in self.documents:
            self._keep_open(reading, reading.value)
        return reading

    def add(self, party: Party) -> str:
        """Opens a new party, and returns its document's name."""
        name = names.new_party(self.files())
        self._keep_open(Reading(name), party)
        return name

    def unused_name(self, name: str) -> str:
        """The name, or else the first of `Name 2`, `Name 3`… that no party has."""
        taken = {folded(each.name) for each in self.listed() if each.name}
        numbered = (f"{name[: LONGEST_NAME - len(str(n)) - 1]} {n}" if n > 1 else name for n in count(1))
        return next(candidate for candidate in numbered if folded(candidate) not in taken)

    def notice_changes(self) -> list[Document[Party]]:
        changed = [document for document in self.documents.values() if document.changed]
        for document in changed:
            document.attach(pages.seal(document.value))
            document.notice_change()
        return changed

    def ledger(self, party: Party) -> WholeLedger:
        held = next((each.attachments for each in self.documents.values() if each.value is party), None)
        return WholeLedger(party, self._storage, held)

    def as_one_file(self, party: Party, ledger: WholeLedger) -> bytes:
        """The party with its pages' rows put back, and a count of those that are missing."""
        rows = ledger.all_rows()
        sealed = max(0, party.rows - len(rows))
        return codec.encode(replace(party, pages=[], sealed=sealed, lost_rows=ledger.lacking, ledger=rows))

    def fullness(self, party: Party) -> float:
        """How near the party is to the nearest limit: that of its storage, or of an exported file."""
        rows = len(party.ledger) + sum(page.rows for page in party.pages) + UNDO_ROWS * len(party.past)
        return max(self._storage.fullness(), rows * ROW_BYTES / codec.MOST_BYTES)

    def is_open(self, party: Party) -> bool:
        """It no longer is once the saves have been read afresh, as after an import."""
        return any(document.value is party for document in self.documents.values())

    def document_of(self, party: Party) -> str:
        return next(name for name, document in self.documents.items() if document.value is party)

    def delete(self, name: str) -> None:
        """Deletes an open party, with its pages, its invitation and its webhook."""
        self._storage.delete(names.invitation_of(name))
        self._storage.delete(names.webhook_of(name))
        self.delete_spares(name)
        self._storage.delete(names.file_of(name))
        self.delete_pages(page.name for page in self.documents.pop(name).value.pages)

    def delete_spares(self, name: str) -> None:
        """Deletes a party's backup, and such kept copies as the player has no way to reach."""
        kept = [file for file in names.kept_copies(name, self.files()) if not self._storage.path(file)]
        for file in (names.backup_of(name), *kept):
            self._storage.delete(file)

    def delete_pages(self, unwanted: Iterable[str]) -> None:
        """Deletes these pages, but for those that any file still names."""
        if not (left := set(unwanted)):
            return
        for file in self._storage.names():
            if not file.startswith((".", names.PAGES)):
                data = (self._storage.read(file) or b"").replace(b"\0", b"")  # a copy may be in UTF-16
                left = {page for page in left if page.encode() not in data}
        for page in left:
            with suppress(OSError):
                self._storage.delete(names.page_file(page))

    def _keep_open(self, reading: Reading[Party], party: Party) -> None:
        document = self.documents[reading.name] = self._open(reading, party, pages.seal(party))
        for file in (names.page_file(page.name) for page in party.pages):
            with suppress(OSError):
                if data := self._storage.read(file):
                    document.attachments[file] = data
