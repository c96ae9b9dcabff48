"""Tweens, and scripts that put them in order."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import exp, inf

Ease = Callable[[float], float]
Act = Iterator[float | Callable[[], bool]]
"""An act is a generator that animates something. It yields seconds to wait, or a condition to wait for."""


def ease_in(t: float) -> float:
    return t * t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def closing(rate: float, seconds: float) -> float:
    """Return the share of a gap to close in this time, so that easing does not depend on the frame rate."""
    return 1 - exp(-rate * seconds)


@dataclass
class _Tween:
    target: object
    name: str
    start: float
    end: float
    seconds: float
    ease: Ease
    elapsed: float = 0.0


class Script:
    """A script runs its acts one after another, and its tweens side by side."""

    def __init__(self) -> None:
        self._acts: list[Act] = []
        self._wait: float | Callable[[], bool] = 0.0
        self._tweens: dict[tuple[int, str], _Tween] = {}

    @property
    def busy(self) -> bool:
        return bool(self._acts)

    @property
    def moving(self) -> bool:
        return bool(self._tweens)

    def play(self, act: Act) -> None:
        self._acts.append(act)

    def cancel(self) -> None:
        self._acts, self._wait = [], 0.0

    def tween(self, target: object, seconds: float, ease: Ease = smooth, **ends: float) -> float:
        """Move attributes to new values. Returns the seconds, for an act to yield."""
        for name, end in ends.items():
            self._tweens[id(target), name] = _Tween(target, name, getattr(target, name), end, seconds, ease)
        return seconds

    def finish_tweens(self) -> None:
        self._move(inf)

    def update(self, seconds: float) -> None:
        self._move(seconds)
        if not callable(self._wait):
            self._wait -= seconds
        while self._acts and (self._wait() if callable(self._wait) else self._wait <= 0):
            wait = next(self._acts[0], None)
            if wait is None:
                self._acts.pop(0)
            self._wait = wait or 0.0

    def _move(self, seconds: float) -> None:
        for key, tween in list(self._tweens.items()):
            tween.elapsed += seconds
            done = min(1.0, tween.elapsed / tween.seconds)
            value = tween.start + (tween.end - tween.start) * tween.ease(done)
            setattr(tween.target, tween.name, tween.end if done == 1 else value)
            if done == 1:
                del self._tweens[key]


class Counter:
    """A counter shows a whole number running toward its value, and takes the same time for any distance."""

    SECONDS = 0.6

    def __init__(self, value: int) -> None:
        self.shown = self._start = self._goal = value
        self._elapsed = 0.0

    def follow(self, value: int, seconds: float) -> None:
        if value != self._goal:
            self._start, self._goal, self._elapsed = self.shown, value, 0.0
        self._elapsed += seconds
        thousandths = round(1000 * ease_out(min(1, self._elapsed / self.SECONDS)))
        self.shown = self._start + (value - self._start) * thousandths // 1000
