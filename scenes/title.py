"""The title: a logo, the ways to play, and dice to toss about."""

import random
import sys

from pygame import FRect, Vector2

from play.profile import Mode
from rules.machine import Die
from scenes import chrome
from scenes.free import free_table
from scenes.overlays.settings import SettingsSheet
from scenes.party.parties import Parties, resume_party
from scenes.record import RecordScreen
from scenes.run.flow import run_scene
from scenes.run.start import RunStart
from scenes.select import Select
from scenes.table.grip import Grip
from scenes.table.tray import Piece, Place, Tray
from scenes.tavern import Tavern
from sprites import furniture
from sprites.canvas import Canvas, Point
from sprites.theme import CREAM, DICE_SETS, FELTS, HOUSE_DICE, SMALL, TOUCH, Resin
from ui import widgets
from ui.controls import Ui
from ui.intents import Drag, Intent, Press, Release
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Go, Push, Quit, Scene
from ui.widgets import Button
from words.games import CREDIT, GAME_WORDS

DICE = (20, 6, 12, 4, 10, 8)
RESINS = (HOUSE_DICE, *DICE_SETS.values(), HOUSE_DICE)


class Title(Scene):
    def __init__(self, tavern: Tavern) -> None:
        self._tavern = tavern
        self.tray = Tray(tavern.sounds, depth=5)
        self._grip = Grip(self.tray, tavern.sounds)
        self._drawn = False

    @property
    def lively(self) -> bool:
        return self.tray.rolling or self._grip.active

    def handle(self, intent: Intent) -> Go:
        match intent:
            case Press(at):
                lying = [piece for piece in self.tray.pieces if piece.place is Place.LOOSE]
                if piece := self.tray.under(at, lying):
                    self._grip.press(at, [piece])
            case Drag(at):
                self._grip.drag(at)
            case Release(at) if throw := self._grip.release(at):
                self._toss(*throw)
        return None

    def update(self, seconds: float) -> Go:
        if self._drawn and not self.tray.pieces:
            self.tray.deal(Die(sides, index) for index, sides in enumerate(DICE))
            for index, piece in enumerate(self.tray.pieces):
                piece.at = Vector2(0.15 + 0.14 * index, 0.9 - 0.3 * (index % 2))
            self._toss(self.tray.pieces, (0, -1))
        self._grip.update(seconds)
        self.tray.update(seconds)
        return None

    def _toss(self, pieces: list[Piece], flick: Point | None) -> None:
        for piece in pieces:
            piece.face = random.randint(1, piece.die.sides)
        self.tray.launch(pieces, flick)

    def _continue(self) -> Button | None:
        """Whatever was played last, if it is still going; otherwise anything else that is."""
        tavern, profile = self._tavern, self._tavern.profile
        notes = {}
        if run := profile.arcade.run:
            notes[Mode.RUN] = f"The run, night {run.night_number}"
        if table := tavern.purse.table:
            notes[Mode.FREE] = GAME_WORDS[table].name
        if profile.last_party:
            notes[Mode.PARTY] = "The party"
        if not notes or tavern.request.practice:
            return None
        mode = profile.last_mode if profile.last_mode in notes else next(iter(notes))
        return Button("Continue", lambda: self._resume(mode), notes[mode], primary=True)

    def _resume(self, mode: Mode) -> Go:
        tavern = self._tavern
        if mode is Mode.RUN:
            return Push(run_scene(tavern))
        if mode is Mode.PARTY:
            return resume_party(tavern, tavern.profile.last_party)
        return Push(Select(tavern), free_table(tavern, tavern.purse.table or "giants"))

    def _menu(self) -> list[Button]:
        tavern, onward = self._tavern, self._continue()
        practice = tavern.request.practice
        return [
            *([onward] if onward else []),
            Button(
                "Seven Nights",
                lambda: Push(RunStart(tavern)),
                "Pay the debt, or fall",
                not onward and not practice,
            ),
            Button(
                "Free play",
                lambda: Push(Select(tavern)),
                "Practice purse" if tavern.practising else "Any table, any bet",
                practice,
            ),
            Button("Party table", lambda: Push(Parties(tavern)), "For game masters"),
        ]

    def _tools(self) -> list[Button]:
        tavern = self._tavern
        return [
            Button("Record", lambda: Push(RecordScreen(tavern)), glyph="book"),
            Button("Settings", lambda: Push(SettingsSheet(tavern)), glyph="settings"),
            chrome.mute_button(tavern),
            chrome.fullscreen_button(tavern),
            *([] if sys.platform == "emscripten" else [Button("Quit", Quit, glyph="close")]),
        ]

    def draw(self, ui: Ui) -> None:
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
        self.tray.rect, self._drawn = tray, True
        self._grip.draw(canvas)
        self.tray.draw(canvas, self._resin, 0)

    @staticmethod
    def _resin(die: Die) -> Resin:
        return RESINS[die.hand]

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
