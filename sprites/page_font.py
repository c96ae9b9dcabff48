"""In a browser Python cannot read system fonts, so the page draws the letters that the game's fonts lack."""

import base64
import json
import platform
from typing import Any

import pygame
from pygame import Surface

from sprites.theme import Colour


class PageFont:
    """This implements as much of `pygame.font.Font` as `lettering` uses."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._page: Any = platform.window.tavern  # type: ignore[attr-defined]

    def get_ascent(self) -> int:
        return self._size

    def size(self, text: str) -> tuple[int, int]:
        width = self._page.measure(json.dumps({"text": text, "size": self._size}))
        return int(str(width)), 3 * self._size // 2

    def render(self, text: str, antialias: bool, colour: Colour) -> Surface:
        width, height = self.size(text)
        order = {
            "text": text,
            "size": self._size,
            "width": max(1, width),
            "height": height,
            "ascent": self._size,
        }
        pixels = base64.b64decode(str(self._page.letter(json.dumps(order))))
        picture = pygame.image.frombytes(pixels, (max(1, width), height), "RGBA").convert_alpha()
        picture.fill((*colour, 255), special_flags=pygame.BLEND_RGBA_MULT)
        return picture
