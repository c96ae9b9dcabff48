"""The player's profile and parties, saved whenever they change by the one copy that owns them."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from play.profile import Mode, Profile
from saves.document import Document
from saves.reading import Reading, read_document
from saves.recovery import Section, Source
from saves.storage import names
from saves.storage.interface import Storage
from saves.storage.lock import Holder
from saves.storage.ownership import Ownership
from saves.trouble import Trouble
from saves.writer import Background, Inline, Writer

if TYPE_CHECKING:
    from play.party.state import Party
    from saves.party_files import PartyFiles

RETRY_SECONDS = 3.0
"""How often failed writes are tried again, and files that have vanished are written again."""


class Repair(NamedTuple):
    """A damaged document that was opened, for the player to be told of."""

    value: Profile | Party
    sources: dict[Section, Source]
    kept_at: str | None
    """Where the damaged file is kept, if the player can reach it."""


def open_storage() -> Storage:
    if sys.platform == "emscripten":
        import platform

        from saves.storage.browser import Browser

        return Browser(platform.window.tavern)
    from saves.storage.disk import Disk, data_folder

    return Disk(data_folder())


class Store:
    def __init__(self, storage: Storage, writer: Writer, practice: bool = False) -> None:
        self.storage = storage
        self.ownership = Ownership(storage.lock, practice)
        self.repairs: list[Repair] = []
        self._writer = writer
        self._sealed = False
        self._since_retry = 0.0
        self._parties: PartyFiles | None = None
        self._load()

    @classmethod
    def open(cls, practice: bool = False) -> Self:
        return cls(open_storage(), Inline() if sys.platform == "emscripten" else Background(), practice)

    @property
    def profile(self) -> Profile:
        """This is another object after a takeover or an import."""
        return self._profile.value

    @property
    def settled(self) -> bool:
        """Every save so far is durable, or has failed and is marked so."""
        return self._writer.idle

    @property
    def unsaved(self) -> bool:
        return any(document.unsaved for document in self._documents)

    @property
    def trouble(self) -> Trouble | None:
        """Why something is not being saved, for as long as that lasts."""
        if not self.ownership.owner:
            return Trouble.NOT_OURS if self.ownership.may_play and self.unsaved else None
        return next((document.trouble for document in self._documents if document.trouble), None)

    def save(self) -> None:
        """Write whatever has changed. Cheap when nothing has, so every frame calls it."""
        if self._sealed or not self.ownership.may_play:
            return
        for party in self._parties.notice_changes() if self._parties else ():
            self._write(party)
            self._played(party.name)
        if self._profile.changed:
            self._profile.notice_change()
            self._write(self._profile)

    def frame_over(self) -> None:
        self._writer.begin()

    def update(self, seconds: float) -> None:
        """Follow the lock, answer a copy that asks for it, and try failed writes again."""
        was_owner = self.ownership.owner
        self.ownership.update(seconds)
        if not self.ownership.owner:
            return
        if not was_owner:
            self._load()
        self._since_retry += seconds
        if self._since_retry >= RETRY_SECONDS and self.settled:
            self._retry()
        self._answer_other_copies()

    @property
    def parties(self) -> PartyFiles:
        from saves.party_files import PartyFiles  # the title is drawn without the parties

        self._parties = self._parties or PartyFiles(self.storage, self._open)
        return self._parties

    def write_together(self, files: Mapping[str, bytes], reload: bool) -> None:
        """Writes all of these files at once, or raises `OSError` and writes none."""
        self.save()
        self._flush()
        self.storage.write_together(files)
        if reload:
            self._load()

    def plays(self, party: Party) -> bool:
        """Whether the party is still this copy's to play."""
        return self.ownership.owner and self.parties.is_open(party)

    def add_party(self, party: Party) -> None:
        self._played(self.parties.add(party))

    def delete_party(self, party: Party) -> None:
        self._writer.finish()
        self.parties.delete(name := self.parties.document_of(party))
        if self.profile.last_party == name:
            self.profile.last_party = ""

    def release_pages(self, party: Party, pages: list[str]) -> None:
        """Delete pages that the party has let go of, once it is saved without them."""
        self.save()
        self._writer.finish()
        name = self.parties.document_of(party)
        document = self.parties.documents[name]
        if not document.unsaved:
            document.attachments.clear()
            self.parties.delete_spares(name)
            self.parties.delete_pages(pages)

    def seal(self) -> None:
        """Notice no more changes: after an unexpected error, what is in memory is not to be trusted."""
        self._sealed = True

    def close(self) -> None:
        if self.ownership.owner:
            self._flush()
        self._writer.finish()
        self.storage.lock.release()

    @property
    def _documents(self) -> list[Document[Any]]:
        return [self._profile, *(self._parties.documents.values() if self._parties else ())]

    def _load(self) -> None:
        self._writer.finish()
        self._wanted = False
        self._parties = None
        if self.ownership.owner:
            self.storage.finish_writing()
        reading = read_document(self.storage, Profile, names.PROFILE)
        self._profile: Document[Profile] = self._open(reading, reading.value or Profile(), {})
        self.second_saves = names.second_saves(self.storage.names()) if reading.version == 1 else []
        """The profiles that the first release saved beside this one, for the player to be told of."""
        self._announce()

    def _open(self, reading: Reading[Any], value: Any, attachments: dict[str, bytes]) -> Document[Any]:
        repairing = bool(reading.sources) and self.ownership.owner
        new = reading.value is None and reading.name != names.PROFILE
        document = Document(self.storage, reading, value, needs_writing=repairing or new)
        document.attach(attachments)
        if repairing:
            self.repairs.append(
                Repair(value, reading.sources, self.storage.path(next(iter(document.copies))))
            )
        if document.unsaved:
            self._write(document)
        return document

    def _played(self, party: str) -> None:
        self.profile.last_mode, self.profile.last_party = Mode.PARTY, party

    def _write(self, document: Document[Any]) -> None:
        if self.ownership.owner:
            self._writer.submit(document.write)

    def _retry(self) -> None:
        self._since_retry = 0.0
        with suppress(OSError):
            files = set(self.storage.names())
            for document in self._documents:
                document.notice_losses(files)
        for document in self._documents:
            if document.trouble.may_pass if document.trouble else document.unsaved:
                self._write(document)

    def _flush(self) -> None:
        self._writer.finish()
        self._retry()
        self._writer.finish()

    def _answer_other_copies(self) -> None:
        was_wanted, self._wanted = self._wanted, self.storage.lock.wanted()
        if self._wanted and not was_wanted:
            self.save()
            self._flush()
        overruled = any(document.trouble is Trouble.NOT_OURS for document in self._documents)
        if overruled or (self._wanted and (self.ownership.practice or not self.unsaved)):
            self.ownership.let_go()
        self._announce()

    def _announce(self) -> None:
        if self.ownership.practice:
            self.storage.lock.announce(Holder.PRACTICE)
        else:
            self.storage.lock.announce(Holder.UNSAVED if self.trouble and self.unsaved else Holder.OTHER)
