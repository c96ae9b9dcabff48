"""A solid die at any orientation, projected as lit polygons."""

import json
from functools import cache, partial
from math import ceil, cos, sin, tau
from typing import NamedTuple

import pygame
from pygame import Surface

from physics.solids import Face, solid
from physics.spin import Spin, Vec, dot, matrix, minus, unit
from sprites.art import BAKED
from sprites.canvas import Canvas, Point
from sprites.theme import INK, INLAYS, Pattern, Resin, mixed

SHEAR = 0.3
"""Height is drawn as this much of a shift up the screen, so that a die's sides can be seen."""
EYE = unit((0.0, SHEAR, 1.0))
LIGHT = unit((-0.45, -0.5, 0.85))
SHADOW = (40, 14, 44)
SHINE = (255, 250, 228)
NUMERAL_HEIGHTS = {4: 1.3, 6: 1.2, 8: 1.42, 10: 1.42, 12: 1.2, 20: 1.42}
"""Each die's numerals are this tall, as a multiple of `Face.room`."""
OUTLINE = 1.075
INSIDE_EDGING = 0.92
_GLYPHS = json.loads((BAKED / "numerals.json").read_text())


INLAY_SHAPES = {
    "gold": [(cos(step * tau / 20), sin(step * tau / 20)) for step in range(20)],
    "ruby": [(0.0, 1.16), (1.16, 0.0), (0.0, -1.16), (-1.16, 0.0)],
    "silver": [(1.06 * cos(step * tau / 6), 1.06 * sin(step * tau / 6)) for step in range(6)],
    "loose": [(-0.72, 1.0), (1.0, 0.72), (0.72, -1.0), (-1.0, -0.72)],
}
"""Each setting has a shape as well as a colour."""
INLAY_SIZE = 0.8


class Mark(NamedTuple):
    """A mark is the number and the inlay that one side of a recarved die shows."""

    number: int
    inlay: str | None = None


Marks = tuple[Mark, ...]


class Facet(NamedTuple):
    """A facet is a face projected onto the screen, measured in die radii from the die's centre."""

    face: Face
    centre: Point
    right: Point
    top: Point
    light: float
    facing: float


@cache
def _numeral(number: int, underlined: bool) -> list[tuple[bool, list[Point]]]:
    """Return a numeral as polygons about one unit high, each with whether it is ink or a hole in the ink."""
    digits = [_GLYPHS[digit] for digit in str(number)]
    shrink = 1.0 if len(digits) == 1 else 0.84
    x = -(sum(digit["width"] for digit in digits) + 0.06 * (len(digits) - 1)) / 2
    polygons = []
    for digit in digits:
        for index, shape in enumerate(digit["shapes"]):
            points = [((x + digit["width"] / 2 + u) * shrink, v * shrink) for u, v in shape]
            polygons.append((index == 0, points))
        x += digit["width"] + 0.06
    if underlined:
        polygons.append((True, [(-0.28, -0.6), (0.28, -0.6), (0.28, -0.71), (-0.28, -0.71)]))
    return polygons


def facets(sides: int, spin: Spin) -> list[Facet]:
    """Project the faces that are turned toward the player."""
    x_axis, y_axis, z_axis = matrix(spin)

    def flat(vector: Vec) -> Point:
        return (dot(x_axis, vector), dot(y_axis, vector) - SHEAR * dot(z_axis, vector))

    shape = solid(sides)
    seen = []
    for face in shape.faces:
        normal = (dot(x_axis, face.normal), dot(y_axis, face.normal), dot(z_axis, face.normal))
        if dot(normal, EYE) > 0.02:
            axes = (flat(face.centre), flat(face.right), flat(face.top))
            seen.append(Facet(face, *axes, dot(normal, LIGHT), dot(normal, shape.up)))
    return seen


