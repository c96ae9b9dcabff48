"""A table as it stands in the room, with its game's little theatre on it."""

from pygame import FRect

from rules.catalogue import GAMES
from scenes.common.people import Mood, draw_person
from scenes.common.room import GLOOM, View
from sprites import dice, furniture
from sprites.canvas import Canvas
from sprites.theme import DICE_SETS, HOUSE_DICE
from ui.layout import around

WIDTH, ABOVE, BELOW = 360, 190, 78
"""A table and its host need this much space, measured from the far edge of the cloth."""
OPENING = FRect(-76, -122, 152, 112)
THEATRE_ALONE, THEATRE_ASIDE = (0, 14), (-70, 18)
HOST, HOST_ZOOM = (84, -8), 0.88
HOUSE_DIE, OWN_DICE = (44, 38), {5: (78, 34), 3: (106, 26)}
DIE_RADIUS = 13
COINS = (-116, 30)


def table_view(rect: FRect, largest: float = 0.8) -> View:
    """Return the view that stands a table on the bottom edge of a box."""
    zoom = min(largest, rect.width / WIDTH, rect.height / (ABOVE + BELOW))
    return View((rect.centerx, rect.bottom - BELOW * zoom), zoom)


def draw_table(
    canvas: Canvas,
    view: View,
    game: str,
    *,
    host: str | None = None,
    mood: Mood = Mood.IDLE,
    time: float = 0,
    open_: bool = True,
) -> None:
    """Draw a table with its game's theatre. One that is not `open_` has a dark theatre and a bare cloth."""
    canvas.sprite(f"table-{game}", view.origin, view.zoom)
    if host:
        draw_person(canvas, host, mood, view.at(HOST), view.zoom * HOST_ZOOM, time)
    theatre = View(view.at(THEATRE_ASIDE if host else THEATRE_ALONE), view.zoom)
    opening = around(theatre.at(OPENING.center), OPENING.width * view.zoom, OPENING.height * view.zoom)
    if open_:
        canvas.fill(f"theatre-{game}", opening)
    else:
        canvas.surface.fill(GLOOM, canvas.pixels(opening))
    canvas.sprite("theatre", theatre.origin, view.zoom)
    if open_:
        furniture.pile(canvas, view.at(COINS), 14, view.zoom * 0.9)
        radius = DIE_RADIUS * view.zoom
        dice.draw_still(canvas, GAMES[game].house_dice[0], 7, view.at(HOUSE_DIE), radius, HOUSE_DICE)
        for face, place in OWN_DICE.items():
            dice.draw_still(canvas, 6, face, view.at(place), radius, DICE_SETS["bone"])
