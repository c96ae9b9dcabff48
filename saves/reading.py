"""Reads a document from storage, with its backup's help if need be. Nothing here writes."""

from dataclasses import MISSING, dataclass, field
from typing import Generic, TypeVar

from saves.format import codec
from saves.format.codec import Damaged, Newer, Stored
from saves.format.migrations import VERSION
from saves.salvage import Loss, Remedy
from saves.storage import names
from saves.storage.interface import Storage
from saves.trouble import Trouble

T = TypeVar("T")


@dataclass
class Reading(Generic[T]):
    name: str
    value: T | None = None
    """None if there is no such document, or nothing of it could be read."""
    data: bytes | None = None
    """What its file held."""
    fault: str | None = None
    """The first thing found wrong, in the codec's terms."""
    losses: list[Loss] = field(default_factory=list)
    """An empty path stands for the whole document."""
    obstacle: Trouble | None = None
    """Why its file must not be touched."""
    to_keep: dict[str, str] = field(default_factory=dict)
    """The files to copy before it is first written, each with the word for why."""


def read_document(storage: Storage, kind: type[T], name: str) -> Reading[T]:
    try:
        return _Reader(storage, kind, name).read()
    except Newer as error:
        return Reading(name, fault=str(error), obstacle=Trouble.NEWER)
    except OSError as error:
        return Reading(name, fault=f"it could not be opened: {error.strerror}", obstacle=Trouble.UNOPENABLE)


def decode_whole(kind: type[T], data: bytes) -> T:
    """With no repairs. Raises `Damaged`."""
    document: T = codec.build(kind, _parse(data).tree, "save")
    return document


class _Reader(Generic[T]):
    def __init__(self, storage: Storage, kind: type[T], name: str) -> None:
        self._storage, self._kind = storage, kind
        self._reading: Reading[T] = Reading(name)

    def read(self) -> Reading[T]:
        reading = self._reading
        file, backup_file = names.file_of(reading.name), names.backup_of(reading.name)
        reading.data = self._storage.read(file)
        latest, reading.value = self._open(file, reading.data)
        if reading.value is not None:
            return reading
        try:
            backup, reading.value = self._open(backup_file, self._storage.read(backup_file))
        except (Newer, OSError):
            if not (latest and self._repair(latest, None)):
                raise
            reading.to_keep[backup_file] = "damaged"
            return reading
        if latest and self._repair(latest, backup):
            return reading
        if backup and reading.value is None:
            self._repair(backup, None)
        if reading.fault:
            reading.losses.insert(0, Loss((), Remedy.RESET if reading.value is None else Remedy.BACKUP))
        return reading

    def _open(self, file: str, data: bytes | None) -> tuple[Stored | None, T | None]:
        """As far as a file can be taken: to its JSON, and from there to a whole document."""
        stored = None
        try:
            if data is None:
                return None, None
            stored = _parse(data)
            value = codec.build(self._kind, stored.tree, "save")
        except Newer:
            raise
        except Damaged as error:
            self._reading.fault = self._reading.fault or str(error)
            self._reading.to_keep[file] = "damaged"
            return stored, None
        if stored.version < VERSION:
            self._reading.to_keep[file] = f"format-{stored.version}"
        return stored, value

    def _repair(self, stored: Stored, backup: Stored | None) -> bool:
        from saves.repairs import repair  # it brings in the parties, which the title is drawn without

        try:
            mended = repair(self._kind, stored.tree, backup.tree if backup else MISSING)
        except Damaged:
            return False
        self._reading.value, self._reading.losses = mended
        return True


def _parse(data: bytes) -> Stored:
    try:
        return codec.read(data)
    except (LookupError, TypeError, AttributeError, ArithmeticError, ValueError) as error:
        if isinstance(error, Damaged):
            raise
        raise Damaged("it is not in the shape of its format") from error  # a migration met damage
