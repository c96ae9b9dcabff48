"""The tavern table: planks, felt, a rail, candlelight and piles of coins."""

from math import log

import pygame
from pygame import FRect, Surface

from sprites import art, panels
from sprites.canvas import Canvas, Point
from sprites.panels import Panel
from sprites.theme import BRASS, INK, OAK, Colour, mixed

RAIL = 9
_STACKS = ((0, 0), (-17, 2), (17, 3), (-9, -5), (10, -4), (1, 5), (-24, -3), (24, -2))
_STACK_HEIGHTS = (7, 4, 5, 6, 6, 2, 5, 6)
"""The stacks are low enough that the largest pile keeps within its tray on the felt's edge."""


def planks(canvas: Canvas) -> None:
    art.tile(canvas.surface, "planks", canvas.scale)
    _candlelight(canvas.surface)


def rail(canvas: Canvas, rect: FRect, colour: Colour = OAK) -> None:
    """Draw a wooden frame, `RAIL` units wide, just inside the box."""
    canvas.panel(rect, Panel(None, INK, 16, RAIL))
    canvas.panel(rect.inflate(-3, -3), Panel(None, colour, 14.5, RAIL - 3))
    canvas.panel(rect.inflate(-3, -3), Panel(None, mixed(colour, BRASS, 0.55), 14.5, 1.3))
    for x in (rect.left + 7.5, rect.right - 7.5):
        for y in (rect.top + 7.5, rect.bottom - 7.5):
            canvas.panel(FRect(x - 3.5, y - 3.5, 7, 7), Panel(BRASS, INK, 4, 1))


def felt(canvas: Canvas, rect: FRect, colour: Colour) -> None:
    area = canvas.pixels(rect.inflate(-RAIL, -RAIL))
    cloth = Surface(area.size)
    cloth.fill(colour)
    art.tile(cloth, "weave", canvas.scale, pygame.BLEND_RGB_MULT)
    _candlelight(cloth)
    canvas.blit(panels.round_off(cloth.convert_alpha(), 10 * canvas.scale), area.topleft)
    rail(canvas, rect)


def backdrop(canvas: Canvas, name: str, rect: FRect, zoom: float, origin: Point) -> None:
    area = canvas.pixels(rect)
    offset = ((origin[0] - rect.x) * canvas.scale, (origin[1] - rect.y) * canvas.scale)
    canvas.surface.blit(art.cover(name, area.size, zoom * canvas.scale, offset), area)


def dim(canvas: Canvas) -> None:
    canvas.surface.fill((84, 72, 76), special_flags=pygame.BLEND_RGB_MULT)


def coins_in(gold: int) -> int:
    """Return how many coins to draw for an amount. Above eight, the count grows with the logarithm."""
    return gold if gold <= 8 else min(sum(_STACK_HEIGHTS), round(8 + 6 * (log(gold) - log(8))))


def pile(canvas: Canvas, at: Point, gold: int, zoom: float = 1.0) -> None:
    left = coins_in(gold)
    stacks = []
    for (x, y), most in zip(_STACKS, _STACK_HEIGHTS, strict=True):
        stacks.append((y, x, min(left, most)))
        left -= stacks[-1][2]
    coin = canvas.image("coin-flat", zoom)
    for y, x, count in sorted(stacks):
        for level in range(count):
            lean = (level * 7 + x) % 3 - 1
            spot = (at[0] + (x + 0.7 * lean - 12) * zoom, at[1] + (y - 2.9 * level - 7) * zoom)
            canvas.blit(coin, (spot[0] * canvas.scale, spot[1] * canvas.scale))


def _candlelight(surface: Surface) -> None:
    light = pygame.transform.scale(art.original("candlelight"), surface.size)  # too smooth to need more
    surface.blit(light, special_flags=pygame.BLEND_RGB_MULT)
