"""The last thing shown after an unexpected error."""

from sprites.theme import BODY, INK, NIGHT, TOUCH
from ui import widgets
from ui.controls import Ui
from ui.intents import Intent, Key
from ui.layout import REST, rows
from ui.scene import Quit, Scene
from ui.transition import Transition
from ui.widgets import Button
from words import labels, notices


class Crash(Scene):
    def __init__(self, where: str) -> None:
        self._where = where

    def handle(self, intent: Intent) -> Transition | None:
        return Quit() if intent is Key.BACK else None

    def draw(self, ui: Ui) -> None:
        ui.canvas.surface.fill(NIGHT)
        text, foot = rows(widgets.sheet(ui, notices.CRASHED, 560, 270, Quit), REST, TOUCH)
        message = notices.crash_on_screen(self._where)
        ui.canvas.text(message, text, BODY, INK, wrap=True, elide=True)
        widgets.buttons(ui, foot, [Button("quit", labels.QUIT, Quit, primary=True)])
