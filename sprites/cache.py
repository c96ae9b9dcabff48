"""Drawn surfaces, kept within a budget of memory."""

from collections.abc import Callable, Hashable

from pygame import Surface


class SurfaceCache:
    """This cache evicts the least recently used surfaces when it holds more than `budget` bytes."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self._bytes = 0
        self._surfaces: dict[Hashable, Surface] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self._surfaces.pop(key, None)
        if surface is None:
            surface = make()
            self._bytes += _weight(surface)
            while self._surfaces and self._bytes > self.budget:
                self._bytes -= _weight(self._surfaces.pop(next(iter(self._surfaces))))
        self._surfaces[key] = surface
        return surface


def _weight(surface: Surface) -> int:
    return 4 * surface.width * surface.height + 512
