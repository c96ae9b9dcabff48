"""A gamepad's buttons: along the foot of the screen, and on whatever the first of them would press."""

from math import cos, pi, sin

from pygame import FRect

from sprites.canvas import LEFT, Canvas, Point
from sprites.panels import Panel
from sprites.theme import CAPTION, CREAM, DUST, EMBER, GOLD, INK, MINT, NIGHT, SKY
from ui.controls import Ui
from ui.layout import around
from ui.scene import Scene
from words.shell import gamepad as words

HEIGHT = 24
BADGE = 18
_COLOURS = {"A": MINT, "B": EMBER, "X": SKY, "Y": GOLD}
_SHAPES: dict[str, list[list[Point]]] = {
    "A": [[(-4, -4), (4, 4)], [(-4, 4), (4, -4)]],
    "B": [[(4.5 * cos(step * pi / 4), 4.5 * sin(step * pi / 4)) for step in range(9)]],
    "X": [[(-4, -4), (4, -4), (4, 4), (-4, 4), (-4, -4)]],
    "Y": [[(0, -5), (4.6, 3), (-4.6, 3), (0, -5)]],
}
"""The lines of the cross, circle, square and triangle that some gamepads have in these places."""


def draw(ui: Ui, scene: Scene, shapes: bool, top: float) -> None:
    canvas = ui.canvas
    if reading := ui.notes.reading:
        canvas.panel(reading.inflate(4, 4), Panel(None, _COLOURS["Y"], 7, 3))
    elif control := next((control for control in ui.controls if control.id == ui.highlighted), None):
        canvas.panel(control.rect.inflate(7, 7), Panel(None, _COLOURS["A"], 12, 3.5))
        x, y = around(control.rect.move(4, 3).topleft, BADGE, BADGE).clamp(canvas.bounds).center
        _draw_badge(canvas, (x, y), "A", shapes)
    canvas.panel(FRect(0, top, canvas.bounds.width, HEIGHT + 2), Panel(NIGHT, None, 0))
    shoulders = words.TAB if ui.turn_tab else scene.wheel
    uses = words.READING if reading else words.uses(scene.typing, shoulders, bool(ui.notes.offered))
    x, middle = 6.0, top + HEIGHT / 2
    for button, use in uses.items():
        width = BADGE if button in _COLOURS else 12 + 7.5 * len(button)
        if x + width + 7 * len(use) > canvas.bounds.width:
            break
        _draw_badge(canvas, (x + width / 2, middle), words.on_pad(button, shapes), shapes, width)
        x = canvas.text(use, FRect(x + width + 4, top, 150, HEIGHT), CAPTION, CREAM, LEFT, alpha=1).right + 12


def _draw_badge(canvas: Canvas, at: Point, button: str, shapes: bool, width: float = BADGE) -> None:
    rect = around(at, width, BADGE)
    canvas.panel(rect, Panel(_COLOURS.get(button, DUST), INK, BADGE / 2, 1.2))
    if not (shapes and button in _SHAPES):
        canvas.text(button, rect, CAPTION, INK, alpha=1)
        return
    for line in _SHAPES[button]:
        canvas.line([(at[0] + x, at[1] + y) for x, y in line], INK, 1.8)
