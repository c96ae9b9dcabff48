"""The third dimension: a die's hops and its rolling, as they follow its path across the felt.

Lengths are in die radii and times in seconds.
"""

from dataclasses import dataclass
from math import hypot, sqrt
from random import Random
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
RELABEL_FRAMES = 16
MOST_SLANT = 0.22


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


def relabelled(path: list[Pose], solid: Solid, number: int, random: Random) -> list[Pose]:
    """The same tumble, of a die held so that it lands on `number`, nearly upright.

    The difference in how it is held is eased in at the start, while the die spins fastest.
    """
    landed = path[-1].spin
    up = turned(undone(landed), solid.up)
    nearest = max(solid.faces, key=lambda face: dot(face.normal, up))
    level = then(landed, between(turned(landed, nearest.normal), solid.up))
    regrip = then(solid.resting(number, random.uniform(-MOST_SLANT, MOST_SLANT)), undone(level))
    last_tip = then(undone(landed), level)
    poses = []
    for frame, pose in enumerate(path):
        early = min(1.0, frame / RELABEL_FRAMES)
        late = max(0.0, 1 - (len(path) - 1 - frame) / 4)
        spin = then(regrip if early == 1 else blend(STILL, regrip, early * (2 - early)), pose.spin)
        spin = then(spin, blend(STILL, last_tip, late)) if late else spin
        poses.append(Pose(pose.x, pose.y, pose.height, spin))
    return poses
