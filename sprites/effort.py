"""A limit on the time that one frame may spend making pictures."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import perf_counter


class Overtime(Exception):
    """The frame is given up. What it made is kept, so the next attempt gets further."""


class Effort:
    def __init__(self) -> None:
        self._deadline = inf

    @contextmanager
    def until(self, deadline: float) -> Iterator[None]:
        before, self._deadline = self._deadline, deadline
        try:
            yield
        finally:
            self._deadline = before

    @contextmanager
    def piece(self) -> Iterator[None]:
        """Slow work whose result is kept. It is not begun after the deadline, and never left half done."""
        if perf_counter() > self._deadline:
            raise Overtime
        with self.until(inf):
            yield
