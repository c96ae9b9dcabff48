"""What is in force tonight: the twist, the boss and the charms."""

from pygame import FRect

from play.run.bosses import boss_of
from play.run.charms import charm_for
from play.run.state import Run
from play.run.twists import twist_for
from sprites import panels
from sprites.canvas import LEFT, Canvas
from sprites.theme import INK, SMALL, STRONG, TOUCH, WINE
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Pop, Scene
from ui.widgets import Button
from words import labels
from words import run as run_words


def draw_entry(canvas: Canvas, rect: FRect, sprite: str, name: str, text: str) -> None:
    """An icon, a name and a line, on parchment."""
    icon, words = columns(rect, min(rect.height, rect.width * 0.28, 84), REST)
    canvas.picture(sprite, icon)
    grand = 1.2 if words.height > 80 and words.width > 200 else 1
    title, line = rows(within(words, words.width, 72 * grand), 19 * grand, REST, gap=0)
    canvas.text(name, title, STRONG.sized(18 * grand), WINE, LEFT)
    canvas.text(text, line, SMALL.sized(16 * grand), INK, LEFT, valign=0, wrap=True)


class Pouch(Scene):
    overlay = True

    def __init__(self, run: Run) -> None:
        twist, boss = twist_for(run.offer), boss_of(run.night)
        self._title = run_words.night(run.night_number)
        self._entries = [
            ("icon", twist.name, twist.text),
            *([("lender-stern", boss.name, boss.text)] if boss else []),
            *((charm.icon, charm.name, charm.text) for charm in map(charm_for, run.charms)),
        ]

    def draw(self, ui: Ui) -> None:
        across = 1 if ui.canvas.portrait or len(self._entries) < 2 else 2
        down = -(-len(self._entries) // across)
        body, foot = rows(widgets.sheet(ui, self._title, 360 * across, 124 + 76 * down), REST, TOUCH)
        for cell, entry in zip(grid(body, across, down), self._entries, strict=False):
            ui.canvas.panel(cell, panels.INSET)
            draw_entry(ui.canvas, inset(cell, 5), *entry)
        widgets.buttons(ui, foot, [Button("done", labels.DONE, Pop, primary=True)])
