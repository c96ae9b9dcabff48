"""The saved parties, and starting a new one."""

from functools import partial

from pygame import FRect

from play.chance import Chance
from play.party.state import Party
from play.record import DICE
from play.typed import parse_name
from rules.machine import Refused
from saves.forks import distinct_name
from saves.names import file_of, is_fork
from saves.trouble import Trouble
from scenes.common import chrome, room
from scenes.common.context import Context
from scenes.overlays.entry import Keyboard
from scenes.party.lobby import Lobby
from scenes.party.mode import party_table
from sprites import dice
from sprites.canvas import Canvas
from sprites.theme import BODY, INK, SEATS, STRONG, TOUCH, Resin
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, rows, within
from ui.scene import Push, Scene
from ui.transition import Transition
from ui.widgets import Button, Pager
from words import menus
from words import party as party_words
from words import saves as saves_words

ROW, SHEET_EDGES = 64, 26
UNREADABLE = {
    Trouble.NEWER: saves_words.PARTY_NEWER,
    Trouble.UNOPENABLE: saves_words.PARTY_UNOPENABLE,
    None: saves_words.PARTY_DAMAGED,
}


def resume_party(context: Context, document: str) -> Transition | None:
    party = None if is_fork(document) else context.store.open_party(document)
    if party is None:
        return Push(Parties(context))
    return Push(Lobby(context, party), *([party_table(context, party)] if party.ready else []))


class Parties(Scene):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._pager = Pager()
        self.resume()

    def resume(self) -> None:
        store = self._context.store
        self._parties: dict[str, Party] = {}
        self._labels: list[str] = []
        for reading in store.parties():
            if reading.value:
                self._parties[reading.name] = reading.value
                self._labels.append(distinct_name(reading.value.name, self._labels))
            else:
                why, file = UNREADABLE[reading.obstacle], file_of(reading.name)
                self._context.tell(saves_words.unreadable_party(why, store.storage.path(file) and file))

    def _open(self, document: str) -> Transition | None:
        party = self._context.store.open_party(document)
        return Push(Lobby(self._context, party)) if party else None

    def _unused(self, text: str) -> str:
        name = parse_name(text)
        if any(party.name.casefold() == name.casefold() for party in self._parties.values()):
            raise Refused(party_words.NAME_TAKEN)
        return name

    def _found(self, name: str) -> Transition | None:
        request = self._context.request
        party = Party(
            name, rules=request.rules, chance=Chance() if request.seed is None else Chance(request.seed)
        )
        self._context.store.add_party(party)
        return Push(Lobby(self._context, party))

    def _new(self) -> Transition | None:
        suggestion = party_words.suggested_party(len(self._parties) + 1)
        return Push(Keyboard(party_words.NAME_PARTY, self._unused, self._found, suggestion))

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        body, foot = rows(
            chrome.in_the_room(ui, self._context, room.PARTY_NIGHT, menus.PARTY), REST, TOUCH + 4
        )
        across, pitch_height = (1, 100) if canvas.portrait else (2, 54)
        fitting = max(1, int((body.height - pitch_height - SHEET_EDGES) / ROW))
        down = max(1, min(fitting, -(-len(self._parties) // across)))
        sheet = rows(body, REST, pitch_height + SHEET_EDGES + ROW * down)[1]
        pitch, listing = rows(chrome.parchment(canvas, sheet), pitch_height, REST)
        canvas.text(party_words.PITCH, pitch, BODY.sized(19), INK, wrap=True)
        pages, new = columns(foot, 150, REST)
        documents = list(self._parties)
        for cell, index in zip(
            grid(listing, across, down),
            self._pager.show(ui, pages, len(documents), across * down),
            strict=False,
        ):
            party = self._parties[documents[index]]
            open_, note = partial(self._open, documents[index]), party_words.summary(party)
            widgets.button(ui, cell, Button(f"party_{index}", self._labels[index], open_, note, type=STRONG))
        if not documents:
            self._draw_seats(canvas, listing)
        widgets.buttons(
            ui,
            new if len(documents) > across * down else foot,
            [Button("new_party", party_words.NEW_PARTY, self._new, primary=True)],
        )

    @staticmethod
    def _draw_seats(canvas: Canvas, rect: FRect) -> None:
        """A die in each player's colour, while there are no parties to list."""
        cells = grid(within(rect, 480, ROW), len(SEATS))
        for cell, sides, colour in zip(cells, DICE.values(), SEATS.values(), strict=True):
            dice.draw_still(canvas, sides, sides, cell.center, min(cell.size) * 0.38, Resin(colour, INK))
