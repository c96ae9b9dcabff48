"""A parchment with a few words and a few buttons."""

from collections.abc import Callable

from sprites.theme import BODY, INK, STRONG
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, grid, rows
from ui.scene import Pop, Push, Scene
from ui.transition import Action
from ui.widgets import Button
from words.common import labels

ROW = 54
MOST_IN_TWO_COLUMNS = 10
TEXT_HEIGHT, LONG_TEXT_HEIGHT = 66, 108


class Menu(Scene):
    overlay = True

    def __init__(
        self, title: str, buttons: Callable[[], list[Button]], text: str = "", names: bool = False
    ) -> None:
        """Set `names` if the text holds names or paths of any length, and it gets more room."""
        self._names = names
        self._title, self._buttons, self._text = title, buttons, text

    def draw(self, ui: Ui) -> None:
        buttons = self._buttons()
        across = (1 if ui.canvas.portrait else 2) + (len(buttons) > MOST_IN_TWO_COLUMNS)
        down = -(-len(buttons) // across)
        words = LONG_TEXT_HEIGHT if self._names else TEXT_HEIGHT if self._text else 0
        body = widgets.sheet(ui, self._title, max(520, 200 * across), 72 + words + ROW * down)
        if self._text:
            text, body = rows(body, words - 6, REST)
            ui.canvas.text(self._text, text, BODY, INK, wrap=True, elide=self._names)
        cells = grid(body, across, down, gap=7)
        cells[len(buttons) - 1].union_ip(cells[-1])  # one left over takes the whole row
        for cell, spec in zip(cells, buttons, strict=False):
            widgets.button(ui, cell, spec)


def closing(action: Action) -> Action:
    """An action that closes the overlay first."""
    return lambda: Pop(then=action)


def closing_button(id_: str, label: str, action: Action, note: str = "", why_not: str = "") -> Button:
    """Return a button that closes the overlay and then acts. A reason `why_not` disables it."""
    return Button(id_, label, None if why_not else closing(action), why_not or note, type=STRONG)


def notice(title: str, text: str) -> Push:
    """Stays until it is dismissed."""
    return Push(Menu(title, lambda: [Button("done", labels.DONE, Pop, primary=True)], text, names=True))


def confirm(yes_id: str, question: labels.Question, action: Action, names: bool = False) -> Push:
    """Ask first. The highlighted answer is the one that changes nothing."""
    answers = [
        Button("cancel", labels.CANCEL, Pop, primary=True),
        Button(yes_id, question.yes, closing(action), weighty=True),
    ]
    return Push(Menu(question.title, lambda: answers, question.text, names))
