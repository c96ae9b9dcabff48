"""The start of a night: two tables, each with a twist and a limit."""

from functools import partial

from pygame import FRect

from play.run.charms import edited
from play.run.nights import Offer
from play.run.state import Run
from rules.odds import Odds, game_odds
from scenes.common import cards, chrome
from scenes.common.context import Context
from scenes.common.sliced import SlicedTask
from scenes.run import parts
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import BODY, CAPTION, CREAM, HEADING, INK, PINE, SEPIA, STRONG, TOUCH, WINE
from ui.controls import Control, Ui
from ui.layout import REST, grid, inset, rows, within
from ui.scene import Scene
from ui.transition import Action, Transition
from words import labels
from words import run as run_words
from words.games import GAME_WORDS


class Tables(Scene):
    def __init__(self, context: Context, run: Run, onward: Action) -> None:
        self._context, self._run, self._onward = context, run, onward
        self._odds = [
            SlicedTask(game_odds(offer.twist.game, edited(offer.rules, offer.twist.game, list(run.charms))))
            for offer in run.night.offers
        ]

    @property
    def lively(self) -> bool:
        return any(odds.answer is None for odds in self._odds)

    def update(self, seconds: float) -> Transition | None:
        for odds in self._odds:
            odds.work()
        return None

    def _sit(self, index: int) -> Transition | None:
        self._run.sit(index)
        return self._onward()

    def draw(self, ui: Ui) -> None:
        canvas, run = ui.canvas, self._run
        night, tall = run.night, chrome.roomy(canvas)
        body = chrome.screen(
            ui, self._context, run_words.night(night.number), aside=run_words.pick_a_table(run.seed)
        )
        sums, offers, nights = rows(body, TOUCH, REST, 44 if tall else 36, gap=8 if tall else 6)
        parts.draw_sums(canvas, sums, run)
        parts.draw_nights(canvas, nights, run)
        tomorrow = run.night_at(night.number + 1)
        for when, boss in ((run_words.TONIGHT, night.boss), (run_words.TOMORROW, tomorrow.boss)):
            if boss:
                warning, offers = rows(offers, 40 if canvas.portrait else 26, REST)
                canvas.panel(warning, Panel(WINE, INK, 7))
                canvas.text(
                    run_words.boss_warning(when, boss.name, boss.text),
                    inset(warning, 6, 2),
                    STRONG,
                    CREAM,
                    wrap=True,
                )
        cells = grid(offers, *((1, 2) if canvas.portrait else (2, 1)), gap=12)
        for index, (cell, offer) in enumerate(zip(cells, night.offers, strict=True)):
            control = Control(
                f"table_{index}", cell, partial(self._sit, index), primary=index == 0, weighty=True
            )
            words = cards.card(
                ui, cell, control, offer.twist.game, self._context.sounds, 122 if tall else 200
            )
            self._describe(canvas, words, offer, self._odds[index].answer)

    @staticmethod
    def _describe(canvas: Canvas, rect: FRect, offer: Offer, odds: Odds | None) -> None:
        game, name, text, limit, worth = rows(within(rect, rect.width, 160), 16, 28, REST, 19, 19, gap=0)
        canvas.text(GAME_WORDS[offer.twist.game].name, game, CAPTION.sized(15), SEPIA)
        canvas.text(offer.twist.name, name, HEADING.sized(27), WINE)
        canvas.text(offer.twist.text, text, BODY, INK, wrap=True)
        canvas.text(run_words.bets(offer.least, offer.limit), limit, STRONG, INK)
        if odds:
            canvas.text(run_words.prospects(odds), worth, STRONG, PINE)
        else:
            canvas.text(labels.WORKING_OUT_ODDS, worth, BODY, SEPIA)
