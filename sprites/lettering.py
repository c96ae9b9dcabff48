"""Text, fitted to a box."""

import re
import sys
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.font import Font

from sprites.bidi import BidiFont, has_right_to_left
from sprites.page_font import PageFont
from sprites.theme import INK, Colour

FONTS = Path(__file__).parent / "fonts"
FALLBACKS = (
    "notosanscjksc", "notosanscjkjp", "microsoftyahei", "malgungothic", "pingfangsc",
    "arialunicodems", "segoeui", "dejavusans", "notosans",
)  # fmt: skip
"""These system fonts are tried first for letters that the game's own fonts lack."""
PAGE = "page"
"""This stands in for a font's path when the browser is to pick the font."""
AnyFont = Font | PageFont | BidiFont
LEADING = 1.12
_MIDDLE = 0.31
"""The middle of a capital letter is this many ems above the baseline."""


class Fit(NamedTuple):
    path: str
    size: int
    lines: tuple[str, ...]
    whole: bool
    """This is false if the text had to be cut short."""


@cache
def _own_font(face: str) -> str:
    return str(FONTS / f"{face}.ttf")


@lru_cache(maxsize=96)
def _font(path: str, size: int, both_ways: bool = False) -> AnyFont:
    """A browser orders and joins its own letters."""
    return PageFont(size) if path == PAGE else BidiFont(path, size) if both_ways else Font(path, size)


@lru_cache(maxsize=4096)
def _has(path: str, letter: str) -> bool:
    def picture(text: str) -> bytes:
        return pygame.image.tobytes(_font(path, 16).render(text, True, INK), "RGBA")

    try:
        return letter.isascii() or picture(letter) != picture("\U0010fffd")
    except pygame.error:  # a letter of no width
        return True


@cache
def _system_fonts() -> list[str]:
    if sys.platform == "emscripten":
        return [PAGE]
    names = [*FALLBACKS, *sorted(pygame.font.get_fonts())]
    return list(dict.fromkeys(path for name in names if (path := pygame.font.match_font(name))))


@lru_cache(maxsize=256)
def _system_font(letters: frozenset[str]) -> str | None:
    for path in _system_fonts():
        with suppress(pygame.error, OSError):  # not every installed font can be opened, or scaled
            if _font(path, 16).size("Ma")[1] < 40 and all(_has(path, letter) for letter in letters):
                return path
    return None


def _path(face: str, text: str) -> str | None:
    """Return the first font that has every letter: the face asked for, the bold one, or a system font."""
    rare = frozenset(() if text.isascii() else (letter for letter in text if not letter.isascii()))
    for path in (_own_font(face), _own_font("bold")):
        if all(_has(path, letter) for letter in rare):
            return path
    return _system_font(rare)


def preload(face: str, size: int, letters: str) -> None:
    """Load these glyphs now, because a font at a new size takes a millisecond or two over its first ones."""
    _font(_own_font(face), size).size(letters)


def can_show(text: str) -> bool:
    return _path("bold", text) is not None


@lru_cache(maxsize=4096)
def fit(text: str, face: str, size: int, smallest: int, box: tuple[int, int], wrap: bool) -> Fit:
    """Find the largest size, from `size` down, at which the text fits the box. Failing that, cut it short."""
    path = _path(face, text)
    if path is None:
        path = _own_font("bold")
        text = "".join(c if _has(path, c) else f"[{ord(c):X}]" for c in text)
    size = max(1, size)
    while True:
        font = _font(path, size, has_right_to_left(text))
        lines = _wrapped(text, font, box[0]) if wrap else [text]
        rows = int((box[1] + size * (LEADING - 0.95)) / (size * LEADING))
        if len(lines) <= rows and all(font.size(line)[0] <= box[0] for line in lines):
            return Fit(path, size, tuple(lines), True)
        if size <= smallest:
            break
        size = max(smallest, min(size - 1, int(size * 0.94)))
    rows = max(1, rows)
    lines = [*lines[: rows - 1], " ".join(lines[rows - 1 :])][: len(lines)]
    return Fit(path, size, tuple(_elided(line, font, box[0]) for line in lines), False)


def _wrapped(text: str, font: AnyFont, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in re.findall(r"[^ /\\]*[ /\\]?", paragraph):  # a path breaks after a slash
            if line and font.size((line + word).rstrip())[0] > width:
                lines.append(line.rstrip())
                line = ""
            line += word
        lines.append(line.rstrip())
    return lines


def _elided(line: str, font: AnyFont, width: int) -> str:
    if font.size(line)[0] <= width:
        return line
    line = line[:200]
    while line and font.size(f"{line}…")[0] > width:
        line = line[:-1]
    return f"{line.rstrip()}…"


def padding(fitted: Fit) -> int:
    """Return the width of the clear border round rendered text, which holds accents and an outline."""
    return fitted.size // 4 + 1


def _outline(block: Surface, letters: Surface, x: int, y: int, edge: int) -> None:
    """Draw an outline by smearing the letters sideways and then vertically, in seven blits, not twelve."""
    inked = letters.get_bounding_rect()
    wide = Surface((inked.width + 2 * edge, inked.height), pygame.SRCALPHA)
    wide.blits([(letters, (step * edge, 0), inked) for step in range(3)], False)
    block.fblits([(wide, (x + inked.x - edge, y + inked.y + step * edge)) for step in (-1, 0, 1, 2)])


def render(fitted: Fit, colour: Colour, align: float, outlined: bool) -> Surface:
    font = _font(fitted.path, fitted.size, any(map(has_right_to_left, fitted.lines)))
    size, pad = fitted.size, padding(fitted)
    width = max(font.size(line)[0] for line in fitted.lines)
    step = size * LEADING
    block = Surface((width + 2 * pad, round(step * len(fitted.lines)) + 2 * pad), pygame.SRCALPHA)
    for row, line in enumerate(fitted.lines):
        if not font.size(line)[0]:
            continue
        x = int(pad + (width - font.size(line)[0]) * align)
        y = round(pad + step * (row + 0.5) + size * _MIDDLE - font.get_ascent())
        if outlined:
            _outline(block, font.render(line, True, INK), x, y, max(1, size // 14))
        block.blit(font.render(line, True, colour), (x, y))
    return block
