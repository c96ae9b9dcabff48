"""Slips that come and go: a hint, the odds helper, the opponent's words and the receipt.

They lie on the cloth beside the dice where it is wide enough, and otherwise cover the opponent.
"""

from math import sin

from pygame import FRect

from scenes.table.coach import Hint
from scenes.table.layout import Layout
from scenes.table.tray import Tray
from sprites import furniture, panels
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import BODY, CAPTION, CREAM, GOLD, INK, PARCHMENT, SMALL, STRONG, TOUCH, WINE
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, inset, rows
from ui.widgets import Button
from words import characters
from words import table as table_words

NARROWEST, WIDEST = 190, 250
LETTER_WIDTH, LINE = 8.4, 20


def cloth_beside(tray: Tray, right: bool = False) -> FRect | None:
    """Room to one side of the dice at rest, above them if there are several hands."""
    width = min(WIDEST, tray.rect.width / 2 - 2.6 * tray.radius - 8)
    if width < NARROWEST:
        return None
    bottom = tray.rect.bottom if tray.hands == 1 else tray.hand_centre(0)[1] - 1.2 * tray.radius
    x = tray.rect.right - width - 8 if right else tray.rect.x + 8
    return FRect(x, tray.rect.y + 8, width, bottom - tray.rect.y - 16)


def room_for(layout: Layout, tray: Tray, height: float) -> FRect:
    cloth = cloth_beside(tray)
    return cloth if cloth and cloth.height >= height else inset(layout.alcove, 3)


def draw_hint(canvas: Canvas, room: FRect, hint: Hint, filling: bool) -> None:
    words = (len(hint.text) * LETTER_WIDTH // (room.width - 20) + 2) * LINE
    slip = room if filling else FRect(room.topleft, (room.width, min(room.height, words + 12)))
    canvas.panel(slip, Panel(PARCHMENT, GOLD, 9, 2.5))
    canvas.text(hint.text, inset(slip, 7, 5), STRONG.sized(18), INK, wrap=True)


def offer_skip(ui: Ui, rect: FRect, hint: Hint) -> None:
    widgets.button(
        ui, rect, Button("skip_lesson", table_words.SKIP_LESSON, hint.skip, type=CAPTION.sized(15))
    )


def draw_pointer(canvas: Canvas, target: FRect, time: float) -> None:
    """An arrow that bobs at the target's edge, on the side of the screen's middle."""
    way = -1 if target.centery > canvas.bounds.centery else 1
    x, y = target.centerx, (target.top if way < 0 else target.bottom) + way * (1 + 3 * abs(sin(4 * time)))
    canvas.panel(target.inflate(6, 6), Panel(None, GOLD, 12, 3))
    for grow, colour in ((3, INK), (0, GOLD)):
        tip, base = y - way * grow, y + way * (11 + grow / 2)
        canvas.polygon([(x, tip), (x - 10 - grow * 1.3, base), (x + 10 + grow * 1.3, base)], colour)


def draw_speech(canvas: Canvas, layout: Layout, tray: Tray, speech: str) -> None:
    if (cloth := cloth_beside(tray)) and not tray.scattered:
        height = (len(speech) * LETTER_WIDTH // (cloth.width - 20) + 1) * LINE + 16
        bubble = FRect(cloth.topleft, (cloth.width, min(height, cloth.height)))
        x, y = bubble.x + 2, bubble.y + 18
        canvas.panel(bubble, Panel(CREAM, INK, 12, 1.8))
        canvas.polygon([(x, y - 9), (x - 24, y + 6), (x, y + 9)], INK)
        canvas.polygon([(x + 1, y - 7), (x - 19, y + 5), (x + 1, y + 7)], CREAM)
        canvas.text(speech, inset(bubble, 9, 4), BODY.sized(18), WINE, wrap=True, alpha=1)
    elif not cloth:
        window = inset(layout.alcove, furniture.RAIL - 4)
        caption = rows(window, REST, min(TOUCH + 4, window.height * 0.55))[1]
        canvas.panel(caption, panels.NOTE)
        canvas.text(characters.quoted(speech), inset(caption, 4, 2), SMALL, WINE, wrap=True, alpha=1)
