"""Volumes, speed, fullscreen, motion and dice."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from play.profile import DiceSet, Speed
from scenes.common.context import Context
from scenes.overlays.backups import backup_menu
from sprites import dice
from sprites.theme import TOUCH
from ui import page, widgets
from ui.controls import Ui
from ui.layout import REST, grid, rows, within
from ui.scene import Pop, Scene
from ui.transition import Action
from ui.widgets import Button
from words.common import labels
from words.overlays import settings as words
from words.shell import imports

T = TypeVar("T")
CONTROL = 184


def cycled(options: Sequence[T], current: T, steps: int) -> T:
    return options[(options.index(current) + steps) % len(options)]


def switch(ui: Ui, rect: FRect, id_: str, label: str, on: bool, action: Action) -> None:
    control = widgets.labelled(ui.canvas, rect, label, CONTROL)
    widgets.button(ui, control, Button(id_, words.switch(on), action, chosen=on))


class SettingsSheet(Scene):
    overlay = True

    def __init__(self, context: Context) -> None:
        self._context, self._settings = context, context.settings

    def _volume(self, name: str, steps: int) -> None:
        setattr(self._settings, name, max(0, min(100, getattr(self._settings, name) + 10 * steps)))
        self._context.set_muted(False)

    def _speed(self, steps: int) -> None:
        self._settings.speed = cycled(list(Speed), self._settings.speed, steps)

    def _dice(self, steps: int) -> None:
        self._settings.dice = cycled(list(DiceSet), self._settings.dice, steps)

    def _teach_again(self) -> None:
        profile = self._context.profile
        profile.arcade.guide_next = True
        profile.taught.clear()

    def draw(self, ui: Ui) -> None:
        canvas, context, settings = ui.canvas, self._context, self._settings
        body = widgets.sheet(ui, words.TITLE, *((400, 590) if canvas.portrait else (700, 352)))
        form, shown, foot = rows(body, REST, 58, 2 * TOUCH + 6 if canvas.portrait else TOUCH)
        cells = grid(form, *((1, 6) if canvas.portrait else (2, 3)), gap=14)

        def control(index: int, label: str) -> FRect:
            return widgets.labelled(canvas, cells[index], label, CONTROL)

        widgets.stepper(
            ui, control(0, words.MUSIC), "music", f"{settings.music}%", partial(self._volume, "music")
        )
        widgets.stepper(
            ui, control(1, words.EFFECTS), "effects", f"{settings.effects}%", partial(self._volume, "effects")
        )
        widgets.stepper(
            ui, control(2, words.SPEED), "speed", words.option(settings.speed), self._speed, arrows=True
        )
        widgets.stepper(
            ui, control(3, words.DICE), "dice", words.option(settings.dice), self._dice, arrows=True
        )
        switch(
            ui,
            cells[4],
            "reduced_motion",
            words.REDUCED_MOTION,
            settings.reduced_motion,
            lambda: context.toggle("reduced_motion"),
        )
        if not page.IN_BROWSER:  # which has a button for it, but cannot keep it as a setting
            switch(
                ui,
                cells[5],
                "fullscreen",
                words.FULLSCREEN,
                context.screen.fullscreen,
                context.toggle_fullscreen,
            )
        for cell, sides in zip(grid(within(shown, 380, 58), 6), (4, 6, 8, 10, 12, 20), strict=True):
            dice.draw_still(canvas, sides, sides, cell.center, 21, context.resin)
        again = self._teach_again if context.profile.taught or not context.profile.arcade.guide_next else None
        lessons = Button("lessons", words.LESSONS, again, words.LESSONS_OFF if again else words.LESSONS_ON)
        backup = Button("backup", imports.BACKUP, partial(backup_menu, context), imports.BACKUP_NOTE)
        done = Button("done", labels.DONE, Pop, primary=True)
        lines = [[lessons], [backup, done]] if canvas.portrait else [[lessons, backup, done]]
        for cell, buttons in zip(grid(foot, 1, len(lines)), lines, strict=True):
            widgets.buttons(ui, cell, buttons, widest=400 if canvas.portrait else 230)
