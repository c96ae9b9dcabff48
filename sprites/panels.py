"""Rounded panels of wood, brass, parchment and felt, drawn at any size."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from sprites import art
from sprites.theme import BRASS, CREAM, INK, NIGHT, PARCHMENT, VELLUM, WALNUT, Colour, mixed


class Panel(NamedTuple):
    fill: Colour | None
    edge: Colour | None = None
    radius: float = 8
    border: float = 1.5
    lip: float = 0
    """The lip is the height of the darker bottom edge that makes a panel look raised."""
    texture: str = ""
    opacity: int = 255


PLAQUE = Panel(NIGHT, mixed(WALNUT, BRASS, 0.45))
SHEET = Panel(PARCHMENT, INK, 12, 2.5, 4, "vellum")
NOTE = Panel(PARCHMENT, INK, 8, 1.5, 2)
INSET = Panel(VELLUM, mixed(VELLUM, INK, 0.25), 7, 1)
SHADE = Panel(NIGHT, None, 8, opacity=215)


@lru_cache(maxsize=64)
def _corner_masks(radius: int) -> dict[tuple[bool, bool], Surface]:
    """Return the four quarters of a smooth white disc, by whether each is on the right and at the bottom."""
    large = Surface((4 * radius, 4 * radius), pygame.SRCALPHA)
    large.fill((255, 255, 255, 0))
    pygame.draw.circle(large, "white", (4 * radius, 4 * radius), 4 * radius)
    mask = pygame.transform.smoothscale(large, (radius, radius))
    places = [(right, low) for right in (False, True) for low in (False, True)]
    return {place: pygame.transform.flip(mask, *place) for place in places}


def round_off(surface: Surface, radius: float) -> Surface:
    """Cut the corners off a surface that has alpha."""
    (width, height), r = surface.size, int(min(radius, surface.width / 2, surface.height / 2))
    if r > 0:
        for (right, low), mask in _corner_masks(r).items():
            surface.blit(mask, (right * (width - r), low * (height - r)), None, pygame.BLEND_RGBA_MULT)
    return surface


def _slab(size: tuple[int, int], colour: Colour, radius: float) -> Surface:
    surface = Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)
    surface.fill(colour)
    return round_off(surface, radius)


def _lay(surface: Surface, slab: Surface, at: Rect, radius: float) -> None:
    """Blend only the rows that the slab's corners are in. Copying the rest is many times quicker."""
    rows = min(max(0, int(radius)), slab.height // 2)
    for top in (0, slab.height - rows):
        surface.blit(slab, (at.x, at.y + top), (0, top, slab.width, rows))
    slab.set_alpha(None)
    surface.blit(slab, (at.x, at.y + rows), (0, rows, slab.width, slab.height - 2 * rows))


def render(panel: Panel, size: tuple[int, int], scale: float) -> Surface:
    radius = panel.radius * scale
    border = max(1, round(panel.border * scale)) if panel.edge else 0
    surface = _slab(size, panel.edge or panel.fill or INK, radius)
    inner, bend = Rect((0, 0), size).inflate(-2 * border, -2 * border), radius - border
    if panel.fill is None:
        hole = _slab(inner.size, (0, 0, 0), bend)
        surface.blit(hole, inner, special_flags=pygame.BLEND_RGBA_SUB)
    elif panel.edge or panel.lip:
        if panel.lip:
            _lay(surface, _slab(inner.size, mixed(panel.fill, INK, 0.42), bend), inner, bend)
            inner.height -= round(panel.lip * scale)
            _lay(surface, _slab(inner.size, mixed(panel.fill, CREAM, 0.35), bend), inner, bend)
            shine = max(1, round(1.3 * scale))
            inner = Rect(inner.x, inner.y + shine, inner.width, inner.height - shine)
        face = _slab(inner.size, panel.fill, bend)
        if panel.texture:
            art.tile(face, panel.texture, scale, pygame.BLEND_RGB_MULT)
        _lay(surface, face, inner, bend)
    if panel.opacity < 255:
        surface.fill((255, 255, 255, panel.opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return surface
