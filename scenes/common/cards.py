"""An illustrated card for a table, as game select and a run's nights offer them."""

from pygame import FRect, Surface

from scenes.table.catalogue import STAGES
from scenes.table.stage import Animation
from sounds.bank import SoundBank
from sprites import panels
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import INK
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, inset, rows

LOWEST_PICTURE = 48


def card(ui: Ui, rect: FRect, control: Control, game: str, sounds: SoundBank, words: float) -> FRect:
    """Draw the card and its picture. Returns the box for its words, about `words` high."""
    canvas = ui.canvas
    look = ui.offer(control)
    rect = rect.move(0, 2 if look.pressed else -3 if look.hovered else 0)
    widgets.ring(canvas, rect, look, 14)
    canvas.panel(rect, panels.SHEET)
    inner = inset(rect, 8).move(0, -2)
    if inner.height < words + 90 and inner.width > 1.4 * inner.height:
        picture, text = columns(inner, min(inner.height, inner.width * 0.36), REST, gap=8)
    elif inner.height < words + LOWEST_PICTURE:
        return inner
    else:
        picture, text = rows(inner, REST, words, gap=4)
    area = canvas.pixels(picture)
    image = canvas.cache.get(("card", game, area.size), lambda: _painted(canvas, picture, game, sounds))
    canvas.blit(image, area.topleft)
    canvas.panel(picture.inflate(2, 2), Panel(None, INK, 8, 2.5))
    return text


def _painted(canvas: Canvas, rect: FRect, game: str, sounds: SoundBank) -> Surface:
    stage = STAGES[game](Animation(sounds))
    stage.pose()
    stage.place(rect, width=340)
    area = canvas.pixels(rect).clip(canvas.surface.get_rect())
    behind = canvas.surface.subsurface(area).copy()
    stage.paint_backdrop(canvas)
    stage.draw(canvas, 0)
    picture = canvas.surface.subsurface(area).convert_alpha()
    canvas.surface.blit(behind, area)
    return panels.round_off(picture, 7 * canvas.scale)
