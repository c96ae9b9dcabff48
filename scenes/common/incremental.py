"""Long work, such as the exact odds, spread over frames so that each frame keeps within its budget."""

from time import perf_counter
from typing import Generic

from rules.odds import T, Task

SLICE = 0.004
"""A task usually gets this many seconds of a frame."""


class IncrementalTask(Generic[T]):
    def __init__(self, task: Task[T]) -> None:
        self._task = task
        self.answer: T | None = None

    def work(self, seconds: float = SLICE) -> None:
        """Take steps for so long, and always at least one, so that even the slowest machine finishes."""
        until = perf_counter() + seconds
        while self.answer is None:
            try:
                next(self._task)
            except StopIteration as stop:
                self.answer = stop.value
                return
            if perf_counter() >= until:
                return
