"""What the player means, whichever key, button or finger they used."""

from dataclasses import dataclass
from enum import Enum, auto

import pygame

from sprites.canvas import Point


class Key(Enum):
    ENTER = auto()
    SPACE = auto()
    BACK = auto()
    ERASE = auto()
    NEXT = auto()
    PREVIOUS = auto()
    FULLSCREEN = auto()
    UNDO = auto()


@dataclass(frozen=True)
class Press:
    at: Point
    finger: bool = False


@dataclass(frozen=True)
class Drag:
    at: Point


@dataclass(frozen=True)
class Release:
    at: Point | None
    """None if the window lost the pointer."""


@dataclass(frozen=True)
class Arrow:
    x: int
    y: int


@dataclass(frozen=True)
class Wheel:
    steps: int


@dataclass(frozen=True)
class Typed:
    text: str


Intent = Key | Press | Drag | Release | Arrow | Wheel | Typed

_KEYS: dict[int, Intent] = {
    pygame.K_RETURN: Key.ENTER,
    pygame.K_KP_ENTER: Key.ENTER,
    pygame.K_SPACE: Key.SPACE,
    pygame.K_ESCAPE: Key.BACK,
    pygame.K_BACKSPACE: Key.ERASE,
    pygame.K_TAB: Key.NEXT,
    pygame.K_F11: Key.FULLSCREEN,
    pygame.K_LEFT: Arrow(-1, 0),
    pygame.K_RIGHT: Arrow(1, 0),
    pygame.K_UP: Arrow(0, -1),
    pygame.K_DOWN: Arrow(0, 1),
}


def intent_of(event: pygame.event.Event, scale: float) -> Intent | None:
    """Finger events are left out: a tap arrives as mouse events too."""
    x, y = getattr(event, "pos", (0, 0))
    at = (x / scale, y / scale)
    match event.type:
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return Press(at, finger=getattr(event, "touch", False))
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return Release(at)
        case pygame.MOUSEMOTION:
            return Drag(at)
        case pygame.WINDOWFOCUSLOST | pygame.WINDOWLEAVE:
            return Release(None)
        case pygame.MOUSEWHEEL if event.y:
            return Wheel(event.y)
        case pygame.TEXTINPUT:
            return Typed(event.text)
        case pygame.KEYDOWN:
            intent, held = _KEYS.get(event.key), getattr(event, "mod", 0)
            if event.key == pygame.K_z and held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
                return Key.UNDO
            if intent is Key.ENTER and held & pygame.KMOD_ALT:
                return Key.FULLSCREEN
            return Key.PREVIOUS if intent is Key.NEXT and held & pygame.KMOD_SHIFT else intent
    return None
