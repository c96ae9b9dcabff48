"""Draws the table from back to front.

A part is drawn again only when its value changes. Whatever moves in most frames, such as the stage and the
dice, or takes only a stroke or two, is drawn in every frame and needs no part.
"""

from collections.abc import Sequence

from pygame import FRect

from scenes.table.acting.presenter import RoundPresenter
from scenes.table.coach import GAUGE, STRIP, Hint
from scenes.table.director import Director
from scenes.table.input.controller import Controller
from scenes.table.input.request import InputRequest
from scenes.table.layout import Layout, lay_out
from scenes.table.parts import callouts, rail
from scenes.table.parts.callout_layer import CalloutLayer
from scenes.table.parts.controls import add_controls
from scenes.table.parts.felt import add_felt
from scenes.table.parts.gauge import Flames
from scenes.table.parts.header import Header
from scenes.table.parts.lights import draw_halos
from scenes.table.parts.portrait import Portrait
from scenes.table.parts.pouch import PouchRow
from scenes.table.parts.prompt import prompt_for
from scenes.table.parts.twist import TwistPlate
from sprites import furniture
from sprites.canvas import Canvas
from ui.controls import Ui
from ui.patches import PatchedPicture
from ui.widgets import Button

SLOW_STEP = 1 / 15
"""Breathing and flames move only once in this many seconds."""


class View:
    def __init__(self, director: Director, controllers: Sequence[Controller]) -> None:
        self._director, self._controllers = director, controllers
        self._context = director.context
        self._picture, self._header = PatchedPicture(), Header()
        self._callouts = CalloutLayer(director, self._picture)
        self._time = 0.0
        self.scenery: FRect | None = None
        """This is the box of the opponent and the stage, once they have been drawn."""

    @property
    def _presenter(self) -> RoundPresenter:
        return self._director.presenter

    @property
    def lively(self) -> bool:
        return self._header.counting or self._callouts.lively

    def update(self, seconds: float) -> None:
        director, settings = self._director, self._context.settings
        for presenter in director.on_felt:
            presenter.particles.calm = settings.reduced_motion
        self._presenter.opponent.update(seconds)
        self._time += 0 if settings.reduced_motion else seconds
        self._header.update(self._presenter.status, seconds * self._context.pace)
        shown = (
            self._presenter.against
            if director.open_roll and self._presenter.against
            else director.shown_round
        )
        self._callouts.help_with(shown if director.idle and settings.odds_helper else None)

    def draw(self, ui: Ui, request: InputRequest, buttons: tuple[Button, ...], tools: list[Button]) -> None:
        canvas, director, presenter, picture = ui.canvas, self._director, self._presenter, self._picture
        status, hint = presenter.status, director.hint(request.topic)
        seats = max(1, len(status.seats)) if director.mode.takes_turns else 0
        layout = lay_out(
            canvas, seats, any(seat.tags for seat in status.seats), status.goal is not None, len(tools)
        )
        self.scenery = layout.alcove.union(layout.stage)
        director.place(layout)
        with picture.frame(canvas, lambda: self._draw_background(canvas, layout), director.sitting.game):
            add_controls(ui, picture, layout, request)
            picture.add(ui, prompt_for(director, request), layout.prompt)
            self._header.add(ui, picture, layout, status, buttons, tools)
            self._add_build(ui, layout, request)
            add_felt(ui, picture, layout, presenter, director.shown_round, request.takes_bet)
            self._draw_scenery(ui, layout, hint)
            self._callouts.draw(ui, layout, hint)
            for controller in self._controllers:
                controller.draw(ui, picture, layout)
            director.drag.draw(canvas)
            draw_halos(canvas, presenter.tray)
            for each in director.on_felt:
                jolt = each.particles.jolt if each.celebrations.slap else (0, 0)
                each.tray.draw(canvas, each.resin_of, self._time, jolt)
            for controller in self._controllers:
                controller.draw_over_dice(ui)
            for each in director.on_felt:
                each.celebrations.draw(canvas)
            if hint and (target := _target(ui, layout, hint)):
                callouts.draw_pointer(canvas, target, self._time)
            for each in director.on_felt:
                each.particles.draw(canvas)

    def _add_build(self, ui: Ui, layout: Layout, request: InputRequest) -> None:
        presenter, status = self._presenter, self._presenter.status
        if layout.rail:
            jumping = frozenset(presenter.celebrations.flashes)
            self._picture.add(ui, rail.Rail(status.charms, jumping), layout.rail)
            presenter.counting.charms = rail.places(layout.rail, status.charms)
        if layout.pouch and status.pouch and not (request.wide and layout.wide.colliderect(layout.pouch)):
            self._picture.add(ui, PouchRow(status.pouch, self._context.resin), layout.pouch)

    def _draw_background(self, canvas: Canvas, layout: Layout) -> None:
        stage = self._presenter.stage
        furniture.planks(canvas)
        furniture.felt(canvas, layout.felt, stage.felt)
        stage.paint_backdrop(canvas)
        furniture.rail(canvas, layout.stage)
        self._presenter.opponent.paint_backdrop(canvas)

    def _draw_scenery(self, ui: Ui, layout: Layout, hint: Hint | None) -> None:
        """Draw the stage, the opponent, the charms that are jumping and the candles' flames."""
        canvas, presenter, picture = ui.canvas, self._presenter, self._picture
        status, opponent = presenter.status, presenter.opponent
        presenter.stage.draw(canvas, self._time)
        if not presenter.lively:
            presenter.stage.preload(canvas)
            opponent.preload(canvas)
            presenter.celebrations.preload(canvas)
        if status.twist:
            picture.add(ui, TwistPlate(*status.twist), layout.stage, layout.stage.inflate(0, 4))
        if not self._callouts.cover(layout.alcove, layout, hint):
            time = self._time - self._time % SLOW_STEP
            picture.add(ui, Portrait(*opponent.in_view, status.seized, time), layout.alcove)
        if layout.rail and presenter.celebrations.flashes:
            rail.draw_jumping(canvas, layout.rail, status.charms, presenter.celebrations.flashes)
        if status.goal and layout.supplies:
            # The flames move half a step after the opponent, so that no frame repaints both.
            time = self._time - (self._time + SLOW_STEP / 2) % SLOW_STEP
            picture.add(ui, Flames(status.goal, time), layout.supplies, layout.supplies.inflate(4, 8))


def _target(ui: Ui, layout: Layout, hint: Hint) -> FRect | None:
    targets = {control.id: control.rect for control in ui.controls}
    if hint.touch:
        return targets.get(ui.highlighted or "")
    return (targets | {STRIP: layout.edges.strip, GAUGE: layout.figures}).get(hint.points_at)
