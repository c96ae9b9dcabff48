"""The start of a night: its debt, its boss, and the tables to choose from."""

from functools import partial

from pygame import FRect

from play.run.content.bosses import Boss, boss_of
from play.run.content.twists import twist_for
from play.run.night import Offer
from play.run.prospects import Prospects, prospects
from play.run.state import Run
from scenes.common import chrome, hall, room
from scenes.common.approach import Approach
from scenes.common.context import Context
from scenes.run import nights
from scenes.run.card import FADED, twist_icon
from scenes.run.entrance import Entrance
from scenes.run.pouch import Pouch
from sounds.bank import Tune
from sprites import panels
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.panels import Panel
from sprites.theme import BODY, CAPTION, CREAM, DUST, GOLD, HEADING, INK, PINE, SEPIA, STRONG, TOUCH, WINE
from ui.controls import Control, Ui
from ui.intents import Intent, Press
from ui.layout import REST, columns, inset, rows, within
from ui.scene import Pop, Push, Scene
from ui.transition import Action, Transition
from ui.widgets import glyph_button
from words.common import glossary, labels
from words.games import GAME_WORDS
from words.run import nights as night_words
from words.table.opponents import DEALER

GOAL_HEIGHT, UPRIGHT_GOAL_HEIGHT = 26, 44
RULE_HEIGHT, UPRIGHT_RULE_HEIGHT, RULE_WIDTH = 24, 36, 450
ROOM_FOR_RULE = 730
"""A header needs this width to have the boss's rule in it."""
CHARM_SIDE, SIGN_SIDE = 20, 50
ROOM_FOR_LEGEND = 230


def _draw_rule(ui: Ui, rect: FRect, boss: Boss) -> None:
    ui.canvas.panel(rect, Panel(WINE, INK, 7))
    ui.canvas.text(night_words.boss_rule(boss), inset(rect, 6, 2), STRONG, CREAM, wrap=True)
    ui.explain(rect, boss.name, glossary.with_meanings(boss.text))


