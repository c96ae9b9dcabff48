"""Game select: three cards."""

from functools import partial

from pygame import FRect

from play.terms import Terms
from rules.catalogue import GAMES
from rules.house import PUBLISHED, HouseRules
from scenes.common import cards, chrome
from scenes.common.context import Context
from scenes.free.mode import free_table
from scenes.house.screen import HouseRulesScreen
from sprites import dice
from sprites.canvas import Canvas
from sprites.theme import BODY, HEADING, HOUSE_DICE, INK, PINE, STRONG, TOUCH, WINE
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, grid, rows, within
from ui.scene import Push, Scene
from ui.transition import Transition
from ui.widgets import Button
from words import house as house_words
from words import menus
from words.games import GAME_WORDS


class Select(Scene):
    def __init__(self, context: Context) -> None:
        self._context = context

    def _sit(self, game: str) -> Transition | None:
        return Push(free_table(self._context, game))

    def _house_rules(self) -> Transition | None:
        return Push(HouseRulesScreen(self._context, self._context.solo))

    def draw(self, ui: Ui) -> None:
        canvas, context = ui.canvas, self._context
        purse, rules = context.purse, context.solo.rules
        aside = menus.purse_holds(purse.gold, context.practising)
        body, foot = rows(chrome.screen(ui, context, menus.PICK_A_TABLE, aside=aside), REST, TOUCH, gap=10)
        cells = grid(body, *((1, len(GAMES)) if canvas.portrait else (len(GAMES), 1)), gap=12)
        unfinished = purse.unfinished
        first = next(iter(unfinished), purse.table or "giants")
        for cell, game in zip(cells, GAMES, strict=True):
            control = Control(game, cell, partial(self._sit, game), primary=game == first)
            words = 168 if canvas.portrait else 140 if chrome.roomy(canvas) else 116
            self._describe(
                canvas,
                cards.card(ui, cell, control, game, context.sounds, words),
                game,
                rules,
                game in unfinished,
            )
        note = menus.RULES_PUBLISHED if rules == PUBLISHED else menus.RULES_CHANGED
        widgets.buttons(ui, foot, [Button("house_rules", house_words.TITLE, self._house_rules, note)])

    def _describe(self, canvas: Canvas, rect: FRect, game: str, rules: HouseRules, unfinished: bool) -> None:
        rect = within(rect, rect.width, 160)
        name, pitch, shown, top = rows(rect, rect.height * 0.22, REST, rect.height * 0.27, 20, gap=0)
        canvas.text(GAME_WORDS[game].name, name, HEADING.sized(27), WINE)
        canvas.text(GAME_WORDS[game].pitch, pitch, BODY, INK, wrap=True)
        pieces = [(sides, HOUSE_DICE) for sides in GAMES[game].house_dice] + [(6, self._context.resin)] * 2
        row = within(shown, len(pieces) * shown.height, shown.height)
        for index, (cell, (sides, resin)) in enumerate(
            zip(grid(row, len(pieces), gap=0), pieces, strict=True)
        ):
            dice.draw_still(
                canvas, sides, sides - (index == len(pieces) - 1), cell.center, cell.width * 0.37, resin
            )
        best = max(row.odds for row in Terms(rules).start(game).pay_table())
        canvas.text(menus.ROUND_IN_PROGRESS if unfinished else menus.top_payout(best), top, STRONG, PINE)
