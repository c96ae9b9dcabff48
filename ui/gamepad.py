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
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Wheel(-1, shoulder=True),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Wheel(1, shoulder=True),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Arrow(-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Arrow(1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_UP: Arrow(0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Arrow(0, 1),
}
_STICK = {pygame.CONTROLLER_AXIS_LEFTX: (1, 0), pygame.CONTROLLER_AXIS_LEFTY: (0, 1)}
_HAS_SHAPES = re.compile(r"playstation|dualshock|dualsense|\bps\d|054c", re.IGNORECASE).search


def is_unmapped(event: Event) -> bool:
    """Say whether the event announces a gamepad whose buttons the browser cannot name."""
    return event.type == pygame.CONTROLLERDEVICEADDED and not getattr(event, "mapped", True)


class Gamepads:
    def __init__(self) -> None:
        self.shapes = False
        """This is true if the newest gamepad's buttons have shapes on them in place of letters."""
        self._open: list[Any] = []
        self._down: set[tuple[int, int]] = set()
        """This holds a gamepad's id and a button for each button that is held."""
        self._sticks: dict[int, tuple[int, Arrow]] = {}
        """This holds the axis and the direction of each stick that is pushed, by its gamepad's id."""

    def open(self) -> None:
        """Start listening for gamepads. SDL sends an event for each that is already plugged in."""
        if not page.IN_BROWSER:
            from pygame._sdl2 import controller

            with suppress(pygame.error):
                controller.init()

    def holds(self, intent: Intent) -> bool:
        pushed = any(arrow == intent for _, arrow in self._sticks.values())
        return pushed or any(_BUTTONS.get(button) == intent for _, button in self._down)

    def intent_of(self, event: Event) -> Intent | None:
        pad = getattr(event, "instance_id", 0)
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN:
                self._down.add((pad, event.button))
                return _BUTTONS.get(event.button)
            case pygame.CONTROLLERBUTTONUP:
                self._down.discard((pad, event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                return self._stick_moved(pad, event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED if not is_unmapped(event):
                self.shapes = bool(
                    _HAS_SHAPES(getattr(event, "name", None) or self._plug_in(event.device_index))
                )
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [each for each in self._open if each.attached()]
                self._down = {held for held in self._down if held[0] != pad}
                self._sticks.pop(pad, None)
        return None

    def _plug_in(self, index: int) -> str:
        """Open the gamepad and return its name, or an empty string if it cannot be opened."""
        try:
            from pygame._sdl2.controller import Controller

            self._open.append(Controller(index))
        except (ImportError, pygame.error):
            return ""
        return str(self._open[-1].name)

    def _stick_moved(self, pad: int, axis: int, value: int) -> Intent | None:
        way, (x, y) = 1 if value > 0 else -1, _STICK[axis]
        arrow, pushed = Arrow(x * way, y * way), self._sticks.get(pad)
        if pushed and pushed[0] == axis and (abs(value) < CENTRED or pushed[1] != arrow):
            del self._sticks[pad]
        if pad not in self._sticks and abs(value) > PUSHED:
            self._sticks[pad] = (axis, arrow)
            return arrow
        return None
