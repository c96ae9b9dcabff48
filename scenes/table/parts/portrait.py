"""The opponent in their alcove, with a name plate and whatever they have taken from the player."""

from typing import NamedTuple

from pygame import FRect

from scenes.common.people import Mood, draw_person
from sprites import furniture
from sprites.panels import Panel
from sprites.theme import BRASS, CAPTION, INK
from ui.controls import Ui
from ui.layout import REST, grid, inset, rows, within
from words.table import opponents

LEDGE = 18
BUST = (215, 245)
"""The width and height of a person that are always in view, in the artwork's units."""
FACE = 150
"""The height of the middle of a face above the table. A low window is centred there, not on the hat."""


def window_and_ledge(alcove: FRect) -> list[FRect]:
    return rows(inset(alcove, furniture.RAIL - 2), REST, LEDGE, gap=0)


def zoom_for(window: FRect) -> float:
    return min(window.width / BUST[0], max(window.height / BUST[1], 0.44))


class Portrait(NamedTuple):
    who: str
    name: str
    """It is empty for someone who goes by their own name."""
    mood: Mood
    seized: tuple[str, ...]
    time: float

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas, (who, name, mood, seized, time), (window, ledge) = ui.canvas, self, window_and_ledge(rect)
        if not name:
            ui.explain(rect, opponents.name(who), opponents.about(who))
        zoom = zoom_for(window)
        with canvas.clipped(window.union(ledge)):
            feet = window.bottom if window.height >= BUST[1] * zoom - 1 else window.centery + FACE * zoom
            with canvas.clipped(window if feet > window.bottom else rect):
                draw_person(canvas, who, mood, (window.centerx, feet), zoom, time)
            side = min(34, window.height / 3)
            hoard = FRect(window.x + 2, window.bottom - side + 6, side * 0.7 * len(seized) or 1, side)
            for cell, sprite in zip(grid(hoard, len(seized) or 1, gap=-0.3 * side), seized, strict=False):
                canvas.picture(sprite, cell)
            plate = within(ledge, 130, LEDGE - 2).move(0, 1)
            canvas.panel(plate, Panel(BRASS, INK, 4, 1))
            canvas.text(name or opponents.name(who), inset(plate, 2, 0), CAPTION, INK, elide=bool(name))
