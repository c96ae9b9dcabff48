"""A surface to draw on in layout units, at the screen's own resolution.

A unit is at least one pixel of a phone, and grows with the window: a landscape layout is
640×360 to 960×540 units, and a portrait one 360×640 to 390×780, plus whatever the window's shape adds.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple, Self

import pygame
from pygame import FRect, Rect, Surface, Vector2

from sprites import art, display_list, lettering, panels
from sprites.cache import SurfaceCache
from sprites.dirty_rects import DirtyRects
from sprites.display_list import Stroke
from sprites.panels import Panel
from sprites.theme import CREAM, SMALLEST, Colour, Type

Point = tuple[float, float]
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
TOP = 0.0


class DrawnText(NamedTuple):
    """This records a piece of text as it was drawn, for the layout tests."""

    text: str
    rect: FRect
    whole: bool
    colour: Colour
    ground: Colour | None
    """This is the average colour behind the text, or None if the text is outlined."""


def scale_for(size: tuple[int, int], density: float = 1.0) -> float:
    width, height = size[0] / density, size[1] / density
    (full_w, full_h), (least_w, least_h) = (
        ((390, 780), (360, 640)) if height > width else ((960, 540), (640, 360))
    )
    return density * max(min(width / full_w, height / full_h), min(width / least_w, height / least_h, 1))


class Canvas:
    def __init__(self, surface: Surface, density: float = 1.0, foot: float = 0) -> None:
        """`foot` is the height of a strip along the bottom that is left out of `bounds`."""
        self._surface = surface
        self.size = surface.size
        self.dirty = DirtyRects(surface.get_rect())
        self.foot = foot
        usual = scale_for(surface.size, density)
        height = surface.height - round(foot * usual)
        # The layout shrinks to make room, but never so far that a control is too small to tap.
        self.scale = max(scale_for((surface.width, height), density), min(usual, density))
        self.bounds = FRect(0, 0, surface.width / self.scale, height / self.scale)
        self.portrait = height > surface.width
        self.fine = True
        """This is false while frames run over budget, and costly detail is then left out."""
        self.audit: list[DrawnText] | None = None
        screen = 4 * surface.width * surface.height
        self.cache = SurfaceCache(4 * 2**20 + 3 * screen)
        self._posed: deque[Hashable] = deque(maxlen=64)
        self._layers = SurfaceCache(2 * screen + 2**12)
        self._recording: list[Stroke] | None = None

    @classmethod
    def offscreen(cls, size: tuple[int, int], scale: int) -> Self:
        """Return a canvas of so many units on a surface of its own, with `scale` pixels to a unit."""
        canvas = cls(Surface((size[0] * scale, size[1] * scale), depth=32))
        canvas.scale, canvas.bounds = scale, FRect((0, 0), size)
        return canvas

    @property
    def surface(self) -> Surface:
        """Return the surface to draw on directly.

        The whole clip is marked dirty, since any of it may change.
        """
        self.dirty.add(self._surface.get_clip())
        return self._surface

    def is_on(self, surface: Surface) -> bool:
        return surface is self._surface and surface.size == self.size

    def pixels(self, rect: FRect) -> Rect:
        scale = self.scale
        return Rect(
            round(rect.x * scale),
            round(rect.y * scale),
            max(1, round(rect.width * scale)),
            max(1, round(rect.height * scale)),
        )

    def blit(self, image: Surface, at: Point, alpha: float = 1.0) -> None:
        """Draw at a position in pixels."""
        if alpha > 0:
            x, y, opacity = round(at[0]), round(at[1]), 255 if alpha >= 1 else round(255 * alpha)
            self._stroke(image.get_rect(x=x, y=y), display_list.image, image, x, y, opacity)

    def _stroke(self, rect: Rect, paint: Callable[..., None], *arguments: object) -> None:
        rect = rect.clip(self._surface.get_clip())
        if self._recording is None:
            paint(self._surface, *arguments)
            self.dirty.add(rect)
        elif rect:
            self._recording.append(Stroke(rect, paint, arguments))

    @contextmanager
    def recording(self, recorded: list[Stroke]) -> Iterator[None]:
        """Append what is drawn within the block to this display list, and leave the surface untouched."""
        before, self._recording = self._recording, recorded
        try:
            yield
        finally:
            self._recording = before

    def repaint(self, ground: Surface, recorded: list[Stroke], areas: list[Rect]) -> None:
        """Restore these areas from `ground` and replay the display list over them. They are then clean."""
        display_list.repaint(self._surface, ground, recorded, areas)
        self.dirty.unpresented += areas

    def layer(self, key: Hashable, paint: Callable[[], None]) -> None:
        """Cover the screen with what `paint` draws. It is called once, and its picture is cached."""

        def painted() -> Surface:
            paint()
            return self._surface.copy()

        self.surface.blit(self._layers.get(key, painted))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self._surface.get_clip()
        self._surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self._surface.set_clip(before)

    def panel(self, rect: FRect, panel: Panel, alpha: float = 1.0) -> None:
        area = self.pixels(rect)
        edge = round(max(panel.radius, panel.border) * self.scale) + 2
        if panel.fill is None and min(area.size) > 4 * edge:
            self._frame(area, panel, edge)
        elif panel.fill and panel.opacity == 255 and alpha >= 1 and area.height > 6 * edge:
            self._solid(area, panel, edge)
        else:
            self.blit(self._panel(panel, area.size), area.topleft, alpha)

    def _panel(self, panel: Panel, size: tuple[int, int]) -> Surface:
        return self.cache.get((panel, size), lambda: panels.render(panel, size, self.scale))

    def _solid(self, area: Rect, panel: Panel, edge: int) -> None:
        """Draw a tall opaque panel as three bands, so that only the two with corners need blending."""
        whole = cache(lambda: panels.render(panel, area.size, self.scale))

        def band(top: int, height: int) -> Surface:
            part = whole().subsurface(0, top, area.width, height)
            return part.convert(self._surface) if top == edge else part.copy()

        for top, height in ((0, edge), (edge, area.height - 2 * edge), (area.height - edge, edge)):
            self.blit(
                self.cache.get((panel, area.size, top), partial(band, top, height)), (area.x, area.y + top)
            )

    def _frame(self, area: Rect, panel: Panel, edge: int) -> None:
        """Draw a large hollow panel as four corners and four sides, to avoid blitting its hole."""
        corners = self._panel(panel, (2 * edge, 2 * edge))
        thick = max(1, round(panel.border * self.scale))
        across, down = area.inflate(-2 * edge, 0), area.inflate(0, -2 * edge)
        for far in (0, 1):
            for low in (0, 1):
                at = (area.x + far * (area.width - edge), area.y + low * (area.height - edge))
                corner = partial(corners.subsurface, far * edge, low * edge, edge, edge)
                self.blit(self.cache.get((corners, far, low), corner), at)
            top, left = area.y + far * (area.height - thick), area.x + far * (area.width - thick)
            for side in ((across.x, top, across.width, thick), (left, down.y, thick, down.height)):
                self._stroke(Rect(side), display_list.block, panel.edge or CREAM, side)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1.0) -> None:
        scaled = [Vector2(point) * self.scale for point in points]
        for start, end in pairwise(scaled):
            if start != end:
                side = (end - start).normalize().rotate(90) * max(0.4, width * self.scale / 2 - 0.5)
                self._polygon([start + side, end + side, end - side, start - side], colour, smooth=True)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        self._polygon([Vector2(point) * self.scale for point in points], colour, smooth=False)

    def _polygon(self, pixels: list[Vector2], colour: Colour, smooth: bool) -> None:
        corners = tuple((pixel.x, pixel.y) for pixel in pixels)
        self._stroke(display_list.bounds_of(corners), display_list.polygon, colour, corners, smooth)

    def image(self, name: str, zoom: float, tint: Colour | None = None) -> Surface:
        size = art.size_of(name, zoom * self.scale)
        return self.cache.get((name, size, tint), lambda: art.scaled(name, size, tint))

    def sprite(
        self,
        name: str,
        at: Point,
        zoom: float = 1.0,
        *,
        angle: float = 0.0,
        stretch: Point = (1.0, 1.0),
        alpha: float = 1.0,
    ) -> None:
        """Draw with the sprite's origin at a point. `angle` is in degrees, clockwise."""
        if alpha <= 0:
            return
        left, top, width, height = art.boxes()[name]
        image = self.image(name, zoom)
        dx, dy = (left + width / 2) * stretch[0] * zoom, (top + height / 2) * stretch[1] * zoom
        if angle:
            dx, dy = Vector2(dx, dy).rotate(angle)
        if angle or stretch != (1, 1):
            key, plain = (name, image.size, angle, stretch), image
            # A pose that is asked for twice is holding still, and so is worth smoothing and caching.
            if key in self.cache or key in self._posed:
                image = self.cache.get(key, lambda: art.posed(plain, angle, stretch, smooth=True))
            else:
                self._posed.append(key)
                image = art.posed(plain, angle, stretch, smooth=False)
        x, y = (at[0] + dx) * self.scale, (at[1] + dy) * self.scale
        self.blit(image, (x - image.width / 2, y - image.height / 2), alpha)

    def picture(self, name: str, rect: FRect, tint: Colour | None = None, alpha: float = 1.0) -> None:
        """Draw a sprite as large as fits, in the middle of a box."""
        width, height = art.boxes()[name][2:]
        image = self.image(name, min(rect.width / width, rect.height / height), tint)
        x, y = rect.centerx * self.scale, rect.centery * self.scale
        self.blit(image, (x - image.width / 2, y - image.height / 2), alpha)

    def fill(self, name: str, rect: FRect, alpha: float = 1.0) -> None:
        """Draw a sprite stretched to fill a box."""
        pixels = self.pixels(rect)
        image = self.cache.get((name, pixels.size, None), lambda: art.scaled(name, pixels.size))
        self.blit(image, pixels.topleft, alpha)

    def text(
        self,
        text: str,
        rect: FRect,
        type_: Type,
        colour: Colour = CREAM,
        align: float = CENTRE,
        *,
        valign: float = CENTRE,
        wrap: bool = False,
        outlined: bool = False,
        elide: bool = False,
        alpha: float | None = None,
    ) -> FRect:
        """Draw text, shrunk to fit its box, and return the part of the box that it took.

        `elide` allows the text to be cut short, as a name may be. The layout tests skip text that has an
        `alpha`.
        """
        area, size = self.pixels(rect), round(type_.size * self.scale)
        smallest = min(size, round(SMALLEST * self.scale))
        fit = lettering.fit(text, type_.face, size, smallest, area.size, wrap)
        image = self.cache.get(
            (fit, colour, align, outlined), lambda: lettering.render(fit, colour, align, outlined)
        )
        pad = lettering.padding(fit)
        width, height = image.width - 2 * pad, image.height - 2 * pad
        x, y = area.x + (area.width - width) * align, area.y + (area.height - height) * valign
        taken = FRect(x / self.scale, y / self.scale, width / self.scale, height / self.scale)
        if self.audit is not None and text and alpha is None:
            red, green, blue, _ = pygame.transform.average_color(self._surface, (x, y, width, height))
            ground = None if outlined else (red, green, blue)
            self.audit.append(DrawnText(text, taken, fit.whole or elide, colour, ground))
        self.blit(image, (x - pad, y - pad), 1.0 if alpha is None else alpha)
        return taken
