"""Which parts of a surface have been drawn on, so that only those need be put back."""

from pygame import Rect

MOST_AREAS = 400
"""Past this they count as one box, so that the list cannot grow for ever."""


class DirtyRects:
    def __init__(self, whole: Rect) -> None:
        self._whole = whole
        self._areas = [whole]
        self._mender: object = None
        self.unshown = [whole]
        """What has changed since the screen was last presented."""

    def add(self, area: Rect) -> None:
        self._areas.append(area)
        self.unshown.append(area)
        if len(self._areas) > MOST_AREAS:
            drawn = list(filter(None, self._areas))
            self._areas = [drawn[0].unionall(drawn)] if drawn else []

    def take_unshown(self) -> list[Rect]:
        areas, self.unshown = self.unshown, []
        if self._whole in areas or len(areas) > MOST_AREAS:
            return [self._whole]
        return list(filter(None, (area.clip(self._whole) for area in areas)))

    def take(self, mender: object) -> list[Rect]:
        """All that was drawn since `mender` last asked. If another has asked since, that is everything."""
        areas = self._areas if mender is self._mender else [self._whole]
        self._areas, self._mender = [], mender
        return merged(areas)


def _size(area: Rect) -> int:
    return area.width * area.height


def merged(areas: list[Rect]) -> list[Rect]:
    """Sprites lie on one another. Two areas become one wherever that leaves less to copy."""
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
