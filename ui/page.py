"""What the page round the game sends and is told. On a desktop there is no page. See `web/controls.js`."""

import json
import platform
import sys
from typing import Any

import pygame
from pygame.event import Event

IN_BROWSER = sys.platform == "emscripten"


def tavern() -> Any:
    return platform.window.tavern  # type: ignore[attr-defined]


def events(depth: int) -> list[Event]:
    """Gamepads, and the browser's Back, which has a step to take for each screen above the title."""
    sent = json.loads(str(tavern().events(depth))) if IN_BROWSER else []
    return [Event(getattr(pygame, kind), facts) for kind, facts in sent]


def stopped() -> None:
    """The game is over, and the page would otherwise keep its last picture for ever."""
    if IN_BROWSER:
        tavern().stopped()


def start_again() -> None:
    tavern().startAgain()
