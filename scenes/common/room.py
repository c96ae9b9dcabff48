"""The tavern's one room, as it is on each night and at dawn."""

from typing import NamedTuple

import pygame
from pygame import FRect

from sprites import art
from sprites.canvas import Canvas, Point
from sprites.theme import Colour

GLOOM = (22, 12, 20)
"""The edge of every picture in `art/room.svg` fades into this colour."""
UNSHADED, BEHIND_TABLES, DIMMED = (255, 255, 255), (208, 200, 216), (124, 112, 128)
RAISED = 56
FREE_NIGHT, PARTY_NIGHT = 2, 5
"""Free play and a party borrow the weather and the crowd of these nights of a run."""
WIDTH, HEIGHT = 1280, 720
HEART = (650, 290)
"""A view that cannot show the whole room keeps this point in sight."""
HEARTH, WINDOW = (390, 426), (679, 312)
UPRIGHT_WIDTH = 820
"""An upright screen shows this much of the room's width: the hearth, the window and the keeper."""
PATRON_ZOOM = 0.56
FIRE_FRAMES, FIRE_RATE = 4, 7
DAWN = 0
"""This is passed in place of a night's number for the room at dawn."""


class Hour(NamedTuple):
    window: str
    light: Colour
    crowd: tuple[str, ...]


PLACES = {
    "cat": (624, 310),
    "wizard": (716, 456),
    "gossip": (574, 462),
    "orc": (1196, 492),
    "dwarf": (1096, 488),
    "fiddler": (262, 466),
    "hound": (496, 476),
}
"""These are the places of the regulars, in drawing order from the back of the room to the front."""
HOURS = (
    Hour("dawn", (255, 240, 232), ("hound",)),
    Hour("1", (255, 255, 255), ("hound", "dwarf")),
    Hour("2", (255, 248, 240), ("hound", "dwarf", "fiddler", "cat")),
    Hour("3", (226, 228, 250), ("hound", "dwarf", "wizard", "cat")),
    Hour("4", (222, 238, 232), ("dwarf", "wizard", "orc", "fiddler")),
    Hour("5", (226, 226, 255), ("hound", "dwarf", "orc", "fiddler", "gossip")),
    Hour("6", (212, 196, 246), ("hound", "dwarf", "orc", "wizard", "gossip", "cat")),
    Hour("7", (255, 190, 180), tuple(PLACES)),
)


class View(NamedTuple):
    """A view says where a picture's origin is on the screen, and how large the picture is drawn."""

    origin: Point
    zoom: float

    def at(self, point: Point) -> Point:
        return (self.origin[0] + point[0] * self.zoom, self.origin[1] + point[1] * self.zoom)


def hour_of(night: int) -> Hour:
    """Return a night's weather, light and crowd. They repeat after the seventh night."""
    return HOURS[DAWN if night == DAWN else 1 + (night - 1) % (len(HOURS) - 1)]


def covering(rect: FRect, closer: float = 1) -> View:
    zoom = closer * max(rect.width / WIDTH, rect.height / HEIGHT)
    x = min(rect.left, max(rect.right - WIDTH * zoom, rect.centerx - HEART[0] * zoom))
    y = min(rect.top, max(rect.bottom - HEIGHT * zoom, rect.centery - HEART[1] * zoom))
    return View((x, y), zoom)


def whole_screen(canvas: Canvas, top: float = 0) -> View:
    """Return a view of the room for the whole screen.

    An upright one has the room at `top`, and floor below.
    """
    bounds = canvas.bounds
    if not canvas.portrait:
        return covering(bounds)
    zoom = bounds.width / UPRIGHT_WIDTH
    return View((bounds.centerx - (HEART[0] - 20) * zoom, top), zoom)


def paint_picture(canvas: Canvas, view: View, *names: str) -> None:
    """Fill the clip with opaque pictures that share an origin, and with gloom where they do not reach."""
    clip, zoom = canvas.surface.get_clip(), view.zoom
    canvas.surface.fill(GLOOM)
    for name in names:
        left, top, width, height = art.boxes()[name]
        if shown := canvas.pixels(FRect(view.at((left, top)), (width * zoom, height * zoom))).clip(clip):
            origin = (view.origin[0] * canvas.scale - shown.x, view.origin[1] * canvas.scale - shown.y)
            canvas.surface.blit(art.cover(name, shown.size, zoom * canvas.scale, origin), shown)


def paint_view(canvas: Canvas, view: View, night: int, shade: Colour = UNSHADED) -> None:
    """Paint the parts of the room that do not move, within the clip."""
    hour = hour_of(night)
    floor_shows = view.at((0, HEIGHT + 1))[1] * canvas.scale < canvas.surface.get_clip().bottom
    paint_picture(canvas, view, *(("room-floor", "room") if floor_shows else ("room",)))
    canvas.sprite(f"window-{hour.window}", view.at(WINDOW), view.zoom)
    for name, place in PLACES.items():
        if name in hour.crowd:
            canvas.sprite(f"patron-{name}", view.at(place), view.zoom * PATRON_ZOOM)
    light = [a * b // 255 for a, b in zip(hour.light, shade, strict=True)]
    if min(light) < 255:
        canvas.surface.fill(light, special_flags=pygame.BLEND_RGB_MULT)
    if night == DAWN:
        canvas.surface.fill((26, 18, 12), special_flags=pygame.BLEND_RGB_ADD)


def draw_fire(canvas: Canvas, at: Point, zoom: float, time: float) -> None:
    canvas.sprite(f"fire-{int(time * FIRE_RATE) % FIRE_FRAMES}", at, zoom)


def paint_room(canvas: Canvas, rect: FRect, night: int = 1) -> None:
    """Paint a still view of the room that covers a box. It is slow, so the caller should cache the result."""
    view = covering(rect, closer=1.4)
    with canvas.clipped(rect):
        paint_view(canvas, view, night)
        draw_fire(canvas, view.at(HEARTH), view.zoom, 0)


def draw_room(canvas: Canvas, night: int, time: float, top: float = 0, tables: bool = False) -> None:
    """Cover the screen with the room, its fire burning. Behind `tables` it stands higher and darker."""
    view, shade = whole_screen(canvas, top), UNSHADED
    if tables and not canvas.portrait:
        view, shade = View(view.at((0, -RAISED)), view.zoom), BEHIND_TABLES
    canvas.layer(("room", night, view), lambda: paint_view(canvas, view, night, shade))
    draw_fire(canvas, view.at(HEARTH), view.zoom, time)


def draw_dim_room(canvas: Canvas) -> None:
    """Cover the screen with the room as a background to something else."""

    def paint() -> None:
        view = covering(canvas.bounds)
        paint_picture(canvas, view, "room")
        canvas.sprite("window-1", view.at(WINDOW), view.zoom)
        draw_fire(canvas, view.at(HEARTH), view.zoom, 0)
        canvas.surface.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)

    canvas.layer("dim-room", paint)
