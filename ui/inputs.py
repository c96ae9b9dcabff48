"""Turns events into intents. A held key acts once, but for Backspace and the arrows."""

import pygame
from pygame.event import Event

from ui.gamepad import Gamepads
from ui.intents import Arrow, Drag, Intent, Key, Press, Release, Typed, Wheel

REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.08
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


def _repeats(intent: Intent | None) -> bool:
    return intent is Key.ERASE or isinstance(intent, Arrow | Wheel)


def _latin(text: str, key: Event | None) -> str:
    """Return the shortcut letter for typed text.

    Another alphabet's letter counts as its key's English one.
    """
    if text.isascii():
        return text.lower() if text.isalpha() else ""
    place = getattr(key, "scancode", 0)
    return chr(ord("a") + place - pygame.KSCAN_A) if pygame.KSCAN_A <= place <= pygame.KSCAN_Z else ""


def _commanding(event: Event) -> bool:
    held = getattr(event, "mod", 0)
    return bool(held & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not held & pygame.KMOD_ALT  # AltGr types


def command_of(event: Event) -> str:
    """Return the letter that the event presses with Ctrl or Cmd, or an empty string."""
    pressed = event.type == pygame.KEYDOWN and _commanding(event)
    return _latin(chr(min(event.key, 0xFFFF)), event) if pressed else ""


class Inputs:
    def __init__(self) -> None:
        self.gamepads = Gamepads()
        self.by_gamepad = False
        """This is true if the last button pressed was on a gamepad."""
        self._key: Event | None = None
        """This is the key-down event of the character key that is being held."""
        self._its_text: str | None = None
        self._held: tuple[Intent, int | None] | None = None
        """This is the intent that repeats while held, with its key, or with None if a gamepad holds it."""
        self._until_repeat = 0.0

    def intent_of(self, event: Event, scale: float) -> Intent | None:
        """Return what the event means.

        Finger events are ignored, because a tap arrives as mouse events too.
        """
        x, y = getattr(event, "pos", (0, 0))
        at = (x / scale, y / scale)
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.by_gamepad = False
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
                return self._typed(event.text)
            case pygame.KEYDOWN:
                self.by_gamepad = False
                return self._hold(self._key_down(event), event.key)
            case pygame.KEYUP if self._key and event.key == self._key.key:
                self._key = None
        intent = self.gamepads.intent_of(event)
        self.by_gamepad = (
            self.by_gamepad or intent is not None
        ) and event.type != pygame.CONTROLLERDEVICEREMOVED
        return intent and self._hold(intent, None)

    def repeated(self, seconds: float) -> Intent | None:
        """Return the held key's intent if it is due to repeat."""
        if self._held is None:
            return None
        intent, key = self._held
        if not (self.gamepads.holds(intent) if key is None else pygame.key.get_pressed()[key]):
            self._held = None
            return None
        self._until_repeat -= seconds
        if self._until_repeat > 0:
            return None
        self._until_repeat = REPEAT_EVERY
        return intent

    def _hold(self, intent: Intent | None, key: int | None) -> Intent | None:
        self._held, self._until_repeat = (intent, key) if intent and _repeats(intent) else None, REPEAT_AFTER
        return intent

    def _key_down(self, event: Event) -> Intent | None:
        intent, held = _KEYS.get(event.key), getattr(event, "mod", 0)
        types = intent in (None, Key.SPACE) and not _commanding(event)
        self._key, self._its_text = event if types else None, None
        if command_of(event) == "z":
            return Key.UNDO
        if intent is Key.ENTER and held & pygame.KMOD_ALT:
            return Key.FULLSCREEN
        return Key.PREVIOUS if intent is Key.NEXT and held & pygame.KMOD_SHIFT else intent

    def _typed(self, text: str) -> Intent | None:
        """Ignore the text that a held key repeats.

        pygame filters repeated key events, but not repeated text.
        """
        if self._key and text == self._its_text:
            return None
        self._its_text = text
        return Typed(text, _latin(text, self._key))
