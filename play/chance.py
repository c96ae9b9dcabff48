"""The generator that faces come from. Its whole state is a seed and a position."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from os import urandom
from typing import Self, TypeVar

from play.fields import Count

T = TypeVar("T")
_MASK = 2**64 - 1


def _scramble(number: int) -> int:
    """The SplitMix64 finaliser: the same on every Python, unlike `random`'s helpers."""
    number &= _MASK
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    number = (number ^ number >> 27) * 0x94D049BB133111EB & _MASK
    return number ^ number >> 31


@dataclass
class Chance:
    seed: int = field(default_factory=lambda: int.from_bytes(urandom(6)))
    position: Count = 0

    @classmethod
    def named(cls, name: str) -> Self:
        """The generator that this text always gives."""
        seed = 0
        for byte in name.encode():
            seed = _scramble(seed + byte + 1)
        return cls(seed >> 16)  # 48 bits pass unharmed through any JSON tool

    def roll(self, sides: int) -> int:
        self.position += 1
        return _scramble(_scramble(self.seed) + self.position * 0x9E3779B97F4A7C15) % sides + 1

    def sample(self, things: Iterable[T], count: int) -> list[T]:
        left = list(things)
        return [left.pop(self.roll(len(left)) - 1) for _ in range(count)]

    def pick(self, things: Iterable[T]) -> T:
        return self.sample(things, 1)[0]
