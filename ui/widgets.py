"""Buttons, plaques and the parchment sheet that overlays are written on."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from sprites import panels
from sprites.canvas import LEFT, Canvas
from sprites.panels import Panel
from sprites.theme import (
    BODY,
    CAPTION,
    CREAM,
    DUST,
    GOLD,
    HEADING,
    INK,
    LABEL,
    MARGIN,
    OAK,
    SEPIA,
    SMALL,
    STRONG,
    TITLE,
    TOUCH,
    WALNUT,
    WINE,
    Colour,
    Type,
    mixed,
)
from ui.controls import Control, Look, Ui
from ui.layout import REST, columns, inset, rows, within
from ui.scene import Pop
from ui.transition import Action


class Button(NamedTuple):
    id: str
    label: str
    action: Action | None
    note: str = ""
    """The note is a second line under the label, such as a cost, a prize, or why the button is disabled."""
    primary: bool = False
    weighty: bool = False
    glyph: str = ""
    """The glyph is an icon that is shown in place of the label."""
    shortcut: str = ""
    chosen: bool = False
    type: Type = LABEL
    about: str = ""
    """This is the text of the button's tooltip."""
    repeats: bool = False
    picture: str = ""
    """The picture is a sprite that is shown in place of the label, in its own colours."""
    confirm: str = ""


def glyph_button(
    id_: str,
    glyph: str,
    action: Action | None,
    shortcut: str = "",
    chosen: bool = False,
    repeats: bool = False,
) -> Button:
    return Button(id_, "", action, glyph=glyph, shortcut=shortcut, chosen=chosen, repeats=repeats)


def ring(canvas: Canvas, rect: FRect, look: Look, radius: float = 11) -> None:
    """Draw the focus ring round a highlighted control.

    It is both light and dark, to show on any background.
    """
    if look.highlighted:
        canvas.panel(rect.inflate(7, 7), Panel(None, INK, radius + 1.5, 4))
        canvas.panel(rect.inflate(5, 5), Panel(None, CREAM, radius + 0.5, 2))


def button(ui: Ui, rect: FRect, spec: Button) -> None:
    canvas = ui.canvas
    look = ui.offer(
        Control(
            spec.id,
            rect,
            spec.action,
            spec.note,
            spec.primary,
            spec.weighty,
            spec.shortcut,
            spec.repeats,
            confirm=spec.confirm,
        )
    )
    if spec.about:
        ui.explain(rect, spec.label, spec.about)
    fill, ink = (GOLD, INK) if look.highlighted else (WINE, CREAM) if spec.chosen else (OAK, CREAM)
    sunk = look.pressed or spec.action is None
    if spec.action is None:
        fill, ink = mixed(WALNUT, (70, 66, 66), 0.5), DUST
    elif look.hovered:
        fill = mixed(fill, CREAM, 0.3 if look.highlighted else 0.1)
    ring(canvas, rect, look)
    body = FRect(rect.x, rect.y + 3 * sunk, rect.width, rect.height - 3 * sunk)
    canvas.panel(body, Panel(fill, INK, 9, 1.6, 0.6 if sunk else 3.6))
    face = FRect(body.x + 5, body.y + 2, body.width - 10, rect.height - 7)
    if spec.picture:
        canvas.picture(spec.picture, face.inflate(4, 0))
    elif spec.glyph:
        canvas.picture(f"glyph-{spec.glyph}", within(face, 22, 22), ink)
    elif spec.note:
        tall = face.height >= 54 and len(spec.note) > face.width / 6
        label, note = rows(within(face, face.width, 54 if tall else 38), REST, 31 if tall else 15, gap=0)
        canvas.text(spec.label, label, spec.type, ink, elide=spec.type is STRONG)
        canvas.text(spec.note, note, SMALL, ink, wrap=tall, elide=spec.type is STRONG)
    else:
        canvas.text(spec.label, face, spec.type, ink, elide=spec.type is STRONG)


