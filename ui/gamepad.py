"""Gamepads, plugged in at any time. In a browser the page reads them, and sends the same events."""

import re
from contextlib import suppress
from typing import Any

import pygame
from pygame.event import Event

from ui import page
from ui.intents import Arrow, Intent, Key, Wheel

PUSHED, CENTRED = 20_000, 12_000
"""A stick's axis runs to 32,767. Between these two values its state is kept, so that it cannot chatter."""
_BUTTONS: dict[int, Intent] = {
    pygame.CONTROLLER_BUTTON_A: Key.ENTER,
    pygame.CONTROLLER_BUTTON_B: Key.BACK,
    pygame.CONTROLLER_BUTTON_X: Key.ERASE,
    pygame.CONTROLLER_BUTTON_Y: Key.EXPLAIN,
    pygame.CONTROLLER_BUTTON_START: Key.MENU,
    pygame.CONTROLLER_BUTTON_BACK: Key.NEXT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Wheel(-1),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Wheel(1),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Arrow(-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Arrow(1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_UP: Arrow(0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Arrow(0, 1),
}
_STICK = {pygame.CONTROLLER_AXIS_LEFTX: (1, 0), pygame.CONTROLLER_AXIS_LEFTY: (0, 1)}
_HAS_SHAPES = re.compile(r"playstation|dualshock|dualsense|\bps\d|054c", re.IGNORECASE).search


class Gamepads:
    def __init__(self) -> None:
        self.shapes = False
        """This is true if the newest gamepad's buttons have shapes on them in place of letters."""
        self._open: list[Any] = []
        self._down: set[int] = set()
        self._stick: tuple[int, Arrow] | None = None

    def open(self) -> None:
        """Start listening for gamepads. SDL sends an event for each that is already plugged in."""
        if not page.IN_BROWSER:
            from pygame._sdl2 import controller

            with suppress(pygame.error):
                controller.init()

    def holds(self, intent: Intent) -> bool:
        pushed = self._stick is not None and self._stick[1] == intent
        return pushed or any(_BUTTONS.get(button) == intent for button in self._down)

    def intent_of(self, event: Event) -> Intent | None:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN:
                self._down.add(event.button)
                return _BUTTONS.get(event.button)
            case pygame.CONTROLLERBUTTONUP:
                self._down.discard(event.button)
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                return self._stick_moved(event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED:
                self.shapes = bool(
                    _HAS_SHAPES(getattr(event, "name", None) or self._plug_in(event.device_index))
                )
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
                self._down, self._stick = set(), None
        return None

    def _plug_in(self, index: int) -> str:
        """Open the gamepad and return its name, or an empty string if it cannot be opened."""
        try:
            from pygame._sdl2.controller import Controller

            self._open.append(Controller(index))
        except (ImportError, pygame.error):
            return ""
        return str(self._open[-1].name)

    def _stick_moved(self, axis: int, value: int) -> Intent | None:
        way, (x, y) = 1 if value > 0 else -1, _STICK[axis]
        arrow = Arrow(x * way, y * way)
        if self._stick and self._stick[0] == axis and (abs(value) < CENTRED or self._stick[1] != arrow):
            self._stick = None
        if self._stick is None and abs(value) > PUSHED:
            self._stick = (axis, arrow)
            return arrow
        return None
