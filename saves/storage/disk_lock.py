"""The lock on a folder of saves.

The system's file locks say that a copy is alive, since they lapse when it is killed. They cannot be
taken from a copy that hangs, so a note in the folder names the owner, and has the last word.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from saves.storage.lock import Holder

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


NOTE_BYTES = 40


class FileLock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: BinaryIO | None = None

    def acquire(self) -> bool:
        """False only if another copy has it. Where nothing can be locked, one copy can still play."""
        if self._file:
            return True
        try:
            file = self._open()
        except OSError:
            return True
        try:
            _lock(file)
        except (BlockingIOError, PermissionError):
            file.close()
            return False
        except OSError:
            pass  # some network drives have no locks
        self._file = file
        return True

    def release(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def _open(self) -> BinaryIO:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            return self._path.open("ab")
        except OSError:
            return self._path.open("rb")


class DiskLock:
    def __init__(self, folder: Path) -> None:
        self._note = folder / ".owner"
        self._owning = FileLock(folder / ".owner.lock")
        self._saving = FileLock(folder / ".save.lock")
        """The only one that the first release takes or respects."""
        self._asking = FileLock(folder / ".asking.lock")
        self._asked = False
        self._first_release = False
        self._token: str | None = None
        """Our name in the note, while the lock is ours."""
        self._predecessor = ""
        """The name that stays in the note until we have been able to write ours."""
        self._announced: Holder | None = None

    @property
    def ours(self) -> bool:
        harmless = (self._token, self._predecessor, "")
        return self._token is not None and self._read_note()[0] in harmless

    def claim(self) -> None:
        if self._acquire():
            self.seize()

    def ask(self) -> None:
        self._asked = True

    def seize(self) -> None:
        self._asked = False
        self._asking.release()
        self._token, self._predecessor = os.urandom(8).hex(), self._read_note()[0]
        self._announced = None
        self.announce(Holder.OTHER)

    def holder(self) -> Holder:
        if self._asked:
            self._asking.acquire()
            self.claim()
        if self.ours:
            self._acquire()  # after a seizure, the file locks come to us when the hung copy wakes or dies
            return Holder.US
        if self._first_release:
            return Holder.FIRST_RELEASE
        announced = self._read_note()[1]
        return Holder(announced) if announced in (Holder.PRACTICE, Holder.UNSAVED) else Holder.OTHER

    def announce(self, holder: Holder) -> None:
        if holder is self._announced or not self.ours:
            return
        # Always the same length and written in place, so that it needs no room on a full disk.
        with suppress(OSError), self._note.open("r+b" if self._note.exists() else "wb", buffering=0) as note:
            note.write(f"{self._token} {holder}".ljust(NOTE_BYTES).encode())
            self._announced, self._predecessor = holder, ""

    def wanted(self) -> bool:
        free = self._asking.acquire()
        self._asking.release()
        return not free

    def release(self) -> None:
        self._token, self._asked = None, False
        for lock in (self._saving, self._owning, self._asking):
            lock.release()

    def _acquire(self) -> bool:
        self._first_release = False
        if not self._owning.acquire():
            return False
        if not self._saving.acquire():
            self._first_release = True
            self._owning.release()
        return not self._first_release

    def _read_note(self) -> tuple[str, str]:
        """The owner's name, and what it has announced."""
        try:
            token, _, announced = self._note.read_bytes()[:NOTE_BYTES].decode("latin-1").partition(" ")
        except OSError:
            return "", ""
        return token, announced.strip()
