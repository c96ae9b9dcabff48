"""What the player means, whichever key, button or finger they used."""

from dataclasses import dataclass
from enum import Enum, auto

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
    EXPLAIN = auto()
    MENU = auto()
    """A gamepad's Start: the pause menu, or Done while typing."""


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
    letter: str = ""
    """The small Latin letter of its key, for shortcuts, whatever the keyboard's layout."""


Intent = Key | Press | Drag | Release | Arrow | Wheel | Typed