def buttons(ui: Ui, rect: FRect, specs: list[Button], widest: float = 230) -> None:
    """Draw a row of equal buttons in the middle of the box."""
    row = within(rect, widest * len(specs), rect.height)
    for cell, spec in zip(columns(row, *[REST] * len(specs), gap=8), specs, strict=True):
        button(ui, cell, spec)


class Figure(NamedTuple):
    label: str
    value: str
    colour: Colour = CREAM
    lit: bool = False


def plaque(canvas: Canvas, rect: FRect, figure: Figure) -> None:
    """Draw a number on dark wood, with its name over it."""
    lit = Panel(figure.colour, INK)
    canvas.panel(rect, lit if figure.lit else panels.PLAQUE)
    label, value = rows(within(inset(rect, 3, 2), rect.width, 44), 15, REST, gap=0)
    canvas.text(figure.label, label, CAPTION, INK if figure.lit else DUST, elide=True)
    canvas.text(figure.value, value, HEADING, INK if figure.lit else figure.colour)


def sheet(ui: Ui, title: str, width: float, height: float, close: Action = Pop) -> FRect:
    """Draw a parchment with a title and a close button. Return the box to write in."""
    canvas = ui.canvas
    rect = within(inset(canvas.bounds, MARGIN / 2), width, height)
    canvas.panel(rect, panels.SHEET)
    head, body = rows(inset(rect, 12, 10).move(0, -1), TOUCH, REST, gap=4)
    name, corner = columns(head, REST, TOUCH)
    canvas.text(title, name.move(2, 0), TITLE, WINE, LEFT, elide=True)
    button(ui, corner, glyph_button("close", "close", close))
    return body


def stepper(
    ui: Ui,
    rect: FRect,
    id_: str,
    value: str,
    step: Callable[[int], None],
    arrows: bool = False,
    press: Action | None = None,
) -> None:
    """Draw a value between a button that lowers it and one that raises it. `press` makes it a button too."""
    less, middle, more = columns(rect, TOUCH, REST, TOUCH, gap=2)
    glyphs = ("left", "right") if arrows else ("minus", "plus")
    button(ui, less, glyph_button(f"{id_}_down", glyphs[0], lambda: step(-1), repeats=True))
    if press:
        button(ui, middle, Button(id_, value, press, type=STRONG))
    else:
        ui.canvas.panel(middle, panels.INSET)
        ui.canvas.text(value, inset(middle, 3), STRONG, INK, elide=arrows)
    button(ui, more, glyph_button(f"{id_}_up", glyphs[1], lambda: step(1), repeats=True))


def labelled(canvas: Canvas, rect: FRect, label: str, width: float, note: str = "") -> FRect:
    """Name a setting on parchment, and return the box for its control."""
    words, control = columns(within(rect, rect.width, 52), REST, width)
    if note:
        name, line = rows(words, 18, REST, gap=0)
        canvas.text(label, name, STRONG, INK, LEFT)
        canvas.text(note, line, SMALL, SEPIA, LEFT, wrap=True, valign=0)
    else:
        canvas.text(label, words, BODY, INK, LEFT, wrap=True)
    return within(control, width, TOUCH)


class Pager:
    """A pager shows as much of a list as fits, with buttons that turn to the rest."""

    def __init__(self) -> None:
        self.page = 0

    def show(self, ui: Ui, rect: FRect, count: int, per_page: int) -> range:
        """Draw the buttons in the box if they are needed, and return the indices on this page."""
        pages = max(1, -(-count // per_page))
        self.page %= pages
        if pages > 1:
            stepper(ui, within(rect, 150, TOUCH), "page", f"{self.page + 1}/{pages}", self.turn, arrows=True)
        return range(self.page * per_page, min(count, (self.page + 1) * per_page))

    def turn(self, pages: int) -> None:
        self.page += pages
