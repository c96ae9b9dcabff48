"""What a copy of the game shows while another owns the saves."""

from saves.storage.ownership import Access
from scenes.common import chrome, room
from scenes.common.context import Context
from sprites import furniture
from sprites.theme import BODY, FELTS, INK, TITLE, TOUCH, WINE
from ui import page, widgets
from ui.controls import Ui
from ui.intents import Intent
from ui.layout import REST, inset, rows, within
from ui.scene import Quit, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.shell import saves as saves_words

SHEET_WIDTH = 560
LOGO_HEIGHT = 230


class TakeoverScreen(Scene):
    def __init__(self, context: Context) -> None:
        self._context, self._ownership = context, context.store.ownership
        self._browser = page.IN_BROWSER

    def handle(self, intent: Intent) -> Transition | None:
        return None

    def _message(self) -> saves_words.Message:
        match self._ownership.access:
            case Access.DISPLACED:
                return saves_words.displaced(self._browser, self._context.store.unsaved)
            case Access.ASKING:
                return saves_words.asking(self._browser)
            case Access.WOULD_LOSE:
                return saves_words.would_lose(self._browser)
            case Access.FIRST_RELEASE:
                return saves_words.FIRST_RELEASE
        return saves_words.already_open(self._browser)

    def _buttons(self) -> list[Button]:
        ownership = self._ownership
        cancel = Button("cancel", labels.CANCEL, ownership.stay_out, primary=True, weighty=True)
        if ownership.access is Access.ASKING:
            return [cancel]
        if ownership.access is Access.WOULD_LOSE:
            return [cancel, Button("seize", saves_words.PLAY_HERE_ANYWAY, ownership.take_over, weighty=True)]
        ways_out = [] if self._browser else [Button("quit", saves_words.STAY_OUT, Quit, weighty=True)]
        if self._context.request.practice:
            ways_out = [Button("practise", saves_words.KEEP_PRACTISING, ownership.resume_practice)]
        if ownership.access is Access.FIRST_RELEASE:
            return ways_out
        play = Button("play_here", saves_words.PLAY_HERE, ownership.take_over, primary=True, weighty=True)
        return [*ways_out, play]

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        table, height = chrome.page(canvas), 250 if canvas.portrait else 196
        middle = within(inset(table, 18), SHEET_WIDTH, LOGO_HEIGHT + height)
        logo, sheet = rows(middle, REST, height)

        def paint_background() -> None:
            room.draw_dim_room(canvas)
            furniture.felt(canvas, table, FELTS["green"])
            canvas.picture("logo", inset(logo, 6))

        canvas.layer("takeover", paint_background)
        if self._ownership.access is Access.CHECKING:
            return
        message = self._message()
        title, text, foot = rows(inset(chrome.parchment(canvas, sheet), 6, 2), 38, REST, TOUCH + 2)
        canvas.text(message.title, title, TITLE, WINE)
        canvas.text(message.text, text, BODY.sized(18), INK, wrap=True)
        widgets.buttons(ui, foot, self._buttons())
