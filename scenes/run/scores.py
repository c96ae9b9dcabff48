"""The tables of high scores."""

from pygame import FRect

from play.run.arcade import TOP, Arcade, Score
from scenes.common import chrome
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.panels import Panel
from sprites.theme import BODY, CAPTION, GOLD, INK, SEPIA, SMALL, STRONG, TOUCH
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, inset, rows
from ui.scene import Pop, Scene
from ui.widgets import Button
from words.common import labels
from words.common.numbers import amount
from words.run import ending as ending_words


def draw_scores(canvas: Canvas, rect: FRect, scores: list[Score], mine: int | None = None) -> None:
    if not scores:
        canvas.text(ending_words.NO_SCORES, rect, BODY, SEPIA, wrap=True)
    for place, (line, score) in enumerate(zip(grid(rect, 1, TOP, gap=0), scores, strict=False)):
        if place == mine:
            canvas.panel(line, Panel(GOLD, INK, 6, 1))
        rank, name, how, points = columns(inset(line, 5, 0), 14, REST, line.width * 0.34, 56, gap=3)
        canvas.text(str(place + 1), rank, CAPTION, INK, LEFT)
        canvas.text(score.name, name, STRONG, INK, LEFT, elide=True)
        canvas.text(ending_words.how_scored(score), how, SMALL, INK, RIGHT)
        canvas.text(amount(score.score), points, STRONG, INK, RIGHT)


class Scores(Scene):
    overlay = True

    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self._open = int(bool(arcade.old_scores) and not arcade.scores)

    def _show(self, index: int) -> None:
        self._open = index

    def draw(self, ui: Ui) -> None:
        table, foot = rows(widgets.sheet(ui, ending_words.HIGH_SCORES, 560, 440), REST, TOUCH)
        if self._arcade.old_scores:
            head, table = rows(table, TOUCH, REST)
            names = {"tab_scores": ending_words.PRESENT_SCORES, "tab_old_scores": ending_words.OLD_SCORES}
            chrome.tabs(ui, head, names, self._open, self._show)
        draw_scores(ui.canvas, table, (self._arcade.scores, self._arcade.old_scores)[self._open])
        widgets.buttons(ui, foot, [Button("done", labels.DONE, Pop, primary=True)])
