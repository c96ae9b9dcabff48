"""The player's charms in their slots, and dragging one to another."""

from collections.abc import Callable
from functools import partial
from math import dist

from pygame import FRect

from play.run.build import SLOTS, Build, Held
from play.run.resolution import Status
from play.run.state import Run
from scenes.common.context import Context
from scenes.run.card import Card, charm_card
from sprites import panels
from sprites.canvas import Canvas, Point
from sprites.panels import Panel
from sprites.theme import CAPTION, DUST, GOLD, INK, PINE, WINE
from ui import widgets
from ui.controls import Control, Ui
from ui.intents import Drag, Intent, Release
from ui.layout import around, grid, inset, within
from ui.transition import Transition
from words.common import glossary
from words.run import build as build_words

CARRIED = 60
"""A charm is drawn this large while it is dragged."""
Tap = Callable[[str], Transition | None]


def held_card(run: Run, held: Held) -> Card:
    acting = run.resolved.charm(held.id)
    off, note = acting.status is not Status.WORKING, build_words.state(acting)
    return charm_card(held.charm)._replace(note=note, note_ink=WINE if off else PINE, faded=off)


def slot_cells(rect: FRect) -> list[FRect]:
    return grid(within(rect, SLOTS * (rect.height + 2), rect.height), SLOTS, gap=2)


def draw_slot(canvas: Canvas, rect: FRect, held: Held | None, chosen: bool = False) -> None:
    canvas.panel(rect, Panel(GOLD, INK) if chosen else panels.PLAQUE)
    if held:
        canvas.picture(held.charm.icon, inset(rect, 3))
    else:
        canvas.text(build_words.EMPTY_SLOT, inset(rect, 2), CAPTION, DUST)


def offer_slot(ui: Ui, control: Control, held: Held, chosen: bool = False) -> None:
    look = ui.offer(control)
    widgets.ring(ui.canvas, control.rect, look)
    draw_slot(ui.canvas, control.rect.move(0, -2 if look.hovered else 0), held, chosen)
    explain_charm(ui, control.rect, held)


def explain_charm(ui: Ui, rect: FRect, held: Held) -> None:
    ui.explain(rect, held.charm.name, glossary.with_meanings(held.charm.text))


class CharmDrag:
    """This makes the controls for a row of charms, and moves a charm that is dragged to another cell."""

    def __init__(self, context: Context, build: Build) -> None:
        self._sounds, self._build = context.sounds, build
        self._cells: list[FRect] = []
        self._grabbed: str | None = None
        self._at: Point | None = None
        """This is the pointer's position, once it has left the charm's own cell."""

    @property
    def active(self) -> bool:
        return self._at is not None

    def controls(
        self, ui: Ui, cells: list[FRect], tap: Tap, movable: bool = True
    ) -> list[tuple[Control, Held]]:
        """Return each charm with its control.

        During a drag, the others are placed as dropping it would leave them.
        """
        charms = self._build.charms
        self._cells = cells[: len(charms)]
        self._grabbed = next((held.id for held in charms if movable and ui.pressed == _id(held)), None)
        if self._grabbed is None:
            self._at = None
        order = list(charms)
        if self._grabbed and self._at:
            order.insert(self._nearest(self._at), order.pop(self._build.place_of(self._grabbed)))
        return [
            (Control(_id(held), cell, partial(self._let_go, tap, held.id)), held)
            for cell, held in zip(self._cells, order, strict=True)
        ]

    def handle(self, intent: Intent) -> None:
        if self._grabbed not in self._build.ids:
            return
        match intent:
            case Drag(at) if self._at or not self._cells[self._build.place_of(self._grabbed)].collidepoint(
                at
            ):
                self._at = at
            case Release(at) if at:
                self._drop(self._grabbed, at)

    def draw(self, canvas: Canvas) -> None:
        if self._grabbed and self._at:
            charm = self._build.charms[self._build.place_of(self._grabbed)].charm
            canvas.picture(charm.icon, around(self._at, CARRIED, CARRIED))

    def _let_go(self, tap: Tap, id_: str) -> Transition | None:
        if self._at is None:
            return tap(id_)
        self._drop(id_, self._at)
        return None

    def _drop(self, id_: str, at: Point) -> None:
        self._build.move(id_, self._nearest(at))
        self._sounds.play("wood")
        self._grabbed = self._at = None

    def _nearest(self, at: Point) -> int:
        return min(range(len(self._cells)), key=lambda place: dist(self._cells[place].center, at))


def _id(held: Held) -> str:
    return f"charm_{held.id}"
