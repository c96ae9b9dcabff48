"""Turns a document into the bytes of a file and back. A file states its format's version and its schema."""

import json
from typing import Any, NamedTuple, TypeVar

from saves.format import migrations
from saves.format.migrations import VERSION
from saves.format.schema import FieldSet, Schema, fields_in, fields_with_defaults, schema_of
from saves.format.values import Damaged, build, plain

T = TypeVar("T")

MOST_BYTES = 64 * 2**20
"""The largest files are exports, which hold whole ledgers. This is room for about 220,000 rows."""
MOST_BRACKETS = 2_000_000
"""A real file of the largest size has a third as many. Parsing one with more could exhaust the memory."""


class Newer(Damaged):
    """A later release wrote the document."""


class Stored(NamedTuple):
    tree: dict[str, Any]
    """The document as plain JSON, migrated to the current format."""
    version: int
    """The format that it was written in."""
    optional: FieldSet
    """The fields that have been added since it was written, and that have defaults."""

    def build(self, kind: type[T]) -> T:
        document: T = build(kind, self.tree, "save", self.optional)
        migrations.finish(document, self.tree)
        return document


def header(kind: type) -> dict[str, Any]:
    return {"version": VERSION, "schema": schema_of(kind)}


def encode(document: object) -> bytes:
    return to_json(header(type(document)) | plain(document)).encode()


def to_json(tree: Any) -> str:
    return json.dumps(tree, separators=(",", ":"))


def decode(kind: type[T], data: bytes) -> T:
    return upgrade(kind, parse(data)).build(kind)


def parse(data: bytes) -> Any:
    if len(data) > MOST_BYTES:
        raise Damaged(f"it is over {MOST_BYTES // 2**20} MB")
    if data.count(b"{") + data.count(b"[") > MOST_BRACKETS:
        raise Damaged("it has far more parts than any save")
    if not data.strip():
        raise Damaged("it is empty")
    try:
        return json.loads(data)  # given bytes, json allows a byte-order mark and UTF-16
    except RecursionError:
        raise Damaged("it is nested too deeply") from None
    except ValueError:
        raise Damaged("it is cut short or is not JSON") from None


def upgrade(kind: type, tree: Any) -> Stored:
    """Brings a file's JSON up to the current format, in place."""
    version = tree.get("version") if isinstance(tree, dict) else None
    if type(version) is not int or version < 1:
        raise Damaged("it is not a Tavern Dice save")
    if version > VERSION:
        raise Newer(f"it is from a newer version of the game (format {version})")
    tree = migrations.migrate(tree, version)
    known = fields_in(schema_of(kind))
    try:
        written = fields_in(build(Schema, tree.get("schema"), "schema"))
    except Damaged:
        written = known  # the data may be whole though its description is not
    if version == VERSION and not written <= known:
        raise Newer("it is from a newer version of the game")
    return Stored(tree, version, fields_with_defaults(kind) - written)
