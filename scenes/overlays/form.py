"""A sheet of a few settings, with a sentence about them and some buttons."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from scenes.common.people import Mood, draw_portrait
from scenes.overlays.entry import NumberPad
from sprites.canvas import LEFT
from sprites.theme import SEPIA, SMALL, STRONG, TOUCH
from ui import widgets
from ui.controls import Ui
from ui.intents import Intent, Key, Typed
from ui.layout import REST, grid, rows
from ui.scene import Pop, Push, Scene
from ui.transition import Action, Transition
from ui.widgets import Button
from words.common.numbers import signed

CONTROL, ROW, TEXT = 176, TOUCH + 3, 40


class Number(NamedTuple):
    """It can be stepped, or pressed and typed."""

    id: str
    label: str
    value: int
    allowed: range
    set: Callable[[int], None]
    meaning: str = ""

    def step(self, by: int) -> None:
        self.set(self.value + by if self.value + by in self.allowed else self.value)


class Cycle(NamedTuple):
    id: str
    label: str
    value: str
    step: Callable[[int], None]
    meaning: str = ""


class Link(NamedTuple):
    """A setting that is changed on another sheet."""

    id: str
    label: str
    value: str
    open: Action
    meaning: str = ""


Setting = Number | Cycle | Link


class Form(Scene):
    """Typing a digit asks for each of its numbers in turn. It has room for four settings."""

    overlay = True

    def __init__(self, title: str) -> None:
        self.title = title

    @property
    def portrait(self) -> str:
        """Whose face is shown beside the title, if anyone's."""
        return ""

    @abstractmethod
    def settings(self) -> list[Setting]: ...

    @abstractmethod
    def buttons(self) -> list[Button]: ...

    def text(self) -> str:
        return ""

    def close(self) -> Transition:
        return Pop()

    def handle(self, intent: Intent) -> Transition | None:
        if isinstance(intent, Typed) and (intent.text.isdecimal() or intent.text in "+-"):
            return self._ask_in_turn(0, intent.text)
        return self.close() if intent is Key.BACK else None

    def draw(self, ui: Ui) -> None:
        canvas, settings, buttons = ui.canvas, self.settings(), self.buttons()
        row, text_height = (ROW + 12, TEXT + 30) if canvas.portrait else (ROW, TEXT)
        body = widgets.sheet(ui, self.title, 560, 78 + row * len(settings) + text_height + TOUCH, self.close)
        if self.portrait:
            draw_portrait(
                canvas,
                FRect(body.right - 2 * TOUCH - 20, body.y - TOUCH - 10, TOUCH + 12, TOUCH + 8),
                self.portrait,
                Mood.IDLE,
            )
        form, text, foot = rows(body, row * len(settings), REST, TOUCH, gap=2)
        for cell, setting in zip(grid(form, 1, len(settings), gap=0), settings, strict=True):
            self._draw_setting(
                ui, widgets.labelled(canvas, cell, setting.label, CONTROL, setting.meaning), setting
            )
        canvas.text(self.text(), text, SMALL.sized(16), SEPIA, LEFT, wrap=True, elide=True)
        widgets.buttons(ui, foot, buttons)

    def _ask_in_turn(self, index: int, text: str = "") -> Transition | None:
        numbers = [setting for setting in self.settings() if isinstance(setting, Number)]
        if index >= len(numbers):
            return None

        def take(value: int) -> Transition | None:
            numbers[index].set(value)
            return self._ask_in_turn(index + 1)

        return _ask(numbers[index], take, text)

    def _draw_setting(self, ui: Ui, rect: FRect, setting: Setting) -> None:
        match setting:
            case Cycle(id_, _, value, step):
                widgets.stepper(ui, rect, id_, value, step, arrows=True)
            case Link(id_, _, value, open_):
                widgets.button(ui, rect, Button(id_, value, open_, type=STRONG))
            case Number(id_, _, value, allowed, set_):
                shown = signed(value) if allowed[0] < 0 else str(value)
                widgets.stepper(ui, rect, id_, shown, setting.step, press=partial(_ask, setting, set_))


def _ask(number: Number, take: Callable[[int], Transition | None], text: str = "") -> Transition:
    return Push(NumberPad(number.label, number.allowed, take, number.value, text))
