"""Whoever sits across the table: the dealer, a boss or Quill."""

from itertools import cycle

from pygame import FRect

from scenes.common.people import Mood, draw_person, person_sprites
from scenes.common.room import paint_room
from sprites import furniture
from sprites.canvas import Canvas, Point
from sprites.panels import Panel
from sprites.theme import BRASS, CAPTION, INK, OAK, mixed
from ui.controls import Ui
from ui.layout import REST, grid, inset, rows, within
from words.table import opponents
from words.table.opponents import Cue

MOODS = {
    Cue.ENTRANCE: Mood.PLEASED,
    Cue.PLAYER_WON: Mood.CROSS,
    Cue.BIG_WIN: Mood.CROSS,
    Cue.PLAYER_LOST: Mood.PLEASED,
    Cue.SLEIGHT: Mood.WATCHING,
    Cue.UNSEEN: Mood.IDLE,
    Cue.CAUGHT: Mood.CROSS,
    Cue.RULE: Mood.PLEASED,
    Cue.LAST_ROUND: Mood.PLEASED,
}
EVERYDAY = (Cue.PLAYER_WON, Cue.PLAYER_LOST, Cue.SLEIGHT)
"""These common cues always change the opponent's face, but only every third one gets a remark."""
SPEECH_SECONDS = 3.2
LEDGE = 18
BUST = (215, 245)
"""This width and height of the opponent are always in view, in the artwork's units."""
FACE = 150
"""The middle of a face is this far above the table. A low window is centred on it, and cuts off the hat."""


def _zoom(window: FRect) -> float:
    return min(window.width / BUST[0], max(window.height / BUST[1], 0.44))


class Opponent:
    def __init__(self, who: str, night: int) -> None:
        self.who, self._night = who, night
        self.mood = Mood.IDLE
        self.speech = ""
        self.rect = FRect()
        self._left = 0.0
        self._everyday = 0
        self._to_preload = cycle(person_sprites(who))

    @property
    def hands(self) -> Point:
        return (self.rect.centerx, self.rect.bottom - furniture.RAIL - LEDGE)

    def react(self, cue: Cue) -> None:
        self.mood = MOODS[cue]
        self._everyday += cue in EVERYDAY
        if cue not in EVERYDAY or (self._everyday % 3 == 1 and not self.speech):
            self.speech, self._left = opponents.line(self.who, cue), SPEECH_SECONDS

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self.speech = ""

    def paint_backdrop(self, canvas: Canvas) -> None:
        window, ledge = self._parts()
        paint_room(canvas, window, self._night)
        canvas.panel(ledge.inflate(6, 0), Panel(mixed(OAK, INK, 0.25), INK, 0))
        furniture.rail(canvas, self.rect)

    def preload(self, canvas: Canvas) -> None:
        """Scale one of the opponent's sprites before it is needed. Call it in idle frames."""
        canvas.image(next(self._to_preload), _zoom(self._parts()[0]))

    def draw(self, ui: Ui, time: float, seized: tuple[str, ...]) -> None:
        canvas, (window, ledge) = ui.canvas, self._parts()
        ui.explain(self.rect, opponents.name(self.who), opponents.about(self.who))
        zoom = _zoom(window)
        with canvas.clipped(window.union(ledge)):
            feet = window.bottom if window.height >= BUST[1] * zoom - 1 else window.centery + FACE * zoom
            with canvas.clipped(window if feet > window.bottom else self.rect):
                draw_person(canvas, self.who, self.mood, (window.centerx, feet), zoom, time)
            side = min(34, window.height / 3)
            hoard = FRect(window.x + 2, window.bottom - side + 6, side * 0.7 * len(seized) or 1, side)
            for cell, sprite in zip(grid(hoard, len(seized) or 1, gap=-0.3 * side), seized, strict=False):
                canvas.picture(sprite, cell)
            plate = within(ledge, 130, LEDGE - 2).move(0, 1)
            canvas.panel(plate, Panel(BRASS, INK, 4, 1))
            canvas.text(opponents.name(self.who), inset(plate, 2, 0), CAPTION, INK)

    def _parts(self) -> list[FRect]:
        return rows(inset(self.rect, furniture.RAIL - 2), REST, LEDGE, gap=0)
