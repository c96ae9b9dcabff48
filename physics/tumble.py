"""The third dimension: a die's hops and its rolling, as they follow its path across the felt.

Lengths are in die radii and times in seconds.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from math import hypot, pi, sin, sqrt
from typing import NamedTuple

from physics.solids import Solid
from physics.spin import STILL, Spin, Vec, about, between, blend, cross, dot, then, turned, undone

RATE = 60
GRAVITY = 68.0
BOUNCE = 0.55
FASTEST_ROLL = 20.0
TIPPING_SPEED = 5.8
"""Slower than this, a die stops rolling and tips onto its nearest face."""
SPRING, DAMPING = 330.0, 24.0
LEAD = 6
"""So many frames of a throw are shown before it is known how the throw ends."""
REGRIP_FRAMES = 14
HOP_FRAMES, HOP_HEIGHT = 26, 1.4


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    spin: Spin


@dataclass
class Tumble:
    solid: Solid
    spin: Spin
    rise: float
    height: float = 0.4
    turning: Vec = (0.0, 0.0, 0.0)
    flat: bool = False

    def step(self, vx: float, vy: float, twist: float) -> float:
        """Advance a frame. Returns how fast the die struck the felt, if it did."""
        speed = hypot(vx, vy)
        if speed > TIPPING_SPEED:
            rate = min(speed / 0.8, FASTEST_ROLL) / speed
            self.turning, self.flat = (-vy * rate, vx * rate, twist), False
        elif not self.flat:
            self._tip()
        if not self.flat:
            angle = sqrt(dot(self.turning, self.turning)) / RATE
            self.spin = then(self.spin, about(self.turning, angle))
        return self._hop()

    def _tip(self) -> None:
        up = turned(undone(self.spin), self.solid.up)
        nearest = max(self.solid.faces, key=lambda face: dot(face.normal, up))
        pull = cross(turned(self.spin, nearest.normal), self.solid.up)
        x, y, z = (w + (SPRING * p - DAMPING * w) / RATE for w, p in zip(self.turning, pull, strict=True))
        self.turning = (x, y, z)
        self.flat = dot(pull, pull) < 2e-4 and dot(self.turning, self.turning) < 0.1

    def _hop(self) -> float:
        if self.height <= 0 and self.rise <= 0:
            return 0.0
        self.rise -= GRAVITY / RATE
        self.height += self.rise / RATE
        if self.height > 0:
            return 0.0
        struck = -self.rise
        self.height, self.rise = 0.0, struck * BOUNCE if struck > 4 else 0.0
        return struck


class Regrip:
    """Makes a tumble that of a die held so that it lands on `number`, nearly upright.

    The difference in how it is held is eased in near the start, while the die spins fastest.
    """

    def __init__(self, path: list[Pose], solid: Solid, number: int, slant: float) -> None:
        self._path, landed = path, path[-1].spin
        up = turned(undone(landed), solid.up)
        nearest = max(solid.faces, key=lambda face: dot(face.normal, up))
        level = then(landed, between(turned(landed, nearest.normal), solid.up))
        self._grip = then(solid.resting(number, slant), undone(level))
        self._last_tip = then(undone(landed), level)

    def pose(self, frame: int) -> Pose:
        x, y, height, spin = self._path[frame]
        early = min(1.0, (frame - LEAD) / REGRIP_FRAMES)
        late = max(0.0, 1 - (len(self._path) - 1 - frame) / 4)
        spin = then(self._grip if early == 1 else blend(STILL, self._grip, early * (2 - early)), spin)
        return Pose(x, y, height, then(spin, blend(STILL, self._last_tip, late)) if late else spin)


class Path(ABC):
    """Where a die is in each frame of a movement."""

    @abstractmethod
    def pose(self, frame: int) -> Pose: ...

    @property
    @abstractmethod
    def last(self) -> int:
        """The frame in which it stops, which is after the `LEAD`."""

    @property
    def end(self) -> Pose:
        return self.pose(self.last)

    def share(self, frame: float) -> float:
        """How much of it is over. Within the `LEAD` that is not yet known, and counts as none."""
        return 0 if frame < LEAD else min(1, frame / self.last)

    def at(self, frame: float) -> Pose:
        if self.share(frame) == 1:
            return self.end
        whole, part = divmod(frame, 1)
        a, b = self.pose(int(whole)), self.pose(int(whole) + 1)
        x, y, height = (start + (stop - start) * part for start, stop in zip(a[:3], b[:3], strict=True))
        return Pose(x, y, height, a.spin if a.spin == b.spin else blend(a.spin, b.spin, part))


class Hop(Path):
    """A die turns over onto another face where it lies."""

    def __init__(self, at: tuple[float, float], start: Spin, stop: Spin) -> None:
        self._at, self._spins = at, (start, stop)

    @property
    def last(self) -> int:
        return HOP_FRAMES

    def pose(self, frame: int) -> Pose:
        t = frame / HOP_FRAMES
        return Pose(*self._at, HOP_HEIGHT * sin(pi * t), blend(*self._spins, t * t * (3 - 2 * t)))
