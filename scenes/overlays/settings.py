"""Volumes, speed, fullscreen, motion and dice."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from play.profile import DiceSet, Speed
from scenes.common.context import Context
from sprites import dice
from sprites.theme import TOUCH
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, grid, rows, within
from ui.scene import Pop, Scene
from ui.transition import Action
from ui.widgets import Button

T = TypeVar("T")
CONTROL = 184


def cycled(options: Sequence[T], current: T, steps: int) -> T:
    return options[(options.index(current) + steps) % len(options)]


def switch(ui: Ui, rect: FRect, label: str, on: bool, action: Action) -> None:
    control = widgets.labelled(ui.canvas, rect, label, CONTROL)
    widgets.button(ui, control, Button("On" if on else "Off", action, chosen=on, key=label))


class SettingsSheet(Scene):
    overlay = True

    def __init__(self, context: Context) -> None:
        self._context, self._settings = context, context.settings

    def _volume(self, name: str, steps: int) -> None:
        setattr(self._settings, name, max(0, min(100, getattr(self._settings, name) + 10 * steps)))
        self._settings.muted = False

    def _speed(self, steps: int) -> None:
        self._settings.speed = cycled(list(Speed), self._settings.speed, steps)

    def _dice(self, steps: int) -> None:
        self._settings.dice = cycled(list(DiceSet), self._settings.dice, steps)

    def draw(self, ui: Ui) -> None:
        canvas, context, settings = ui.canvas, self._context, self._settings
        body = widgets.sheet(ui, "Settings", *((400, 540) if canvas.portrait else (700, 352)))
        form, shown, foot = rows(body, REST, 58, TOUCH)
        cells = grid(form, *((1, 6) if canvas.portrait else (2, 3)), gap=14)

        def control(index: int, label: str) -> FRect:
            return widgets.labelled(canvas, cells[index], label, CONTROL)

        widgets.stepper(
            ui, control(0, "Music"), "Music", f"{settings.music}%", partial(self._volume, "music")
        )
        widgets.stepper(
            ui, control(1, "Effects"), "Effects", f"{settings.effects}%", partial(self._volume, "effects")
        )
        widgets.stepper(ui, control(2, "Speed"), "Speed", settings.speed.title(), self._speed, arrows=True)
        widgets.stepper(ui, control(3, "Dice"), "Dice", settings.dice.title(), self._dice, arrows=True)
        switch(ui, cells[4], "Fullscreen", context.screen.fullscreen, context.toggle_fullscreen)
        switch(
            ui, cells[5], "Reduced motion", settings.reduced_motion, lambda: context.toggle("reduced_motion")
        )
        for cell, sides in zip(grid(within(shown, 380, 58), 6), (4, 6, 8, 10, 12, 20), strict=True):
            dice.draw_still(canvas, sides, sides, cell.center, 21, context.resin)
        widgets.buttons(ui, foot, [Button("Done", Pop, primary=True)])
