"""What most screens have round their content: the room, a header and tabs."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from scenes.common import room
from scenes.common.context import Context
from sprites import panels
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.theme import BODY, GOLD, HEADING, INK, MARGIN, SEPIA, STRONG, TITLE, TOUCH, WINE
from ui import widgets
from ui.call import Call
from ui.controls import Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Pop
from ui.transition import Action
from ui.widgets import Button, glyph_button

WIDEST, TALLEST = 1120, 640
ROOM_TOP = 24
Painter = Callable[[Ui, FRect], None]


def page(canvas: Canvas) -> FRect:
    """Return the part of the screen that content uses, which is not all of a very wide or very tall one."""
    return within(inset(canvas.bounds, MARGIN), *((540, 900) if canvas.portrait else (WIDEST, TALLEST)))


def roomy(canvas: Canvas) -> bool:
    return canvas.bounds.height >= (760 if canvas.portrait else 480)


def mute_button(context: Context) -> Button:
    glyph = "mute" if context.settings.muted else "sound"
    return glyph_button("mute", glyph, Call(context.set_muted, not context.settings.muted), shortcut="m")


def fullscreen_button(context: Context) -> Button:
    return glyph_button("fullscreen", "fullscreen", context.toggle_fullscreen, shortcut="f")


def bar(ui: Ui, rect: FRect, first: Button, others: list[Button]) -> FRect:
    """Draw square buttons at both ends of a header, and return the space between them."""
    left, middle, *right = columns(rect, TOUCH, REST, *[TOUCH] * len(others))
    for cell, spec in zip([left, *right], [first, *others], strict=True):
        widgets.button(ui, cell, spec)
    return middle


def body_of(canvas: Canvas) -> FRect:
    """Return the part of the page that is under the header."""
    return rows(page(canvas), TOUCH, REST, gap=8)[1]


def header(ui: Ui, context: Context, back: Action = Pop, *own_tools: Button) -> FRect:
    """Draw the back button and the tools of a header, and return the space between them."""
    canvas = ui.canvas
    head = rows(page(canvas), TOUCH, REST)[0]
    tools = [*own_tools, mute_button(context)]
    if not canvas.portrait:
        tools.append(fullscreen_button(context))
    return inset(bar(ui, head, glyph_button("back", "left", back), tools), 4, 0)


def screen(ui: Ui, context: Context, title: str, back: Action = Pop, aside: str = "") -> FRect:
    """Draw the dimmed room and a header, and return the space under the header."""
    room.draw_dim_room(ui.canvas)
    heading(ui.canvas, header(ui, context, back), title, aside)
    return body_of(ui.canvas)


def in_the_room(
    ui: Ui, context: Context, night: int, title: str, aside: str = "", tables: bool = False
) -> FRect:
    """Draw the lit room and a header, and return the space under the header."""
    room.draw_room(ui.canvas, night, context.idle_time(ui), page(ui.canvas).top + ROOM_TOP, tables)
    heading(ui.canvas, header(ui, context), title, aside)
    return body_of(ui.canvas)


def heading(canvas: Canvas, middle: FRect, title: str, aside: str = "") -> None:
    if aside and canvas.portrait:
        name, side = rows(middle, REST, 16, gap=0)
        canvas.text(title, name, HEADING.sized(26), GOLD, LEFT, outlined=True, elide=True)
        canvas.text(aside, side, STRONG.sized(15), align=LEFT, outlined=True, elide=True)
    else:
        taken = canvas.text(title, middle, TITLE, GOLD, LEFT, outlined=True, elide=True)
        side = columns(middle, taken.width + 8, REST)[1]
        canvas.text(aside, side, STRONG, align=RIGHT, outlined=True, elide=True)


def parchment(canvas: Canvas, rect: FRect) -> FRect:
    canvas.panel(rect, panels.SHEET)
    return inset(rect, 11, 10).move(0, -2)


def figures(canvas: Canvas, rect: FRect, lines: dict[str, str], across: int = 1) -> None:
    """Draw a list of figures in ink, with each name on the left and its number on the right."""
    down = -(-len(lines) // across)
    rect = FRect(rect.topleft, (rect.width, min(rect.height, 34 * down)))
    for cell, (name, value) in zip(grid(rect, across, down, gap=0), lines.items(), strict=False):
        cell = inset(cell, 5, 0)
        taken = canvas.text(value, cell, STRONG, INK, RIGHT)
        canvas.text(name, columns(cell, REST, taken.width)[0], BODY, SEPIA, LEFT)


class Pane(NamedTuple):
    id: str
    title: str
    paint: Painter


class Panes:
    """Panes are parchments that lie side by side where there is room, and behind tabs where there is not."""

    def __init__(self) -> None:
        self._open = 0

    def draw(self, ui: Ui, rect: FRect, panes: list[Pane]) -> None:
        canvas = ui.canvas
        titled = []
        if roomy(canvas) and not canvas.portrait:
            titled = grid(rect, len(panes), gap=8)
        elif roomy(canvas):
            first, rect = rows(rect, REST, rect.height * 0.52)
            titled = [first]
        for cell, pane in zip(titled, panes, strict=False):
            head, body = rows(parchment(canvas, cell), 26, REST, gap=2)
            canvas.text(pane.title, head, HEADING, WINE)
            pane.paint(ui, body)
        if tabbed := panes[len(titled) :]:
            head, body = rows(rect, TOUCH, REST)
            self._open %= len(tabbed)
            tabs(ui, head, {pane.id: pane.title for pane in tabbed}, self._open, self._show)
            tabbed[self._open].paint(ui, parchment(canvas, body))

    def _show(self, index: int) -> None:
        self._open = index


def tabs(ui: Ui, rect: FRect, names: dict[str, str], chosen: int, choose: Callable[[int], None]) -> None:
    """Draw a row of tabs. `names` maps each tab's id to its label."""
    specs = [
        Button(id_, name, partial(choose, index), chosen=index == chosen)
        for index, (id_, name) in enumerate(names.items())
    ]
    widgets.buttons(ui, rect, specs, widest=400)
    ui.turn_tab = ui.turn_tab or (lambda steps: choose((chosen + steps) % len(names)))
    cell = columns(within(rect, 400 * len(names), rect.height), *[REST] * len(names), gap=8)[chosen]
    ui.canvas.panel(FRect(cell.centerx - 14, cell.bottom - 8, 28, 3), panels.Panel(GOLD, None, 1.5))
