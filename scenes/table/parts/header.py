"""The buttons and the figures along the top of the table."""

from pygame import FRect

from scenes.table.layout import BUTTON
from scenes.table.parts import gauge
from scenes.table.status import TableStatus
from sprites.theme import TOUCH
from ui import widgets
from ui.controls import Ui
from ui.layout import grid, within
from ui.motion import Counter
from ui.widgets import Button, Figure
from words.common.numbers import amount
from words.table import notes

HELD = "held"


class Header:
    """Each figure counts toward its new value."""

    def __init__(self) -> None:
        self._counters: dict[str, Counter] = {}
        self.counting = False

    @property
    def shown(self) -> tuple[int, ...]:
        return tuple(counter.shown for counter in self._counters.values())

    def update(self, status: TableStatus, seconds: float) -> None:
        figures = {HELD: status.goal.held} if status.goal else {stat.id: stat.gold for stat in status.sums}
        self.counting = False
        for id_, gold in figures.items():
            if isinstance(gold, int):
                counter = self._counters.setdefault(id_, Counter(gold))
                counter.follow(gold, seconds)
                self.counting |= counter.shown != gold

    def draw(self, ui: Ui, figures: FRect, status: TableStatus) -> None:
        if status.goal:
            gauge.draw_debt(ui, figures, status.goal, self._counted(HELD, status.goal.held))
            return
        boxes = grid(figures, len(status.sums), gap=4 if len(status.sums) < 6 else 2)
        for box, stat in zip(boxes, status.sums, strict=True):
            value = stat.gold if isinstance(stat.gold, str) else amount(self._counted(stat.id, stat.gold))
            widgets.plaque(ui.canvas, box, Figure(stat.label, value, stat.colour, stat.lit))
            if stat.id in notes.STATS:
                ui.explain(box, stat.label, notes.STATS[stat.id])

    def _counted(self, id_: str, gold: int) -> int:
        return self._counters[id_].shown if id_ in self._counters else gold


def draw_means(ui: Ui, rect: FRect, status: TableStatus) -> None:
    """Outside a run their place has the logo."""
    if status.goal:
        gauge.draw_means(ui, rect, status.goal)
    else:
        ui.canvas.picture("logo", rect)


def draw_buttons(ui: Ui, rect: FRect, buttons: list[Button]) -> None:
    """As many as fit. The rest are in the pause menu."""
    buttons = buttons[: int((rect.width + 2) / BUTTON)]
    for cell, button in zip(grid(within(rect, rect.width, TOUCH), len(buttons), gap=2), buttons, strict=True):
        widgets.button(ui, cell, button)
