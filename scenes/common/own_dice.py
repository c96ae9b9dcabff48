"""The player's own dice, whole or face by face."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from pygame import FRect

from rules.dice import Face, OwnDie
from sprites.canvas import Canvas
from sprites.dice import Mark, Marks, draw_still
from sprites.panels import Panel
from sprites.theme import INK, INLAYS, STRONG, Resin
from ui.layout import REST, columns, grid, inset, within


@lru_cache(maxsize=64)
def marks_of(carving: Iterable[Face]) -> Marks:
    return tuple(Mark(face.number, face.setting) for face in carving)


def draw_face(canvas: Canvas, rect: FRect, face: Face, resin: Resin) -> None:
    """Draw one face of a die, flat, as large as fits the box."""
    side = min(rect.size)
    tile, ink = within(rect, side, side), resin.numeral
    canvas.panel(tile, Panel(resin.body, INK, side * 0.18, max(1, side / 26)))
    if face.setting:
        ink = INLAYS[face.setting].numeral
        canvas.picture(f"setting-{face.setting}", tile)
    canvas.text(str(face.number), inset(tile, 1, 0), STRONG.sized(side * 0.68), ink, alpha=1)


def draw_own_die(canvas: Canvas, rect: FRect, die: OwnDie, resin: Resin) -> None:
    """Draw a die at rest with its highest face up, as large as fits the box."""
    side = max(range(1, die.sides + 1), key=lambda side: die.faces[side - 1].number)
    radius = 2 * round(min(rect.size) * 0.21)  # so that boxes of nearly one size share a picture
    draw_still(canvas, die.sides, side, rect.center, radius, resin, marks_of(die.faces))


def draw_dice(canvas: Canvas, rect: FRect, dice: Sequence[OwnDie], resin: Resin) -> None:
    """Draw the dice of a pouch in a row."""
    row = within(rect, rect.height * len(dice), rect.height)
    for cell, die in zip(grid(row, len(dice), gap=0), dice, strict=True):
        draw_own_die(canvas, cell, die, resin)


def draw_every_face(canvas: Canvas, rect: FRect, dice: Sequence[OwnDie], resin: Resin) -> None:
    """Draw each die on a row of its own, followed by its faces from the lowest."""
    across = 1 + max(die.sides for die in dice)
    side = min(rect.width / (across + 0.3), rect.height / len(dice))
    table = within(rect, side * (across + 0.3), min(rect.height, 1.35 * side * len(dice)))
    for row, die in zip(grid(table, 1, len(dice), gap=0), dice, strict=True):
        picture, faces = columns(row, 1.3 * side, REST, gap=0)
        draw_own_die(canvas, picture, die, resin)
        in_order = sorted(die.faces, key=lambda face: face.number)
        for cell, face in zip(grid(faces, across - 1, gap=side / 14), in_order, strict=False):
            draw_face(canvas, cell, face, resin)
