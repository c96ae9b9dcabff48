"""The player's profile and parties, kept in storage."""

import re
import sys
from copy import copy
from itertools import count
from typing import Self

from play.party.state import Party
from play.profile import Profile
from saves.browser import Browser
from saves.codec import encode
from saves.slot import Slot, peek
from saves.storage import Storage
from saves.writer import Background, Inline, Writer

PROFILE = "save"
CRASH_LOG = "crash.log"
_PARTY_FILE = re.compile(r"(party\d+(?:-\d+)?)\.(?:json|bak)")


class Store:
    def __init__(self, storage: Storage, writer: Writer) -> None:
        self.storage = storage
        self.notices: list[str] = []
        self._writer = writer
        self._slot = Slot(storage, Profile, PROFILE, self.notices.append)
        self._sealed = False
        self._parties: dict[int, tuple[Party, Slot[Party]]] = {}
        self.profile = self._slot.document or Profile()
        self._written = encode(self.profile)

    @classmethod
    def open(cls) -> Self:
        if sys.platform == "emscripten":
            import platform

            return cls(Browser(platform.window.tavern), Inline())
        from saves.disk import Disk, data_folder

        return cls(Disk(data_folder()), Background())

    @property
    def settled(self) -> bool:
        """Every save so far is durable, or has failed and said so."""
        return self._writer.idle

    def save(self) -> None:
        if self._sealed:
            return
        data = encode(self.profile)
        if data != self._written or self._slot.failing:
            self._written = data
            self._writer.submit(lambda: self._slot.write(data))

    def parties(self) -> dict[str, Party]:
        """Every readable party by its document's name, to list. `open_party` is for playing."""
        self._writer.finish()
        parties = {}
        for stem in self._party_stems():
            party, problem = peek(self.storage, Party, stem)
            if party:
                parties[stem] = party
            elif problem:
                self.notices.append(f"The party in {stem}.json could not be read: {problem}.")
        return parties | {slot.stem: party for party, slot in self._parties.values()}

    def open_party(self, stem: str) -> Party | None:
        for party, slot in self._parties.values():
            if slot.stem == stem:
                return party
        slot = Slot(self.storage, Party, stem, self.notices.append)
        if slot.document:
            self._parties[id(slot.document)] = (slot.document, slot)
        return slot.document

    def add_party(self, party: Party) -> None:
        taken = {*self._party_stems(), *(slot.stem for _, slot in self._parties.values())}
        stem = next(stem for stem in map("party{}".format, count(1)) if stem not in taken)
        self._parties[id(party)] = (party, Slot(self.storage, Party, stem, self.notices.append))
        self.save_party(party)

    def save_party(self, party: Party) -> None:
        slot = self._parties[id(party)][1]
        # A long ledger is slow to encode, so the writer does it, from a copy.
        frozen = copy(party)
        frozen.chance, frozen.past, frozen.ledger = (copy(party.chance), [*party.past], [*party.ledger])
        self._writer.submit(lambda: slot.write(encode(frozen)))
        self.profile.last_party = slot.stem
        self.save()

    def seal(self) -> None:
        """Write nothing more: after an unexpected error, what is in memory is not to be trusted."""
        self._sealed = True

    def close(self) -> None:
        self._writer.finish()
        self.storage.close()

    def _party_stems(self) -> list[str]:
        matches = map(_PARTY_FILE.fullmatch, self.storage.names())
        return sorted({match[1] for match in matches if match})
