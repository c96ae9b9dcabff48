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
    """This is a gamepad's Start, which opens the pause menu or finishes typing."""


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
    """The position is None if the window lost the pointer."""


@dataclass(frozen=True)
class Arrow:
    x: int
    y: int


@dataclass(frozen=True)
class Wheel:
    steps: int
    shoulder: bool = False
    """It came from a gamepad's shoulder button, which also switches tabs."""


@dataclass(frozen=True)
class Typed:
    text: str
    letter: str = ""
    """Shortcuts use this lower-case Latin letter of the key, so they work with any keyboard layout."""


Intent = Key | Press | Drag | Release | Arrow | Wheel | Typed
