"""A throw, simulated well ahead of what is shown. It shows the faces that it is given and never picks one.

Lengths are in die radii and times in seconds. This runs on pymunk 6.4 in the browser and on 7
elsewhere, so it uses no collision handlers: an impact is a sudden change of velocity.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cached_property
from itertools import combinations
from math import cos, dist, hypot, sin
from random import Random
from typing import NamedTuple

import pymunk

from physics.solids import FOOTPRINT, solid
from physics.spin import Spin
from physics.toss import Point, Toss
from physics.tumble import LEAD, RATE, Path, Pose, Regrip, Tumble

SUBSTEPS = 4
MOST_FRAMES = 240
RAIL = 5.0
"""Thick, so that nothing tunnels."""
FELT, DRAG = 11.0, 1.45
LIGHTEST_IMPACT = 0.9
MOST_SLANT = 0.22
CLACK_REACH = 2 * FOOTPRINT + 1
"""Two dice that are jolted in one frame, and end it this close, have struck each other."""
AHEAD = 16
"""Frames simulated for each that is shown, so that a usual throw is complete by the end of its lead."""


class Surface(StrEnum):
    FELT = auto()
    WOOD = auto()
    DIE = auto()


class Thrown(NamedTuple):
    sides: int
    at: Point
    spin: Spin


class Obstacle(NamedTuple):
    """Something round that stands on the felt: by default, a die at rest."""

    at: Point
    radius: float = FOOTPRINT


class Impact(NamedTuple):
    frame: int
    surface: Surface
    strength: float
    """How hard the impact was, from 0 to 1."""
    x: float


class Flight:
    """Dice thrown on a felt of this size, on which other things may stand."""

    def __init__(
        self, size: Point, dice: Sequence[Thrown], toss: Toss, obstacles: Sequence[Obstacle], random: Random
    ) -> None:
        self._size, self._space = size, _table(size, obstacles)
        self.stopped = False
        self.impacts: list[Impact] = []
        """The impacts in the frames that have been simulated so far."""
        self.paths: list[ThrownPath] = []
        taken = list(obstacles)
        for die in dice:
            start = _clear_spot(size, die.at, taken)
            taken.append(Obstacle(start))
            body = _launch(self._space, start, toss.velocity(start, random), random)
            self.paths.append(ThrownPath(self, die, body, random))

    def simulate_more(self, frames: int) -> None:
        self.simulate(len(self.paths[0].poses) + frames)

    def simulate(self, frames: int = MOST_FRAMES) -> None:
        """Simulates until there are so many frames, or the dice have stopped."""
        while not self.stopped and len(self.paths[0].poses) < frames:
            for _ in range(SUBSTEPS):
                self._space.step(1 / RATE / SUBSTEPS)
            for path in self.paths:
                self.impacts += path.follow_body(self._size)
            self._note_clacks()
            self.stopped = all(path.still for path in self.paths) or len(self.paths[0].poses) == MOST_FRAMES

    def _note_clacks(self) -> None:
        for one, other in combinations((path for path in self.paths if path.jolted), 2):
            if dist(one.poses[-1][:2], other.poses[-1][:2]) < CLACK_REACH:
                one.clacked = other.clacked = True


class ThrownPath(Path):
    def __init__(self, flight: Flight, die: Thrown, body: pymunk.Body, random: Random) -> None:
        self._flight, self._body = flight, body
        self._velocity: Point = (body.velocity.x, body.velocity.y)
        self._tumble = Tumble(solid(die.sides), die.spin, rise=random.uniform(9.5, 12.5))
        self._slant = random.uniform(-MOST_SLANT, MOST_SLANT)
        self.face = 1
        """The side that it will land on. Set this before any pose past the `LEAD` is asked for."""
        self.poses: list[Pose] = []
        """The die's pose in each frame as it falls freely, whichever face that would leave up."""
        self.jolted = self.banked = self.clacked = False
        """It struck something in the latest frame; it has come off a rail; it has struck another die."""

    @property
    def still(self) -> bool:
        return self._tumble.flat and not self._tumble.height and hypot(*self._velocity) < 0.5

    @property
    def last(self) -> int:
        self._flight.simulate()
        return len(self.poses) - 1

    def pose(self, frame: int) -> Pose:
        if frame > LEAD:
            return self._regrip.pose(frame)
        self._flight.simulate(AHEAD * (frame + 1))
        return self.poses[frame]

    @cached_property
    def _regrip(self) -> Regrip:
        self._flight.simulate()
        return Regrip(self.poses, self._tumble.solid, self.face, self._slant)

    def follow_body(self, size: Point) -> list[Impact]:
        """Take in a frame that pymunk has simulated."""
        body, tumble, frame, impacts = self._body, self._tumble, len(self.poses), []
        (x, y), (vx, vy) = body.position, body.velocity
        jolt = hypot(vx - self._velocity[0], vy - self._velocity[1])
        self.jolted = jolt > LIGHTEST_IMPACT
        if self.jolted:
            reach = FOOTPRINT + hypot(vx, vy) / RATE + 0.1
            turned_back = (now * before < 0 for now, before in zip((vx, vy), self._velocity, strict=True))
            gaps = (min(x, size[0] - x), min(y, size[1] - y))
            by_rail = min(gaps) < reach
            self.banked |= any(back and gap < reach for back, gap in zip(turned_back, gaps, strict=True))
            impacts.append(Impact(frame, Surface.WOOD if by_rail else Surface.DIE, min(1, jolt / 40), x))
        body.velocity = self._velocity = _slowed(vx, vy, airborne=tumble.height > 0)
        if struck := tumble.step(vx, vy, body.angular_velocity):
            impacts.append(Impact(frame, Surface.FELT, min(1, struck / 14), x))
        self.poses.append(Pose(*_inside(size, (x, y)), tumble.height, tumble.spin))
        return impacts


