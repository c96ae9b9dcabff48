"""A party's seats along the felt, each with its player's name and stake."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from scenes.table.status import Seat
from sprites import furniture
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import CAPTION, HEADING, INK, NIGHT, mixed
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.transition import Transition

WIDEST_SEAT, ROOM_FOR_A_PILE = 190, 100


class Seats(NamedTuple):
    seats: tuple[Seat, ...]
    lit: str
    """The name of the player whose seat is highlighted."""
    pick: Callable[[int], Transition | None] | None
    """This is called with a player's id when their seat is pressed. If it is None, none can be."""

    def draw(self, ui: Ui, rect: FRect) -> None:
        count = max(1, len(self.seats))
        cells = grid(within(rect, WIDEST_SEAT * count, rect.height), count, gap=4)
        for index, (cell, seat) in enumerate(zip(cells, self.seats, strict=False)):
            if self.pick:
                look = ui.offer(Control(f"seat_{index}", cell, partial(self.pick, seat.id)))
                widgets.ring(ui.canvas, cell, look)
                cell = cell.move(0, look.shift / 2)
            _draw_seat(ui.canvas, cell, seat, lit=seat.name == self.lit)


def _draw_seat(canvas: Canvas, rect: FRect, seat: Seat, lit: bool) -> None:
    fill, ink = (seat.colour, INK) if lit else (mixed(NIGHT, seat.colour, 0.12), seat.colour)
    canvas.panel(rect, Panel(fill, INK if lit else seat.colour, 10, 2))
    words = inset(rect, 4, 3)
    if seat.stake and rect.width >= ROOM_FOR_A_PILE:
        pile, words = columns(words, 38, REST, gap=0)
        furniture.pile(canvas, (pile.centerx, pile.centery + 8), min(seat.stake, 60), 0.55)
    name, figure = rows(words, 15, REST, gap=0)
    canvas.text(seat.name, name, CAPTION, ink, elide=True)
    canvas.text(seat.text, figure, HEADING.sized(21), ink, elide=True)
