"""The sheets that show a run whose terms are set, before it is begun: the daily, and the challenges."""

from datetime import date
from functools import partial

from play.run.arcade import daily_character
from play.run.content.challenges import CHALLENGES
from play.run.content.characters import character_for
from play.run.content.charms import charm_for
from scenes.common.context import Context
from scenes.common.own_dice import draw_dice, draw_own_die
from scenes.run.beginning import Start
from scenes.run.card import character_card, condition_card, show_card
from sprites.theme import BODY, CAPTION, INK, PINE, SEPIA, TOUCH
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, rows, within
from ui.scene import Pop, Scene
from ui.widgets import Button
from words.common import glossary, labels
from words.run import build as build_words
from words.run import start as start_words
from words.table import aiming


class Daily(Scene):
    overlay = True

    def __init__(self, context: Context, start: Start) -> None:
        self._context, self._start, self._day = context, start, date.today()

    def draw(self, ui: Ui) -> None:
        arcade, who = self._context.profile.arcade, character_for(daily_character(self._day))
        terms, card, dice, foot = rows(widgets.sheet(ui, start_words.DAILY, 540, 380), 58, REST, 44, TOUCH)
        ui.canvas.text(start_words.daily_terms(arcade.tried_daily(self._day)), terms, BODY, INK, wrap=True)
        show_card(ui, card, character_card(who, build_words.YOU))
        draw_dice(ui.canvas, dice, who.dice, self._context.resin)
        begin = partial(Pop, partial(self._start, partial(arcade.begin_daily, self._day)))
        buttons = [
            Button("cancel", labels.CANCEL, Pop),
            Button("begin", start_words.BEGIN, begin, "", True, True),
        ]
        widgets.buttons(ui, foot, buttons)


class Challenges(Scene):
    overlay = True

    def __init__(self, context: Context, start: Start) -> None:
        self._context, self._start, self._at = context, start, 0

    def _turn(self, steps: int) -> None:
        self._at = (self._at + steps) % len(CHALLENGES)

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        arcade = self._context.profile.arcade
        challenge = list(CHALLENGES.values())[self._at]
        card, label, build, foot = rows(
            widgets.sheet(ui, start_words.CHALLENGES, 540, 360), REST, 16, 52, TOUCH
        )
        won = challenge.id in arcade.won_at
        about = condition_card(challenge, start_words.WON * won, "laurel" if won else "pact")
        show_card(ui, card, about._replace(tag_ink=PINE if won else SEPIA))
        canvas.text(start_words.BEGINS_WITH, label, CAPTION, SEPIA)
        count = len(challenge.charms) + len(challenge.dice)
        cells = grid(within(build, build.height * count, build.height), count, gap=0)
        for cell, charm in zip(cells, map(charm_for, challenge.charms), strict=False):
            canvas.picture(charm.icon, cell)
            ui.explain(cell, charm.name, glossary.with_meanings(charm.text))
        for cell, die in zip(cells[len(challenge.charms) :], challenge.dice, strict=True):
            draw_own_die(canvas, cell, die, self._context.resin)
            ui.explain(cell, *aiming.die(die))
        turner, button = columns(foot, REST, REST, gap=12)
        widgets.stepper(ui, turner, "challenge", f"{self._at + 1}/{len(CHALLENGES)}", self._turn, arrows=True)
        begin = partial(Pop, partial(self._start, partial(arcade.begin_challenge, challenge.id)))
        widgets.button(ui, button, Button("begin", start_words.BEGIN, begin, primary=True, weighty=True))
