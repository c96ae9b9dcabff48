"""Storage on a desktop: a folder, written atomically and durably."""

import os
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from saves.codec import MOST_BYTES

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def data_folder() -> Path:
    if home := os.environ.get("TAVERN_DICE_HOME"):
        return Path(home).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("tavern-dice", appauthor=False)


class Disk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._locks: dict[str, BinaryIO] = {}

    def names(self) -> list[str]:
        return sorted(path.name for path in self.folder.glob("*"))

    def read(self, name: str) -> bytes | None:
        try:
            with (self.folder / name).open("rb") as file:
                return file.read(MOST_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, data: bytes, backup: str | None = None) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        path = self.folder / name
        if backup and (previous := self.read(name)):
            self._replace(self.folder / backup, previous)
        self._replace(path, data)
        with suppress(OSError):  # Windows cannot open a folder, and does not need to
            descriptor = os.open(self.folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)

    def rename(self, name: str, new_name: str) -> None:
        (self.folder / name).rename(self.folder / new_name)

    def claim(self, name: str) -> bool:
        if name not in self._locks:
            self.folder.mkdir(parents=True, exist_ok=True)
            file = (self.folder / f".{name}.lock").open("ab")
            try:
                _lock(file)
            except (BlockingIOError, PermissionError):
                file.close()
                return False
            except OSError:
                pass  # some network drives have no locks; one copy can still save
            self._locks[name] = file
        return True

    def hand_over(self, name: str, data: bytes) -> str:
        folder = self.folder / "exports"
        folder.mkdir(parents=True, exist_ok=True)
        first = folder / name
        paths = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
        path = next(path for path in paths if not path.exists())
        self._replace(path, data)
        return str(path)

    def close(self) -> None:
        while self._locks:
            self._locks.popitem()[1].close()

    @staticmethod
    def _replace(path: Path, data: bytes) -> None:
        draft = path.with_name(f".{path.name}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
