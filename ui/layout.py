"""Cutting boxes into smaller boxes, and finding the next box in a direction."""

from pygame import FRect, Vector2

from sprites.canvas import Point
from sprites.theme import GAP

REST = 0
"""A row or a column of this size takes an equal share of whatever the others leave."""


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
    """Return a box of at most this size, centred in `rect`."""
    return around(rect.center, min(width, rect.width), min(height, rect.height))


def inset(rect: FRect, x: float, y: float | None = None) -> FRect:
    return rect.inflate(-2 * x, -2 * (x if y is None else y))


def next_along(here: FRect, boxes: list[FRect], direction: Point) -> int | None:
    """Return the index of the nearest box in that direction, if any.

    A box in line with `here` is preferred.
    """
    way, costs = Vector2(direction), {}
    for index, box in enumerate(boxes):
        offset, size = Vector2(box.center) - here.center, Vector2(box.size) + here.size
        if offset.dot(way) >= abs(size.dot(way)) / 2 - 1:
            aside = max(0.0, abs(offset.cross(way)) - abs(size.cross(way)) / 2 + 1)
            costs[index] = (aside > 0, offset.dot(way) + 4 * aside + 0.05 * abs(offset.cross(way)))
    return min(costs, key=costs.__getitem__, default=None)
