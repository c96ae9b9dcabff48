"""The six dice as solids, about one unit in radius."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from math import atan2, cos, pi, sin, sqrt

from physics.spin import UP, Spin, Vec, about, between, cross, dot, minus, scaled, then, turned, unit

PHI = (1 + sqrt(5)) / 2
SIZES = {4: 1.32, 6: 1.32, 8: 1.26, 10: 1.22, 12: 1.14, 20: 1.2}
"""Each die's distance from its centre to its farthest corner."""
FOOTPRINT = 1.08
"""The radius of the circle that a die collides as."""
D4_LEAN = 0.2
"""A d4 has no top face, so it rests with the face that counts leaning this far from level."""


@dataclass(frozen=True)
class Face:
    number: int
    corners: tuple[int, ...]
    normal: Vec
    centre: Vec
    top: Vec
    """Where the head of the numeral points."""
    room: float
    """The distance from the face's centre to its nearest edge."""

    @property
    def right(self) -> Vec:
        return cross(self.normal, self.top)


@dataclass(frozen=True)
class Solid:
    corners: tuple[Vec, ...]
    faces: tuple[Face, ...]

    @property
    def up(self) -> Vec:
        """Where the face that counts points at rest."""
        return (0.0, -sin(D4_LEAN), cos(D4_LEAN)) if len(self.faces) == 4 else UP

    def resting(self, number: int, slant: float = 0.0) -> Spin:
        """The orientation that shows the number, its numeral `slant` radians from upright."""
        face = self.faces[number - 1]
        level = between(face.normal, UP)
        x, y, _ = turned(level, face.top)
        return then(then(level, about(UP, slant - pi / 2 - atan2(y, x))), between(UP, self.up))


def _corners(sides: int) -> list[Vec]:
    def cycled(a: float, b: float) -> list[Vec]:
        signed = [(a * s, b * t) for s, t in product((1, -1), repeat=2)]
        return [corner for x, y in signed for corner in ((0, x, y), (x, y, 0), (y, 0, x))]

    cube: list[Vec] = [(x, y, z) for x, y, z in product((1.0, -1.0), repeat=3)]
    # A d10's kites are flat only when its ring zigzags by just this share of the apex's height.
    zigzag = (1 - cos(pi / 5)) / (1 + cos(pi / 5))
    ring = [(cos(i * pi / 5), sin(i * pi / 5), zigzag * (-1) ** i) for i in range(10)]
    return {
        4: [corner for corner in cube if corner[0] * corner[1] * corner[2] > 0],
        6: cube,
        8: list(dict.fromkeys(cycled(0, 1))),
        10: [*ring, (0.0, 0.0, 1.0), (0.0, 0.0, -1.0)],
        12: cube + cycled(1 / PHI, PHI),
        20: cycled(1, PHI),
    }[sides]


def _planes(corners: list[Vec]) -> dict[tuple[int, ...], Vec]:
    """The convex hull: each face's corners, and its outward normal."""
    planes: dict[tuple[int, ...], Vec] = {}
    for a, b, c in combinations(corners, 3):
        normal = unit(cross(minus(b, a), minus(c, a)))
        height = dot(normal, a)
        if height < 0:
            normal, height = scaled(normal, -1), -height
        if all(dot(normal, corner) < height + 1e-6 for corner in corners):
            on_it = tuple(i for i, corner in enumerate(corners) if dot(normal, corner) > height - 1e-6)
            planes.setdefault(on_it, normal)
    return planes


def _face(number: int, indices: tuple[int, ...], normal: Vec, corners: list[Vec]) -> Face:
    points = [corners[i] for i in indices]
    x, y, z = (sum(point[axis] for point in points) / len(points) for axis in range(3))
    centre = (x, y, z)
    spokes = {i: minus(corners[i], centre) for i in indices}
    top = unit(max(spokes.values(), key=lambda spoke: round(dot(spoke, spoke), 6)))
    right = cross(normal, top)
    ordered = sorted(indices, key=lambda i: atan2(dot(spokes[i], right), dot(spokes[i], top)))
    edges = [(spokes[a], spokes[b]) for a, b in zip(ordered, [*ordered[1:], ordered[0]], strict=True)]
    room = min(abs(dot(a, unit(cross(minus(b, a), normal)))) for a, b in edges)
    if len(corners) == 8:  # a cube's numeral stands on an edge, not on a corner
        top = unit(minus(edges[0][0], scaled(edges[0][1], -1)))
    return Face(number, tuple(ordered), normal, centre, top, room)


@cache
def solid(sides: int) -> Solid:
    """Opposite faces add up to one more than the number of sides, as on real dice."""
    corners = _corners(sides)
    reach = max(sqrt(dot(corner, corner)) for corner in corners)
    corners = [scaled(corner, SIZES[sides] / reach) for corner in corners]
    left = _planes(corners)
    faces: list[Face] = []
    for number in range(1, sides // 2 + 1):
        indices, normal = left.popitem()
        opposite = min(left, key=lambda other: dot(left[other], normal))
        faces.append(_face(number, indices, normal, corners))
        faces.append(_face(sides + 1 - number, opposite, left.pop(opposite), corners))
    return Solid(tuple(corners), tuple(sorted(faces, key=lambda face: face.number)))
