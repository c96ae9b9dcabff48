"""Recovers a damaged document a section at a time: from its file, else from its backup, else afresh."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import StrEnum, auto
from typing import Any, NamedTuple

from play.fields import hints_of
from play.profile import Profile
from play.run.arcade import Arcade
from saves.format import migrations
from saves.format.codec import Stored
from saves.format.values import build

Fields = dict[str, Any]

PURSE = ("purse", "practice", "record")
"""A profile's other fields are its settings, and its `arcade`."""
LEDGER = ("pages", "sealed", "lost_rows", "ledger")
"""A party's other fields are its standing, and the `past` that can be undone."""


class Section(StrEnum):
    SETTINGS = auto()
    PURSE = auto()
    UNLOCKED = auto()
    RUN = auto()
    STANDING = auto()
    LEDGER = auto()
    UNDO = auto()


class Source(StrEnum):
    FILE = auto()
    BACKUP = auto()
    AFRESH = auto()


Copies = dict[Source, Stored]
"""Those of the file and its backup that are JSON at all, in that order."""


class Recovered(NamedTuple):
    value: Any
    """None if no section could be read, or a party's standing could not."""
    sources: dict[Section, Source]


def recover(kind: type, copies: Copies) -> Recovered:
    return _profile(copies) if kind is Profile else _party(kind, copies)


def _profile(copies: Copies) -> Recovered:
    settings = hints_of(Profile).keys() - {*PURSE, "arcade"}
    unlocked = hints_of(Arcade).keys() - {"run"}
    sources: dict[Section, Source] = {}
    sources[Section.SETTINGS], chosen = _first(copies, lambda copy: _read(copy, Profile, settings))
    sources[Section.PURSE], purse = _first(copies, lambda copy: _read(copy, Profile, PURSE))
    sources[Section.UNLOCKED], earned = _first(copies, lambda copy: _read(copy, Arcade, unlocked, "arcade"))
    sources[Section.RUN], run = _first(copies, _run)
    profile = Profile(**chosen, **purse, arcade=Arcade(**earned, **run))
    return Recovered(profile if chosen or purse or earned or run else None, sources)


def _run(copy: Stored) -> Fields:
    fields = _read(copy, Arcade, ["run"], "arcade")
    migrations.finish(Profile(arcade=Arcade(**fields)), copy.tree)
    return fields


def _party(kind: type, copies: Copies) -> Recovered:
    def add(fields: Fields, names: Iterable[str], copy: Stored) -> Fields:
        fields = fields | _read(copy, kind, names)
        kind(**fields)  # raises unless they fit together
        return fields

    standing = hints_of(kind).keys() - {*LEDGER, "past"}
    source, fields = _first(copies, lambda copy: add({}, standing, copy))
    sources = {Section.STANDING: source}
    if source is Source.AFRESH:
        return Recovered(None, sources)
    own: Copies = {source: copies[source]}
    # The ledger must not run ahead of the standing, and an undo fits only the copy that both came from.
    sources[Section.LEDGER], ledger = _first(
        copies if source is Source.FILE else own, lambda copy: add(fields, LEDGER, copy)
    )
    sources[Section.UNDO], whole = _first(
        own if sources[Section.LEDGER] is source else {}, lambda copy: add(ledger, ["past"], copy)
    )
    return Recovered(kind(**(whole or ledger or fields)), sources)


def _first(copies: Copies, read: Callable[[Stored], Fields]) -> tuple[Source, Fields]:
    for source, copy in copies.items():
        with suppress(ValueError, LookupError, TypeError):
            return source, read(copy)
    return Source.AFRESH, {}


def _read(copy: Stored, kind: type, names: Iterable[str], inside: str | None = None) -> Fields:
    tree = copy.tree[inside] if inside else copy.tree
    stored = (name for name in names if name in tree or (kind.__name__, name) not in copy.optional)
    return {name: build(hints_of(kind)[name], tree[name], name, copy.optional) for name in stored}
