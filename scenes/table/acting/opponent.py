"""Whoever sits across the table: the dealer, a boss or Quill."""

from itertools import cycle

from pygame import FRect

from scenes.common.people import Mood, person_sprites
from scenes.common.room import paint_room
from scenes.table.parts.portrait import LEDGE, window_and_ledge, zoom_for
from sprites import furniture
from sprites.canvas import Canvas, Point
from sprites.panels import Panel
from sprites.theme import INK, OAK, mixed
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
        window, ledge = window_and_ledge(self.rect)
        paint_room(canvas, window, self._night)
        canvas.panel(ledge.inflate(6, 0), Panel(mixed(OAK, INK, 0.25), INK, 0))
        furniture.rail(canvas, self.rect)

    def preload(self, canvas: Canvas) -> None:
        """Scale one of the opponent's sprites before it is needed. Call it in idle frames."""
        canvas.image(next(self._to_preload), zoom_for(window_and_ledge(self.rect)[0]))
