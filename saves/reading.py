"""Reads a document from storage, with its backup's help if need be. Nothing here writes."""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from saves.format import codec
from saves.format.codec import Newer
from saves.format.migrations import VERSION
from saves.format.values import Damaged
from saves.recovery import Copies, Section, Source, recover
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
    version: int = VERSION
    """The format that its file was written in."""
    fault: str | None = None
    """The first thing that was found wrong."""
    sources: dict[Section, Source] = field(default_factory=dict)
    """Where each section came from, if the document had to be recovered."""
    obstacle: Trouble | None = None
    """Why its file must not be touched."""
    to_keep: dict[str, str] = field(default_factory=dict)
    """The files to copy before it is first written, each with the label for its copy."""


def read_document(storage: Storage, kind: type[T], name: str) -> Reading[T]:
    try:
        return _read(storage, kind, name)
    except Newer as error:
        return Reading(name, fault=str(error), obstacle=Trouble.NEWER)
    except OSError as error:
        return Reading(name, fault=f"it could not be opened: {error.strerror}", obstacle=Trouble.UNOPENABLE)


def _read(storage: Storage, kind: type[T], name: str) -> Reading[T]:
    file, backup = names.file_of(name), names.backup_of(name)
    reading: Reading[T] = Reading(name, data=storage.read(file))
    copies: Copies = {}

    def open_copy(source: Source, file: str, data: bytes | None) -> Any:
        if data is None:
            return None
        try:
            copies[source] = stored = codec.upgrade(kind, codec.parse(data))
            value = stored.build(kind)
        except Damaged as error:
            if isinstance(error, Newer) and not copies:
                raise
            reading.fault, reading.to_keep[file] = reading.fault or str(error), "damaged"
            return None
        if stored.version < VERSION:
            reading.version, reading.to_keep[file] = stored.version, f"format-{stored.version}"
        return value

    reading.value = open_copy(Source.FILE, file, reading.data)
    if reading.value is None:
        reading.value = open_copy(Source.BACKUP, backup, storage.read(backup))
    if reading.fault:
        reading.value, reading.sources = recover(kind, copies)
    return reading
