"""A party's seats along the felt, each with its player's name and stake."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from scenes.common.people import Mood, draw_portrait
from scenes.table.status import Seat
from sprites import furniture
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import CAPTION, EMBER, HEADING, INK, MINT, NIGHT, PARCHMENT, TOUCH, mixed
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, around, columns, grid, inset, rows, within
from ui.transition import Transition

WIDEST_SEAT, ROOM_FOR_A_PILE = 250, 100
ROOM_FOR_A_FACE, LETTER_WIDTH = 72, 5.8


class Seats(NamedTuple):
    seats: tuple[Seat, ...]
    lit: str
    """The name of the player whose seat is highlighted."""
    pick: Callable[[int], Transition | None]
    """This is called with a player's id when their seat is pressed."""

    def draw(self, ui: Ui, rect: FRect) -> None:
        count = len(self.seats)
        cells = columns_for(rect, count) if rect.height < 2 * TOUCH else grid(rect, ceil(count / 2), 2, gap=4)
        for index, (cell, seat) in enumerate(zip(cells, self.seats, strict=False)):
            look = ui.offer(Control(f"seat_{index}", cell, partial(self.pick, seat.id)))
            widgets.ring(ui.canvas, cell, look)
            _draw_seat(ui.canvas, cell.move(0, look.shift / 2), seat, lit=seat.name == self.lit)


def columns_for(rect: FRect, players: int) -> list[FRect]:
    """A column of the box for each player. Their seats and their lanes line up."""
    count = max(1, players)
    return grid(within(rect, WIDEST_SEAT * count, rect.height), count, gap=4)


def _draw_seat(canvas: Canvas, rect: FRect, seat: Seat, lit: bool) -> None:
    fill, ink = (seat.colour, INK) if lit else (mixed(NIGHT, seat.colour, 0.12), seat.colour)
    canvas.panel(rect, Panel(fill, INK if lit else seat.colour, 10, 2))
    words = inset(rect, 4, 3)
    if seat.portrait and rect.width >= ROOM_FOR_A_FACE:
        face, words = columns(words, min(38, rect.width * 0.32), REST, gap=0)
        draw_portrait(canvas, face, seat.portrait, Mood.IDLE)
    elif seat.stake and rect.width >= ROOM_FOR_A_PILE:
        pile, words = columns(words, 38, REST, gap=0)
        furniture.pile(canvas, (pile.centerx, pile.centery + 8), min(seat.stake, 60), 0.55)
    name, figure = rows(words, 15, REST, gap=0)
    canvas.text(seat.name, name, CAPTION, ink, elide=True)
    canvas.text(seat.text, figure, HEADING.sized(21), ink, elide=True)
    if seat.tags:
        _draw_tags(canvas, rect, seat)
    if seat.connected is not None:
        badge = around((rect.right - 9, rect.y - 3), 19, 19)
        canvas.panel(
            badge, Panel(MINT if seat.connected else NIGHT, INK if seat.connected else EMBER, 9.5, 1.5)
        )
        canvas.picture("glyph-phone", inset(badge, 3), INK if seat.connected else EMBER)
        if not seat.connected:
            canvas.line([inset(badge, 3).bottomleft, inset(badge, 3).topright], EMBER, 1.5)


def _draw_tags(canvas: Canvas, rect: FRect, seat: Seat) -> None:
    """They go on a tab that stands on the seat's top edge, beside the phone's badge."""
    room = rect.width - (0 if seat.connected is None else 18)
    texts = [" · ".join(seat.tags[:count]) for count in range(len(seat.tags), 0, -1)]
    text = next((each for each in texts if LETTER_WIDTH * len(each) + 6 <= room), texts[-1])
    tab = FRect(rect.x, rect.y - 11, min(room, LETTER_WIDTH * len(text) + 12), 15)
    canvas.panel(tab, Panel(PARCHMENT, INK, 5, 1))
    canvas.text(text, inset(tab, 2, 0), CAPTION, INK, elide=True, alpha=1)
