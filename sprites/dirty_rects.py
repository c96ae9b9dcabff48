"""Dirty rectangles record where a surface was drawn on, so that only those areas are repainted."""

from pygame import Rect

MOST_AREAS = 400
"""More rectangles than this are merged into one, so that the list cannot grow for ever."""


class DirtyRects:
    def __init__(self, whole: Rect) -> None:
        self._whole = whole
        self._areas = [whole]
        self._painter: object = None
        self.unpresented = [whole]
        """These areas have changed since the screen was last presented."""

    def add(self, area: Rect) -> None:
        self._areas.append(area)
        self.unpresented.append(area)
        if len(self._areas) > MOST_AREAS:
            drawn = list(filter(None, self._areas))
            self._areas = [drawn[0].unionall(drawn)] if drawn else []

    def take_unpresented(self) -> list[Rect]:
        areas, self.unpresented = self.unpresented, []
        if self._whole in areas or len(areas) > MOST_AREAS:
            return [self._whole]
        return list(filter(None, (area.clip(self._whole) for area in areas)))

    def take(self, painter: object) -> list[Rect]:
        """Return the areas drawn on since `painter` last asked, or everything if another has since."""
        areas = self._areas if painter is self._painter else [self._whole]
        self._areas, self._painter = [], painter
        return merged(areas)


def _size(area: Rect) -> int:
    return area.width * area.height


def merged(areas: list[Rect]) -> list[Rect]:
    """Join overlapping rectangles wherever their union is no more pixels to copy than the two apart."""
    apart: list[Rect] = []
    for area in sorted(filter(None, areas), key=_size, reverse=True):
        for index in area.collidelistall(apart):
            both = area.union(apart[index])
            if _size(both) <= _size(area) + _size(apart[index]):
                apart[index] = both
                break
        else:
            apart.append(area)
    return apart
