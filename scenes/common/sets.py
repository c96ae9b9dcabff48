"""The places where somebody has something to say: the door, the fence's corner, the hearth, the cellar."""

from enum import StrEnum
from typing import NamedTuple

from pygame import FRect

from scenes.common.room import View, paint_picture
from sprites import panels
from sprites.canvas import LEFT, Canvas, Point
from sprites.theme import BODY, CAPTION, INK, WINE
from ui.controls import Ui
from ui.layout import REST, columns, inset, rows, within
from words.common import characters

FIGURE_HEIGHT, TABLE_DEPTH = 400, 44
"""A view shows this much of the artwork above the table's edge, and this much below it."""
HEAD_AND_SHOULDERS, HEAD_TOP = 210, 340
SPEECH_WIDTH, SPEECH_HEIGHT, NARROW_SPEECH_HEIGHT = 460, 70, 88


class Set(StrEnum):
    DOOR = "set-door"
    ROAD = "set-road"
    CORNER = "set-corner"
    HEARTH = "set-hearth"
    CELLAR = "set-cellar"


class Shot(NamedTuple):
    view: View
    """The view's origin is the middle of the table's far edge."""
    picture: FRect
    speech: FRect


def shot_in(
    rect: FRect,
    width: float = 340,
    middle: float = 0,
    height: float = FIGURE_HEIGHT,
    depth: float = TABLE_DEPTH,
) -> Shot:
    """Fit this much of a set, centred on `middle`, into the box, with the speech under it or beside it."""
    if rect.width > 1.9 * rect.height and rect.height < 170:
        picture, speech = columns(rect, rect.width * 0.42, REST)
        zoom = min(picture.width / width, picture.height / HEAD_AND_SHOULDERS)
        edge = max(picture.bottom - TABLE_DEPTH * zoom, picture.top + HEAD_TOP * zoom)
    else:
        picture, speech = rows(rect, REST, SPEECH_HEIGHT if rect.width > 300 else NARROW_SPEECH_HEIGHT, gap=0)
        zoom = min(picture.width / width, picture.height / (height + depth))
        edge = picture.bottom - depth * zoom
    view = View((picture.centerx - middle * zoom, edge), zoom)
    return Shot(view, picture, within(speech, SPEECH_WIDTH, speech.height))


def draw_set(canvas: Canvas, set_: Set, view: View) -> None:
    """Cover the screen with the set's backdrop."""
    canvas.layer((set_, view), lambda: paint_picture(canvas, view, set_))


def draw_bust(canvas: Canvas, shot: Shot, sprite: str, at: Point = (0, 0)) -> None:
    """Draw a figure that is a single sprite, clipped at the table's edge."""
    foot = min(shot.view.origin[1], shot.picture.bottom + 6)
    with canvas.clipped(FRect(0, 0, canvas.bounds.width, foot)):
        canvas.sprite(sprite, shot.view.at((at[0], at[1] + 4)), shot.view.zoom)


def draw_speech(ui: Ui, rect: FRect, speaker: characters.Speaker, line: str) -> None:
    canvas = ui.canvas
    canvas.panel(rect, panels.NOTE)
    who, what = rows(inset(rect, 9, 5), 17, REST, gap=0)
    canvas.text(speaker.name, who, CAPTION.sized(15), WINE, LEFT)
    canvas.text(
        characters.quoted(line) if speaker.speaks else line, what, BODY.sized(18), INK, LEFT, wrap=True
    )
    ui.explain(rect, speaker.name, speaker.about)
