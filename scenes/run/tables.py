"""The start of a night: its debt, its boss, and the tables to choose from."""

from functools import partial

from pygame import FRect

from play.run.bosses import boss_of
from play.run.night import Offer
from play.run.prospects import Prospects, prospects
from play.run.state import Run
from play.run.twists import twist_for
from scenes.common import cards, chrome
from scenes.common.context import Context
from scenes.run import nights
from scenes.run.card import FADED
from scenes.run.pouch import Pouch
from sprites import panels
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.panels import Panel
from sprites.theme import BODY, BRASS, CAPTION, CREAM, GOLD, HEADING, INK, PINE, SEPIA, STRONG, TOUCH, WINE
from ui.controls import Control, Ui
from ui.layout import REST, columns, grid, inset, rows, within
from ui.scene import Pop, Push, Scene
from ui.transition import Action, Transition
from ui.widgets import glyph_button
from words.games import GAME_WORDS
from words.run import nights as night_words

WORDS_HEIGHT = 150
ROOM_FOR_LEGEND = 230


class Tables(Scene):
    def __init__(self, context: Context, run: Run, onward: Action) -> None:
        self._context, self._run, self._onward = context, run, onward
        self._prospects = [prospects(offer.game, run.terms_at(offer, 1)) for offer in run.night.offers]

    def _sit(self, index: int) -> Transition | None:
        self._run.sit(index)
        return self._onward()

    def draw(self, ui: Ui) -> None:
        canvas, run = ui.canvas, self._run
        pouch = glyph_button("pouch", "book", lambda: Push(Pouch(self._context, run)))
        title, body = chrome.frame(ui, self._context, Pop, pouch)
        chrome.heading(canvas, title, night_words.night(run.night_number), night_words.pick_a_table(run))
        goal_height = 50 if canvas.portrait else 44 if chrome.roomy(canvas) else 30
        goal, offers, week = rows(body, goal_height, REST, TOUCH)
        self._draw_goal(canvas, goal)
        if boss := boss_of(run.night):
            rule, offers = rows(offers, 38 if canvas.portrait else goal_height * 0.75, REST)
            canvas.panel(rule, Panel(WINE, INK, 7))
            canvas.text(night_words.boss_rule(boss), inset(rule, 6, 2), STRONG, CREAM, wrap=True)
        self._offer_tables(ui, inset(offers, 0, 1))
        nights.offer_nights(ui, week, run, nights.week(run))

    def _draw_goal(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, panels.PLAQUE)
        goal, means, inner = night_words.goal(self._run), night_words.means(self._run), inset(rect, 12, 2)
        if canvas.portrait:
            top, bottom = rows(inner, REST, 18, gap=0)
            canvas.text(goal, top, HEADING, GOLD)
            canvas.text(means, bottom, STRONG.sized(15))
        else:
            inner.width -= canvas.text(means, inner, STRONG, align=RIGHT).width + 8
            canvas.text(goal, inner, HEADING.sized(28), GOLD, LEFT)

    def _offer_tables(self, ui: Ui, rect: FRect) -> None:
        canvas, offers = ui.canvas, self._run.night.offers
        unplayed = [index for index in range(len(offers)) if index not in self._run.tonight.tables]
        cells = grid(rect, 1, len(offers)) if canvas.portrait else grid(rect, len(offers), gap=10)
        for index, (cell, offer) in enumerate(zip(cells, offers, strict=True)):
            sit = partial(self._sit, index) if index in unplayed else None
            first = index in unplayed[:1]
            control = Control(f"table_{index}", cell, sit, night_words.ALREADY_PLAYED, first, weighty=True)
            words = cards.card(ui, cell, control, offer.game, self._context.sounds, WORDS_HEIGHT)
            if sit:
                self._describe(canvas, inset(words, 3, 0), offer, self._prospects[index])
            else:
                canvas.panel(cell, panels.SHADE._replace(radius=12))
                canvas.text(
                    night_words.PLAYED, within(cell, cell.width, 40), HEADING.sized(30), outlined=True
                )

    def _describe(self, canvas: Canvas, rect: FRect, offer: Offer, odds: Prospects) -> None:
        rect = within(rect, 520, WORDS_HEIGHT * 1.25)
        share = min(1.1, rect.height / WORDS_HEIGHT)
        game, name, text, bar, foot = rows(
            rect, max(12, 16 * share), 26 * share, REST, max(24, 30 * share), 32 * share, gap=1
        )
        twist = twist_for(offer)
        canvas.text(GAME_WORDS[offer.game].name, game, CAPTION.sized(15), SEPIA, LEFT)
        canvas.text(twist.name, name, HEADING.sized(27), WINE, LEFT)
        canvas.text(twist.text, text, BODY, INK, LEFT, valign=0.2, wrap=True)
        self._draw_bar(canvas, bar, odds)
        charms = self._run.build.charms
        side = min(foot.height, foot.width / 11)
        pays, *icons = columns(foot, REST, *[side] * len(charms), gap=0)
        canvas.text(night_words.pays(odds, offer), pays, STRONG.sized(15), INK, LEFT, wrap=True)
        for cell, held in zip(icons, charms, strict=True):
            serves = offer.game in held.charm.games and held in self._run.working_charms
            canvas.picture(held.charm.icon, cell, alpha=1 if serves else FADED)
            if not serves:
                canvas.picture("glyph-close", inset(cell, side / 8), WINE)

    def _draw_bar(self, canvas: Canvas, rect: FRect, odds: Prospects) -> None:
        """How the first throw goes with the player's own dice and charms."""
        run = self._run
        may_tip = not run.night.tips_barred and (run.tonight.sleights or run.tonight.eye is not None)
        legend, bar = rows(rect, REST, rect.height * 0.36, gap=1)
        canvas.panel(bar, panels.INSET._replace(radius=4))
        for share, colour in ((odds.wins + (odds.tip_away if may_tip else 0), BRASS), (odds.wins, PINE)):
            canvas.panel(FRect(bar.topleft, (bar.width * share, bar.height)), Panel(colour, None, 4))
        if may_tip:
            legend.width -= canvas.text(night_words.tip_away(odds), legend, CAPTION, SEPIA, RIGHT).width + 4
        canvas.text(
            night_words.wins(odds, rect.width < ROOM_FOR_LEGEND), legend, CAPTION.sized(15), PINE, LEFT
        )
