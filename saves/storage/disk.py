"""Storage on a desktop: a folder, written atomically and durably."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from shutil import copyfileobj, disk_usage
from typing import BinaryIO

from saves.format.codec import MOST_BYTES
from saves.storage.disk_lock import DiskLock
from saves.storage.interface import NotOurs

EXPORTS = "exports"
AMPLE_BYTES = 100 * 2**20
"""A disk with this much free counts as empty."""
PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.2) if sys.platform == "win32" else ()
"""Seconds between tries. Windows cannot move a file while a virus scanner or an indexer has it open."""


def data_folder() -> Path:
    if home := os.environ.get("TAVERN_DICE_HOME"):
        return Path(home).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("tavern-dice", appauthor=False)


class Disk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lock = DiskLock(folder)

    def names(self) -> list[str]:
        return sorted(path.name for path in self.folder.glob("*") if path.is_file())

    def read(self, name: str) -> bytes | None:
        try:
            with (self.folder / name).open("rb") as file:
                return file.read(min(os.fstat(file.fileno()).st_size, MOST_BYTES) + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, data: bytes, copies: Mapping[str, str], backup: str | None) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        for copy, source in copies.items():
            if (self.folder / source).exists() and not (self.folder / copy).exists():
                with (self.folder / source).open("rb") as original, self._replacing(copy) as file:
                    copyfileobj(original, file)
                _sync(self.folder)
        previous = self.read(name)
        with self._replacing(name) as file:
            file.write(data)
        if backup and previous:
            with suppress(OSError), self._replacing(backup) as file:
                file.write(previous)
        _sync((self.folder / name).parent)

    def rename(self, name: str, new_name: str) -> None:
        self._patiently(lambda: (self.folder / name).rename(self.folder / new_name))

    def delete(self, name: str) -> None:
        self._patiently(lambda: (self.folder / name).unlink(missing_ok=True))

    def fullness(self) -> float:
        try:
            return 1 - min(disk_usage(self.folder).free, AMPLE_BYTES) / AMPLE_BYTES
        except OSError:
            return 0

    def path(self, name: str) -> str:
        return str(self.folder / name)

    def export(self, name: str, data: bytes) -> str:
        folder = self.folder / EXPORTS
        folder.mkdir(parents=True, exist_ok=True)
        first = folder / name
        paths = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
        path = next(path for path in paths if not path.exists())
        try:
            path.write_bytes(data)
        except OSError:
            path.unlink(missing_ok=True)
            raise
        return str(path)

    def importable(self) -> list[str]:
        from platformdirs import user_downloads_path

        folders = (self.folder / EXPORTS, user_downloads_path())
        files = {path for folder in folders for path in folder.glob("tavern-dice*.json") if path.is_file()}
        return [str(path) for path in sorted(files, key=lambda path: -path.stat().st_mtime)]

    @contextmanager
    def _replacing(self, name: str) -> Iterator[BinaryIO]:
        """A draft to write, which then takes the file's place."""
        self._check_lock()
        draft = self.folder / f".{Path(name).name}.tmp"
        draft.unlink(missing_ok=True)  # a copy that hung while writing it may have it open still
        try:
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            self._patiently(lambda: draft.replace(self.folder / name))
        finally:
            draft.unlink(missing_ok=True)

    def _patiently(self, change: Callable[[], object]) -> None:
        """The lock is checked before each try: a disk can stall for long enough to lose it."""
        for pause in PAUSES:
            self._check_lock()
            with suppress(PermissionError):
                change()
                return
            time.sleep(pause)
        self._check_lock()
        change()

    def _check_lock(self) -> None:
        if not self.lock.ours:
            raise NotOurs


def _sync(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and does not need to
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
