"""Paragraphs set apart from each other, with the term in bold where one begins `Term: `."""

import re
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from sprites import lettering
from sprites.canvas import LEFT, Canvas
from sprites.theme import BODY, INK, SMALLEST, STRONG

LEADING, SPACING, AFTER_TERM = 1.14, 0.36, 0.25
"""The line height, the gap between paragraphs and the gap after a term are in ems."""
_ENTRY = re.compile(r"(?:([^:.]{1,24}:) )?(.*)")
_ENDLESS = 10**6


class TextRow(NamedTuple):
    top: float
    term: str
    text: str


def _wrapped(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    return lettering.fit(text, face, size, size, (width, _ENDLESS), True).lines


@lru_cache(maxsize=64)
def _lines(text: str, size: float, width: float, scale: float) -> tuple[TextRow, ...]:
    em, room = round(size * scale), int(width * scale) - 1
    lines: list[TextRow] = []
    top = 0.0
    for term, meaning in (match.groups("") for line in text.splitlines() if (match := _ENTRY.match(line))):
        # Measured all in bold, the term's line is sure to fit.
        first = _wrapped(f"{term} {meaning}", STRONG.face, em, room)[0] if term else ""
        beside = first.removeprefix(term).strip()
        rest = meaning.removeprefix(beside).strip()
        parts = [(term, beside)] if term else []
        parts += [("", line) for line in _wrapped(rest, BODY.face, em, room) if line]
        for part in parts:
            lines.append(TextRow(top, *part))
            top += size * LEADING
        top += size * SPACING
    return tuple(lines)


def height_of(canvas: Canvas, text: str, size: float, width: float) -> float:
    lines = _lines(text, size, width, canvas.scale)
    return lines[-1].top + size * LEADING if lines else 0


def draw_entries(canvas: Canvas, rect: FRect, text: str, size: float, alpha: float | None = None) -> None:
    """Draw paragraphs from the top of the box, shrinking them to fit. `alpha` is as for `Canvas.text`."""
    while size > SMALLEST and height_of(canvas, text, size, rect.width) > rect.height + 1:
        size -= 1
    for line in _lines(text, size, rect.width, canvas.scale):
        box = FRect(rect.x, rect.y + line.top, rect.width, size * LEADING)
        if line.term:
            taken = canvas.text(line.term, box, STRONG.sized(size), INK, LEFT, alpha=alpha).width
            box.x += taken + size * AFTER_TERM
        canvas.text(line.text, box, BODY.sized(size), INK, LEFT, alpha=alpha)
