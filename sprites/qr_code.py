"""A QR code."""

import pygame
from pygame import FRect, Surface

from sprites.canvas import Canvas
from sprites.theme import INK

PAPER = (255, 255, 255)


def draw_qr_code(canvas: Canvas, rect: FRect, text: str) -> None:
    """Draw it as large as the box allows with a whole number of pixels to each module."""
    area = canvas.pixels(rect)
    picture = canvas.cache.get(("qr code", text, area.size), lambda: _picture(text, min(area.size)))
    canvas.blit(picture, picture.get_rect(center=area.center).topleft)


def _picture(text: str, pixels: int) -> Surface:
    import segno  # only the desktop has it

    modules = [list(row) for row in segno.make_qr(text, error="m").matrix_iter(border=4)]
    small = Surface((len(modules), len(modules)))
    for y, row in enumerate(modules):
        for x, dark in enumerate(row):
            small.set_at((x, y), INK if dark else PAPER)
    return pygame.transform.scale_by(small, max(1, pixels // len(modules)))
