"""The player's own dice, shown face by face."""

from collections.abc import Iterable
from functools import lru_cache

from pygame import FRect

from rules.dice import Face
from sprites.canvas import Canvas
from sprites.dice import Mark, Marks
from sprites.panels import Panel
from sprites.theme import INK, INLAYS, STRONG, Resin
from ui.layout import grid, inset, within


@lru_cache(maxsize=16)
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


def draw_pair(canvas: Canvas, rect: FRect, pair: Iterable[Iterable[Face]], resin: Resin) -> None:
    """Draw all twelve faces of the player's dice, one die to a row."""
    side = min(rect.width / 6, rect.height / 2)
    cells = grid(within(rect, 6 * side, 2 * side), 6, 2, gap=side / 12)
    for cell, face in zip(cells, (face for carving in pair for face in carving), strict=True):
        draw_face(canvas, cell, face, resin)
