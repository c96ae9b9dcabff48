"""A limit on the time that one frame may spend making pictures."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
from time import perf_counter


class Overtime(Exception):
    """What was being drawn is given up. What it made is kept, so the next attempt gets further."""


class Effort:
    def __init__(self) -> None:
        self._deadline = self._spare = inf
        self._counting = False

    def allow(self, spare: float) -> None:
        """A frame begins, with so many seconds for making pictures that could wait."""
        self._spare = spare

    @contextmanager
    def until(self, deadline: float) -> Iterator[None]:
        before, self._deadline = self._deadline, deadline
        try:
            yield
        finally:
            self._deadline = before

    @property
    def spent(self) -> bool:
        """The frame has made its share. A screen that is being entered leaves nothing for later."""
        return self._spare <= 0 and self._deadline == inf

    @contextmanager
    def if_spare(self) -> Iterator[None]:
        """The block is left at a picture that is not ready, if the frame has made its share."""
        if self._deadline < inf:
            yield
            return
        before, self._counting = self._counting, True
        try:
            with suppress(Overtime):
                yield
        finally:
            self._counting = before

    @contextmanager
    def counted(self) -> Iterator[None]:
        """All of the block's time counts against the frame's share."""
        spare, began = self._spare, perf_counter()
        try:
            yield
        finally:
            self._spare = spare - (perf_counter() - began)

    @contextmanager
    def piece(self) -> Iterator[None]:
        """Slow work whose result is kept. It is not begun when time is up, and never left half done."""
        if perf_counter() > self._deadline or (self._counting and self.spent):
            raise Overtime
        counting, self._counting = self._counting, False
        try:
            with self.counted(), self.until(inf):
                yield
        finally:
            self._counting = counting
