"""The baked artwork, loaded and scaled on demand."""

import json
from functools import cache, lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from sprites.cache import SurfaceCache
from sprites.theme import Colour

BAKED = Path(__file__).parent / "baked"
_originals = SurfaceCache(64 * 2**20)


@cache
def boxes() -> dict[str, list[int]]:
    """Return each sprite's left, top, width and height about its origin, in the artwork's units."""
    loaded: dict[str, list[int]] = json.loads((BAKED / "boxes.json").read_text())
    return loaded


@lru_cache(maxsize=512)
def size_of(name: str, zoom: float) -> tuple[int, int]:
    width, height = boxes()[name][2:]
    return max(1, round(width * zoom)), max(1, round(height * zoom))


def original(name: str) -> Surface:
    def load() -> Surface:
        if (opaque := BAKED / f"{name}.jpg").exists():
            return pygame.image.load(opaque).convert(32)
        return pygame.image.load(BAKED / f"{name}.png").convert_alpha()

    return _originals.get(name, load)


def scaled(name: str, size: tuple[int, int], tint: Colour | None = None) -> Surface:
    surface = pygame.transform.smoothscale(original(name), size)
    if tint:
        surface.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
        surface.fill(tint, special_flags=pygame.BLEND_RGB_ADD)
    return surface


def posed(image: Surface, angle: float, stretch: tuple[float, float], smooth: bool) -> Surface:
    """Return the image stretched, and then turned clockwise by `angle` degrees."""
    if stretch != (1, 1):
        size = (max(1, image.width * stretch[0]), max(1, image.height * stretch[1]))
        image = pygame.transform.smoothscale(image, size) if smooth else pygame.transform.scale(image, size)
    if not angle:
        return image
    return pygame.transform.rotozoom(image, -angle, 1) if smooth else pygame.transform.rotate(image, -angle)


def tile(target: Surface, name: str, zoom: float, blend: int = 0) -> None:
    """Cover the target with a texture."""
    width, height = (max(8, round(side * zoom)) for side in boxes()[name][2:])
    texture = scaled(name, (width, height))
    pair = (texture, pygame.transform.flip(texture, True, False))  # mirrored, so that edges meet
    for y in range(0, target.height, height):
        for column, x in enumerate(range(0, target.width, width)):
            target.blit(pair[column % 2], (x, y), special_flags=blend)


def cover(name: str, size: tuple[int, int], zoom: float, origin: tuple[float, float]) -> Surface:
    """Crop and scale a backdrop to `size`, with its origin at `origin`.

    The zoom grows if it must, to fill it.
    """
    source = original(name)
    left, top, width, height = boxes()[name]
    density = source.width / width
    zoom = max(zoom, size[0] / width, size[1] / height)
    crop = pygame.Rect(
        (-origin[0] / zoom - left) * density,
        (-origin[1] / zoom - top) * density,
        size[0] / zoom * density,
        size[1] / zoom * density,
    )
    crop = crop.clamp(source.get_rect()).clip(source.get_rect())
    return pygame.transform.smoothscale(source.subsurface(crop), size)
