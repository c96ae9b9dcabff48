"""Presents only parts of a window. SDL can, but pygame's `Window` has no method for it."""

import ctypes
import sys
from collections.abc import Callable
from functools import cache

import pygame
from pygame import Rect

_Flip = Callable[[int, list[Rect]], bool]


@cache
def _from_sdl() -> _Flip | None:
    """Return a partial flip that calls pygame's own copy of SDL, or None if that cannot be reached."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        find, update = sdl.SDL_GetWindowFromID, sdl.SDL_UpdateWindowSurfaceRects
    except (OSError, AttributeError):
        return None
    find.restype = ctypes.c_void_p

    def flip(window_id: int, areas: list[Rect]) -> bool:
        numbers = (ctypes.c_int * (4 * len(areas)))(*(number for area in areas for number in area))
        return bool(update(ctypes.c_void_p(find(window_id)), numbers, len(areas)) == 0)

    return flip


def flip_parts(window: pygame.Window, areas: list[Rect]) -> None:
    flip = _from_sdl()
    if not (flip and flip(window.id, areas)):
        window.flip()
