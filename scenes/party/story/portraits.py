"""Picking a face for a dealer or a rival."""

from collections.abc import Callable
from functools import partial

from play.party.story.values import PORTRAITS
from scenes.common.people import Mood, draw_portrait
from scenes.overlays.menu import closing
from sprites import panels
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import grid, inset
from ui.scene import Scene
from words.party import scene as words


class PortraitPicker(Scene):
    overlay = True

    def __init__(self, chosen: str, take: Callable[[str], None]) -> None:
        self._chosen, self._take = chosen, take

    def draw(self, ui: Ui) -> None:
        across, down = (3, 6) if ui.canvas.portrait else (6, 3)
        body = widgets.sheet(ui, words.PICK_A_FACE, 110 * across + 24, 104 * down + 72)
        for cell, who in zip(grid(body, across, down, gap=4), PORTRAITS, strict=True):
            look = ui.offer(
                Control(who, cell, closing(partial(self._take, who)), primary=who == self._chosen)
            )
            widgets.ring(ui.canvas, cell, look)
            ui.canvas.panel(cell, panels.INSET)
            draw_portrait(
                ui.canvas,
                inset(cell, 4).move(0, look.shift),
                who,
                Mood.PLEASED if look.hovered else Mood.IDLE,
            )
