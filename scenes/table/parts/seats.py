"""A party on the felt: everyone's stake in their colour, and between rounds a summary of the last."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from scenes.table.acting.presenter import RoundPresenter
from scenes.table.layout import Layout
from scenes.table.status import Played, Seat, TableStatus
from sprites import furniture, panels
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.panels import Panel
from sprites.theme import BODY, CAPTION, CREAM, EMBER, GOLD, HEADING, INK, MINT, NIGHT, STRONG, mixed
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.patches import PatchedPicture
from ui.transition import Transition
from words.common.numbers import signed

WIDEST_SEAT, ROOM_FOR_A_PILE = 190, 100
TALLEST_LINE, TIGHTEST_LINE, ROOM_FOR_OUTCOMES = 40, 15, 520
Pick = Callable[[int], Transition | None]


def patch_seats(
    ui: Ui, picture: PatchedPicture, layout: Layout, presenter: RoundPresenter, pick: Pick | None
) -> None:
    status, band = presenter.status, layout.seats
    assert band is not None
    look = (status.seats, status.heading, pick is None)
    picture.patch(ui, "seats", band.inflate(8, 8), look, lambda: _draw_seats(ui, band, status, pick))
    if status.summary and presenter.round is None:
        summary = (status.summary, status.summary_title)
        picture.patch(
            ui, "summary", layout.tray, summary, lambda: _draw_summary(ui.canvas, layout.tray, status)
        )


def _draw_seats(ui: Ui, band: FRect, status: TableStatus, pick: Pick | None) -> None:
    count = max(1, len(status.seats))
    cells = grid(within(band, WIDEST_SEAT * count, band.height), count, gap=4)
    for index, (cell, seat) in enumerate(zip(cells, status.seats, strict=False)):
        if pick:
            look = ui.offer(Control(f"seat_{index}", cell, partial(pick, seat.id)))
            widgets.ring(ui.canvas, cell, look)
            cell = cell.move(0, look.shift / 2)
        _draw_seat(ui.canvas, cell, seat, lit=seat.name == status.heading)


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


def _draw_summary(canvas: Canvas, tray: FRect, status: TableStatus) -> None:
    count = len(status.summary) + 1
    rect = within(inset(tray, 4, 2), 640, TALLEST_LINE * count + 10)
    canvas.panel(rect, panels.SHADE._replace(opacity=190))
    titled = (rect.height - 6) / count >= TIGHTEST_LINE
    lines = grid(inset(rect, 8, 3 if titled else 1), 1, count if titled else count - 1, gap=0)
    if titled:
        canvas.text(status.summary_title, lines.pop(0), HEADING, GOLD, elide=True)
    for line, played in zip(lines, status.summary, strict=True):
        _draw_played(canvas, line, played)


def _draw_played(canvas: Canvas, rect: FRect, played: Played) -> None:
    wide = rect.width >= ROOM_FOR_OUTCOMES
    name, bet, rolled, net = columns(
        rect, rect.width * 0.24, rect.width * (0.14 if wide else 0.2), REST, 56, gap=4
    )
    canvas.text(played.name, name, STRONG.sized(20), played.colour, LEFT, elide=True)
    canvas.text(played.bet, bet, BODY, CREAM, LEFT, elide=True)
    if wide or rect.height >= 32:
        rolled, outcome = (
            columns(rolled, REST, rolled.width * 0.42) if wide else rows(rolled, REST, 14, gap=0)
        )
        canvas.text(played.outcome, outcome, BODY, CREAM, LEFT, elide=True)
    canvas.text(played.rolled, rolled, STRONG, CREAM, LEFT, elide=True)
    colour = MINT if played.net > 0 else EMBER if played.net else CREAM
    canvas.text(signed(played.net), net, STRONG.sized(20), colour, RIGHT, elide=True)