@cache
def _plates(sides: int, number: int) -> tuple[list[Point], list[Point]]:
    """Return a face's outline in its own plane, with its corners cut off, and that inside its bevel."""
    shape, cut = solid(sides), 0.2 if sides == 6 else 0.1
    face = shape.faces[number - 1]
    spokes = (minus(shape.corners[index], face.centre) for index in face.corners)
    corners = [(dot(spoke, face.right), dot(spoke, face.top)) for spoke in spokes]
    rim = []
    for index, (x, y) in enumerate(corners):
        (x0, y0), (x1, y1) = corners[index - 1], corners[(index + 1) % len(corners)]
        for back, on in ((cut, 0.0), (cut / 4, cut / 4), (0.0, cut))[:: 1 if sides == 6 else 2]:
            rim.append((x + (x0 - x) * back + (x1 - x) * on, y + (y0 - y) * back + (y1 - y) * on))
    return rim, [(0.88 * x, 0.88 * y) for x, y in rim]


@cache
def _ornaments(sides: int, number: int, pattern: Pattern | None) -> list[list[Point]]:
    """Return the studs in a face's corners, or the band that runs round it, in the face's own plane."""
    plate = _plates(sides, number)[1]
    if pattern is Pattern.BANDED:
        return [
            [
                (size * x, size * y)
                for size, way in ((0.95, 1), (0.7, -1))
                for x, y in [*plate, plate[0]][::way]
            ]
        ]
    if pattern is not Pattern.STUDDED:
        return []
    each, stud = 3 if sides == 6 else 2, 0.17 * solid(sides).faces[number - 1].room
    corners = [plate[at : at + each] for at in range(0, len(plate), each)]
    centres = [[0.8 * sum(axis) / each for axis in zip(*corner, strict=True)] for corner in corners]
    return [[(x + stud * u, y + stud * v) for u, v in INLAY_SHAPES["silver"]] for x, y in centres]


def _hull(points: list[Point]) -> list[Point]:
    ordered, hull = sorted(points), list[Point]()
    for side in (ordered, ordered[::-1]):
        chain: list[Point] = []
        for point in side:
            x, y = point
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2], chain[-1]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append(point)
        hull += chain[:-1]
    return hull


