"""The last thing shown after an unexpected error."""

from sprites.theme import BODY, INK, NIGHT, TOUCH
from ui import page, widgets
from ui.controls import Ui
from ui.intents import Intent, Key
from ui.layout import REST, rows
from ui.scene import Quit, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.shell import notices


class Crash(Scene):
    def __init__(self, where: str) -> None:
        self._where = where

    def handle(self, intent: Intent) -> Transition | None:
        return self._leave() if intent is Key.BACK else None

    def _leave(self) -> Transition | None:
        if not page.IN_BROWSER:
            return Quit()
        page.start_again()
        return None

    def draw(self, ui: Ui) -> None:
        ui.canvas.surface.fill(NIGHT)
        text, foot = rows(widgets.sheet(ui, notices.CRASHED, 560, 270, self._leave), REST, TOUCH)
        message = notices.crash_on_screen(self._where)
        ui.canvas.text(message, text, BODY, INK, wrap=True, elide=True)
        label = notices.START_AGAIN if page.IN_BROWSER else labels.QUIT
        widgets.buttons(ui, foot, [Button("quit", label, self._leave, primary=True)])
