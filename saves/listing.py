"""The parties in storage, as a list shows them. Rounds and rows are not checked until one is opened."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

from play.party.state import Party
from saves.format import codec
from saves.format.values import build
from saves.reading import read_document
from saves.storage import names
from saves.storage.interface import Storage


class Listed(NamedTuple):
    document: str
    name: str | None
    """None if the party cannot be read."""
    seated: tuple[str, ...] = ()
    rounds: int = 0
    fault: str = ""


def every_party(
    storage: Storage, files: Collection[str], open_: Mapping[str, Party] | None = None
) -> list[Listed]:
    """Lists every party. One that cannot be read is listed with the reason."""
    open_ = open_ or {}
    found = (
        _of(name, open_[name]) if name in open_ else _listed(storage, name) for name in names.parties(files)
    )
    return [party for party in found if party]


def _of(document: str, party: Party) -> Listed:
    return Listed(document, party.name, tuple(player.name for player in party.now.seated), party.now.number)


def _listed(storage: Storage, document: str) -> Listed | None:
    """None for a file that is plainly something else."""
    file = names.file_of(document)
    with suppress(OSError, ValueError, LookupError, TypeError):
        tree = codec.upgrade(Party, codec.parse(storage.read(file) or b"")).tree
        seated = [player["name"] for player in tree["now"]["players"] if player["seated"]]
        name, *seated = build(list[str], [tree["name"], *seated], "name")
        return Listed(document, name, tuple(seated), build(int, tree["now"]["number"], "number"))
    reading = read_document(storage, Party, document)
    if reading.value:
        return _of(document, reading.value)
    if not file.lower().endswith(".json") or b'"arcade"' in (reading.data or b""):
        return None
    return Listed(document, None, fault=reading.fault or "")
