"""The saved parties, and starting a new one."""

from functools import partial

from pygame import FRect

from cli.errors import BadInput
from cli.output import print_lines
from play.chance import Chance
from play.party.standing import MOST_PLAYERS, Standing, TableRules
from play.party.state import Party
from play.record import DICE
from play.typed import folded
from rules.machine import Refused
from saves.storage.names import file_of
from scenes.common import chrome, room
from scenes.common.context import Context
from scenes.overlays.backups import ask_for_file
from scenes.overlays.entry import Keyboard
from scenes.overlays.menu import notice
from scenes.party import files
from scenes.party.game_master import GameMaster
from scenes.party.hosting import open_invitation
from scenes.party.invite import InviteSheet
from scenes.party.lobby import Lobby
from scenes.party.table import party_table
from sprites import dice
from sprites.canvas import Canvas
from sprites.theme import BODY, INK, SEATS, STRONG, TOUCH, Resin
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, rows, within
from ui.scene import Push, Scene
from ui.transition import Transition
from ui.widgets import Button, Pager
from words.overlays import menus
from words.party import invite as invite_words
from words.party import lobby as words

ROW, SHEET_EDGES = 64, 26


def resume_party(context: Context, document: str) -> Transition | None:
    party = context.store.parties.open(document).value
    if party is None:
        return Push(Parties(context))
    gm = GameMaster(context, party)
    return Push(Lobby(gm), *([party_table(gm)] if party.ready else []), *files.warnings(gm))


def host_party(context: Context, document: str) -> list[Scene]:
    """The scenes that the `host` command opens on. It prints the links."""
    party = context.store.parties.open(document).value
    if party is None:
        return []
    gm = GameMaster(context, party)
    try:
        host = open_invitation(gm)
    except Refused as refused:
        raise BadInput(str(refused)) from None
    print_lines(*invite_words.links(host.link(master=False), host.link(master=True)))
    return [Lobby(gm), *([party_table(gm)] if party.ready else []), InviteSheet(gm, host)]


class Parties(Scene):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._pager = Pager()
        self.resume()

    def resume(self) -> None:
        self._parties = self._context.store.parties.listed()

    def _file(self, document: str) -> str | None:
        """None where the player has no files to look at."""
        return self._context.store.storage.path(file_of(document)) and file_of(document)

    def _open(self, document: str) -> Transition | None:
        reading = self._context.store.parties.open(document)
        if reading.value is None:
            return notice(
                words.UNREADABLE, words.unreadable(self._file(document), reading.fault or words.GONE)
            )
        gm = GameMaster(self._context, reading.value)
        return Push(Lobby(gm), *files.warnings(gm))

    def _found(self, name: str) -> Transition | None:
        request = self._context.request
        chance = Chance() if request.seed is None else Chance(request.seed)
        party = Party(name, Standing(rules=TableRules(request.rules)), chance=chance)
        self._context.store.add_party(party)
        return Push(Lobby(GameMaster(self._context, party)))

    def _new(self) -> Transition | None:
        check = partial(files.unused_name, self._context, "")
        suggestion = words.suggested_party(len(self._parties) + 1)
        return Push(Keyboard(words.NAME_PARTY, check, self._found, suggestion))

    def _button(self, index: int) -> Button:
        party = self._parties[index]
        file = self._file(party.document)
        if party.name is None:
            label, note = file or words.SAVED_PARTY, words.cannot_be_read(party.fault)
        else:
            twins = sum(folded(other.name or "") == folded(party.name) for other in self._parties) > 1
            label, note = party.name, words.summary(party.seated, party.rounds, file if twins else None)
        return Button(f"party_{index}", label, partial(self._open, party.document), note, type=STRONG)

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
        canvas.text(words.PITCH, pitch, BODY.sized(19), INK, wrap=True)
        pages, new = columns(foot, 150, REST)
        shown = self._pager.show(ui, pages, len(self._parties), across * down)
        for cell, index in zip(grid(listing, across, down), shown, strict=False):
            widgets.button(ui, cell, self._button(index))
        if not self._parties:
            self._draw_seats(canvas, listing)
        buttons = [
            Button("import", words.IMPORT, partial(ask_for_file, self._context)),
            Button("new_party", words.NEW_PARTY, self._new, primary=True),
        ]
        widgets.buttons(ui, new if len(self._parties) > across * down else foot, buttons)

    @staticmethod
    def _draw_seats(canvas: Canvas, rect: FRect) -> None:
        """A die in each player's colour, while there are no parties to list."""
        cells = grid(within(rect, 480, ROW), MOST_PLAYERS)
        for cell, sides, colour in zip(cells, DICE.values(), SEATS[:MOST_PLAYERS], strict=True):
            dice.draw_still(canvas, sides, sides, cell.center, min(cell.size) * 0.38, Resin(colour, INK))
