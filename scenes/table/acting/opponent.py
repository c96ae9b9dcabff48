"""Whoever sits across the table: the dealer, a boss or Quill."""

from itertools import cycle
from typing import NamedTuple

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
GUEST_SECONDS = 4.0
OF_THEIR_RULE = (Cue.ENTRANCE, Cue.RULE)
"""A boss who deals for a party has no rule, and so borrows the dealer's lines for these."""


class Figure(NamedTuple):
    who: str
    name: str
    mood: Mood


class Opponent:
    def __init__(self, who: str, night: int, name: str = "") -> None:
        self.who, self.name, self._night = who, name, night
        self._guest: Figure | None = None
        self.mood = Mood.IDLE
        self.speech = ""
        self.rect = FRect()
        self._left = 0.0
        self._everyday = 0
        self._to_preload = cycle(person_sprites(who))

    @property
    def hands(self) -> Point:
        return (self.rect.centerx, self.rect.bottom - furniture.RAIL - LEDGE)

    @property
    def in_view(self) -> Figure:
        return self._guest or Figure(self.who, self.name, self.mood)

    def recast(self, who: str, name: str) -> None:
        if (who, name) != (self.who, self.name):
            self.who, self.name, self._to_preload = who, name, cycle(person_sprites(who))
            self.react(Cue.ENTRANCE)

    def give_way(self, guest: Figure, speech: str) -> None:
        """Let a rival lean into the alcove to say something."""
        self._guest, self.speech, self._left = guest, speech, GUEST_SECONDS

    def react(self, cue: Cue) -> None:
        self.mood = MOODS[cue]
        self._everyday += cue in EVERYDAY
        if cue not in EVERYDAY or (self._everyday % 3 == 1 and not self.speech):
            voice = opponents.DEALER if self.name and cue in OF_THEIR_RULE else self.who
            self._guest, self.speech, self._left = None, opponents.line(voice, cue), SPEECH_SECONDS

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self._guest, self.speech = None, ""

    def paint_backdrop(self, canvas: Canvas) -> None:
        window, ledge = window_and_ledge(self.rect)
        paint_room(canvas, window, self._night)
        canvas.panel(ledge.inflate(6, 0), Panel(mixed(OAK, INK, 0.25), INK, 0))
        furniture.rail(canvas, self.rect)

    def preload(self, canvas: Canvas) -> None:
        """Scale one of the opponent's sprites before it is needed. Call it in idle frames."""
        canvas.image(next(self._to_preload), zoom_for(window_and_ledge(self.rect)[0]))
