"""The title: a logo and the ways to play."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from play.profile import Mode
from scenes.common import chrome, room
from scenes.common.context import Context
from sprites import furniture
from sprites.canvas import Canvas
from sprites.theme import CREAM, FELTS, MARGIN, SMALL, TOUCH
from ui import page, widgets
from ui.controls import Ui
from ui.intents import Intent
from ui.layout import REST, columns, grid, inset, rows
from ui.scene import Quit, Scene
from ui.transition import Action, Transition
from ui.widgets import Button, glyph_button
from words.common import labels
from words.games import CREDIT, GAME_WORDS
from words.overlays import menus

LOGO_SHARE, FELT_SHARE, UPRIGHT_FELT_SHARE = 0.36, 0.31, 0.17
UPRIGHT_ROOM_HEIGHT = 0.6
"""On an upright screen the room is this many screen widths high, from the rafters to the patrons' feet."""
DEEPEST_FLOOR = 200
BAR_FOOT = 496
"""The feet of the regulars at the bar are this far down the room's picture."""


class Destination(Enum):
    RUN = auto()
    FREE = auto()
    PARTY = auto()
    RECORD = auto()
    SETTINGS = auto()


Opener = Callable[[Destination | Mode], Transition | None]
"""An opener goes to a destination, or resumes a mode of play that was left."""


class Plan(NamedTuple):
    view: room.View
    logo: FRect
    felt: FRect
    menu: list[FRect]
    tools: FRect


def _upright(canvas: Canvas, buttons: int) -> Plan:
    whole, height = chrome.page(canvas), 62 if chrome.roomy(canvas) else 48
    menu_height = buttons * (height + 8) + TOUCH
    above, felt, below = rows(whole, REST, whole.height * UPRIGHT_FELT_SHARE, menu_height, gap=10)
    *menu, tools = rows(inset(below, 22, 0), *[height] * buttons, TOUCH, gap=8)
    view = room.whole_screen(canvas, above.bottom - UPRIGHT_ROOM_HEIGHT * canvas.bounds.width)
    return Plan(view, rows(above, above.height * 0.46, REST)[0], felt, menu, tools)


def _wide(canvas: Canvas, buttons: int, tool_count: int) -> Plan:
    """Lay out a landscape screen.

    The felt and the menu share the floor, and the bar is raised clear of them.
    """
    whole, tall = chrome.page(canvas), chrome.roomy(canvas)
    whole.top, whole.height = MARGIN, canvas.bounds.height - 2 * MARGIN
    floor = rows(whole, REST, min(DEEPEST_FLOOR, whole.height * FELT_SHARE))[1]
    felt, side = columns(floor, REST, 390 if tall else 310, gap=10)
    first, second = rows(side, REST, REST, gap=8)
    menu = [*grid(first, buttons - 2, gap=8), *grid(second, 2, gap=8)]
    top = rows(whole, whole.height * LOGO_SHARE, REST)[0]
    left, corner = columns(top, REST, tool_count * (TOUCH + 5) - 4)
    (x, y), zoom = room.whole_screen(canvas)
    y = max(canvas.bounds.height - room.HEIGHT * zoom, min(y, floor.top - BAR_FOOT * zoom))
    return Plan(room.View((x, y), zoom), top if tall else left, felt, menu, rows(corner, TOUCH, REST)[0])


class Title(Scene):
    def __init__(self, context: Context, open_: Opener) -> None:
        self._context, self._open = context, open_

    def handle(self, intent: Intent) -> Transition | None:
        return None

    def _continue(self) -> Button | None:
        """Return a button that resumes the mode played last, or else any other that is in progress."""
        context, profile = self._context, self._context.profile
        notes = {}
        if run := profile.arcade.run:
            notes[Mode.RUN] = menus.the_run(run.night_number)
        if table := context.purse.table:
            notes[Mode.FREE] = GAME_WORDS[table].name
        if profile.last_party:
            notes[Mode.PARTY] = menus.THE_PARTY
        if not notes or context.request.practice:
            return None
        mode = profile.last_mode if profile.last_mode in notes else next(iter(notes))
        return Button("continue", menus.CONTINUE, self._go_to(mode), notes[mode], primary=True)

    def _go_to(self, destination: Destination | Mode) -> Action:
        return lambda: self._open(destination)

    def _menu(self) -> list[Button]:
        context, onward = self._context, self._continue()
        practice = context.request.practice
        return [
            *([onward] if onward else []),
            Button(
                "run",
                menus.RUN,
                self._go_to(Destination.RUN),
                menus.RUN_NOTE,
                primary=not onward and not practice,
            ),
            Button(
                "free_play",
                menus.FREE_PLAY,
                self._go_to(Destination.FREE),
                labels.PRACTICE_PURSE if context.practising else menus.FREE_PLAY_NOTE,
                primary=practice,
            ),
            Button("party", menus.PARTY, self._go_to(Destination.PARTY), menus.PARTY_NOTE),
        ]

    def _tools(self) -> list[Button]:
        context = self._context
        return [
            glyph_button("record", "book", self._go_to(Destination.RECORD)),
            glyph_button("settings", "settings", self._go_to(Destination.SETTINGS)),
            chrome.mute_button(context),
            chrome.fullscreen_button(context),
            *([] if page.IN_BROWSER else [glyph_button("quit", "close", Quit)]),
        ]

    def draw(self, ui: Ui) -> None:
        self.draw_page(ui)

    def draw_page(self, ui: Ui) -> FRect:
        """Draw the whole title, and return the box of the bare felt under the logo."""
        canvas, menu, tools = ui.canvas, self._menu(), self._tools()
        plan = _upright(canvas, len(menu)) if canvas.portrait else _wide(canvas, len(menu), len(tools))
        view, felt = plan.view, plan.felt
        tray, credit = rows(inset(felt, 18, 12), REST, 16, gap=0)

        def paint_background() -> None:
            room.paint_view(canvas, view, room.FREE_NIGHT)
            furniture.felt(canvas, felt, FELTS["green"])

        canvas.layer(("title", len(menu)), paint_background)
        room.draw_fire(canvas, view.at(room.HEARTH), view.zoom, self._context.idle_time(ui))
        canvas.picture("logo", plan.logo)
        canvas.text(CREDIT, credit, SMALL, CREAM)
        for cell, spec in zip(plan.menu, menu, strict=True):
            widgets.button(ui, cell, spec._replace(type=spec.type.sized(25)))
        for cell, spec in zip(grid(plan.tools, len(tools), gap=5), tools, strict=True):
            widgets.button(ui, cell, spec)
        return tray
