"""A party's ledger, newest first, a line for each player's round."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from play.party.ledger import Action, Entry
from play.party.lines import LedgerLine, lines_of, without_secrets
from rules.odds import Task
from scenes.common import chrome
from scenes.common.incremental import IncrementalTask
from scenes.overlays.exported import hand_over
from scenes.overlays.menu import Menu, closing, confirm
from scenes.party.chat import copy_round
from scenes.party.details import Details, ink_for
from scenes.party.game_master import GameMaster
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.panels import Panel
from sprites.theme import BODY, CAPTION, INK, SEPIA, SMALL, STRONG, TOUCH, VELLUM, WINE
from ui import widgets
from ui.controls import Control, Ui
from ui.intents import Intent, Wheel
from ui.layout import REST, columns, grid, inset, rows
from ui.scene import Push, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.party import ledger as words
from words.party.spreadsheet import to_csv
from words.shell import gamepad

HEADING_HEIGHT = 18
TWO_COLUMNS = 760
ALIGNS = (LEFT, LEFT, LEFT, RIGHT, RIGHT)
SLICE = 0.012


def export_csv(gm: GameMaster) -> Transition:
    def export(separator: str) -> Transition:
        ledger = gm.context.store.parties.ledger(gm.party)
        data = to_csv(gm.party, ledger.all_rows(), separator)
        return hand_over(gm.context, gm.file_name("ledger.csv"), data, words.lacking(ledger.lacking))

    buttons = [
        Button("commas", words.COMMAS, closing(partial(export, ",")), primary=True),
        Button("semicolons", words.SEMICOLONS, closing(partial(export, ";"))),
    ]
    return Push(Menu(words.EXPORT, lambda: buttons, words.SEPARATOR_HINT))


class LedgerScreen(Scene):
    """Shows the ledger a page at a time, and reads only as far back as the page that is open."""

    def __init__(self, gm: GameMaster) -> None:
        self._gm, self._party = gm, gm.party
        self._names: dict[int | None, str] = {player.id: player.name for player in gm.party.now.players}
        self._ledger = gm.context.store.parties.ledger(gm.party)
        self._player = self._evening = 0
        """Each filter's place among its choices, of which the first is all."""
        self._per_page = 40
        self._secrets = False
        self._in_the_open = {p.id for p in gm.party.now.players if not (p.rival or gm.party.keeps_secrets)}
        self._filter(0, 0)

    @property
    def wheel(self) -> str:
        return gamepad.PAGE

    @property
    def lively(self) -> bool:
        return self._reading.answer is None

    def handle(self, intent: Intent) -> Transition | None:
        if isinstance(intent, Wheel):
            self._turn(-intent.steps)
        return super().handle(intent)

    def update(self, seconds: float) -> Transition | None:
        self._reading.work(SLICE)
        return None

    def _filter(self, players: int, evenings: int) -> None:
        self._player = (self._player + players) % (len(self._names) + 1)
        self._evening = (self._evening + evenings) % (self._party.evening + 1)
        rows_ = self._ledger.newest_first(self._evening or None)
        self._source: Iterator[LedgerLine] = lines_of(
            rows_ if self._secrets else without_secrets(rows_, self._in_the_open)
        )
        self._lines: list[LedgerLine | int] = []
        """A number heads the lines of that evening."""
        self._headed = 0
        self._first = 0
        self._reading = IncrementalTask(self._read())

    def _press_eye(self) -> Transition | None:
        if not self._secrets:
            return confirm("confirm_show", words.SHOW_SECRETS, self._toggle_secrets)
        self._toggle_secrets()
        return None

    def _toggle_secrets(self) -> None:
        self._secrets = not self._secrets
        self._filter(0, 0)

    def _read(self) -> Task[bool]:
        wanted = [None, *self._names][self._player]
        while len(self._lines) <= self._first + 2 * self._per_page and (line := next(self._source, None)):
            if wanted in (None, line.rows[0].player):
                self._add(line)
            yield
        if self._ledger.lacking:
            self._gm.context.tell(words.lacking(self._ledger.lacking))
        return True

    def _add(self, line: LedgerLine) -> None:
        evening = line.rows[-1].evening
        if evening != self._headed and self._party.evening > 1 and not self._evening:
            self._lines.append(evening)
        self._lines.append(line)
        self._headed = evening

    def _turn(self, pages: int) -> None:
        first = max(0, self._first + pages * self._per_page)
        if first < len(self._lines):
            self._first, self._reading = first, IncrementalTask(self._read())

    def _name(self, row: Entry) -> str:
        return self._names.get(row.player) or row.name or words.TABLE

    def draw(self, ui: Ui) -> None:
        canvas, party = ui.canvas, self._party
        body = chrome.screen(
            ui, self._gm.context, words.LEDGER, aside="" if canvas.portrait else words.TAP_A_LINE
        )
        sheet, foot = rows(body, REST, 2 * TOUCH + 6 if canvas.portrait else TOUCH)
        self._draw_lines(ui, chrome.parchment(canvas, sheet))
        if canvas.portrait:
            top, bottom = rows(foot, REST, REST)
            (player, pages), (evening, export) = columns(top, REST, 130), columns(bottom, REST, 130)
        else:
            player, evening, pages, export = columns(foot, REST, REST, 126, 104)
        player, eye = columns(player, REST, TOUCH)
        secrets = Button("secrets", words.SECRETS, self._press_eye, about=words.ABOUT_SECRETS)
        widgets.button(ui, eye, secrets._replace(picture="eye", chosen=self._secrets))
        name = [words.EVERYONE, *self._names.values()][self._player]
        widgets.stepper(ui, player, "player", name, lambda by: self._filter(by, 0), arrows=True)
        night = (
            words.evening(self._evening, party.evenings[self._evening - 1])
            if self._evening
            else words.EVERY_EVENING
        )
        widgets.stepper(ui, evening, "evening", night, lambda by: self._filter(0, by), arrows=True)
        widgets.stepper(ui, pages, "page", str(self._first // self._per_page + 1), self._turn, arrows=True)
        widgets.button(
            ui, export, Button("export", words.EXPORT, partial(export_csv, self._gm), primary=True)
        )

    def _draw_lines(self, ui: Ui, rect: FRect) -> None:
        # A line must be large enough to tap, which on a large screen takes fewer layout units.
        height = max(24, TOUCH * self._gm.context.screen.density / ui.canvas.scale + 0.1)
        blocks = grid(rect, 2 if rect.width >= TWO_COLUMNS else 1, gap=14)
        down = max(1, int((rect.height - HEADING_HEIGHT) / height))
        self._per_page = down * len(blocks)
        shown = enumerate(self._lines[self._first :][: self._per_page])
        for block in blocks:
            head, lines = rows(block, HEADING_HEIGHT, REST, gap=0)
            for cell, text, align in zip(
                _cells(head), words.headings(self._party.now.coin), ALIGNS, strict=True
            ):
                ui.canvas.text(text, cell, CAPTION, WINE, align)
            for cell, (index, line) in zip(grid(lines, 1, down, gap=0), shown, strict=False):
                if isinstance(line, int):
                    self._draw_evening(ui.canvas, cell, line)
                else:
                    self._draw_line(ui, cell, index, line)
        if not self._lines:
            ui.canvas.text(words.READING if self.lively else words.EMPTY, inset(rect, 0, 30), BODY, INK)

    def _draw_evening(self, canvas: Canvas, rect: FRect, number: int) -> None:
        text = words.evening(number, self._party.evenings[number - 1], long=True)
        canvas.text(text, inset(rect, 4, 1), STRONG.sized(16), WINE, LEFT)
        canvas.line([rect.bottomleft, rect.bottomright], WINE)

    def _draw_line(self, ui: Ui, rect: FRect, index: int, line: LedgerLine) -> None:
        canvas, coin, last = ui.canvas, self._party.now.coin, (line.live or line.rows)[-1]
        title = words.details_title(self._name(last), last.round)
        copy = partial(copy_round, self._gm, last.round, last.evening) if line.net is not None else None
        look = ui.offer(Control(f"line_{index}", rect, lambda: Push(Details(title, line, coin, copy))))
        if index % 2 == 0 or look.hovered:
            canvas.panel(rect, Panel(VELLUM, WINE if look.hovered else None, 3))
        widgets.ring(canvas, inset(rect, 3), look, 4)
        number, name, what, change, purse = _cells(rect)
        ink, gold = INK if line.live else SEPIA, line.change
        canvas.text(str(last.round), number, STRONG.sized(15), ink, LEFT, elide=True)
        canvas.text(self._name(last), name, STRONG.sized(15), ink, LEFT, elide=True)
        canvas.text(words.line(line), what, SMALL.sized(15), ink, LEFT, wrap=True, elide=True)
        if line.live and last.player is not None:
            if last.action is not Action.COIN and (gold or line.net is not None):
                colour = SEPIA if line.in_play else ink_for(gold)
                canvas.text(words.gold(gold, last, coin), change, STRONG.sized(15), colour, RIGHT, elide=True)
            canvas.text(
                words.gold(line.purse, last, coin, sign=False),
                purse,
                STRONG.sized(15),
                INK,
                RIGHT,
                elide=True,
            )


def _cells(rect: FRect) -> list[FRect]:
    return columns(inset(rect, 4, 1), 36, rect.width * 0.18, REST, 52, 54, gap=5)
