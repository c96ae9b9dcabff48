"""The saved parties, and starting a new one."""

from functools import partial

from pygame import FRect

from play.chance import Chance
from play.party.state import Party
from play.record import DICE
from play.typed import parse_name
from rules.machine import Refused
from scenes.common import chrome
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


def resume_party(context: Context, stem: str) -> Transition | None:
    party = context.store.open_party(stem)
    if party is None:
        return Push(Parties(context))
    return Push(Lobby(context, party), *([party_table(context, party)] if party.ready else []))


class Parties(Scene):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._pager = Pager()
        self.resume()

    def resume(self) -> None:
        self._parties = self._context.store.parties()

    def _open(self, stem: str) -> Transition | None:
        party = self._context.store.open_party(stem)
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
        sheet, foot = rows(chrome.screen(ui, self._context, menus.PARTY), REST, TOUCH + 4)
        inner = chrome.parchment(canvas, sheet)
        pitch, listing = rows(inner, 100 if canvas.portrait else 54, REST)
        canvas.text(party_words.PITCH, pitch, BODY.sized(19), INK, wrap=True)
        across, down = 1 if canvas.portrait else 2, max(1, int(listing.height / 64))
        pages, new = columns(foot, 150, REST)
        stems = list(self._parties)
        for cell, index in zip(
            grid(listing, across, down), self._pager.show(ui, pages, len(stems), across * down), strict=False
        ):
            party = self._parties[stems[index]]
            open_, note = partial(self._open, stems[index]), party_words.summary(party)
            widgets.button(ui, cell, Button(f"party_{index}", party.name, open_, note, type=STRONG))
        used = -(-len(stems) // across)
        if 2 * used < down:
            self._draw_seats(canvas, rows(listing, 1 + 64 * used, REST)[1])
        widgets.buttons(
            ui,
            new if len(stems) > across * down else foot,
            [Button("new_party", party_words.NEW_PARTY, self._new, primary=True)],
        )

    @staticmethod
    def _draw_seats(canvas: Canvas, rect: FRect) -> None:
        """A die in each player's colour, while there are few parties to list."""
        cells = grid(within(rect, 760, 280), *((3, 2) if canvas.portrait else (6, 1)))
        for cell, sides, colour in zip(cells, DICE.values(), SEATS.values(), strict=True):
            dice.draw_still(canvas, sides, sides, cell.center, min(cell.size) * 0.38, Resin(colour, INK))
