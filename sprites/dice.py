"""A solid die at any orientation, projected as lit polygons."""

import json
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Surface

from physics.solids import Face, solid
from physics.spin import Spin, Vec, dot, matrix, unit
from sprites.art import BAKED
from sprites.canvas import Canvas, Point
from sprites.theme import INK, Resin, mixed

SHEAR = 0.3
"""Height shows as a shift up the screen, so that a die has sides."""
EYE = unit((0.0, SHEAR, 1.0))
LIGHT = unit((-0.45, -0.5, 0.85))
SHADOW = (40, 14, 44)
SHINE = (255, 250, 228)
NUMERAL_HEIGHTS = {4: 1.3, 6: 1.3, 8: 1.36, 10: 1.2, 12: 1.12, 20: 1.22}
"""As a multiple of the room on a face."""
REACH = 1.42
"""Half a sprite's side, in radii."""


class Facet(NamedTuple):
    """A face as the player sees it, in die radii from the die's centre."""

    face: Face
    corners: list[Point]
    centre: Point
    right: Point
    top: Point
    light: float
    facing: float


@cache
def _numeral(number: int, underlined: bool) -> list[tuple[bool, list[Point]]]:
    """Polygons about one unit high, each with whether it is ink or a hole in the ink."""
    glyphs = json.loads((BAKED / "numerals.json").read_text())
    digits = [glyphs[digit] for digit in str(number)]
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
    """The faces that can be seen."""
    x_axis, y_axis, z_axis = matrix(spin)

    def flat(vector: Vec) -> Point:
        return (dot(x_axis, vector), dot(y_axis, vector) - SHEAR * dot(z_axis, vector))

    shape = solid(sides)
    corners = [flat(corner) for corner in shape.corners]
    seen = []
    for face in shape.faces:
        normal = (dot(x_axis, face.normal), dot(y_axis, face.normal), dot(z_axis, face.normal))
        if dot(normal, EYE) > 0.02:
            outline = [corners[index] for index in face.corners]
            axes = (flat(face.centre), flat(face.right), flat(face.top))
            seen.append(Facet(face, outline, *axes, dot(normal, LIGHT), dot(normal, shape.up)))
    return seen


def render(sides: int, spin: Spin, radius: float, resin: Resin, oversample: int) -> Surface:
    side = 2 * round(radius * REACH)
    sheet = Surface((side * oversample, side * oversample), pygame.SRCALPHA)
    sheet.fill((*INK, 0))
    zoom, middle = radius * oversample, side * oversample / 2
    seen = facets(sides, spin)
    for facet in seen:
        outline = [(middle + x * zoom * 1.06, middle + y * zoom * 1.06) for x, y in facet.corners]
        pygame.draw.polygon(sheet, INK, outline)
    for facet in seen:
        body = mixed(SHADOW, resin.body, min(1.0, 0.52 + 0.6 * max(-0.2, facet.light)))
        cx, cy = middle + facet.centre[0] * zoom, middle + facet.centre[1] * zoom
        outline = [(middle + x * zoom, middle + y * zoom) for x, y in facet.corners]
        pygame.draw.polygon(sheet, mixed(body, SHINE, 0.12 + 0.4 * max(0.0, facet.light)), outline)
        pygame.draw.polygon(
            sheet, body, [(cx + (x - cx) * 0.9, cy + (y - cy) * 0.9) for x, y in outline]
        )
        if facet.facing < 0.05:
            continue
        # Only the face that counts has its numeral at full strength.
        ink = mixed(body, resin.numeral, 0.3 + 0.7 * max(0.0, (facet.facing - 0.8) / 0.2001))
        size = facet.face.room * NUMERAL_HEIGHTS[sides] * zoom
        (rx, ry), (tx, ty) = ((x * size, y * size) for x, y in (facet.right, facet.top))
        number = facet.face.number
        for inked, shape in _numeral(number, number in (6, 9) and sides > 6):
            points = [(cx + u * rx + v * tx, cy + u * ry + v * ty) for u, v in shape]
            pygame.draw.polygon(sheet, ink if inked else body, points)
    return pygame.transform.smoothscale(sheet, (side, side)) if oversample > 1 else sheet


def _shadow(radius: int) -> Surface:
    blot = Surface((24, 24), pygame.SRCALPHA)
    pygame.draw.circle(blot, (8, 4, 10, 150), (12, 12), 8)
    return pygame.transform.smoothscale(
        pygame.transform.box_blur(blot, 2), (3 * radius, 3 * radius)
    )


def draw_shadow(canvas: Canvas, at: Point, radius: float, height: float = 0.0) -> None:
    """The shadow stays on the felt, and slides away from a die that hops."""
    pixels = max(2, round(radius * canvas.scale))
    image = canvas.cache.get(("die shadow", pixels), lambda: _shadow(pixels))
    x, y = at[0] + radius * (0.16 + 0.4 * height), at[1] + radius * (0.26 + 0.2 * height)
    canvas.blit(image, (x * canvas.scale - image.width / 2, y * canvas.scale - image.height / 2))


def draw(
    canvas: Canvas, sides: int, spin: Spin, at: Point, radius: float, resin: Resin,
    height: float = 0.0, moving: bool = False, blurred: bool = False,
) -> None:  # fmt: skip
    """Draw a die. One so fast that it is `blurred` does without smooth edges."""
    pixels = radius * canvas.scale * (1 + 0.12 * height)
    if moving:
        image = render(sides, spin, pixels, resin, 2 if canvas.fine and not blurred else 1)
    else:
        key = (sides, spin, round(pixels), resin)
        image = canvas.cache.get(
            key, lambda: render(sides, spin, pixels, resin, 2 if pixels > 30 else 3)
        )
    x, y = at[0] * canvas.scale, (at[1] - radius * height * 0.6) * canvas.scale
    canvas.blit(image, (x - image.width / 2, y - image.height / 2))


def draw_still(
    canvas: Canvas, sides: int, face: int, at: Point, radius: float, resin: Resin
) -> None:
    """A die at rest, as an illustration."""
    draw_shadow(canvas, at, radius)
    draw(canvas, sides, solid(sides).resting(face, 0.14 * (face % 3 - 1)), at, radius, resin)
