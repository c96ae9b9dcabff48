"""Which control is under the pointer, pressed or highlighted.

Scenes offer their controls anew as they draw, so a click can only land on what is on screen.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import dist
from typing import NamedTuple

from pygame import FRect, Vector2

from sprites.canvas import Canvas, Point
from ui.intents import Arrow, Drag, Intent, Key, Press, Release, Typed, Wheel
from ui.layout import next_along
from ui.notes import Note, Notes
from ui.transition import Action, Transition

SEEN_AFTER = 0.35
"""A `weighty` control must be on screen for this many seconds before it can be used."""
DOUBLE_TAP_SECONDS, DOUBLE_TAP_REACH = 0.4, 24


@dataclass(frozen=True)
class Control:
    id: str
    """The id is short snake_case, unique on its screen, and never made from a label or a typed name."""
    rect: FRect
    action: Action | None
    """The action is None while the control is disabled."""
    why_not: str = ""
    primary: bool = False
    weighty: bool = False
    """A weighty control that has just appeared ignores presses, which were meant for what it replaced."""
    shortcut: str = ""
    """The letter that uses it. It cannot be "i", which opens the notes."""
    repeats: bool = False
    """A control that repeats accepts both halves of a double tap, as a key or a stepper must."""
    read_first: bool = False
    """A finger cannot hover, so its first tap opens the control's note, and its second uses it."""
    confirm: str = ""
    """A spare Enter must not use it. The first one moves the focus to it and shows this text."""


class Look(NamedTuple):
    hovered: bool
    pressed: bool
    highlighted: bool

    @property
    def shift(self) -> float:
        """Return how far down to draw a card or a coin, which rises when hovered and sinks when pressed."""
        return 2 if self.pressed else -2 if self.hovered else 0


class _Tap(NamedTuple):
    repeats: bool
    at: Point
    time: float


