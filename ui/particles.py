"""Flying coins, sparks, rising words and the shake of the table."""

import random
from dataclasses import dataclass
from math import cos, pi, sin, tau

from sprites.canvas import Canvas, Point
from sprites.theme import Colour, Type
from ui.layout import around
from ui.motion import ease_out, smooth

MOST_WHEN_SLOW = 24
COIN_TURN = (1, 0.8, 0.45, 0.8)


@dataclass
class _Mote:
    sprite: str
    start: Point
    end: Point
    arc: float
    seconds: float
    age: float
    zoom: float
    fades: bool


@dataclass
class _Word:
    text: str
    at: Point
    type: Type
    colour: Colour
    seconds: float
    age: float = 0.0


class Particles:
    def __init__(self) -> None:
        self.calm = False
        """This is true with reduced motion, which turns off flying coins, bursts and shaking."""
        self._motes: list[_Mote] = []
        self._words: list[_Word] = []
        self._shake = 0.0

    @property
    def active(self) -> bool:
        return bool(self._motes or self._words or self._shake)

    @property
    def speaking(self) -> bool:
        return bool(self._words)

    def clear(self) -> None:
        self._motes, self._words, self._shake = [], [], 0.0

    def coins(self, start: Point, end: Point, count: int) -> None:
        for index in range(0 if self.calm else count):
            source = (start[0] + random.uniform(-14, 14), start[1] + random.uniform(-8, 8))
            delay = -0.3 * index / count
            self._motes.append(_Mote("coin", source, end, random.uniform(8, 50), 0.42, delay, 0.75, False))

    def burst(
        self, sprite: str, at: Point, count: int, reach: float, zoom: float = 0.8, seconds: float = 0
    ) -> None:
        """Scatter sprites from a point, all at once or as a fountain that lasts for `seconds`."""
        for index in range(0 if self.calm else count):
            angle, distance = random.uniform(0, tau), reach * random.uniform(0.35, 1)
            end = (at[0] + cos(angle) * distance, at[1] + sin(angle) * distance * 0.8 + reach * 0.2)
            flight, delay = random.uniform(0.45, 0.7) + reach / 600, seconds * index / count
            self._motes.append(_Mote(sprite, at, end, reach * 0.4, flight, -delay, zoom, True))

    def say(self, text: str, at: Point, type_: Type, colour: Colour, seconds: float = 1.1) -> None:
        self._words.append(_Word(text, at, type_, colour, seconds))

    def shake(self, strength: float) -> None:
        self._shake = 0.0 if self.calm else max(self._shake, strength)

    def update(self, seconds: float) -> None:
        things: list[_Mote | _Word] = [*self._motes, *self._words]
        for thing in things:
            thing.age += seconds
        self._motes = [mote for mote in self._motes if mote.age < mote.seconds]
        self._words = [word for word in self._words if word.age < word.seconds]
        self._shake = max(0.0, self._shake - 22 * seconds)

    @property
    def jolt(self) -> Point:
        """Return the offset by which the shake displaces loose things just now."""
        return (self._shake * sin(self._shake * 7), self._shake * cos(self._shake * 9) / 2)

    def draw(self, canvas: Canvas) -> None:
        for mote in self._motes if canvas.fine else self._motes[:MOST_WHEN_SLOW]:
            t = mote.age / mote.seconds
            if t >= 0:
                along = ease_out(t) if mote.fades else smooth(t)
                (x0, y0), (x1, y1) = mote.start, mote.end
                turn = COIN_TURN[int(mote.age * 20 + mote.arc) % 4] if mote.sprite == "coin" else 1
                alpha = min(1, 4 * (1 - t)) if mote.fades else 1
                at = (x0 + (x1 - x0) * along, y0 + (y1 - y0) * along - mote.arc * sin(pi * t))
                canvas.sprite(mote.sprite, at, mote.zoom, stretch=(turn, 1), alpha=alpha)
        for word in self._words:
            t = word.age / word.seconds
            at = (word.at[0] + self.jolt[0], word.at[1] - (0 if self.calm else 22 * ease_out(t)))
            box = around(
                at,
                min(0.64 * len(word.text) * word.type.size, canvas.bounds.width - 16),
                1.3 * word.type.size,
            )
            alpha = min(1, 12 * t, 5 * (1 - t))
            box.clamp_ip(canvas.bounds)
            canvas.text(word.text, box, word.type, word.colour, outlined=True, alpha=alpha)
