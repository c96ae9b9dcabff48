"""Writes that never cost a frame."""

from collections.abc import Callable
from typing import Protocol

Job = Callable[[], None]


class Writer(Protocol):
    @property
    def idle(self) -> bool:
        """Everything handed in so far has been written."""

    def submit(self, job: Job) -> None: ...

    def begin(self) -> None:
        """The frame is on screen, so what was handed in during it may start."""

    def finish(self) -> None: ...


class Inline:
    """Writes at once. The browser has no threads, and its storage does not wait for a disk."""

    idle = True

    def submit(self, job: Job) -> None:
        job()

    def begin(self) -> None:
        pass

    def finish(self) -> None:
        pass


class Background:
    """One thread that runs the jobs in order. They start between frames, since they share the interpreter."""

    def __init__(self) -> None:
        from concurrent.futures import Future, ThreadPoolExecutor

        self._pool = ThreadPoolExecutor(max_workers=1)
        self._last: Future[None] | None = None
        self._waiting: list[Job] = []

    @property
    def idle(self) -> bool:
        return not self._waiting and (self._last is None or self._last.done())

    def submit(self, job: Job) -> None:
        if self._last and self._last.done():
            self._last.result()  # a fault in a job is a fault of the game
        self._waiting.append(job)

    def begin(self) -> None:
        while self._waiting:
            self._last = self._pool.submit(self._waiting.pop(0))

    def finish(self) -> None:
        self.begin()
        if self._last:
            self._last.exception()
