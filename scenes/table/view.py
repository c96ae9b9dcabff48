"""Draws the table's parts in their places."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from play.round import Round
from rules.dice import HOUSE, Die
from scenes.table.acting.presenter import RoundPresenter
from scenes.table.asking import Asking
from scenes.table.coach import GAUGE, STRIP, Hint
from scenes.table.input.betting import Betting
from scenes.table.input.dice_drag import DiceDrag
from scenes.table.input.reach import Reaching
from scenes.table.layout import Layout, lay_out
from scenes.table.mode import TableMode
from scenes.table.parts import callouts, gauge, header, rail, seats
from scenes.table.parts.callout_layer import CalloutLayer
from scenes.table.parts.felt import draw_felt
from scenes.table.parts.markings import TAG_HEIGHT
from sprites import furniture, panels
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import BODY, BRASS, CAPTION, HOUSE_DICE, INK, STRONG, WINE, Resin
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, inset, rows, within
from ui.patches import PatchedPicture
from ui.widgets import Button
from words.common import glossary
from words.overlays import entry as entry_words
from words.table import labels as table_words
from words.table import notes

SLOW_STEP = 1 / 15
"""In seconds. Breathing and flames need no more frames than this gives them."""


def _target(ui: Ui, layout: Layout, hint: Hint) -> FRect | None:
    targets = {control.id: control.rect for control in ui.controls}
    return (targets | {STRIP: layout.edges.strip, GAUGE: layout.figures}).get(hint.points_at)


def _draw_twist(ui: Ui, stage: FRect, twist: tuple[str, str]) -> None:
    plate = within(rows(stage, 17, REST)[0], 150, 17).move(0, -1)
    ui.explain(stage, *twist)
    ui.canvas.panel(plate, Panel(BRASS, INK, 4, 1))
    ui.canvas.text(twist[0], inset(plate, 2, 0), CAPTION, INK, alpha=1)


def _looks(buttons: list[Button]) -> tuple[object, ...]:
    return tuple(
        button._replace(action=None, chosen=button.chosen or not button.action) for button in buttons
    )


class View:
    def __init__(
        self, mode: TableMode, presenter: RoundPresenter, betting: Betting, dice_drag: DiceDrag
    ) -> None:
        self._context, self._takes_turns = mode.context, mode.takes_turns
        self._presenter, self._betting, self._dice_drag = presenter, betting, dice_drag
        self._picture, self._header = PatchedPicture(), header.Header()
        self._callouts = CalloutLayer(presenter, self._picture)
        self._time = 0.0

    @property
    def lively(self) -> bool:
        return self._header.counting or self._callouts.lively

    def update(self, seconds: float, waiting: Round | None) -> None:
        settings = self._context.settings
        self._presenter.particles.calm = settings.reduced_motion
        self._presenter.opponent.update(seconds)
        self._time += 0 if settings.reduced_motion else seconds
        self._header.update(self._presenter.status, seconds * self._context.pace)
        self._callouts.help_with(waiting if settings.odds_helper else None)

    def draw(self, ui: Ui, asking: Asking, buttons: list[Button], tools: list[Button]) -> None:
        canvas, presenter = ui.canvas, self._presenter
        layout = lay_out(canvas, self._takes_turns, presenter.status.goal is not None, len(tools))
        self._place(layout)
        with self._picture.frame(canvas, *self._ground(canvas, layout)):
            self._draw_surround(ui, layout, asking, buttons, tools)
            draw_felt(ui, self._picture, layout, presenter, asking)
            if layout.seats:
                seats.patch_seats(ui, self._picture, layout, presenter, asking.pick_seat)
            self._draw_people(ui, layout, asking.hint)
            self._callouts.draw(ui, layout, asking.hint)
            if asking.reaching:
                self._draw_reach(canvas, asking.reaching, asking.hint)
            if roll := asking.roll_to_enter:
                asking.typed.draw_places(canvas, presenter.tray, roll, self._resin(roll.dice[0]))
            self._dice_drag.draw(canvas)
            jolt = presenter.particles.jolt if presenter.celebrations.slap else (0, 0)
            presenter.tray.draw(canvas, self._resin, self._time, jolt)
            presenter.celebrations.draw(canvas)
            if asking.hint and (target := _target(ui, layout, asking.hint)):
                callouts.draw_pointer(canvas, target, self._time)
            presenter.particles.draw(canvas)

    def _place(self, layout: Layout) -> None:
        presenter = self._presenter
        presenter.stage.place(inset(layout.stage, furniture.RAIL - 2))
        presenter.tray.rect, presenter.opponent.rect = layout.tray, layout.alcove
        presenter.celebrations.piles = {id_: box.center for id_, box in layout.edges.piles.items()}

    def _resin(self, die: Die) -> Resin:
        if die.hand == HOUSE:
            return HOUSE_DICE
        return Resin(self._presenter.colour, INK) if self._presenter.colour else self._context.resin

    def _ground(self, canvas: Canvas, layout: Layout) -> list[Callable[[], None]]:
        stage = self._presenter.stage
        return [
            lambda: furniture.planks(canvas),
            lambda: furniture.felt(canvas, layout.felt, stage.felt),
            lambda: stage.paint_backdrop(canvas),
            lambda: furniture.rail(canvas, layout.stage),
            lambda: self._presenter.opponent.paint_backdrop(canvas),
        ]

    def _draw_surround(
        self, ui: Ui, layout: Layout, asking: Asking, buttons: list[Button], tools: list[Button]
    ) -> None:
        presenter, status = self._presenter, self._presenter.status
        patch = partial(self._picture.patch, ui)
        asked = (
            _looks(asking.buttons),
            asking.taking_bets and (status, self._betting.bet, self._betting.limits),
            asking.reaching and (asking.reaching, asking.reaching.first),
            asking.roll_to_enter and (asking.roll_to_enter, bool(asking.typed.typing)),
        )
        patch(
            "controls", layout.controls.inflate(7, 4), asked, lambda: self._draw_controls(ui, layout, asking)
        )
        words = (self._headline(asking), asking.next_step)
        patch("prompt", layout.prompt, words, lambda: self._draw_prompt(ui, layout.prompt, *words))
        draw_buttons = partial(header.draw_buttons, ui, layout.buttons, buttons)
        patch("buttons", layout.buttons.inflate(4, 3), _looks(buttons), draw_buttons)
        for cell, tool in zip(layout.tools, tools, strict=True):
            patch(tool.id, cell.inflate(4, 3), _looks([tool]), partial(widgets.button, ui, cell, tool))
        if means := layout.means:
            patch("means", means, status.goal, lambda: header.draw_means(ui, means, status))
        counted = (status.sums, status.goal, self._header.shown)
        patch("figures", layout.figures, counted, lambda: self._header.draw(ui, layout.figures, status))
        if box := layout.rail:
            jumping, resin = frozenset(presenter.celebrations.flashes), self._context.resin
            shown = (status.charms, status.dice, resin, jumping)
            patch("rail", box, shown, lambda: rail.draw_rail(ui, box, status, resin, jumping))

    def _draw_people(self, ui: Ui, layout: Layout, hint: Hint | None) -> None:
        canvas, presenter, patch = ui.canvas, self._presenter, partial(self._picture.patch, ui)
        status, opponent = presenter.status, presenter.opponent
        presenter.stage.draw(canvas, self._time)
        if not presenter.lively:
            presenter.stage.preload(canvas)
            opponent.preload(canvas)
            presenter.celebrations.preload(canvas)
        if twist := status.twist:
            patch("twist", layout.stage.inflate(0, 4), twist, lambda: _draw_twist(ui, layout.stage, twist))
        time = self._time - self._time % SLOW_STEP
        look = (opponent.mood, time, status.seized)
        if not self._callouts.cover(layout.alcove, layout, hint):
            patch("opponent", layout.alcove, look, lambda: opponent.draw(ui, time, status.seized))
        if layout.rail and presenter.celebrations.flashes:
            rail.draw_jumping(canvas, layout.rail, status, presenter.celebrations.flashes)
        if (goal := status.goal) and (means := layout.means):
            time = self._time - (self._time + SLOW_STEP / 2) % SLOW_STEP
            patch(
                "flames",
                means.inflate(4, 8),
                (goal, time),
                lambda: gauge.draw_flames(canvas, means, goal, time),
            )

    def _draw_reach(self, canvas: Canvas, reaching: Reaching, hint: Hint | None) -> None:
        tray = self._presenter.tray
        reaching.draw_ring(canvas)
        hint_below = hint is not None and callouts.cloth_beside(tray) is None
        if tray.hands == 1 and not tray.scattered and not hint_below:
            top = tray.hand_centre(0)[1] + 1.25 * tray.radius + TAG_HEIGHT
            room = FRect(tray.rect.x, top, tray.rect.width, tray.rect.bottom - top)
            reaching.draw_faces(canvas, room, self._resin(reaching.die))

    def _headline(self, asking: Asking) -> str:
        typed = asking.typed
        if typed.waiting and not asking.roll_to_enter and not self._presenter.busy:
            return entry_words.held(typed.waiting)
        return typed.complaint or self._presenter.headline

    def _draw_prompt(self, ui: Ui, rect: FRect, headline: str, step: str) -> None:
        canvas = ui.canvas
        if meanings := glossary.explained(f"{headline} {step}"):
            ui.explain(rect, notes.THESE_WORDS, meanings)
        canvas.panel(rect, panels.NOTE)
        box = inset(rect, 8, 2).move(0, -1)
        if headline and step:
            top, bottom = rows(box, box.height * (0.6 if canvas.portrait else 0.54), REST, gap=0)
            canvas.text(
                headline,
                top,
                STRONG.sized(min(20, box.height * 0.5)),
                WINE,
                wrap=True,
                elide=self._takes_turns,
            )
            canvas.text(step, bottom, BODY, INK, elide=self._takes_turns)
        else:
            canvas.text(
                headline or step,
                box,
                STRONG.sized(22),
                WINE if headline else INK,
                wrap=True,
                elide=self._takes_turns,
            )

    def _draw_controls(self, ui: Ui, layout: Layout, asking: Asking) -> None:
        if asking.taking_bets:
            self._betting.draw(ui, layout.controls, asking.buttons)
        elif asking.reaching:
            asking.reaching.draw_controls(ui, layout.controls)
        elif asking.roll_to_enter:
            asking.typed.draw_keys(ui, layout.controls, asking.roll_to_enter)
        elif asking.buttons:
            widgets.buttons(ui, layout.choices, asking.buttons, widest=layout.choices.width)
        else:
            ui.canvas.text(table_words.SKIP_AHEAD, layout.choices, BODY, outlined=True, alpha=0.75)
