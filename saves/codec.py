"""Dataclasses to versioned JSON and back, checked against their type hints."""

import json
import re
from dataclasses import is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin

from saves.migrations import VERSION, migrate
from saves.shapes import hints_of

T = TypeVar("T")

MOST_BYTES = 16 * 2**20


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
    return json.dumps({"version": VERSION, **_plain(document)}, separators=(",", ":")).encode()


def decode(kind: type[T], data: bytes) -> T:
    document: T = build(kind, read(data).tree, "save")
    return document


def read(data: bytes) -> Stored:
    tree = _parse(data)
    version = tree.pop("version", None) if isinstance(tree, dict) else None
    if type(version) is not int or version < 1:
        raise Damaged("it is not a Tavern Dice save")
    if version > VERSION:
        raise Newer(f"it is from a newer version of the game (format {version})")
    return Stored(migrate(tree, version), version)


def _parse(data: bytes) -> Any:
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


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    kind: Any = type(value)
    tree = {name: _plain(getattr(value, name)) for name in hints_of(kind)}
    return {"type": value.TAG, **tree} if hasattr(value, "TAG") else tree


def build(kind: Any, value: Any, where: str) -> Any:
    """The value of this type that the JSON stands for. `where` names it if it is refused."""
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        built = build(args[0], value, where)
        if args[1](built):
            return built
    elif origin in (Union, UnionType):
        for option in args:
            if _is_meant(option, value):
                return build(option, value, where)
    elif origin in (list, tuple):
        if isinstance(value, list) and (origin is list or args[-1] is ... or len(value) == len(args)):
            return origin(build(args[0], item, where) for item in value)
    elif origin is dict:
        if isinstance(value, dict):
            return {build(args[0], k, where): build(args[1], v, where) for k, v in value.items()}
    elif is_dataclass(kind):
        if isinstance(value, dict):
            return _build_dataclass(kind, value, where)
    elif issubclass(kind, Enum):
        if value in list(kind):
            return kind(value)
    elif type(value) is kind and not (kind is str and _unprintable(value)):
        return value
    raise Damaged(f"'{where}' has a value that it cannot have")


def _is_meant(option: Any, value: Any) -> bool:
    """Whether a value is for this member of a union. Dataclasses in one union each have a `TAG`."""
    if get_origin(option) is Annotated:
        return _is_meant(get_args(option)[0], value)
    if hasattr(option, "TAG"):
        return isinstance(value, dict) and value.get("type") == option.TAG
    return (option is NoneType) == (value is None) and (option is int) == (type(value) is int)


def _unprintable(text: str) -> bool:
    return re.search("[\x00\ud800-\udfff]", text) is not None


def _build_dataclass(kind: Any, tree: dict[str, Any], where: str) -> Any:
    hints = hints_of(kind)
    if hasattr(kind, "TAG"):
        tree = {name: value for name, value in tree.items() if name != "type"}
    if missing := hints.keys() - tree.keys():
        raise Damaged(f"'{where}' lacks '{min(missing)}'")
    if unknown := tree.keys() - hints.keys():
        raise Damaged(f"'{where}' has an unknown field, {min(unknown)[:40]!r}")
    values = {name: build(hints[name], value, name) for name, value in tree.items()}
    try:
        return kind(**values)
    except ValueError as error:
        raise Damaged(f"'{where}' is impossible: {error}") from None
