"""Text with words that are written from right to left, such as a name in Hebrew or Arabic."""

import re
from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Surface
from pygame.font import Font

from sprites.theme import Colour

SCRIPTS = {
    "Hebr": "\u0590-\u05ff\ufb1d-\ufb4f",
    "Arab": "\u0600-\u065f\u066a-\u06ef\u06fa-\u06ff\u0750-\u077f\u08a0-\u08ff\ufb50-\ufdff\ufe70-\ufefc",
    "Syrc": "\u0700-\u074f",
    "Thaa": "\u0780-\u07bf",
}
"""The letters of each, by its ISO 15924 code. Their digits run from left to right, and are left out."""
_LETTERS = "".join(SCRIPTS.values())
_PHRASE = re.compile(rf"([{_LETTERS}](?:[{_LETTERS}\d '\u200c\u200d-]*[{_LETTERS}])?)")
_WORDS = re.compile(rf"([{_LETTERS}](?:[{_LETTERS}\u200c\u200d]*))")


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _PHRASE.search(text) is not None


def runs(line: str) -> Iterator[tuple[str, str]]:
    """The line's pieces as they lie from left to right, each with its script if that runs the other way.

    The game's own sentences run from left to right, so only the order within a phrase is reversed.
    """
    for index, part in enumerate(_PHRASE.split(line)):
        pieces = reversed(re.findall(rf"{_WORDS.pattern}|(\d+|.)", part)) if index % 2 else [("", part)]
        for word, other in pieces:
            script = next((code for code, letters in SCRIPTS.items() if re.match(f"[{letters}]", word)), "")
            if word or other:
                yield word or other, script


@lru_cache(maxsize=32)
def _shaping_font(path: str, size: int, script: str) -> Font:
    font = Font(path, size)
    font.set_script(script)
    font.set_direction(pygame.DIRECTION_RTL)
    return font


class BidiFont:
    """This implements as much of `pygame.font.Font` as `lettering` uses."""

    def __init__(self, path: str, size: int) -> None:
        self._path, self._size, self._plain = path, size, Font(path, size)

    def get_ascent(self) -> int:
        return self._plain.get_ascent()

    def size(self, text: str) -> tuple[int, int]:
        return sum(font.size(piece)[0] for piece, font in self._pieces(text)), self._plain.get_height()

    def render(self, text: str, antialias: bool, colour: Colour) -> Surface:
        picture, x = Surface(self.size(text), pygame.SRCALPHA), 0
        picture.fill((*colour, 0))
        for piece, font in self._pieces(text):
            if width := font.size(piece)[0]:
                picture.blit(font.render(piece, antialias, colour), (x, 0))
                x += width
        return picture

    def _pieces(self, text: str) -> Iterator[tuple[str, Font]]:
        for piece, script in runs(text):
            yield piece, _shaping_font(self._path, self._size, script) if script else self._plain
