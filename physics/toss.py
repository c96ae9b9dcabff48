"""How a die leaves the hand. Lengths are in die radii and times in seconds."""

from math import atan2, cos, dist, hypot, pi, sin
from random import Random
from typing import NamedTuple

Point = tuple[float, float]

SLOWEST, FASTEST = 17.0, 50.0
"""Every flick is clamped to this range. Unclamped, hard ones leave the table."""
SPEED_TO_MOVE, SPEED_FOR_A_RADIUS = 4.0, 1.75
"""A die that is to roll a distance needs the first, and the second for each radius of it."""
STRAY_HEADING, STRAY_SPEED = 0.24, 0.21
"""The deviations of an aimed die. They are set so that it stops in its spot about six times in ten."""
POP_SPEED = 5.0


class Flick(NamedTuple):
    """A throw in a direction, with a speed."""

    way: Point

    def velocity(self, start: Point, random: Random) -> Point:
        speed = max(SLOWEST, min(hypot(*self.way), FASTEST)) * random.uniform(0.75, 1)
        heading = atan2(self.way[1], self.way[0]) if any(self.way) else -pi / 2
        return _along(heading + random.uniform(-0.3, 0.3), speed)


class Aim(NamedTuple):
    """A throw at a spot. It strays alike whatever the player aimed it with."""

    at: Point

    def velocity(self, start: Point, random: Random) -> Point:
        speed = SPEED_TO_MOVE + SPEED_FOR_A_RADIUS * dist(start, self.at)
        heading = atan2(self.at[1] - start[1], self.at[0] - start[0])
        return _along(
            random.gauss(heading, STRAY_HEADING), min(speed * random.gauss(1, STRAY_SPEED), FASTEST)
        )


class Pop(NamedTuple):
    """A die is flicked into the air, and comes down near where it lay."""

    def velocity(self, start: Point, random: Random) -> Point:
        return _along(random.uniform(-pi, pi), POP_SPEED * random.uniform(0.7, 1.3))


Toss = Flick | Aim | Pop


def _along(heading: float, speed: float) -> Point:
    return (speed * cos(heading), speed * sin(heading))


def careless(random: Random) -> Flick:
    """A throw up the table and off the far rail, to one side or the other."""
    return Flick((random.choice((-1, 1)) * random.uniform(15, 33), -24))
