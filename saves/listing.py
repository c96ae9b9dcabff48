"""The parties in storage, as a list shows them. Only the start of each file is parsed."""

import json
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from play.party.state import Party
from saves.format import codec
from saves.format.migrations import VERSION
from saves.reading import read_document
from saves.storage import names
from saves.storage.interface import Storage

HEAD_BYTES = 48 * 2**10
_KEY = re.compile(r'\s*[{,]\s*"(\w+)"\s*:\s*')


class Listed(NamedTuple):
    document: str
    name: str | None
    """None if it cannot be read."""
    seated: tuple[str, ...] = ()
    rounds: int = 0
    fault: str = ""


def every_party(
    storage: Storage, files: Collection[str], open_: Mapping[str, Party] | None = None
) -> list[Listed]:
    """Readable or not. A fork that is still on offer is not one yet."""
    open_, forks = open_ or {}, names.forks(files)
    found = {
        name: _of(name, open_[name]) if name in open_ else _listed(storage, name)
        for name in names.parties(files)
    }
    readable = {name for name, party in found.items() if party and party.name is not None}
    return [party for name, party in found.items() if party and forks.get(name) not in readable]


def _of(document: str, party: Party) -> Listed:
    return Listed(document, party.name, tuple(player.name for player in party.now.seated), party.now.number)


def _listed(storage: Storage, document: str) -> Listed | None:
    """None for a file that is plainly something else."""
    file = names.file_of(document)
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        return _from_head(document, storage.read(file) or b"")
    reading = read_document(storage, Party, document)
    if reading.value:
        return _of(document, reading.value)
    is_profile = b'"arcade"' in (reading.data or b"")
    return (
        Listed(document, None, fault=reading.fault or "")
        if file.lower().endswith(".json") and not is_profile
        else None
    )


def _from_head(document: str, data: bytes) -> Listed:
    """Raises if the file is not laid out as the game writes it, or is cut short."""
    text, at, head = data[:HEAD_BYTES].decode(errors="replace"), 0, dict[str, Any]()
    while "now" not in head and (key := _KEY.match(text, at)):
        head[key[1]], at = json.JSONDecoder().raw_decode(text, key.end())
    version, now = head["version"], head["now"]
    if version not in range(1, VERSION + 1) or not data[-80:].rstrip().endswith(b"]}"):
        raise ValueError
    seated = [player["name"] for player in now["players"] if player["seated"]]
    name, *seated = codec.build(list[str], [head["name"], *seated], "name")
    # Format 1 counted the round that was still to be played.
    return Listed(document, name, tuple(seated), codec.build(int, now["number"], "number") - (version == 1))
