"""The buttons and the figures along the top of the table."""

from typing import NamedTuple

from pygame import FRect

from scenes.table.layout import BUTTON, Layout
from scenes.table.parts.controls import ButtonRow
from scenes.table.parts.gauge import DebtBar, Supplies
from scenes.table.status import Stat, TableStatus
from sprites.theme import TOUCH
from ui import widgets
from ui.controls import Ui
from ui.layout import grid, within
from ui.motion import Counter
from ui.patches import PatchedPicture
from ui.widgets import Button, Figure
from words.common.numbers import amount
from words.table import notes

HELD = "held"


class MenuButtons(NamedTuple):
    """As many of these buttons as fit. The pause menu has the rest."""

    buttons: tuple[Button, ...]

    def draw(self, ui: Ui, rect: FRect) -> None:
        buttons = self.buttons[: int((rect.width + 2) / BUTTON)]
        cells = grid(within(rect, rect.width, TOUCH), len(buttons), gap=2)
        for cell, button in zip(cells, buttons, strict=True):
            widgets.button(ui, cell, button)


def figure_boxes(rect: FRect, count: int) -> list[FRect]:
    return grid(rect, count, gap=4 if count < 6 else 2)


class Figures(NamedTuple):
    sums: tuple[Stat, ...]

    def draw(self, ui: Ui, rect: FRect) -> None:
        for box, stat in zip(figure_boxes(rect, len(self.sums)), self.sums, strict=True):
            value = stat.gold if isinstance(stat.gold, str) else amount(stat.gold)
            widgets.plaque(ui.canvas, box, Figure(stat.label, value, stat.colour, stat.lit))
            if stat.id in notes.STATS:
                ui.explain(box, stat.label, notes.STATS[stat.id])


class Header:
    """Counts each figure toward its new value, and adds the header's parts to the picture."""

    def __init__(self) -> None:
        self._counters: dict[str, Counter] = {}
        self.counting = False

    def update(self, status: TableStatus, seconds: float) -> None:
        figures = {HELD: status.goal.held} if status.goal else {stat.id: stat.gold for stat in status.sums}
        self.counting = False
        for id_, gold in figures.items():
            if isinstance(gold, int):
                counter = self._counters.setdefault(id_, Counter(gold))
                counter.follow(gold, seconds)
                self.counting |= counter.shown != gold

    def add(
        self,
        ui: Ui,
        picture: PatchedPicture,
        layout: Layout,
        status: TableStatus,
        buttons: tuple[Button, ...],
        tools: list[Button],
    ) -> None:
        picture.add(ui, MenuButtons(buttons), layout.buttons, layout.buttons.inflate(4, 3))
        for cell, tool in zip(layout.tools, tools, strict=True):
            picture.add(ui, ButtonRow((tool,)), cell, cell.inflate(4, 3))
        goal, counters = status.goal, self._counters
        if layout.supplies and goal:
            picture.add(ui, Supplies(goal), layout.supplies)
        elif layout.supplies:
            ui.canvas.picture("logo", layout.supplies)
        if goal:
            picture.add(ui, DebtBar(goal, counters[HELD].shown if counters else goal.held), layout.figures)
        else:
            picture.add(ui, Figures(tuple(map(self._counted, status.sums))), layout.figures)

    def _counted(self, stat: Stat) -> Stat:
        counter = self._counters.get(stat.id)
        return stat._replace(gold=counter.shown) if counter else stat
