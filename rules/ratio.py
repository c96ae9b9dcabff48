"""Exact fractions. The standard ones import `decimal`, which the browser may lack."""

from dataclasses import dataclass
from math import gcd
from typing import Self


@dataclass(frozen=True, slots=True)
class Ratio:
    numerator: int
    denominator: int

    @classmethod
    def of(cls, numerator: int, denominator: int) -> Self:
        common = gcd(numerator, denominator)
        return cls(numerator // common, denominator // common)

    def __lt__(self, other: Self) -> bool:
        return self.numerator * other.denominator < other.numerator * self.denominator

    def __float__(self) -> float:
        return self.numerator / self.denominator

    def __round__(self) -> int:
        return (2 * self.numerator + self.denominator) // (2 * self.denominator)

    def __str__(self) -> str:
        return f"{self.numerator}/{self.denominator}".removesuffix("/1")

    def times(self, numerator: int, denominator: int = 1) -> Self:
        return self.of(self.numerator * numerator, self.denominator * denominator)
