"""A display list records drawing commands instead of running them, so that two frames can be compared."""

import sys
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import pygame
from pygame import Rect, Surface

from sprites.theme import Colour

# In the browser SDL's own alpha blit is several times faster than pygame's.
_ALPHA = pygame.BLEND_ALPHA_SDL2 if sys.platform == "emscripten" else 0

Area = tuple[int, int, int, int]
Corners = Sequence[tuple[float, float]]


class Stroke(NamedTuple):
    rect: Rect
    """This bounds the pixels that the command may touch, within the clip that it was recorded in."""
    paint: Callable[..., None]
    arguments: tuple[Any, ...]
    """`paint` gets these after the surface.

    Equal arguments give equal pixels, as no picture is ever changed.
    """

    def __hash__(self) -> int:
        return hash(self.arguments)


def image(surface: Surface, picture: Surface, x: int, y: int, alpha: int) -> None:
    if alpha < 255:
        picture.set_alpha(alpha)
    surface.blit(picture, (x, y), special_flags=_ALPHA)
    if alpha < 255:
        picture.set_alpha(255)


def block(surface: Surface, colour: Colour, area: Area) -> None:
    surface.fill(colour, area)


def polygon(surface: Surface, colour: Colour, corners: Corners, smooth: bool) -> None:
    pygame.draw.polygon(surface, colour, corners)
    if smooth:
        pygame.draw.aalines(surface, colour, True, corners)


def bounds_of(corners: Corners) -> Rect:
    xs, ys = zip(*corners, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(6, 6)


def repaint(surface: Surface, ground: Surface, strokes: list[Stroke], areas: list[Rect]) -> None:
    """Restore these areas of the surface from `ground`, and replay the commands that touch them."""
    touched = [stroke.rect for stroke in strokes]
    for area in areas:
        surface.set_clip(None)
        surface.blit(ground, area, area)
        for index in area.collidelistall(touched):
            surface.set_clip(area.clip(touched[index]))
            strokes[index].paint(surface, *strokes[index].arguments)
    surface.set_clip(None)
