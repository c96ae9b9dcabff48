"""A run's results."""

from itertools import zip_longest

from pygame import FRect

from play.run.build import SLOTS
from play.run.content.characters import FIRST_CHARACTER
from play.run.feats import locked_characters
from play.run.history import PastRun
from play.run.state import Run
from play.typed import parse_name
from scenes.common import chart, chrome
from scenes.common.context import Context
from scenes.common.own_dice import draw_dice
from scenes.common.people import Mood, draw_portrait
from scenes.overlays.entry import Keyboard
from scenes.run import feats
from scenes.run.hindsight import draw_hindsight
from scenes.run.scores import draw_scores
from scenes.run.slots import draw_slot, explain_charm, slot_cells
from sounds.bank import Tune
from sprites import panels
from sprites.theme import BANNER, BODY, CAPTION, INK, PINE, SEPIA, TOUCH
from ui import widgets
from ui.controls import Ui
from ui.intents import Intent, Key
from ui.layout import REST, columns, inset, rows, within
from ui.scene import Pop, Push, Scene
from ui.transition import Action, Transition
from ui.widgets import Button
from words.common import glossary
from words.common.numbers import amount
from words.run import ending as ending_words
from words.run import hindsight as hindsight_words

STRIP_HEIGHT = 84


class Ending(Scene):
    def __init__(self, context: Context, run: Run, onward: Action) -> None:
        self._context, self._run, self._onward = context, run, onward
        self._arcade = context.profile.arcade
        self._panes = chrome.Panes()
        self._signed = False
        self._feats = feats.known_feats(run.feats)

    @property
    def tune(self) -> Tune:
        return Tune.DAWN if self._run.won else Tune.CALM

    def handle(self, intent: Intent) -> Transition | None:
        return self._close() if intent is Key.BACK else None

    def _close(self) -> Transition | None:
        self._arcade.close()
        return Pop()

    def _again(self) -> Transition | None:
        run = self._run
        # A repaired save may lack the feat that unlocked this character.
        locked = run.character.id in locked_characters(self._arcade.feats)
        self._arcade.begin(run.stakes + run.won, character=FIRST_CHARACTER if locked else run.character.id)
        return self._onward()

    def _sign(self) -> Transition | None:
        def sign(name: str) -> None:
            self._arcade.name, self._signed = name, True
            self._arcade.enter(self._run)

        return Push(Keyboard(ending_words.YOUR_NAME, parse_name, sign, self._arcade.name))

    def draw(self, ui: Ui) -> None:
        run, place = self._run, self._arcade.place(self._run)
        title = ending_words.title(run)
        body, foot = rows(
            chrome.screen(ui, self._context, title, self._close, ending_words.seed(PastRun.of(run))),
            REST,
            TOUCH + 4,
        )
        panes = [
            chrome.Pane("story", ending_words.THE_RUN, self._story),
            chrome.Pane("gold", ending_words.GOLD, self._gold),
            chrome.Pane("high_scores", ending_words.scores_title(run), self._scores),
        ]
        if chrome.roomy(ui.canvas) and not ui.canvas.portrait:
            body, strip = rows(body, REST, STRIP_HEIGHT)
            self._draw_strip(ui, strip)
        else:
            panes.insert(1, chrome.Pane("next_time", hindsight_words.TITLE, self._next_time))
        self._panes.draw(ui, body, panes)
        unsigned = place is not None and not self._signed
        sign = Button(
            "sign", ending_words.SIGN, None, ending_words.NOT_PLACED if run.ranked else ending_words.UNRANKED
        )
        if place is not None:
            sign = Button(
                "sign",
                ending_words.SIGN,
                self._sign,
                ending_words.placed(place + 1),
                primary=unsigned,
                weighty=True,
            )
        stakes = ending_words.stakes(min(run.stakes + run.won, self._arcade.unlocked))
        again = Button(
            "new_run", ending_words.NEW_RUN, self._again, stakes, primary=not unsigned, weighty=True
        )
        widgets.buttons(ui, foot, [Button("title", ending_words.TO_TITLE, self._close), sign, again])

    def _story(self, ui: Ui, rect: FRect) -> None:
        canvas, run = ui.canvas, self._run
        wide = rect.width > 2 * rect.height
        tale, build = columns(rect, REST, REST, gap=14) if wide else rows(rect, rect.height * 0.56, REST)
        hero, story = rows(tale, REST, tale.height * 0.42, gap=2)
        portrait, figure = columns(within(hero, 280, 120), min(hero.height, 120), REST)
        label, score = rows(figure, 16, REST, gap=0)
        draw_portrait(canvas, portrait, run.character.id, Mood.PLEASED if run.won else Mood.CROSS)
        ui.explain(portrait, run.character.name, glossary.with_meanings(run.character.text))
        ui.explain(figure, ending_words.SCORE, ending_words.ABOUT_SCORE)
        canvas.text(ending_words.SCORE, label, CAPTION, SEPIA)
        canvas.text(amount(run.score), score, BANNER, PINE)
        canvas.text(ending_words.story(run), story, BODY, INK, wrap=True)
        slots, dice, best = rows(build, min(build.height * 0.38, build.width / SLOTS), REST, 16, gap=4)
        for cell, held in zip_longest(slot_cells(slots), run.build.charms):
            draw_slot(canvas, cell, held)
            if held:
                explain_charm(ui, cell, held)
        draw_dice(canvas, within(dice, 200, dice.height), run.build.dice, self._context.resin)
        canvas.text(ending_words.best_throw(run), best, CAPTION, SEPIA)

    def _next_time(self, ui: Ui, rect: FRect) -> None:
        if self._feats:
            rect, banner = rows(rect, REST, feats.BANNER_HEIGHT)
            feats.offer_banner(ui, banner, self._feats)
        draw_hindsight(ui.canvas, rect, self._run, titled=False)

    def _draw_strip(self, ui: Ui, rect: FRect) -> None:
        if self._feats:
            rect, banner = columns(rect, REST, (rect.width - 16) / 3, gap=8)
            feats.offer_banner(ui, banner, self._feats)
        ui.canvas.panel(rect, panels.NOTE)
        draw_hindsight(ui.canvas, inset(rect, 6), self._run, titled=True)

    def _gold(self, ui: Ui, rect: FRect) -> None:
        chart.draw(ui.canvas, rect, self._run.trail, self._run.dawns)

    def _scores(self, ui: Ui, rect: FRect) -> None:
        draw_scores(ui.canvas, rect, self._arcade.table_for(self._run), self._arcade.place(self._run))
