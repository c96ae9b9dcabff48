"""Cutting boxes into smaller boxes."""

from pygame import FRect

from sprites.canvas import Point
from sprites.theme import GAP

REST = 0
"""A size that takes an equal share of whatever the others leave."""


def _spans(start: float, length: float, sizes: tuple[float, ...], gap: float) -> list[tuple[float, float]]:
    share = (length - sum(sizes) - gap * (len(sizes) - 1)) / max(1, sizes.count(REST))
    spans = []
    for size in sizes:
        spans.append((start, size or max(1, share)))
        start += spans[-1][1] + gap
    return spans


def columns(rect: FRect, *widths: float, gap: float = GAP) -> list[FRect]:
    return [FRect(x, rect.y, width, rect.height) for x, width in _spans(rect.x, rect.width, widths, gap)]


def rows(rect: FRect, *heights: float, gap: float = GAP) -> list[FRect]:
    return [FRect(rect.x, y, rect.width, height) for y, height in _spans(rect.y, rect.height, heights, gap)]


def grid(rect: FRect, across: int, down: int = 1, gap: float = GAP) -> list[FRect]:
    lines = rows(rect, *[REST] * down, gap=gap)
    return [cell for line in lines for cell in columns(line, *[REST] * across, gap=gap)]


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def within(rect: FRect, width: float, height: float) -> FRect:
    """The middle of a box, no larger than this."""
    return around(rect.center, min(width, rect.width), min(height, rect.height))


def inset(rect: FRect, x: float, y: float | None = None) -> FRect:
    return rect.inflate(-2 * x, -2 * (x if y is None else y))
