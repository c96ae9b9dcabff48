"""What the table shows while a sleight is on offer."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from rules.dice import Die, Face
from rules.machine import Result
from rules.sleights import WithSleights
from scenes.common.own_dice import draw_face
from scenes.table.parts.edges import MARKS
from sprites import panels
from sprites.canvas import Canvas, Point
from sprites.panels import Panel
from sprites.theme import CAPTION, GOLD, TOUCH, Resin
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, around, columns, grid, inset, rows, within
from ui.widgets import Button, glyph_button
from words.games.game import pays
from words.table import sleights as words

NARROWEST_BUTTON = 164
FACE_SIZE, MARK_SIZE = 24, 12


class SleightPanel(NamedTuple):
    """Buttons for as many of the picked die's sleights as fit, for seeing the others, and for Let it lie."""

    buttons: tuple[Button, ...]
    total: int
    """The number of sleights on offer, for all the dice."""
    let_lie: Button
    advance: Callable[[int], None]
    """Moves on past the given number of sleights."""

    def draw(self, ui: Ui, rect: FRect) -> None:
        if ui.canvas.portrait:
            room, last = rows(rect, REST, REST)
        else:
            room, last = columns(rect, REST, max(190, rect.width * 0.3), gap=8)
        shown = self.buttons[: int(room.width / NARROWEST_BUTTON)]
        for cell, button in zip(grid(room, len(shown), gap=8), shown, strict=True):
            widgets.button(ui, cell, button)
        if len(shown) < self.total:
            other, last = columns(last, TOUCH + 8, REST, gap=8)
            ui.explain(other, *words.OTHER_DIE)
            swap = glyph_button("other_die", "swap", partial(self.advance, len(shown)), "d", repeats=True)
            widgets.button(ui, other, swap)
        widgets.button(ui, last, self.let_lie)


def draw_ring(canvas: Canvas, at: Point, radius: float) -> None:
    """Draw the glowing ring that goes under the picked die."""
    canvas.sprite("glow", at, radius / 38)
    canvas.panel(around(at, 2.3 * radius, 2.5 * radius), Panel(None, GOLD, 0.5 * radius, 3))


class FaceChart(NamedTuple):
    """Each face of the picked die, marked with the result that the hand would have with it."""

    state: WithSleights
    die: Die
    resin: Resin

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas, state, die = ui.canvas, self.state, self.die
        if rect.height < FACE_SIZE + MARK_SIZE + 8:
            return
        chart = within(rect, (FACE_SIZE + 3) * die.sides + 7, FACE_SIZE + MARK_SIZE + 8)
        canvas.panel(chart, panels.SHADE)
        prizes = {net for side in die.rolls if (net := state.outcome(die, side).net) > 0}
        sides = sorted(die.rolls, key=die.number)
        for cell, side in zip(grid(inset(chart, 5, 3), die.sides, gap=3), sides, strict=True):
            face, mark = rows(cell, FACE_SIZE, REST, gap=1)
            draw_face(canvas, face, Face(die.number(side), die.setting(side)), self.resin)
            outcome = state.outcome(die, side)
            glyph, colour = MARKS[outcome.result]
            if outcome.result is Result.WIN and len(prizes) > 1:
                canvas.text(pays(outcome.net), mark.inflate(4, 4), CAPTION.sized(11), colour, alpha=1)
            else:
                canvas.picture(f"glyph-{glyph}", mark, colour)
