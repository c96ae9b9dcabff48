"""An evening in a few lines, for the group's chat."""

from functools import partial

from scenes.overlays.exported import hand_over
from scenes.party.game_master import GameMaster
from sprites.canvas import LEFT, TOP
from sprites.theme import BODY, INK, TOUCH
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, rows
from ui.scene import Scene
from ui.widgets import Button
from words.party import chat as chat_words
from words.party import ledger as ledger_words
from words.party import standings as words


class RecapSheet(Scene):
    overlay = True

    def __init__(self, gm: GameMaster) -> None:
        party = gm.party
        self._gm, self._evening = gm, party.evening
        self._step(0 if party.played_tonight else -1)

    def _step(self, by: int) -> None:
        party = self._gm.party
        self._evening = max(1, min(self._evening + by, party.evening))
        told = self._gm.context.store.parties.ledger(party).recap(self._evening)
        self._text = chat_words.recap(party, self._evening, told)

    def _post(self) -> None:
        if chat := self._gm.chat:
            chat.poster.add(self._text)
            self._gm.context.tell(chat_words.POSTED)

    def draw(self, ui: Ui) -> None:
        canvas, gm = ui.canvas, self._gm
        body = widgets.sheet(ui, words.RECAP, 640, 560 if canvas.portrait else 440)
        text, foot = rows(body, REST, 2 * TOUCH + 6 if canvas.portrait else TOUCH)
        canvas.text(self._text, text, BODY.sized(18), INK, LEFT, valign=TOP, wrap=True, elide=True)
        which, actions = rows(foot, REST, REST) if canvas.portrait else columns(foot, 240, REST)
        day = ledger_words.evening(self._evening, gm.party.evenings[self._evening - 1])
        widgets.stepper(ui, which, "evening", day, self._step, arrows=True)
        save = partial(
            hand_over, gm.context, gm.file_name(f"evening-{self._evening}.txt"), self._text.encode()
        )
        post = [Button("post", chat_words.POST_RECAP, self._post)] if gm.chat else []
        copy = Button("copy", words.COPY, partial(gm.copy, self._text), primary=True)
        widgets.buttons(ui, actions, [Button("save", words.SAVE, save), *post, copy])
