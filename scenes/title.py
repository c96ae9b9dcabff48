"""The title: a logo and the ways to play."""

import sys
from collections.abc import Callable
from enum import Enum, auto

from pygame import FRect

from play.profile import Mode
from scenes.common import chrome
from scenes.common.context import Context
from sprites import furniture
from sprites.canvas import Canvas
from sprites.theme import CREAM, FELTS, SMALL, TOUCH
from ui import widgets
from ui.controls import Ui
from ui.intents import Intent
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Quit, Scene
from ui.transition import Action, Transition
from ui.widgets import Button, glyph_button
from words import labels, menus
from words.games import CREDIT, GAME_WORDS


class Destination(Enum):
    RUN = auto()
    FREE = auto()
    PARTY = auto()
    RECORD = auto()
    SETTINGS = auto()


Opener = Callable[[Destination | Mode], Transition | None]
"""Goes to a destination, or back into a mode of play that was left."""


class Title(Scene):
    def __init__(self, context: Context, open_: Opener) -> None:
        self._context, self._open = context, open_

    def handle(self, intent: Intent) -> Transition | None:
        return None

    def _continue(self) -> Button | None:
        """Whatever was played last, if it is still going; otherwise anything else that is."""
        context, profile = self._context, self._context.profile
        notes = {}
        if run := profile.arcade.run:
            notes[Mode.RUN] = menus.the_run(run.night_number)
        if table := context.purse.table:
            notes[Mode.FREE] = GAME_WORDS[table].name
        if profile.last_party:
            notes[Mode.PARTY] = menus.THE_PARTY
        if not notes or context.request.practice:
            return None
        mode = profile.last_mode if profile.last_mode in notes else next(iter(notes))
        return Button("continue", menus.CONTINUE, self._go_to(mode), notes[mode], primary=True)

    def _go_to(self, destination: Destination | Mode) -> Action:
        return lambda: self._open(destination)

    def _menu(self) -> list[Button]:
        context, onward = self._context, self._continue()
        practice = context.request.practice
        return [
            *([onward] if onward else []),
            Button(
                "run",
                menus.RUN,
                self._go_to(Destination.RUN),
                menus.RUN_NOTE,
                primary=not onward and not practice,
            ),
            Button(
                "free_play",
                menus.FREE_PLAY,
                self._go_to(Destination.FREE),
                labels.PRACTICE_PURSE if context.practising else menus.FREE_PLAY_NOTE,
                primary=practice,
            ),
            Button("party", menus.PARTY, self._go_to(Destination.PARTY), menus.PARTY_NOTE),
        ]

    def _tools(self) -> list[Button]:
        context = self._context
        return [
            glyph_button("record", "book", self._go_to(Destination.RECORD)),
            glyph_button("settings", "settings", self._go_to(Destination.SETTINGS)),
            chrome.mute_button(context),
            chrome.fullscreen_button(context),
            *([] if sys.platform == "emscripten" else [glyph_button("quit", "close", Quit)]),
        ]

    def draw(self, ui: Ui) -> None:
        self.draw_page(ui)

    def draw_page(self, ui: Ui) -> FRect:
        """Returns the bare felt under the logo."""
        canvas, menu, tools = ui.canvas, self._menu(), self._tools()
        whole, tall = chrome.page(canvas), chrome.roomy(canvas)
        height = 62 if tall else 48
        if canvas.portrait:
            felt, side = rows(whole, REST, len(menu) * (height + 8) + TOUCH + 12, gap=12)
            side = inset(side, 22, 0)
        else:
            felt, side = columns(whole, REST, 280 if tall else 246, gap=16)
        logo, tray, credit = rows(inset(felt, 18), felt.height * 0.48, REST, 16, gap=0)
        canvas.layer(("title", len(menu)), lambda: self._draw_table(canvas, felt, logo, side))
        canvas.text(CREDIT, credit, SMALL, CREAM)
        *cells, foot = rows(
            within(side, side.width, len(menu) * (height + 8) + TOUCH), *[height] * len(menu), TOUCH, gap=8
        )
        for cell, spec in zip(cells, menu, strict=True):
            widgets.button(ui, cell, spec._replace(type=spec.type.sized(25)))
        for cell, spec in zip(grid(foot, len(tools), gap=5), tools, strict=True):
            widgets.button(ui, cell, spec)
        return tray

    def _draw_table(self, canvas: Canvas, felt: FRect, logo: FRect, side: FRect) -> None:
        furniture.planks(canvas)
        furniture.felt(canvas, felt, FELTS["green"])
        zoom = min(felt.width / 640, felt.height / 500)
        canvas.sprite("glow", logo.center, 3.4 * zoom, alpha=0.5)
        canvas.picture("logo", inset(logo, 6))
        if not canvas.portrait:
            furniture.pile(canvas, (felt.x + 62 * zoom, felt.y + 76 * zoom), 900, 1.1 * zoom)
        if not canvas.portrait and chrome.roomy(canvas):
            canvas.sprite("candle", (side.right - 64, side.top + 72), 0.66)
            canvas.sprite("glow", (side.right - 64, side.top + 22), 1.7)
            canvas.sprite("tankard", (side.x + 56, side.bottom - 38), 0.8, angle=-18)
            canvas.sprite("dagger", (side.x + 92, side.top + 42), 0.75, angle=14)
            furniture.pile(canvas, (side.right - 70, side.bottom - 34), 24, 1.2)
