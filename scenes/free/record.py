"""The player's record."""

from pygame import FRect

from play.record import DICE, Tally
from rules.catalogue import GAMES
from scenes.common import chrome
from scenes.common.context import Context
from scenes.overlays.settings import cycled
from sprites.canvas import LEFT, RIGHT
from sprites.panels import Panel
from sprites.theme import BODY, CAPTION, INK, OAK, PINE, SEPIA, SMALL, STRONG, TOUCH, VELLUM, mixed
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, inset, rows
from ui.scene import Pop, Scene
from ui.widgets import Button
from words.common import labels
from words.common.numbers import amount, signed
from words.free import record as record_words
from words.games import GAME_WORDS


class RecordScreen(Scene):
    def __init__(self, context: Context) -> None:
        self._context, self._profile = context, context.profile
        self._panes = chrome.Panes()
        self._die = "d6"

    def draw(self, ui: Ui) -> None:
        aside = record_words.rounds_played(self._profile.record.rounds)
        body, foot = rows(chrome.screen(ui, self._context, record_words.TITLE, aside=aside), REST, TOUCH)
        panes = [
            chrome.Pane("totals", record_words.TOTALS, self._totals),
            chrome.Pane("seen", record_words.SEEN, self._seen),
            chrome.Pane("dice", record_words.DICE, self._dice),
        ]
        self._panes.draw(ui, body, panes)
        widgets.buttons(ui, foot, [Button("done", labels.DONE, Pop, primary=True)])

    def _totals(self, ui: Ui, rect: FRect) -> None:
        canvas = ui.canvas
        wide = rect.width > 2 * rect.height
        games, rest = (
            columns(rect, rect.width * 0.6, REST, gap=14)
            if wide
            else rows(rect, rect.height * 0.42, REST, gap=8)
        )
        lines = [record_words.GAME_HEADINGS]
        for game in GAMES:
            tally = self._profile.record.games.get(game, Tally())
            lines.append((GAME_WORDS[game].name, amount(tally.rounds), amount(tally.wins), signed(tally.net)))
        for line, (name, *values) in zip(grid(inset(games, 5, 0), 1, len(lines), gap=0), lines, strict=True):
            label, *cells = columns(line, REST, 52, 48, 56, gap=2)
            canvas.text(name, label, BODY, SEPIA, LEFT, wrap=True)
            for cell, value in zip(cells, values, strict=True):
                canvas.text(value, cell, STRONG if name else CAPTION, INK, RIGHT)
        chrome.figures(canvas, rest, record_words.totals(self._profile))

    def _seen(self, ui: Ui, rect: FRect) -> None:
        chrome.figures(
            ui.canvas, rect, record_words.sightings(self._profile), 2 if rect.width > rect.height else 1
        )

    def _turn(self, steps: int) -> None:
        self._die = cycled(list(DICE), self._die, steps)

    def _dice(self, ui: Ui, rect: FRect) -> None:
        canvas, sides = ui.canvas, DICE[self._die]
        counts = self._profile.record.faces.get(self._die, [0] * sides)
        head, plot, axis = rows(rect, TOUCH, REST, 16, gap=4)
        picker, key = columns(head, 140, REST)
        widgets.stepper(ui, picker, "die", self._die, self._turn, arrows=True)
        canvas.text(record_words.dice_legend(sum(counts)), key, SMALL, SEPIA, RIGHT, wrap=True)
        fair, top = sum(counts) / sides, max(1, *counts)
        labels = grid(axis, sides, gap=0)
        for face, (cell, count) in enumerate(zip(grid(plot, sides, gap=0), counts, strict=True), 1):
            pair = columns(inset(cell, cell.width * 0.1, 0), REST, REST, gap=0)
            for bar, value, colour in zip(pair, (count, fair), (PINE, mixed(VELLUM, OAK, 0.4)), strict=True):
                height = max(2, bar.height * value / top)
                canvas.panel(FRect(bar.x, bar.bottom - height, bar.width, height), Panel(colour, None, 2))
            if sides < 20 or face % 2 == 0:
                canvas.text(str(face), labels[face - 1].inflate(6, 0), CAPTION, INK)