class Tables(Scene):
    def __init__(self, context: Context, run: Run, onward: Action) -> None:
        self._context, self._run, self._onward = context, run, onward
        self._prospects = [
            prospects(offer.game, run.terms_at(offer, 1), run.dice) for offer in run.night.offers
        ]
        self._hall, self._approach, self._boss = hall.Hall(context), Approach(context), boss_of(run.night)
        self._entrance = Entrance(context, run, self._boss) if self._boss and not run.tonight.tables else None

    @property
    def lively(self) -> bool:
        return self._approach.active or bool(self._entrance and self._entrance.moving)

    @property
    def tune(self) -> Tune:
        return Tune.BOSS if self._boss else Tune.CALM

    def handle(self, intent: Intent) -> Transition | None:
        if self._approach.active:
            return self._approach.handle(intent)
        if self._entrance and isinstance(intent, Press):
            self._entrance.dismiss()
        return super().handle(intent)

    def update(self, seconds: float) -> Transition | None:
        if self._entrance:
            self._entrance.update(seconds)
            if self._entrance.over:
                self._entrance = None
        return self._approach.update(seconds)

    def _sit(self, index: int) -> Transition | None:
        self._run.sit(index)
        return self._onward()

    def draw(self, ui: Ui) -> None:
        canvas, run, time = ui.canvas, self._run, self._context.idle_time(ui)
        if self._approach.draw(canvas):
            return
        goal_height = UPRIGHT_GOAL_HEIGHT if canvas.portrait else GOAL_HEIGHT
        goal, floor, week = rows(chrome.body_of(canvas), goal_height, REST, TOUCH)
        room.draw_room(canvas, run.night_number, time, goal.centery, tables=True)
        pouch = glyph_button("pouch", "pouch", lambda: Push(Pouch(self._context, run)))
        title = chrome.header(ui, self._context, Pop, pouch)
        chrome.heading(canvas, title, night_words.night(run.night_number), night_words.pick_a_table(run))
        self._draw_goal(ui, goal.move(0, -3))
        if self._boss and title.width >= ROOM_FOR_RULE:
            _draw_rule(ui, within(title, RULE_WIDTH, UPRIGHT_RULE_HEIGHT), self._boss)
        elif self._boss:
            rule, floor = rows(floor, UPRIGHT_RULE_HEIGHT if canvas.portrait else RULE_HEIGHT, REST, gap=0)
            _draw_rule(ui, within(rule, RULE_WIDTH, rule.height).move(0, -6), self._boss)
        plan = hall.floor_plan(canvas, floor, len(run.night.offers))
        if plan.player and not self._entrance:
            self._hall.draw_player(ui, plan.player, run.character.id)
            ui.explain(plan.player, run.character.name, glossary.with_meanings(run.character.text))
        self._offer_tables(ui, plan.spots)
        if self._entrance:
            self._entrance.draw(canvas, plan.above, time)
        nights.offer_nights(ui, week, run, nights.week(run))
        self._approach.capture(ui)

    def _draw_goal(self, ui: Ui, rect: FRect) -> None:
        canvas, goal, means = ui.canvas, night_words.goal(self._run), night_words.means(self._run)
        if canvas.portrait:
            top, bottom = rows(rect, REST, 18, gap=0)
            canvas.text(goal, top, HEADING, GOLD, outlined=True)
            canvas.text(means, bottom, STRONG.sized(15), outlined=True)
        else:
            left = inset(rect, 4, 0)
            left.width -= canvas.text(means, left, STRONG, align=RIGHT, outlined=True).width + 8
            canvas.text(goal, left, HEADING.sized(26), GOLD, LEFT, outlined=True)
        ui.explain(rect, goal, night_words.about_goal(self._run))

    def _offer_tables(self, ui: Ui, spots: list[hall.Spot]) -> None:
        offers, tables = self._run.night.offers, []
        unplayed = [index for index in range(len(offers)) if index not in self._run.tonight.tables]
        for index, (spot, offer) in enumerate(zip(spots, offers, strict=True)):
            walk = partial(self._approach.begin, spot.stand, partial(self._sit, index))
            sit, first = walk if index in unplayed else None, index in unplayed[:1]
            control = Control(
                f"table_{index}",
                spot.whole,
                sit,
                night_words.ALREADY_PLAYED,
                first,
                weighty=True,
                read_first=True,
            )
            tables.append((control, offer.game))
            about = night_words.about_table(offer, tapped=ui.being_read == control.id)
            ui.explain(spot.whole, GAME_WORDS[offer.game].name, about)
        host = None if self._entrance else self._boss.id if self._boss else DEALER
        for index, words in enumerate(self._hall.offer(ui, spots, tables, host)):
            if index in unplayed:
                self._describe(ui.canvas, words, offers[index], self._prospects[index])
            else:
                ui.canvas.text(night_words.PLAYED, words, HEADING.sized(30), DUST)

    def _describe(self, canvas: Canvas, rect: FRect, offer: Offer, odds: Prospects) -> None:
        about, bar, foot = rows(rect, REST, 22, 23, gap=0)
        sign, words = columns(about, min(SIGN_SIDE, about.width * 0.18), REST, gap=5)
        name, text = rows(words, 21, REST, gap=0)
        twist = twist_for(offer)
        canvas.picture(twist_icon(twist), sign)
        name.width -= canvas.text(labels.short_name(offer.game), name, CAPTION, SEPIA, RIGHT).width + 4
        canvas.text(twist.name, name, HEADING, WINE, LEFT)
        canvas.text(twist.text, inset(text, 0, 1.5), BODY.sized(16), INK, LEFT, wrap=True)
        if toll := night_words.toll(self._run, offer):
            canvas.panel(bar, Panel(WINE, None, 5))
            canvas.text(toll, inset(bar, 4, 1), STRONG.sized(15), CREAM)
        else:
            self._draw_bar(canvas, bar, odds)
        charms = self._run.build.charms
        side = min(CHARM_SIDE, foot.width / 13)
        pays, *icons = columns(foot.move(0, 1), REST, *[side] * len(charms), gap=0)
        canvas.text(night_words.pays(odds, offer), pays, STRONG.sized(14), INK, LEFT, wrap=True)
        for cell, held in zip(icons, charms, strict=True):
            serves = offer.game in held.charm.games and held.id != self._run.tonight.sealed
            canvas.picture(held.charm.icon, cell, alpha=1 if serves else FADED)
            if not serves:
                canvas.picture("glyph-close", inset(cell, side / 8), WINE)

    def _draw_bar(self, canvas: Canvas, rect: FRect, odds: Prospects) -> None:
        """Draw a bar of the chances of the first throw, with the player's own dice and charms."""
        legend, bar = rows(rect, REST, rect.height * 0.28, gap=1)
        canvas.panel(bar, panels.INSET._replace(radius=4))
        canvas.panel(FRect(bar.topleft, (bar.width * odds.wins, bar.height)), Panel(PINE, None, 4))
        canvas.text(
            night_words.wins(odds, rect.width < ROOM_FOR_LEGEND), legend, CAPTION.sized(15), PINE, LEFT
        )
