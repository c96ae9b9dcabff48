"""Tables standing in the room, each with a placard, and the player who walks up to one."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from scenes.common import gaming_table
from scenes.common.context import Context
from scenes.common.people import Mood, draw_person
from sprites import panels
from sprites.canvas import Canvas
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, around, columns, grid, inset, rows, within

PLACARD_WIDTH, PLACARD_HEIGHT, UPRIGHT_PLACARD_HEIGHT = 300, 106, 132
LOWEST_ROW, HIGHEST_ROW, UPRIGHT_ROOM = 112, 170, 270
TABLE_SHARE = 0.44
"""On an upright screen, a table takes this share of its row's width."""
STAND_HEIGHT = 210
ROOM_FOR_PLAYER, PLAYER_SHARE = 800, 0.17
PLAYER_SIZE = (210, 240)
UPRIGHT_PLAYER = 104
BARREL = 0.7
"""The barrel reaches this far below the player, as a share of the player's width."""


class Spot(NamedTuple):
    """A spot is the place of one table and its placard. The table's control covers both."""

    stand: FRect
    placard: FRect

    @property
    def whole(self) -> FRect:
        return self.stand.union(self.placard)


class Floor(NamedTuple):
    spots: list[Spot]
    player: FRect | None
    above: FRect
    """This is the part of the screen above the placards."""


def floor_plan(canvas: Canvas, rect: FRect, count: int) -> Floor:
    if canvas.portrait:
        height = max(LOWEST_ROW, min(HIGHEST_ROW, (rect.height - UPRIGHT_ROOM) / count))
        above, tables = rows(rect, REST, count * (height + 6) - 6)
        spots = []
        for row in grid(tables, 1, count):
            stand, placard = columns(row, min(row.width * TABLE_SHARE, 1.2 * row.height), REST, gap=2)
            spots.append(Spot(stand, within(placard, placard.width, UPRIGHT_PLACARD_HEIGHT)))
        side = UPRIGHT_PLAYER
        seat = FRect(above.x + 10, above.bottom - side * (1 + BARREL), side, side)
        return Floor(spots, seat if seat.top >= above.top else None, above)  # or a hat is in the header
    player, above = None, rows(rect, REST, PLACARD_HEIGHT)[0]
    if rect.width >= ROOM_FOR_PLAYER:
        column, rect = columns(rect, rect.width * PLAYER_SHARE, REST, gap=2)
        height = column.width * PLAYER_SIZE[1] / PLAYER_SIZE[0]
        player = FRect(column.x, column.bottom - height, column.width, height)
    spots, row = [], within(rect, PLACARD_WIDTH * count, rect.height)
    if player:
        row.right = rect.right  # clear of the hearth
    for column in grid(row, count, gap=10):
        stand, placard = rows(column, REST, PLACARD_HEIGHT, gap=0)
        spots.append(Spot(stand.clip(stand.move(0, max(0, stand.height - STAND_HEIGHT))), placard))
    return Floor(spots, player, above)


class Hall:
    def __init__(self, context: Context) -> None:
        self._context = context

    def offer(
        self, ui: Ui, spots: Sequence[Spot], tables: Sequence[tuple[Control, str]], host: str | None
    ) -> list[FRect]:
        """Draw the tables, each given as its control and its game.

        Return the box to write in on each placard.
        """
        canvas, boxes = ui.canvas, []
        free = [index for index, (control, _) in enumerate(tables) if control.action]
        hosted = free[(len(free) - 1) // 2] if free else None
        looks = [ui.offer(control) for control, _ in tables]
        for index, (spot, (control, game), look) in enumerate(zip(spots, tables, looks, strict=True)):
            view = gaming_table.table_view(spot.stand.move(0, -14 if canvas.portrait else 4))
            if control.action and (look.hovered or look.highlighted):
                canvas.picture("glow", around(view.at((0, -30)), 420 * view.zoom, 420 * view.zoom))
            gaming_table.draw_table(
                canvas,
                view,
                game,
                host=host if index == hosted else None,
                mood=Mood.WATCHING if any(each.hovered for each in looks) else Mood.IDLE,
                time=self._context.idle_time(ui),
                open_=index in free,
            )
            placard = spot.placard.move(0, look.shift)
            widgets.ring(canvas, placard, look)
            canvas.panel(placard, panels.NOTE if control.action else panels.PLAQUE)
            boxes.append(inset(placard, 8, 4).move(0, -1))
        return boxes

    def draw_player(self, ui: Ui, rect: FRect, who: str) -> None:
        """Draw the player's character in the foreground, leaning on a barrel."""
        zoom = rect.width / PLAYER_SIZE[0]
        at = (rect.centerx, rect.bottom - 26 * zoom)
        upright = ui.canvas.portrait
        with ui.canvas.clipped(
            ui.canvas.bounds if upright else FRect(0, 0, rect.right + 20, rect.bottom + 6)
        ):
            ui.canvas.sprite("barrel", at, zoom)
        draw_person(ui.canvas, who, Mood.IDLE, at, zoom * 0.92, self._context.idle_time(ui))
