"""Finds room for the table's callouts, and draws a hint and the opponent's speech.

A callout lies on the cloth beside the dice where that is wide enough, and otherwise covers the opponent.
"""

from math import sin

from pygame import FRect

from scenes.table.acting.tray import TAG_HEIGHT, Tray
from scenes.table.coach import Hint
from scenes.table.layout import Layout
from scenes.table.parts.portrait import LEDGE
from sprites import furniture, panels
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import BODY, CAPTION, CREAM, GOLD, INK, PARCHMENT, SMALL, STRONG, TOUCH, WINE
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, inset, rows
from ui.widgets import Button
from words.common import characters
from words.table import labels as table_words

NARROWEST, WIDEST = 190, 250
NARROWEST_CORNER = 110
LETTER_WIDTH, LINE = 8.4, 20
ROOM_FOR_A_NAME = 150
SQUEEZE = 0.5
"""A hint's type shrinks to fit this share of the height that it would like."""


def cloth_beside(tray: Tray, right: bool = False) -> FRect | None:
    """Return the cloth to one side of the dice at rest, or above them if there are several hands."""
    width = min(WIDEST, tray.rect.width / 2 - 2.6 * tray.radius - 8)
    if width < NARROWEST or tray.fixed:
        return None
    bottom = tray.rect.bottom if tray.hands == 1 else tray.hand_centre(0)[1] - 1.2 * tray.radius
    x = tray.rect.right - width - 8 if right else tray.rect.x + 8
    return FRect(x, tray.rect.y + 8, width, bottom - tray.rect.y - 16)


def cloth_corner(tray: Tray) -> FRect | None:
    """Return the cloth beside the house's die and above the hands, which is free even on a phone."""
    left, top = tray.rect.centerx + 1.3 * tray.radius, tray.rect.y + 4
    corner = FRect(left, top, tray.rect.right - 4 - left, tray.hand_centre(0)[1] - 1.2 * tray.radius - top)
    return corner if NARROWEST_CORNER <= corner.width <= WIDEST else None


def room_for(layout: Layout, tray: Tray, height: float) -> FRect:
    cloth = cloth_beside(tray)
    return cloth if cloth and cloth.height >= height else inset(layout.alcove, 3)


def room_for_hint(layout: Layout, tray: Tray, hint: Hint) -> FRect:
    """Choose the cloth beside the dice if there is room, else above or below them, else the alcove.

    In a run the whole felt is in play, so a hint lies over the opponent and the stage.
    """
    if tray.fixed:
        people = inset(layout.alcove.union(layout.stage), 2)
        height = _height_of(hint.text, people.width)
        if layout.stage.y > layout.alcove.y:
            people.height -= TOUCH + 2 if hint.skip else 0
            height = max(height, layout.alcove.height - 4)
        return FRect(people.topleft, (people.width, height)).clip(people)
    rooms = [room for room in (cloth_beside(tray), *_cloth_across(tray)) if room]
    slips = [FRect(room.topleft, (room.width, _height_of(hint.text, room.width))) for room in rooms]
    fitting = (
        slip.clip(room)
        for slip, room in zip(slips, rooms, strict=True)
        if room.height >= SQUEEZE * slip.height
    )
    return next(fitting, inset(layout.alcove, 3))


def draw_hint(canvas: Canvas, slip: FRect, hint: Hint) -> None:
    canvas.panel(slip, Panel(PARCHMENT, GOLD, 9, 2.5))
    canvas.text(hint.text, inset(slip, 7, 5), STRONG.sized(18), INK, wrap=True)


def _height_of(text: str, width: float) -> float:
    return (len(text) * LETTER_WIDTH // (width - 20) + 2) * LINE + 12


def _cloth_across(tray: Tray) -> list[FRect]:
    """Return the bands of cloth that lie clear of every die's place, and of the tag under it."""
    taken = [(y - 1.3 * tray.radius, y + 1.3 * tray.radius + TAG_HEIGHT) for _, y in tray.places()]
    bands, top = [], tray.rect.top + 3
    for start, end in [*sorted(taken), (tray.rect.bottom - 3, 0)]:
        if start > top:
            bands.append(FRect(tray.rect.x + 4, top, tray.rect.width - 8, start - top))
        top = max(top, end)
    return bands


def offer_skip(ui: Ui, rect: FRect, hint: Hint) -> None:
    widgets.button(
        ui, rect, Button("skip_lesson", table_words.SKIP_LESSON, hint.skip, type=CAPTION.sized(15))
    )


def draw_pointer(canvas: Canvas, target: FRect, time: float) -> None:
    """Draw an arrow that bobs at a corner of the target, where it covers no words."""
    way = -1 if target.centery > canvas.bounds.centery else 1
    x, y = target.right - 14, (target.top if way < 0 else target.bottom) + way * (3 * abs(sin(4 * time)) - 10)
    canvas.panel(target.inflate(6, 6), Panel(None, GOLD, 12, 3))
    for grow, colour in ((3, INK), (0, GOLD)):
        tip, base = y - way * grow, y + way * (11 + grow / 2)
        canvas.polygon([(x, tip), (x - 10 - grow * 1.3, base), (x + 10 + grow * 1.3, base)], colour)


def draw_speech(canvas: Canvas, layout: Layout, tray: Tray, speech: str) -> None:
    """Draw a bubble on the cloth, or a caption in the alcove if the cloth is narrow or has a summary."""
    if cloth := None if layout.seats else cloth_beside(tray):
        height = (len(speech) * LETTER_WIDTH // (cloth.width - 20) + 1) * LINE + 16
        bubble = FRect(cloth.topleft, (cloth.width, min(height, cloth.height)))
        x, y = bubble.x + 2, bubble.y + 18
        canvas.panel(bubble, Panel(CREAM, INK, 12, 1.8))
        canvas.polygon([(x, y - 9), (x - 24, y + 6), (x, y + 9)], INK)
        canvas.polygon([(x + 1, y - 7), (x - 19, y + 5), (x + 1, y + 7)], CREAM)
        canvas.text(speech, inset(bubble, 9, 4), BODY.sized(18), WINE, wrap=True, alpha=1)
    else:
        window = inset(layout.alcove, furniture.RAIL - 4)
        caption = rows(window, REST, min(TOUCH + 4, window.height * 0.55))[1]
        if layout.seats and window.height >= ROOM_FOR_A_NAME:  # a party needs to see who speaks
            caption = rows(window, REST, 2 * LINE - 4, LEDGE + 1, gap=0)[1]
        canvas.panel(caption, panels.NOTE)
        canvas.text(characters.quoted(speech), inset(caption, 4, 2), SMALL, WINE, wrap=True, alpha=1)
