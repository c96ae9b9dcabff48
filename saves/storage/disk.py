"""Storage on a desktop: a folder, written atomically and durably."""

import os
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from shutil import copyfile, disk_usage, rmtree

from saves.format.codec import MOST_BYTES
from saves.storage.disk_lock import DiskLock
from saves.storage.interface import NotOurs
from saves.storage.names import PAGES, second_saves

EXPORTS = "exports"
BATCH = ".batch"
"""Files that are written together gather in a draft of this folder. Once it has this name, they all count."""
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
        return sorted({*_files_in(self.folder), *_files_in(self.folder / BATCH)})

    def read(self, name: str) -> bytes | None:
        for folder in (self.folder / BATCH, self.folder):
            with suppress(FileNotFoundError, NotADirectoryError), (folder / name).open("rb") as file:
                return file.read(min(os.fstat(file.fileno()).st_size, MOST_BYTES) + 1)
        return None

    def write(self, name: str, data: bytes, copies: Mapping[str, str], backup: str | None) -> None:
        self._unpack_batch()
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        for copy, source in copies.items():
            if (self.folder / source).exists() and not (self.folder / copy).exists():
                self._replace(copy, partial(copyfile, self.folder / source))
                _sync(self.folder)
        previous = self.read(name)
        self._replace(name, lambda draft: draft.write_bytes(data))
        if backup and previous:
            with suppress(OSError):
                self._replace(backup, lambda draft: draft.write_bytes(previous))
        _sync((self.folder / name).parent)

    def write_together(self, files: Mapping[str, bytes]) -> None:
        self.finish_writing()
        draft = self.folder / f"{BATCH}.tmp"
        try:
            for name, data in files.items():
                _write_durably(draft / name, data)
            self._patiently(lambda: draft.rename(self.folder / BATCH))
            _sync(self.folder)
        finally:
            self.finish_writing()

    def finish_writing(self) -> None:
        rmtree(self.folder / f"{BATCH}.tmp", ignore_errors=True)
        with suppress(OSError):  # the files are read from the batch until they can be moved
            self._unpack_batch()

    def delete(self, name: str) -> None:
        self._unpack_batch()
        self._patiently(lambda: (self.folder / name).unlink(missing_ok=True))

    def crowded(self) -> bool:
        """The game's files are never much of a disk."""
        return True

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
        draft = self.folder / f".export-{os.getpid()}.tmp"
        try:
            _write_durably(draft, data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        return str(path)

    def importable(self) -> list[str]:
        from platformdirs import user_downloads_path

        folders = (self.folder / EXPORTS, user_downloads_path())
        files = {path for folder in folders for path in folder.glob("tavern-dice*.json") if path.is_file()}
        files |= {self.folder / name for name in second_saves(self.names())}
        return [str(path) for path in sorted(files, key=lambda path: -path.stat().st_mtime)]

    def _unpack_batch(self) -> None:
        batch = self.folder / BATCH
        for name in _files_in(batch):
            (self.folder / name).parent.mkdir(exist_ok=True)
            self._patiently(partial((batch / name).replace, self.folder / name))
        rmtree(batch, ignore_errors=True)

    def _replace(self, name: str, write: Callable[[Path], object]) -> None:
        """Has a draft written, which then takes the file's place."""
        self._check_lock()
        draft = self.folder / f".{Path(name).name}.tmp"
        draft.unlink(missing_ok=True)  # a copy that hung while writing it may have it open still
        try:
            write(draft)
            with draft.open("ab") as file:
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


def _files_in(folder: Path) -> list[str]:
    paths = (*folder.glob("*"), *folder.glob(f"{PAGES}*"))
    return [path.relative_to(folder).as_posix() for path in paths if path.is_file()]


def _write_durably(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _sync(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and does not need to
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