def _table(size: Point, obstacles: Sequence[Obstacle]) -> pymunk.Space:
    space = pymunk.Space()
    space.collision_slop = 0.005
    left, top, right, bottom = -RAIL, -RAIL, size[0] + RAIL, size[1] + RAIL
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    shapes: list[pymunk.Shape] = [
        *(pymunk.Segment(space.static_body, corners[i - 1], corners[i], RAIL) for i in range(4)),
        *(pymunk.Circle(space.static_body, radius, at) for at, radius in obstacles),
    ]
    for shape in shapes:
        shape.elasticity, shape.friction = 0.775, 0.5
    space.add(*shapes)
    return space


def _launch(space: pymunk.Space, at: Point, velocity: Point, random: Random) -> pymunk.Body:
    body = pymunk.Body(1, pymunk.moment_for_circle(1, 0, FOOTPRINT))
    body.position = at
    body.velocity = velocity
    body.angular_velocity = random.uniform(-8, 8)
    shape = pymunk.Circle(body, FOOTPRINT)
    shape.elasticity, shape.friction = 0.8, 0.3
    space.add(body, shape)
    return body


def _slowed(vx: float, vy: float, airborne: bool) -> Point:
    speed = hypot(vx, vy)
    loss = (FELT + DRAG * speed) * (0.5 if airborne else 1.25) / RATE
    kept = 1 - loss / speed if speed > loss else 0.0
    return (vx * kept, vy * kept)


def _inside(size: Point, at: Point) -> Point:
    return (max(FOOTPRINT, min(at[0], size[0] - FOOTPRINT)), max(FOOTPRINT, min(at[1], size[1] - FOOTPRINT)))


def _clear_spot(size: Point, wish: Point, taken: Sequence[Obstacle]) -> Point:
    """The first place on a spiral from `wish` where a die touches nothing."""
    for step in range(600):
        reach, angle = 0.7 * step**0.5, step * 2.4
        spot = _inside(size, (wish[0] + reach * cos(angle), wish[1] + reach * sin(angle)))
        if all(hypot(spot[0] - x, spot[1] - y) >= FOOTPRINT + radius for (x, y), radius in taken):
            break
    return spot
