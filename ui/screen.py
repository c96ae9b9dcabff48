"""Where the game is shown: a window on the desktop, or a canvas that the page sizes."""

import json
import os
import sys
from typing import Any, Protocol

import pygame
from pygame import Rect, Surface

from sprites import art
from ui.page import IN_BROWSER, tavern

USUAL_SIZE = (1280, 720)
DESKTOP_SHARE, MOST_OF_DESKTOP = 2 / 3, 0.92
Size = tuple[int, int]


def first_size(desktop: Size, remembered: Size | None) -> Size:
    """Return the remembered size if it fits the desktop, or else the usual size, scaled to suit it."""
    if remembered and remembered[0] <= desktop[0] and remembered[1] <= desktop[1]:
        return remembered
    room = min(desktop[0] / USUAL_SIZE[0], desktop[1] / USUAL_SIZE[1])
    zoom = max(DESKTOP_SHARE * room, min(1, MOST_OF_DESKTOP * room))
    return round(USUAL_SIZE[0] * zoom), round(USUAL_SIZE[1] * zoom)


class NoDisplay(Exception):
    pass


class Screen(Protocol):
    @property
    def density(self) -> float:
        """Return the pixels in one device-independent point, which is the unit of touch sizes."""

    @property
    def pointer_scale(self) -> float:
        """Return the pixels in one unit of the positions that mouse events report."""

    @property
    def fullscreen(self) -> bool: ...

    def surface(self) -> Surface:
        """Return the surface to draw this frame on."""

    def flip(self, areas: list[Rect] | None = None) -> None:
        """Present the surface. Only these areas of it have changed, if any are given."""

    def toggle_fullscreen(self) -> bool:
        """Enter or leave fullscreen. Return False if this screen has none."""

    def keep_awake(self, awake: bool) -> None:
        """Hold the screensaver off, or let it come."""


class Window:
    """The desktop's window is sized in pixels on Windows and X11, and in points on macOS and Wayland.

    Its surface is always in pixels.
    """

    def __init__(self, title: str, size: Size | None, remembered: Size | None) -> None:
        asked = os.environ.get("SDL_VIDEODRIVER")
        if sys.platform == "linux" and not (
            asked or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        ):
            raise NoDisplay
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
        except pygame.error:
            raise NoDisplay from None
        if not asked and pygame.display.get_driver() in ("offscreen", "dummy"):
            raise NoDisplay
        size = size or first_size(pygame.display.get_desktop_sizes()[0], remembered)
        # Not `set_mode`: under X11 it loses the window's size on the way back from fullscreen.
        try:
            self.window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        except pygame.error:
            raise NoDisplay from None
        self.window.set_icon(pygame.image.load(art.BAKED / "icon.png"))
        self.fullscreen = False

    @property
    def density(self) -> float:
        return self.pointer_scale

    @property
    def pointer_scale(self) -> float:
        return max(1, self.surface().width / max(1, self.window.size[0]))

    def surface(self) -> Surface:
        return self.window.get_surface()

    def flip(self, areas: list[Rect] | None = None) -> None:
        if areas is None or areas == [self.surface().get_rect()]:
            self.window.flip()
        elif areas:
            from ui.partial_flip import flip_parts  # the title is up before this is needed

            flip_parts(self.window, areas)

    def toggle_fullscreen(self) -> bool:
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
        return True

    def keep_awake(self, awake: bool) -> None:
        pygame.display.set_allow_screensaver(not awake)


class BrowserScreen:
    """The browser's canvas is sized, and made fullscreen, by the page. See `web/page.js`."""

    pointer_scale = 1.0

    def __init__(self, page: Any, title: str) -> None:
        self._page, self._title = page, title
        self._surface: Surface | None = None
        self.density = 1.0
        self.fullscreen = False
        pygame.display.init()

    def surface(self) -> Surface:
        width, height, self.density, self.fullscreen = json.loads(str(self._page.view()))
        if self._surface is None or self._surface.size != (width, height):
            self._surface = pygame.display.set_mode((width, height))
            pygame.display.set_caption(self._title)  # the runtime copies it to the tab
        return self._surface

    def flip(self, areas: list[Rect] | None = None) -> None:
        if areas != []:
            pygame.display.flip()

    def toggle_fullscreen(self) -> bool:
        return bool(self._page.toggleFullscreen())

    def keep_awake(self, awake: bool) -> None:
        """The browser decides."""


def open_screen(title: str, size: Size | None, remembered: Size | None) -> Screen:
    if IN_BROWSER:
        return BrowserScreen(tavern(), title)
    return Window(title, size, remembered)
