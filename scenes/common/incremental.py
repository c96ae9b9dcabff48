"""Exact odds, worked out a few milliseconds a frame."""

from time import perf_counter
from typing import Generic

from rules.odds import T, Task

SLICE = 0.004


class IncrementalTask(Generic[T]):
    def __init__(self, task: Task[T]) -> None:
        self._task = task
        self.answer: T | None = None

    def work(self, seconds: float = SLICE) -> None:
        until = perf_counter() + seconds
        try:
            while self.answer is None and perf_counter() < until:
                next(self._task)
        except StopIteration as stop:
            self.answer = stop.value
