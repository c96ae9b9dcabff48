"""Turns dataclasses into plain JSON values and back, checked against their type hints."""

import re
from collections.abc import Callable
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NoReturn, Union, get_args, get_origin

from play.fields import hints_of
from saves.format.schema import FieldSet

TOO_LARGE = 10**1000
"""No saved number reaches this. Python refuses to print one of 4,300 digits, which play must never reach."""
Builder = Callable[[Any, str], Any]
_UNPRINTABLE = re.compile("[\x00\ud800-\udfff]").search


class Damaged(ValueError):
    """A document cannot be read. The message says why."""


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


def build(kind: Any, value: Any, where: str, optional: FieldSet = frozenset()) -> Any:
    """The value of this type that the JSON stands for.

    `where` names the value if it is refused. An `optional` field that is missing takes its default.
    """
    return _builder(kind, optional)(value, where)


def _refuse(where: str) -> NoReturn:
    raise Damaged(f"'{where}' has a value that it cannot have")


@cache
def _builder(kind: Any, optional: FieldSet) -> Builder:
    """A type is looked into once, and not for each of a ledger's rows."""
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _checked_builder(_builder(args[0], optional), args[1:])
    if origin in (Union, UnionType):
        return _union_builder(args, optional)
    if origin in (list, tuple):
        return _sequence_builder(origin, args, optional)
    if origin is dict:
        key, item = (_builder(each, optional) for each in args)
        return lambda value, where: (
            {key(k, where): item(v, where) for k, v in value.items()}
            if type(value) is dict
            else _refuse(where)
        )
    if is_dataclass(kind):
        return _dataclass_builder(kind, optional)
    if issubclass(kind, Enum):
        members = {member.value: member for member in kind}
        return lambda value, where: (
            members[value] if isinstance(value, str) and value in members else _refuse(where)
        )
    if kind is str:
        return lambda value, where: (
            value if type(value) is str and not _UNPRINTABLE(value) else _refuse(where)
        )
    if kind is int:
        return lambda value, where: value if type(value) is int and abs(value) < TOO_LARGE else _refuse(where)
    return lambda value, where: value if type(value) is kind else _refuse(where)


def _checked_builder(builder: Builder, checks: tuple[Callable[[Any], bool], ...]) -> Builder:
    def build_checked(value: Any, where: str) -> Any:
        built = builder(value, where)
        for check in checks:
            if not check(built):
                _refuse(where)
        return built

    return build_checked


def _union_builder(options: tuple[Any, ...], optional: FieldSet) -> Builder:
    bare = [get_args(option)[0] if get_origin(option) is Annotated else option for option in options]
    builders = [(plainly, _builder(option, optional)) for plainly, option in zip(bare, options, strict=True)]

    def build_union(value: Any, where: str) -> Any:
        for option, builder in builders:
            if _is_meant(option, value):
                return builder(value, where)
        _refuse(where)

    return build_union


def _sequence_builder(origin: type, args: tuple[Any, ...], optional: FieldSet) -> Builder:
    item, any_length = _builder(args[0], optional), origin is list or args[-1] is ...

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


def _dataclass_builder(kind: Any, optional: FieldSet) -> Builder:
    builders = {name: _builder(hint, optional) for name, hint in hints_of(kind).items()}
    required = {name for name in builders if (kind.__name__, name) not in optional}

    def build_dataclass(tree: Any, where: str) -> Any:
        if type(tree) is not dict:
            _refuse(where)
        if not tree.keys() >= required:
            raise Damaged(f"'{where}' lacks '{min(required - tree.keys())}'")
        values = {name: builder(tree[name], name) for name, builder in builders.items() if name in tree}
        try:
            return kind(**values)
        except ValueError as error:
            raise Damaged(f"'{where}' is impossible: {error}") from None

    return build_dataclass
