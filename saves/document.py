"""An open profile or party, which notices its own changes and writes them safely."""

from typing import Generic, TypeVar

from saves.format.proofread import Proofreader, Unwritable
from saves.reading import Reading
from saves.snapshot import snapshot
from saves.storage import names
from saves.storage.interface import NotOurs, Storage
from saves.trouble import Trouble, trouble_from

T = TypeVar("T")


class Document(Generic[T]):
    """`write` may run on another thread, and so touches only snapshots."""

    def __init__(self, storage: Storage, reading: Reading[T], value: T, needs_writing: bool = False) -> None:
        self.name = reading.name
        self.value = value
        self.trouble = self._obstacle = reading.obstacle
        self.copies: dict[str, str] = {}
        """The copies that the next write makes first, each with the file that it is of."""
        self.attachments: dict[str, bytes] = {}
        """The files that the value refers to, held so that they can be written again if they vanish."""
        self._unwritten_attachments: set[str] = set()
        self._storage, self._proofreader = storage, Proofreader()
        self._latest: T = snapshot(value)
        self._written = None if needs_writing else self._latest
        self._in_file = self._attempted = reading.data
        self._file_is_sound = reading.fault is None
        for file, label in reading.to_keep.items():
            self.copies[names.kept_copy(self.name, label, {*storage.names(), *self.copies})] = file

    @property
    def unsaved(self) -> bool:
        return self._latest is not self._written

    @property
    def changed(self) -> bool:
        """Whether the value has changed since `notice_change` was last called."""
        return self.value != self._latest

    def notice_change(self) -> None:
        self._latest = snapshot(self.value)

    def attach(self, files: dict[str, bytes]) -> None:
        """The next write makes these files first."""
        self.attachments |= files
        self._unwritten_attachments |= files.keys()

    def notice_losses(self, files: set[str]) -> None:
        """Counts as unsaved again if any of what it has written is not among the files in storage."""
        lost = self.attachments.keys() - files
        self._unwritten_attachments |= lost
        if lost or (self._in_file is not None and names.file_of(self.name) not in files):
            self._written = None

    def write(self) -> None:
        latest = self._latest
        if latest is self._written or self._obstacle:
            return
        try:
            data = self._proofreader.encode(latest)
            for file in list(self._unwritten_attachments):
                if attachment := self.attachments.get(file):
                    self._storage.write(file, attachment, {}, None)
                self._unwritten_attachments.discard(file)
            self._put(data)
        except Unwritable as error:
            self.trouble = error.trouble
        except NotOurs:
            self.trouble = Trouble.NOT_OURS
        except OSError as error:
            self.trouble = trouble_from(error)
        else:
            self._written, self.trouble = latest, None

    def _put(self, data: bytes) -> None:
        file = names.file_of(self.name)
        found = self._storage.read(file)
        # Not every writer takes the lock: a tab of the first release does not. And a write that
        # failed may have arrived after all, since a browser's page tries it again by itself.
        if found not in (None, self._in_file, self._attempted):
            raise NotOurs
        self._in_file, self._attempted = found, data
        backup = names.backup_of(self.name) if self._file_is_sound and found != data else None
        self._storage.write(file, data, self.copies, backup)
        self._in_file, self._file_is_sound, self.copies = data, True, {}
