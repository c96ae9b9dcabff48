"""Game select: three tables in the room."""

from functools import partial

from pygame import FRect

from play.run.content.characters import FIRST_CHARACTER
from play.terms import Terms
from rules.catalogue import GAMES
from rules.house import PUBLISHED, HouseRules
from scenes.common import chrome, hall, room
from scenes.common.approach import Approach
from scenes.common.context import Context
from scenes.free.mode import free_table
from scenes.house.screen import HouseRulesScreen
from sprites import dice
from sprites.canvas import Canvas
from sprites.theme import BODY, HEADING, HOUSE_DICE, INK, PINE, STRONG, TOUCH, WINE
from ui import widgets
from ui.controls import Control, Ui
from ui.intents import Intent
from ui.layout import REST, grid, rows, within
from ui.scene import Push, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.common import glossary
from words.games import GAME_WORDS
from words.house import screen as house_words
from words.overlays import menus
from words.table.opponents import DEALER


class Select(Scene):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._hall, self._approach = hall.Hall(context), Approach(context)

    @property
    def lively(self) -> bool:
        return self._approach.active

    def handle(self, intent: Intent) -> Transition | None:
        return self._approach.handle(intent) if self._approach.active else super().handle(intent)

    def update(self, seconds: float) -> Transition | None:
        return self._approach.update(seconds)

    def _sit(self, game: str) -> Transition | None:
        return Push(free_table(self._context, game))

    def _house_rules(self) -> Transition | None:
        return Push(HouseRulesScreen(self._context, self._context.solo))

    def draw(self, ui: Ui) -> None:
        canvas, context = ui.canvas, self._context
        if self._approach.draw(canvas):
            return
        purse, rules = context.purse, context.solo.rules
        aside = menus.purse_holds(purse.gold, context.practising)
        body, foot = rows(
            chrome.in_the_room(ui, context, room.FREE_NIGHT, menus.PICK_A_TABLE, aside, tables=True),
            REST,
            TOUCH,
        )
        plan, unfinished, tables = hall.floor_plan(canvas, body, len(GAMES)), purse.unfinished, []
        first = next(iter(unfinished), purse.table or "giants")
        if plan.player:
            self._hall.draw_player(ui, plan.player, FIRST_CHARACTER)
        for spot, game in zip(plan.spots, GAMES, strict=True):
            walk = partial(self._approach.begin, spot.stand, partial(self._sit, game))
            tables.append((Control(game, spot.whole, walk, primary=game == first), game))
            ui.explain(spot.whole, GAME_WORDS[game].name, glossary.explained(GAME_WORDS[game].number))
        for words, game in zip(self._hall.offer(ui, plan.spots, tables, DEALER), GAMES, strict=True):
            self._describe(canvas, words, game, rules, game in unfinished)
        note = menus.RULES_PUBLISHED if rules == PUBLISHED else menus.RULES_CHANGED
        widgets.buttons(ui, foot, [Button("house_rules", house_words.TITLE, self._house_rules, note)])
        self._approach.capture(ui)

    def _describe(self, canvas: Canvas, rect: FRect, game: str, rules: HouseRules, unfinished: bool) -> None:
        name, pitch, shown, top = rows(rect, 24, REST, 28, 17, gap=0)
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
