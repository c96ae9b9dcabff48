"""Dataclasses to versioned JSON and back, checked against their type hints."""

import json
import re
from collections.abc import Callable
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, NoReturn, TypeVar, Union, get_args, get_origin

from saves.format.migrations import VERSION, migrate
from saves.format.shapes import hints_of

T = TypeVar("T")

MOST_BYTES = 256 * 2**20
"""An exported party holds its whole ledger, and so did one of the first release."""
Builder = Callable[[Any, str], Any]
_UNPRINTABLE = re.compile("[\x00\ud800-\udfff]").search


class Damaged(ValueError):
    """A document that cannot be read. The message says why."""


class Newer(Damaged):
    """A document that a later release wrote."""


class Stored(NamedTuple):
    tree: dict[str, Any]
    """Plain JSON in the current format."""
    version: int
    """The format that it was written in."""


def encode(document: object) -> bytes:
    return to_json({"version": VERSION, **plain(document)}).encode()


def to_json(tree: Any) -> str:
    return json.dumps(tree, separators=(",", ":"))


def decode(kind: type[T], data: bytes) -> T:
    document: T = build(kind, read(data).tree, "save")
    return document


def read(data: bytes) -> Stored:
    tree = parse(data)
    version = tree.pop("version", None) if isinstance(tree, dict) else None
    if type(version) is not int or version < 1:
        raise Damaged("it is not a Tavern Dice save")
    if version > VERSION:
        raise Newer(f"it is from a newer version of the game (format {version})")
    return Stored(migrate(tree, version), version)


def parse(data: bytes) -> Any:
    if len(data) > MOST_BYTES:
        raise Damaged(f"it is over {MOST_BYTES // 2**20} MB")
    if not data.strip():
        raise Damaged("it is empty")
    try:
        return json.loads(data)  # given bytes, json allows a byte-order mark and UTF-16
    except RecursionError:
        raise Damaged("it is nested too deeply") from None
    except ValueError:
        raise Damaged("it is cut short or is not JSON") from None


def plain(value: Any) -> Any:
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    kind: Any = type(value)
    tree = {name: plain(getattr(value, name)) for name in hints_of(kind)}
    return {"type": value.TAG, **tree} if hasattr(value, "TAG") else tree


def build(kind: Any, value: Any, where: str) -> Any:
    """The value of this type that the JSON stands for. `where` names it if it is refused."""
    return _builder(kind)(value, where)


def _refuse(where: str) -> NoReturn:
    raise Damaged(f"'{where}' has a value that it cannot have")


@cache
def _builder(kind: Any) -> Builder:
    """A type is looked into once, and not for each of a ledger's rows."""
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        inner = _builder(args[0])
        return lambda value, where: built if args[1](built := inner(value, where)) else _refuse(where)
    if origin in (Union, UnionType):
        return _union_builder(args)
    if origin in (list, tuple):
        return _sequence_builder(origin, args)
    if origin is dict:
        key, item = map(_builder, args)
        return lambda value, where: (
            {key(k, where): item(v, where) for k, v in value.items()}
            if type(value) is dict
            else _refuse(where)
        )
    if is_dataclass(kind):
        return _dataclass_builder(kind)
    if issubclass(kind, Enum):
        members = {member.value: member for member in kind}
        return lambda value, where: (
            members[value] if isinstance(value, str) and value in members else _refuse(where)
        )
    if kind is str:
        return lambda value, where: (
            value if type(value) is str and not _UNPRINTABLE(value) else _refuse(where)
        )
    return lambda value, where: value if type(value) is kind else _refuse(where)


def _union_builder(options: tuple[Any, ...]) -> Builder:
    bare = [get_args(option)[0] if get_origin(option) is Annotated else option for option in options]
    builders = list(zip(bare, map(_builder, options), strict=True))

    def build_union(value: Any, where: str) -> Any:
        for option, builder in builders:
            if _is_meant(option, value):
                return builder(value, where)
        _refuse(where)

    return build_union


def _sequence_builder(origin: type, args: tuple[Any, ...]) -> Builder:
    item, any_length = _builder(args[0]), origin is list or args[-1] is ...

    def build_sequence(value: Any, where: str) -> Any:
        if type(value) is not list or not (any_length or len(value) == len(args)):
            _refuse(where)
        return origin([item(each, where) for each in value])

    return build_sequence


def _is_meant(option: Any, value: Any) -> bool:
    """Whether a value is for this member of a union. Dataclasses in one union each have a `TAG`."""
    if hasattr(option, "TAG"):
        return isinstance(value, dict) and value.get("type") == option.TAG
    return (option is NoneType) == (value is None) and (option is int) == (type(value) is int)


def _dataclass_builder(kind: Any) -> Builder:
    fields = {name: _builder(hint) for name, hint in hints_of(kind).items()}
    keys = fields.keys() | ({"type"} if hasattr(kind, "TAG") else set())

    def build_dataclass(tree: Any, where: str) -> Any:
        if type(tree) is not dict:
            _refuse(where)
        if tree.keys() != keys:
            if missing := fields.keys() - tree.keys():
                raise Damaged(f"'{where}' lacks '{min(missing)}'")
            if unknown := tree.keys() - keys:
                raise Damaged(f"'{where}' has an unknown field, {min(unknown)[:40]!r}")
        values = {name: builder(tree[name], name) for name, builder in fields.items()}
        try:
            return kind(**values)
        except ValueError as error:
            raise Damaged(f"'{where}' is impossible: {error}") from None

    return build_dataclass
