"""One document in storage: found, repaired from its backup if need be, and never clobbered."""

from collections.abc import Callable
from itertools import count
from typing import Generic, TypeVar

from saves.codec import Damaged, Newer, decode
from saves.storage import Storage, Taken

T = TypeVar("T")
MOST_COPIES = 50


def peek(storage: Storage, kind: type[T], stem: str) -> tuple[T | None, Damaged | None]:
    """The document or its backup, and what was wrong with the first. Changes nothing."""
    problem = None
    for name in (f"{stem}.json", f"{stem}.bak"):
        try:
            if (data := storage.read(name)) is not None:
                return decode(kind, data), problem
        except Newer as error:
            return None, error
        except Damaged as error:
            problem = problem or error
        except OSError as error:
            return None, Damaged(f"it could not be opened: {error.strerror}")
    return None, problem


class Slot(Generic[T]):
    """Where a document is not ours to write, play goes on in a numbered one beside it."""

    def __init__(self, storage: Storage, kind: type[T], stem: str, tell: Callable[[str], None]) -> None:
        self._storage, self._kind, self._tell = storage, kind, tell
        self._first = self.stem = stem
        self.failing = False
        self._claimed = False
        self.document: T | None = None
        if obstacle := self._open():
            for number in range(2, MOST_COPIES):
                self.stem = f"{stem}-{number}"
                if not self._open():
                    break
            tell(f"{obstacle} This game saves to {self.stem}.json instead.")

    def write(self, data: bytes) -> None:
        try:
            self._claimed = self._claimed or self._claim_late()
            self._storage.write(f"{self.stem}.json", data, backup=f"{self.stem}.bak")
        except Taken:
            self.stem, self._claimed = self._unused(self._first + "-{}"), False
            self._tell(f"Another copy of the game is open. This one saves to {self.stem}.json.")
            self.write(data)
        except OSError as error:
            if not self.failing:
                self._tell(f"Progress cannot be saved ({error.strerror}). You can play on.")
            self.failing = True
        else:
            self.failing = False

    def _open(self) -> str | None:
        """Load from the current stem. Returns why it is not ours to write, if it is not."""
        document, problem = peek(self._storage, self._kind, self.stem)
        self.document = document or self.document
        try:
            if not self._storage.claim(self.stem):
                return "Another copy of the game is open."
        except OSError:
            # A read-only disk: nothing can be harmed now, and `write` says so.
            if problem:
                self._tell(f"The save could not be read: {problem}.")
            return None
        if problem:
            aside = None if isinstance(problem, Newer) else self._set_aside(document is None)
            if aside is None:
                return f"The save was left alone: {problem}."
            start = "The last good save was loaded" if document else "A new one was begun"
            self._tell(f"The save could not be read: {problem}. {start}; the old is kept as {aside}.")
        self._claimed = True
        return None

    def _set_aside(self, backup_too: bool) -> str | None:
        aside = self._unused(self.stem + ".damaged-{}")
        try:
            for suffix in (".json", ".bak")[: 1 + backup_too]:
                if self._storage.read(self.stem + suffix) is not None:
                    self._storage.rename(self.stem + suffix, aside + suffix)
        except OSError:
            return None
        return f"{aside}.json"

    def _claim_late(self) -> bool:
        """Claim a stem that could not be claimed at the start, unless it is unsafe to write."""
        if not self._storage.claim(self.stem) or peek(self._storage, self._kind, self.stem)[1]:
            raise Taken(self.stem)
        return True

    def _unused(self, pattern: str) -> str:
        taken = {name.rpartition(".")[0] for name in self._storage.names()} | {self.stem}
        return next(stem for stem in map(pattern.format, count(2)) if stem not in taken)
