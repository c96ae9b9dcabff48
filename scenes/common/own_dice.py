"""The player's own dice, whole or face by face."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from pygame import FRect

from rules.dice import Face, OwnDie
from sprites.canvas import Canvas
from sprites.dice import Mark, Marks, draw_still
from sprites.named_dice import resin_for
from sprites.panels import Panel
from sprites.theme import INK, INLAYS, STRONG, TOUCH, Resin
from ui.layout import grid, inset, within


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
    draw_still(canvas, die.sides, side, rect.center, radius, resin_for(die.id, resin), marks_of(die.faces))


def draw_dice(canvas: Canvas, rect: FRect, dice: Sequence[OwnDie], resin: Resin) -> None:
    """Draw the dice of a pouch in a row."""
    row = within(rect, rect.height * len(dice), rect.height)
    for cell, die in zip(grid(row, len(dice), gap=0), dice, strict=True):
        draw_own_die(canvas, cell, die, resin)


def draw_faces(canvas: Canvas, rect: FRect, die: OwnDie, resin: Resin) -> None:
    """Draw a die's faces in a row, from the lowest."""
    row = within(rect, rect.height * die.sides, rect.height)
    in_order = sorted(die.faces, key=lambda face: face.number)
    for cell, face in zip(grid(row, die.sides, gap=1), in_order, strict=True):
        draw_face(canvas, cell, face, resin_for(die.id, resin))


def rows_for(dice: Sequence[OwnDie], width: float) -> int:
    """Return how many rows the dice need, if each is to be large enough to tap."""
    return 1 if width / len(dice) >= TOUCH + 2 else 2


def dice_cells(rect: FRect, dice: Sequence[OwnDie]) -> list[FRect]:
    down = rows_for(dice, rect.width)
    across = -(-len(dice) // down)
    return grid(within(rect, 72 * across, rect.height), across, down, gap=2)[: len(dice)]
