"""The moneylender and the fence, each in a frame with something to say."""

from math import sin
from typing import NamedTuple

from pygame import FRect

from sprites import art, furniture, panels
from sprites.canvas import LEFT, Canvas
from sprites.theme import BODY, CAPTION, INK, WINE
from ui.layout import REST, columns, inset, rows
from words import characters


class Speaker(NamedTuple):
    name: str
    sprite: str
    backdrop: str


LENDER = Speaker(characters.LENDER, "lender", "giants-backdrop")
STERN_LENDER = LENDER._replace(sprite="lender-stern")
FENCE = Speaker(characters.FENCE, "fence", "pickpocket-backdrop")


def draw_speaker(canvas: Canvas, rect: FRect, speaker: Speaker, line: str, time: float) -> None:
    """A character in a frame, with their words under them, or beside them in a wide box."""
    if rect.width > 1.5 * rect.height and rect.height < 215:
        picture, speech = columns(rect, min(rect.height * 1.05, rect.width * 0.45), REST)
    else:
        picture, speech = rows(rect, REST, min(100, rect.height * (0.42 if rect.width < 200 else 0.3)))
    window = inset(picture, furniture.RAIL - 2)
    # A low frame shows the head and shoulders instead of shrinking the whole figure.
    zoom = min(window.width / 280, max(window.height / 340, min(0.72, window.height / 200)))
    feet = max(window.bottom + 3, window.top + 340 * zoom)
    area = canvas.pixels(window)
    view = canvas.cache.get(
        (speaker.backdrop, area.size),
        lambda: art.cover(speaker.backdrop, area.size, zoom * canvas.scale, (area.width / 2, area.height)),
    )
    canvas.surface.blit(view, area)
    with canvas.clipped(window):
        canvas.sprite(speaker.sprite, (window.centerx, feet + 1.5 * sin(1.6 * time)), zoom)
    furniture.rail(canvas, picture)
    canvas.panel(speech, panels.NOTE)
    who, what = rows(inset(speech, 9, 6), 17, REST, gap=0)
    canvas.text(speaker.name, who, CAPTION.sized(15), WINE, LEFT)
    canvas.text(characters.quoted(line), what, BODY.sized(18), INK, LEFT, wrap=True)
