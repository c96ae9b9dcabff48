"""The area under the prompt, which holds the controls of whatever the table is asking for."""

from typing import NamedTuple

from pygame import FRect

from scenes.table.input.request import InputRequest
from scenes.table.layout import Layout
from sprites.theme import BODY
from ui import widgets
from ui.controls import Ui
from ui.patches import PatchedPicture
from ui.widgets import Button
from words.table import labels as table_words


class ButtonRow(NamedTuple):
    buttons: tuple[Button, ...]

    def draw(self, ui: Ui, rect: FRect) -> None:
        widgets.buttons(ui, rect, list(self.buttons), widest=rect.width)


def add_controls(ui: Ui, picture: PatchedPicture, layout: Layout, request: InputRequest) -> None:
    clip = layout.controls.inflate(7, 4)
    if request.panel and request.wide:
        picture.add(ui, request.panel, layout.wide, layout.wide.inflate(7, 4))
    elif request.panel:
        picture.add(ui, request.panel, layout.controls, clip)
    elif request.buttons:
        picture.add(ui, ButtonRow(request.buttons), layout.choices, clip)
    else:
        ui.canvas.text(table_words.SKIP_AHEAD, layout.choices, BODY, outlined=True, alpha=0.75)
