"""How to play, with pictures of dice."""

from pygame import FRect

from play.terms import Terms
from scenes.common.context import Context
from sprites import dice, panels
from sprites.canvas import LEFT, Canvas
from sprites.theme import HOUSE_DICE, INK, SEPIA, SMALL, STRONG, TOUCH, WINE, Resin
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, inset, rows
from ui.scene import Pop, Scene
from ui.widgets import Button, Pager
from words.games import CREDIT, GAME_WORDS
from words.games.game import Lesson
from words.games.lessons import lessons
from words.overlays import menus

LESSON_HEIGHT = 62


class RulesSheet(Scene):
    overlay = True

    def __init__(self, context: Context, game: str, terms: Terms) -> None:
        self._context, self._game = context, game
        self._lessons = lessons(game, terms)
        self._pager = Pager()

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        body = widgets.sheet(ui, GAME_WORDS[self._game].name, 900, 840 if canvas.portrait else 530)
        cards, credit, foot = rows(body, REST, 16, TOUCH, gap=3)
        across = 1 if canvas.portrait else 2
        down = min(int(cards.height / LESSON_HEIGHT), -(-len(self._lessons) // across))
        pages, done = columns(foot, REST, 130)
        shown = self._pager.show(ui, columns(pages, 150, REST)[0], len(self._lessons), across * down)
        for cell, index in zip(grid(cards, across, down, gap=4), shown, strict=False):
            draw_lesson(canvas, cell, self._lessons[index], self._context.resin)
        canvas.text(CREDIT, credit, SMALL, SEPIA)
        widgets.button(ui, done, Button("done", menus.GOT_IT, Pop, primary=True))


def draw_lesson(canvas: Canvas, rect: FRect, lesson: Lesson, resin: Resin) -> None:
    canvas.panel(rect, panels.INSET)
    words = inset(rect, 8, 3)
    if lesson.house:
        radius = 19 if rect.width > 380 else 14
        picture, words = columns(words, 7.2 * radius, REST)
        dice.draw_still(
            canvas, *lesson.house, (picture.x + 1.1 * radius, picture.centery), radius, HOUSE_DICE
        )
        for slot, face in enumerate(lesson.hand):
            at = (picture.x + (3.9 + 2.1 * slot) * radius, picture.centery)
            dice.draw_still(canvas, 6, face, at, radius * 0.95, resin)
    title, text = rows(words, 19, REST, gap=0)
    canvas.text(lesson.title, title, STRONG, WINE, LEFT)
    canvas.text(lesson.text, text, SMALL.sized(15), INK, LEFT, valign=0, wrap=True)
