"""The figures along the top of the table, and the marks on the corner of its stage."""

from math import pi, sin

from pygame import FRect

from scenes.table.mode import Stat, TableStatus
from sprites import panels
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import CAPTION, CREAM, INK, STRONG
from ui.layout import around, inset
from ui.motion import Counter
from ui.widgets import Figure
from words.numbers import amount
from words.sleights import SLEIGHTS


class StatCounters:
    """The status's figures, each counting toward its new value."""

    def __init__(self) -> None:
        self._counters: dict[str, Counter] = {}
        self.counting = False

    def update(self, status: TableStatus, seconds: float) -> None:
        self.counting = False
        for stat in status.sums:
            if isinstance(stat.gold, int):
                counter = self._counters.setdefault(stat.id, Counter(stat.gold))
                counter.follow(stat.gold, seconds)
                self.counting |= counter.shown != stat.gold

    def figures(self, status: TableStatus) -> tuple[Figure, ...]:
        figures = [Figure(stat.label, self._shown(stat), stat.colour, stat.lit) for stat in status.sums]
        if status.sleights is not None:
            figures.append(Figure(SLEIGHTS, str(status.sleights)))
        return tuple(figures)

    def _shown(self, stat: Stat) -> str:
        if isinstance(stat.gold, str):
            return stat.gold
        counter = self._counters.get(stat.id)
        return amount(counter.shown if counter else stat.gold)


def heading(canvas: Canvas, rect: FRect, status: TableStatus) -> None:
    """At a party, the name of whoever is to play, large and in their colour."""
    if status.colour:
        canvas.panel(rect, Panel(status.colour, INK, 8, 2, 3))
        canvas.text(status.heading, inset(rect, 6, 3).move(0, -1), STRONG.sized(34), INK, elide=True)


def charms(canvas: Canvas, rect: FRect, status: TableStatus, flashes: dict[str, float]) -> None:
    for index, (name, icon, uses) in enumerate(status.charms):
        side = min(42, rect.width / len(status.charms))
        hop = 10 * sin(pi * max(0, 2.5 * flashes.get(name, 0) - 1.5))
        x, y = rect.x + side * (index + 0.5), rect.centery - hop
        if name in flashes:
            canvas.sprite("glow", (x, y), 0.6, alpha=flashes[name])
        swell = 1 + 0.5 * flashes.get(name, 0) ** 2
        canvas.sprite(icon, (x, y), (side - 2) / 80, stretch=(swell, swell), alpha=0.55 if uses == 0 else 1)
        if uses is not None:
            badge = around((x + side * 0.28, y + side * 0.3), 16, 16)
            canvas.panel(badge, panels.PLAQUE)
            canvas.text(str(uses), badge, CAPTION, CREAM)
