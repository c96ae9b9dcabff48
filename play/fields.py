"""Types for the fields of saves and commands. Each carries the test that a value has to pass."""

from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from rules.catalogue import GAMES

SMALLEST_WINDOW = 320
LAST_PORT = 65535
LONGEST_URL = 200

Count = Annotated[int, lambda number: number >= 0]
Positive = Annotated[int, lambda number: number > 0]
Few = Annotated[int, lambda number: 0 <= number <= 999]
"""A count of things that are drawn or stepped through one by one."""
Percent = Annotated[int, lambda number: 0 <= number <= 100]
GameName = Annotated[str, lambda name: name in GAMES]
WindowSize = Annotated[tuple[int, int], lambda size: min(size) >= SMALLEST_WINDOW]


def conforms(value: Any, kind: Any) -> bool:
    """Whether the value is of this type all the way down, and passes the tests that the type carries."""
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return conforms(value, args[0]) and all(test(value) for test in args[1:])
    if origin in (Union, UnionType):
        return any(conforms(value, option) for option in args)
    if origin is tuple:
        return type(value) is tuple and all(conforms(item, args[0]) for item in value)
    if type(value) is not kind:
        return False
    hints = hints_of(kind) if is_dataclass(kind) else {}
    return all(conforms(getattr(value, name), hint) for name, hint in hints.items())


@cache
def hints_of(kind: Any) -> dict[str, Any]:
    """The type of each field. One that is left out of `__init__` is derived, and is never saved or sent."""
    hints = get_type_hints(kind, include_extras=True)
    return {field.name: hints[field.name] for field in fields(kind) if field.init}
