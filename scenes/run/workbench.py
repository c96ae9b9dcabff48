"""Having one face of a die recarved or set."""

from functools import partial

from pygame import FRect

from play.run import fence
from play.run.content.inlays import INLAYS
from play.run.shop import Recarving, Work
from play.run.state import Run
from rules.dice import Face, OwnDie
from scenes.common.context import Context
from scenes.common.own_dice import dice_cells, draw_face, rows_for
from scenes.run.wares import SHEET_WIDTH, draw_foot, draw_meanings, meanings_height, offer_die, ware_card
from sprites.named_dice import resin_for
from sprites.panels import Panel
from sprites.theme import BODY, CAPTION, INK, PARCHMENT, SEPIA, TOUCH, WINE
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Pop, Scene
from ui.transition import Action, Transition
from ui.widgets import Button
from words.common import glossary
from words.run import fence as fence_words


class Workbench(Scene):
    """At the workbench the player chooses a die, and then which of its faces is to be recarved or set."""

    overlay = True

    def __init__(self, context: Context, run: Run, index: int, ware: Work, then: Action) -> None:
        self._resin, self._run, self._index, self._ware, self._then = context.resin, run, index, ware, then
        self._die = next((place for place, die in enumerate(run.build.dice) if self._suits(die)), 0)
        self._picked: tuple[int, int] | None = None
        """This is the chosen die, counted from 0, and its side, counted from 1."""
        self._result = 0
        """This counts through the faces that the work could make of the chosen one."""

    def _suits(self, die: OwnDie) -> bool:
        return any(self._ware.results(die, side) for side in range(1, die.sides + 1))

    def _open(self, die: int) -> None:
        self._die, self._picked = die, None

    def _pick(self, die: int, side: int) -> None:
        self._picked, own = (die, side), self._run.build.dice[die]
        results = self._ware.results(own, side)
        self._result = min(
            range(len(results)), key=lambda at: abs(results[at].number - own.faces[side - 1].number)
        )

    def _step(self, steps: int) -> None:
        self._result += steps

    def _worked(self, die: int, side: int) -> Face:
        results = self._ware.results(self._run.build.dice[die], side)
        return results[self._result % len(results)]

    def _buy(self, die: int, side: int) -> Transition:
        fence.buy_work(self._run, self._index, die, side, self._worked(die, side))
        return Pop(self._then)

    def _deal(self) -> Button:
        build = self._run.build
        deal = Button("buy", fence_words.WORK_IT, None, fence_words.cost(self._ware.price, build.favours))
        if fence.obstacle(self._run, self._index):
            return deal
        if self._picked is None:
            return deal._replace(note=fence_words.PICK_A_FACE)
        return deal._replace(action=partial(self._buy, *self._picked))

    def draw(self, ui: Ui) -> None:
        canvas, card = ui.canvas, ware_card(self._run, self._ware)
        meanings = glossary.explained(f"{card.tag}. {card.text}")
        under = meanings_height(canvas, meanings)
        sheet = widgets.sheet(ui, card.name, SHEET_WIDTH + 30, under + (540 if canvas.portrait else 350))
        text, aside, body, foot = rows(sheet, 40 if canvas.portrait else 22, under, REST, TOUCH + 4, gap=4)
        draw_meanings(canvas, aside, meanings)
        canvas.text(card.text, text, BODY, INK, wrap=True)
        row = (TOUCH + 2) * rows_for(self._run.build.dice, body.width if canvas.portrait else 370)
        faces, preview = rows(body, 120 + row, REST) if canvas.portrait else columns(body, 370, REST, gap=14)
        dice, faces = rows(within(faces, faces.width, 10 + row + faces.width / 3), row, REST, gap=1)
        self._offer_dice(ui, dice)
        self._offer_faces(ui, faces)
        self._draw_preview(ui, within(preview, 240, 150))
        draw_foot(ui, foot, self._deal())

    def _offer_dice(self, ui: Ui, rect: FRect) -> None:
        dice = self._run.build.dice
        for place, (cell, die) in enumerate(zip(dice_cells(rect, dice), dice, strict=True)):
            open_ = partial(self._open, place) if self._suits(die) else None
            control = Control(f"die_{place}", cell, open_, fence_words.NO_WORK, repeats=True)
            offer_die(ui, control, die, self._resin, place == self._die)

    def _offer_faces(self, ui: Ui, rect: FRect) -> None:
        canvas, die = ui.canvas, self._run.build.dice[self._die]
        for side, (cell, face) in enumerate(zip(grid(rect, 6, 2, gap=0), die.faces, strict=False), 1):
            pick = partial(self._pick, self._die, side) if self._ware.results(die, side) else None
            look = ui.offer(Control(f"face_{self._die}_{side}", cell, pick, fence_words.SO_ALREADY))
            widgets.ring(canvas, cell, look)
            if self._picked == (self._die, side):
                canvas.panel(cell, Panel(WINE, None, 12))
            draw_face(
                canvas, inset(cell, 3 if look.hovered and pick else 5), face, resin_for(die.id, self._resin)
            )
            if pick is None:
                canvas.panel(inset(cell, 2), Panel(PARCHMENT, None, 9, opacity=170))

    def _draw_preview(self, ui: Ui, rect: FRect) -> None:
        canvas = ui.canvas
        if self._picked is None:
            canvas.text(fence_words.PICK_HINT, rect, BODY, SEPIA, wrap=True)
            return
        die, side = self._run.build.dice[self._die], self._picked[1]
        face = die.faces[side - 1]
        worked = self._worked(*self._picked)
        change, upshot = rows(rect, REST, TOUCH, gap=2)
        before, arrow, after = columns(change, REST, 26, REST)
        canvas.picture("glyph-right", arrow.move(0, 8), WINE)
        for cell, name, shown in ((before, fence_words.BEFORE, face), (after, fence_words.AFTER, worked)):
            label, picture = rows(cell, 16, REST, gap=2)
            canvas.text(name, label, CAPTION, SEPIA)
            draw_face(canvas, picture, shown, resin_for(die.id, self._resin))
        if isinstance(self._ware, Recarving):
            widgets.stepper(ui, upshot, "number", fence_words.carve_a(worked.number), self._step)
        elif face.setting:
            canvas.text(
                fence_words.replaces(INLAYS[face.setting].name), upshot, BODY.sized(16), INK, wrap=True
            )
