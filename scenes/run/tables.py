"""The start of a night: two tables, each with a twist and a limit."""

from functools import partial

from pygame import FRect

from play.forecast import Odds, game_odds
from play.run.bosses import boss_of
from play.run.night import Offer
from play.run.state import Run
from play.run.twists import twist_for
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
            SlicedTask(game_odds(offer.game, run.standing_terms(offer))) for offer in run.night.offers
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
            ui, self._context, run_words.night(run.night_number), aside=run_words.pick_a_table(run.seed)
        )
        sums, offers, nights = rows(body, TOUCH, REST, 44 if tall else 36, gap=8 if tall else 6)
        parts.draw_sums(canvas, sums, run)
        parts.draw_nights(canvas, nights, run)
        for when, coming in zip(
            (run_words.TONIGHT, run_words.TOMORROW), run.nights[run.night_number - 1 :], strict=False
        ):
            if boss := boss_of(coming):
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
            words = cards.card(ui, cell, control, offer.game, self._context.sounds, 122 if tall else 200)
            self._describe(canvas, words, offer, self._odds[index].answer)

    @staticmethod
    def _describe(canvas: Canvas, rect: FRect, offer: Offer, odds: Odds | None) -> None:
        game, name, text, limit, worth = rows(within(rect, rect.width, 160), 16, 28, REST, 19, 19, gap=0)
        twist = twist_for(offer)
        canvas.text(GAME_WORDS[offer.game].name, game, CAPTION.sized(15), SEPIA)
        canvas.text(twist.name, name, HEADING.sized(27), WINE)
        canvas.text(twist.text, text, BODY, INK, wrap=True)
        canvas.text(run_words.bets(offer.least, offer.limit), limit, STRONG, INK)
        if odds:
            canvas.text(run_words.prospects(odds), worth, STRONG, PINE)
        else:
            canvas.text(labels.WORKING_OUT_ODDS, worth, BODY, SEPIA)
