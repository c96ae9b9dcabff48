"""Messages to and from the web page round the game. A desktop has no page. See `web/controls.js`."""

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
    """Return the page's gamepad and Back events. `depth` tells it how many screens Back can close."""
    sent = json.loads(str(tavern().events(depth))) if IN_BROWSER else []
    return [Event(getattr(pygame, kind), facts) for kind, facts in sent]


def stopped() -> None:
    """Tell the page that the game has stopped, or it would show the last frame for ever."""
    if IN_BROWSER:
        tavern().stopped()


def forgets() -> bool:
    """Say whether the browser will drop the saves when it quits."""
    return IN_BROWSER and bool(tavern().forgets())


def ask_to_keep_saves() -> None:
    """A browser that is short of room may otherwise clear them."""
    if IN_BROWSER:
        tavern().persist()


def start_again() -> None:
    tavern().startAgain()
