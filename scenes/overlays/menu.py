"""A parchment with a few words and a few buttons."""

from collections.abc import Callable

from sprites.theme import BODY, INK
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, grid, rows
from ui.scene import Pop, Push, Scene
from ui.transition import Action
from ui.widgets import Button

ROW = 54


class Menu(Scene):
    overlay = True

    def __init__(self, title: str, buttons: Callable[[], list[Button]], text: str = "") -> None:
        self._title, self._buttons, self._text = title, buttons, text

    def draw(self, ui: Ui) -> None:
        buttons = self._buttons()
        across = 1 if ui.canvas.portrait else 2
        down = -(-len(buttons) // across)
        words = 66 * bool(self._text)
        body = widgets.sheet(ui, self._title, 520, 72 + words + ROW * down)
        if self._text:
            text, body = rows(body, words - 6, REST)
            ui.canvas.text(self._text, text, BODY, INK, wrap=True)
        cells = grid(body, across, down, gap=7)
        cells[len(buttons) - 1].union_ip(cells[-1])  # one left over takes the whole row
        for cell, spec in zip(cells, buttons, strict=False):
            widgets.button(ui, cell, spec)


def confirm(title: str, text: str, yes: str, action: Action) -> Push:
    """Ask first. The highlighted answer is the one that changes nothing."""
    answers = [Button("Cancel", Pop, primary=True), Button(yes, lambda: Pop(action), weighty=True)]
    return Push(Menu(title, lambda: answers, text))
