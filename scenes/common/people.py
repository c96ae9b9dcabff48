"""The people across the table: a body, a head that breathes, and a face for each mood."""

import math
from enum import Enum

from pygame import FRect

from sprites import art
from sprites.canvas import Canvas, Point
from words.table.opponents import DEALER

WICK = (0, -50)
"""The sprite `round-flame` is drawn at this offset from the foot of `round-candle`."""
BREATH = 3.8
BLINK_EVERY, BLINK = 4.3, 0.14


class Mood(Enum):
    IDLE = "idle"
    PLEASED = "pleased"
    CROSS = "cross"
    WATCHING = "watching"
    GLUM = "glum"


_STOOP = {Mood.IDLE: 0, Mood.PLEASED: -2, Mood.CROSS: 3, Mood.WATCHING: 6, Mood.GLUM: 16}
"""In each mood the head sinks this far towards the table."""


def _known(who: str) -> str:
    return who if f"{who}-blink" in art.boxes() and f"{who}-head" in art.boxes() else DEALER


def _face(who: str, mood: Mood) -> str:
    """Return the sprite of a face in this mood, or the idle face if the person has no such sprite."""
    name = f"{who}-{mood.value}"
    return name if name in art.boxes() else f"{who}-idle"


def person_sprites(who: str) -> list[str]:
    who = _known(who)
    return [f"{who}-body", f"{who}-head", f"{who}-blink", *dict.fromkeys(_face(who, mood) for mood in Mood)]


def draw_person(
    canvas: Canvas, who: str, mood: Mood, at: Point, zoom: float, time: float = 0, pose: str = "body"
) -> None:
    """Draw a person with `at` as the middle of the table's edge. Draw the table first, as hands lie on it."""
    who = _known(who)
    sunk = (_STOOP[mood] + 1.3 * math.sin(time * math.tau / BREATH)) * zoom
    neck = (at[0], at[1] + round(sunk * canvas.scale) / canvas.scale)  # whole pixels, or the face would swim
    canvas.sprite(f"{who}-{pose}", at, zoom)
    canvas.sprite(f"{who}-head", neck, zoom)
    canvas.sprite(_face(who, mood), neck, zoom)
    if mood is Mood.IDLE and time % BLINK_EVERY > BLINK_EVERY - BLINK:
        canvas.sprite(f"{who}-blink", neck, zoom)


def draw_portrait(canvas: Canvas, rect: FRect, who: str, mood: Mood) -> None:
    """Draw the head alone, as large as fits in the box."""
    who = _known(who)
    head = FRect(art.boxes()[f"{who}-head"])
    zoom = min(rect.width / head.width, rect.height / head.height)
    at = (rect.centerx - head.centerx * zoom, rect.centery - head.centery * zoom)
    canvas.sprite(f"{who}-head", at, zoom)
    canvas.sprite(_face(who, mood), at, zoom)
