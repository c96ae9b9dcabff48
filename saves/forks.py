"""The second saves that the first release began when two copies of it were open at once."""

from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

from play.typed import LONGEST_NAME

T = TypeVar("T")


@dataclass(frozen=True)
class Fork(Generic[T]):
    name: str
    value: T
    original: str
    """The document that it was begun beside."""
    present: T


def distinct_name(name: str, taken: list[str]) -> str:
    """The name, or else the first of `Name 2`, `Name 3`… that no other party has."""
    folded = {other.casefold() for other in taken}
    numbered = (f"{name[: LONGEST_NAME - len(str(n)) - 1]} {n}" if n > 1 else name for n in count(1))
    return next(candidate for candidate in numbered if candidate.casefold() not in folded)
