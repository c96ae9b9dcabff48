"""One game's rules as a picture, for a chat or a virtual tabletop."""

import io
from math import ceil

import pygame

from play.terms import Terms
from rules.house import HouseRules
from scenes.house.odds import Evening
from scenes.overlays.rules import draw_lesson
from sprites import art, furniture, panels
from sprites.canvas import LEFT, Canvas
from sprites.theme import BANNER, BODY, DICE_SETS, GOLD, HEADING, INK, SEPIA, SMALL, STRONG, WINE
from ui import widgets
from ui.layout import REST, columns, grid, inset, rows
from ui.widgets import Figure
from words.games import CREDIT, GAME_WORDS, ROWS
from words.games.game import pays
from words.games.lessons import lessons
from words.house import handout as words

WIDTH, HEAD, LESSON, PAYS, SCALE = 860, 132, 74, 52, 2


def handout_picture(evening: Evening, game: str, rules: HouseRules) -> bytes:
    terms = Terms(rules)
    taught, table = lessons(game, terms), terms.start(game).pay_table()
    down = ceil(len(taught) / 2)
    canvas = Canvas.offscreen((WIDTH, HEAD + PAYS + LESSON * down + 112), SCALE)
    furniture.planks(canvas)
    canvas.panel(inset(canvas.bounds, 8), panels.SHEET)
    head, odds, cards, foot = rows(inset(canvas.bounds, 24, 22), HEAD, PAYS, REST, 40, gap=8)
    titles, poster = columns(head, REST, 170)
    stage = art.original(f"theatre-{game}")
    stage = pygame.transform.smoothscale_by(
        stage, SCALE * min(poster.width / stage.width, HEAD / stage.height)
    )
    canvas.blit(stage, stage.get_rect(midright=canvas.pixels(poster).midright).topleft)
    name, place, limits = rows(titles, REST, 30, 26, gap=0)
    canvas.text(GAME_WORDS[game].name, name, BANNER, WINE, LEFT)
    canvas.text(evening.title, place, HEADING, INK, LEFT, elide=True)
    canvas.text(
        words.limits(evening.least, evening.most, evening.coin), limits, STRONG, SEPIA, LEFT, elide=True
    )
    for cell, row in zip(grid(odds, len(table)), table, strict=True):
        widgets.plaque(canvas, cell, Figure(ROWS[row.key], pays(row.odds), GOLD))
    for cell, lesson in zip(grid(cards, 2, down), taught, strict=False):
        draw_lesson(canvas, cell, lesson, DICE_SETS["bone"])
    explained, credit = rows(foot, REST, 18, gap=0)
    canvas.text(words.ODDS, explained, BODY.sized(15), INK)
    canvas.text(CREDIT, credit, SMALL, SEPIA)
    file = io.BytesIO()
    pygame.image.save(canvas.surface, file, "png")
    return file.getvalue()