def render(
    sides: int, spin: Spin, radius: float, resin: Resin, oversample: int, marks: Marks = ()
) -> Surface:
    """Return a picture with the die at its centre.

    An `oversample` above 1 smooths the edges and adds bevels.
    """
    seen = facets(sides, spin)
    corners = [
        (cx + u * rx + v * tx, cy + u * ry + v * ty)
        for face, (cx, cy), (rx, ry), (tx, ty), *_ in seen
        for u, v in _plates(sides, face.number)[0]
    ]
    outline, zoom = _hull(corners), radius * oversample
    width, height = (
        2 * ceil(OUTLINE * radius * max(map(abs, axis)) + 1) for axis in zip(*outline, strict=True)
    )
    sheet = Surface((width * oversample, height * oversample), pygame.SRCALPHA)
    sheet.fill((*INK, 0))
    x0, y0, fill = sheet.width / 2, sheet.height / 2, partial(pygame.draw.polygon, sheet)

    def placed(points: list[Point], facet: Facet, size: float = 1.0) -> list[Point]:
        (cx, cy), (rx, ry), (tx, ty) = facet.centre, facet.right, facet.top
        cx, cy, size = x0 + cx * zoom, y0 + cy * zoom, size * zoom
        rx, ry, tx, ty = rx * size, ry * size, tx * size, ty * size
        return [(cx + u * rx + v * tx, cy + u * ry + v * ty) for u, v in points]

    for colour, size in ((INK, zoom * OUTLINE), (mixed(SHADOW, resin.body, 0.86), zoom)):
        fill(colour, [(x0 + x * size, y0 + y * size) for x, y in outline])
    # As the die comes to lie flat, every numeral fades but the one that counts.
    uppermost = max(facet.facing for facet in seen)
    faded = 0.9 - 0.62 * max(0.0, (uppermost - 0.95) / 0.05)
    for facet in seen:
        rim = placed(_plates(sides, facet.face.number)[0], facet)
        number, inlay = marks[facet.face.number - 1] if marks else Mark(facet.face.number)
        lit, numeral = min(1.0, 0.66 + 0.42 * max(-0.3, facet.light)), resin.numeral
        trim, pattern = mixed(SHADOW, resin.trim or resin.body, lit), resin.trim and resin.pattern
        body = trim if pattern is Pattern.HALVED and facet.face.number % 2 else mixed(SHADOW, resin.body, lit)
        if pattern is Pattern.EDGED:
            fill(trim, rim)
            fill(body, placed(_plates(sides, facet.face.number)[1], facet, INSIDE_EDGING))
        else:
            if oversample > 1:
                fill(mixed(body, SHINE, 0.1 + 0.42 * max(0.0, facet.light)), rim)
            fill(body, placed(_plates(sides, facet.face.number)[1], facet) if oversample > 1 else rim)
        for ornament in _ornaments(sides, facet.face.number, pattern):
            fill(trim, placed(ornament, facet))
        if inlay:
            body, numeral = mixed(SHADOW, INLAYS[inlay].body, lit), INLAYS[inlay].numeral
            fill(
                mixed(body, INK, 0.6), placed(INLAY_SHAPES[inlay], facet, facet.face.room * INLAY_SIZE * 1.1)
            )
            fill(body, placed(INLAY_SHAPES[inlay], facet, facet.face.room * INLAY_SIZE))
        if facet.facing > (0.05 if oversample > 1 else 0.3):
            ink = mixed(body, numeral, 1.0 if facet.facing == uppermost else faded)
            tall = NUMERAL_HEIGHTS[sides] * (INLAY_SIZE if inlay else 1)
            for inked, shape in _numeral(number, number in (6, 9) and sides > 6):
                points = shape if oversample > 1 or len(shape) < 24 else shape[::2]
                fill(ink if inked else body, placed(points, facet, facet.face.room * tall))
    return pygame.transform.smoothscale(sheet, (width, height)) if oversample > 1 else sheet


def _shadow(radius: int) -> Surface:
    blot = Surface((24, 24), pygame.SRCALPHA)
    pygame.draw.circle(blot, (8, 4, 10, 150), (12, 12), 8)
    return pygame.transform.smoothscale(pygame.transform.box_blur(blot, 2), (3 * radius, 3 * radius))


def draw_shadow(canvas: Canvas, at: Point, radius: float, height: float = 0.0) -> None:
    """Draw a die's shadow on the felt. It slides away from the die as the die rises."""
    pixels = max(2, round(radius * canvas.scale))
    image = canvas.cache.get(("die shadow", pixels), lambda: _shadow(pixels))
    x, y = at[0] + radius * (0.16 + 0.4 * height), at[1] + radius * (0.26 + 0.2 * height)
    place(canvas, image, (x, y))


def at_rest(
    canvas: Canvas, sides: int, spin: Spin, radius: float, resin: Resin, marks: Marks = ()
) -> Surface:
    pixels = round(radius * canvas.scale)
    oversample = 2 if pixels > 30 else 3
    return canvas.cache.get(
        (sides, spin, pixels, resin, marks), lambda: render(sides, spin, pixels, resin, oversample, marks)
    )


def place(canvas: Canvas, picture: Surface, at: Point) -> None:
    canvas.blit(
        picture, (at[0] * canvas.scale - picture.width / 2, at[1] * canvas.scale - picture.height / 2)
    )


def draw_still(
    canvas: Canvas, sides: int, face: int, at: Point, radius: float, resin: Resin, marks: Marks = ()
) -> None:
    """Draw a die at rest with this face up, as an illustration."""
    draw_shadow(canvas, at, radius)
    spin = solid(sides).resting(face, 0.14 * (face % 3 - 1))
    place(canvas, at_rest(canvas, sides, spin, radius, resin, marks), at)
