"""A party's seats along the felt, each with its player's name and stake."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from scenes.table.status import Seat
from sprites import furniture
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import CAPTION, EMBER, HEADING, INK, MINT, NIGHT, mixed
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, around, columns, grid, inset, rows, within
from ui.transition import Transition

WIDEST_SEAT, ROOM_FOR_A_PILE = 250, 100


class Seats(NamedTuple):
    seats: tuple[Seat, ...]
    lit: str
    """The name of the player whose seat is highlighted."""
    pick: Callable[[int], Transition | None]
    """This is called with a player's id when their seat is pressed."""

    def draw(self, ui: Ui, rect: FRect) -> None:
        for index, (cell, seat) in enumerate(
            zip(columns_for(rect, len(self.seats)), self.seats, strict=False)
        ):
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
    if seat.stake and rect.width >= ROOM_FOR_A_PILE:
        pile, words = columns(words, 38, REST, gap=0)
        furniture.pile(canvas, (pile.centerx, pile.centery + 8), min(seat.stake, 60), 0.55)
    name, figure = rows(words, 15, REST, gap=0)
    canvas.text(seat.name, name, CAPTION, ink, elide=True)
    canvas.text(seat.text, figure, HEADING.sized(21), ink, elide=True)
    if seat.connected is not None:
        badge = around((rect.right - 9, rect.y - 3), 19, 19)
        canvas.panel(
            badge, Panel(MINT if seat.connected else NIGHT, INK if seat.connected else EMBER, 9.5, 1.5)
        )
        canvas.picture("glyph-phone", inset(badge, 3), INK if seat.connected else EMBER)
        if not seat.connected:
            canvas.line([inset(badge, 3).bottomleft, inset(badge, 3).topright], EMBER, 1.5)