class Ui:
    def __init__(self, canvas: Canvas, sound: Callable[[str], None], tell: Callable[[str], None]) -> None:
        self.canvas = canvas
        self.time = 0.0
        self.controls: list[Control] = []
        self.notes = Notes()
        self.highlighted: str | None = None
        self.being_read: str | None = None
        """This is the id of the control whose note a finger has opened."""
        self.turn_tab: Callable[[int], None] | None = None
        """It moves so many places along the screen's first row of tabs, if it has one."""
        self._only_reading = self._finger_down = False
        self._sound, self._tell = sound, tell
        self._pointer: Point | None = None
        self._pressed: str | None = None
        self._focus: str | None = None
        self._primary: str | None = None
        self._returning_to: Point | None = None
        self._used_at: Point | None = None
        self._since: dict[str, float] = {}
        self._last_tap: _Tap | None = None

    @property
    def steered(self) -> bool:
        """Say whether the keyboard has moved the highlight off the scene's primary control."""
        return self._focus is not None

    @property
    def pressed(self) -> str | None:
        """Return the id of the control that the pointer went down on and has not yet released."""
        return self._pressed

    @property
    def place(self) -> Point | None:
        """Return the centre of the control that the player chose with the keyboard and has just used."""
        return self._returning_to or (self._used_at if self._focus else None)

    def return_to(self, place: Point | None) -> None:
        """Highlight the control that is nearest to this place, once the scene has been drawn."""
        self._returning_to = place

    def forget(self) -> None:
        """Drop the controls, the focus and the notes, because the scene has changed."""
        self.controls, self._since, self.turn_tab = [], {}, None
        self._pressed = self._focus = self.highlighted = self.being_read = None
        self.notes.forget()

    @property
    def note(self) -> Note | None:
        """Return the note that should be shown now, if any."""
        focus = self._find(self._focus)
        return self.notes.open(self.time, focus.rect if focus else None)

    def begin(self) -> None:
        self.controls, self.notes.offered, self.turn_tab = [], [], None

    def explain(self, rect: FRect, title: str, text: str) -> None:
        """Give what is drawn in this box a note. A control's note has the control's own box."""
        self.notes.offered.append(Note(rect, title, text))

    def explain_on_request(self, rect: FRect, title: str, text: str) -> None:
        """Give a control a note that the focus does not open, since it would hide what the control does."""
        self.explain(rect.inflate(-2, -2), title, text)

    def offer(self, control: Control) -> Look:
        self.controls.append(control)
        return self._look(control)

    def attention(self, controls: list[Control]) -> tuple[Look, ...]:
        """Return how these controls would look now, without offering them."""
        return tuple(map(self._look, controls))

    def _look(self, control: Control) -> Look:
        hovered = self._pointer is not None and control.rect.collidepoint(self._pointer)
        highlighted = self._focus == control.id if self._focus else control.primary
        return Look(hovered, hovered and self._pressed == control.id, highlighted)

    def end(self) -> None:
        self._since = {c.id: self._since.get(c.id, self.time) for c in self.controls}
        primary = next((control.id for control in self.controls if control.primary), None)
        if primary != self._primary or self._focus not in self._since:
            self._focus = None
        if (at := self._returning_to) and self.controls:
            self._focus = min(self.controls, key=lambda control: dist(control.rect.center, at)).id
            self._returning_to = None
        self._primary, self.highlighted = primary, self._focus or primary

    def take(self, intent: Intent, typing: bool) -> tuple[bool, Transition | None]:
        """Offer the intent to the controls.

        Return whether one took it, and the transition that it asked for.
        """
        match intent:
            case Drag(at):
                self._pointer = at
                if not self._finger_down:  # a finger cannot hover, so what it crosses is not being pointed at
                    self.notes.point(at, self.time)
            case Press(at, finger):
                self._pointer, self._focus, self._finger_down = at, None, finger
                control = next((c for c in self.controls if c.rect.collidepoint(at)), None)
                meant = control and self._seen(control) and not self._doubled(control, at)
                self._pressed = control.id if control and meant else None
                unread = control is not None and control.read_first and control.id != self.being_read
                self._only_reading, self.being_read = finger and unread, None
                if control:
                    self.notes.close()
                else:
                    self.notes.tap(at)
                return control is not None, None
            case Release(at):
                control, self._pressed, self._pointer = self._find(self._pressed), None, at
                self._finger_down = False
                if control and at and control.rect.collidepoint(at):
                    if self._only_reading:
                        return True, self._read(control)
                    self._last_tap = _Tap(control.repeats, at, self.time)
                    return True, self._use(control)
            case Key.ENTER | Key.SPACE if intent is Key.ENTER or not typing or self.steered:
                control = self._find(self.highlighted)
                if control and control.confirm and not self.steered:
                    self._focus, self._since[control.id] = control.id, self.time
                    self._tell(control.confirm)
                    return True, None
                if control:
                    return True, self._use(control) if self._seen(control) else None
            case Key.NEXT | Key.PREVIOUS if self.controls:
                ids = [control.id for control in self.controls]
                index = ids.index(self.highlighted) if self.highlighted in ids else -1
                self._focus_on(ids[(index + (1 if intent is Key.NEXT else -1)) % len(ids)])
                return True, None
            case Arrow(x, y) if self.notes.reading:
                self.notes.steer((x, y))
                return True, None
            case Key.BACK | Key.EXPLAIN if self.notes.reading:
                self.notes.close()
                return True, None
            case Key.EXPLAIN:
                here = self._find(self.highlighted)
                self.notes.read_near((here.rect if here else self.canvas.bounds).center)
                return True, None
            case Arrow() if self.controls:
                self._steer(intent, wraps=typing)
                return True, None
            case Wheel(steps, shoulder=True) if self.turn_tab:
                self._sound("click")
                self.turn_tab(steps)
                return True, None
            case Typed(text) if typing:
                return text == " " and self.steered, None
            case Typed(letter="i"):
                self.notes.step()
                return True, None
            case Typed(letter=letter) if letter:
                control = next((c for c in self.controls if c.shortcut == letter), None)
                if control:
                    return True, self._use(control) if self._seen(control) else None
        return False, None

    def _find(self, id_: str | None) -> Control | None:
        return next((control for control in self.controls if control.id == id_), None)

    def _seen(self, control: Control) -> bool:
        return not control.weighty or self.time - self._since[control.id] >= SEEN_AFTER

    def _doubled(self, control: Control, at: Point) -> bool:
        """Say whether this press is the second half of a double tap, which is ignored wherever it lands."""
        last = self._last_tap
        if last is None or self.time - last.time >= DOUBLE_TAP_SECONDS or (control.repeats and last.repeats):
            return False
        return Vector2(at).distance_to(last.at) < DOUBLE_TAP_REACH

    def _read(self, control: Control) -> Transition | None:
        if control.action is None:
            return self._use(control)
        self._sound("click")
        self._focus_on(control.id)
        self.being_read = control.id
        return None

    def _use(self, control: Control) -> Transition | None:
        if control.action is None:
            if control.why_not:
                self._sound("refuse")
                self._tell(control.why_not)
            return None
        self._sound("click")
        self.notes.close()
        self._used_at = control.rect.center
        self.controls = []  # what is drawn is out of date until the next frame
        return control.action()

    def _focus_on(self, id_: str) -> None:
        self._focus = self.highlighted = id_

    def _steer(self, arrow: Arrow, wraps: bool) -> None:
        """Move the highlight to the next control in the arrow's direction, or round to the far side."""
        here = self._find(self.highlighted)
        if here is None:
            return self._focus_on(self.controls[0].id)
        boxes = [control.rect for control in self.controls]
        way = (arrow.x, arrow.y)
        screen = self.canvas.bounds
        index = next_along(here.rect, boxes, way)
        if index is None and wraps:
            index = next_along(here.rect.move(-arrow.x * screen.width, -arrow.y * screen.height), boxes, way)
        return self._focus_on(here.id if index is None else self.controls[index].id)
