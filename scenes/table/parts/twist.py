"""The brass plate over the stage that names a run table's twist, or a party's tavern or contest."""

from typing import NamedTuple

from pygame import FRect

from sprites.panels import Panel
from sprites.theme import BRASS, CAPTION, INK
from ui.controls import Ui
from ui.layout import REST, inset, rows, within


class TwistPlate(NamedTuple):
    name: str
    rule: str

    def draw(self, ui: Ui, rect: FRect) -> None:
        """`rect` is the whole stage, all of which explains the rule."""
        plate = within(rows(rect, 17, REST)[0], 150, 17).move(0, -1)
        ui.explain(rect, self.name, self.rule)
        ui.canvas.panel(plate, Panel(BRASS, INK, 4, 1))
        ui.canvas.text(self.name, inset(plate, 2, 0), CAPTION, INK, alpha=1)
