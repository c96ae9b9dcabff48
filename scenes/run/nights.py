"""The row of nights with their debts, tables and bosses, and the sheet that tells of one in full."""

from functools import partial

from pygame import FRect

from play.run.content.bosses import Boss, boss_of
from play.run.night import Offer
from play.run.schedule import NIGHTS
from play.run.state import Run
from scenes.common.people import Mood, draw_portrait
from scenes.run.card import Card, Portrait, card_cells, draw_games, show_card, table_card
from sprites import panels
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.panels import Panel
from sprites.theme import CAPTION, CREAM, DUST, GOLD, INK, MINT, SMALL, STRONG, TOUCH, WINE, mixed
from ui import widgets
from ui.controls import Control, Ui
from ui.layout import REST, columns, grid, inset, rows
from ui.scene import Pop, Push, Scene
from ui.widgets import Button
from words.common import labels
from words.common.numbers import amount
from words.run import nights as night_words

BOSS_TILE = Panel(mixed(WINE, INK, 0.25), INK)
ROOM_FOR_NAMES, ROOM_FOR_TOUR = 120, 150
"""A tile needs these widths to name its games and its boss, and to name all three games."""
ROOM_FOR_TITLES = 220
ROOM_FOR_NUMBER = 160
"""A tile needs this width to put the night's number before its boss's name."""
DEBT_SHARE = 0.42
ROOM_FOR_FACE, LARGEST_FACE = 220, 54
ROOM_FOR_RULES = 70
"""A tile needs this height to give its boss's rule."""


def boss_card(boss: Boss) -> Card:
    return Card(Portrait(boss.id), boss.name, boss.text, night_words.BOSS, WINE)


def week(run: Run) -> range:
    """Return the numbers of the last seven nights that have been planned."""
    return range(len(run.nights) - NIGHTS + 1, len(run.nights) + 1)


def coming(run: Run, most: int) -> range:
    return range(run.night_number, len(run.nights) + 1)[:most]


def offer_nights(ui: Ui, rect: FRect, run: Run, numbers: range) -> None:
    for number, cell in zip(numbers, grid(rect, len(numbers), gap=3), strict=True):
        look = ui.offer(Control(f"night_{number}", cell, partial(Push, NightSheet(run, number))))
        widgets.ring(ui.canvas, cell, look)
        _draw_tile(ui.canvas, cell.move(0, -2 if look.hovered else 0), run, number)
        night = run.nights[number - 1]
        ui.explain(cell, night_words.night_and_debt(number, night.debt), night_words.in_brief(night))


def _draw_tile(canvas: Canvas, rect: FRect, run: Run, number: int) -> None:
    night, paid = run.nights[number - 1], number <= run.nights_paid
    boss, now = None if paid else boss_of(night), number == run.night_number and not paid
    canvas.panel(rect, BOSS_TILE if boss else panels.PLAQUE)
    if now:
        canvas.panel(rect, Panel(None, GOLD, 8, 2))
    debt = night_words.PAID if paid else amount(night.debt)
    ink = MINT if paid else GOLD if now else CREAM
    if paid or rect.width < ROOM_FOR_NAMES:
        label, figure = rows(inset(rect, 3, 4), REST, REST, gap=0)
        canvas.text(night_words.BOSS if boss else night_words.short_night(number), label, CAPTION, DUST)
        canvas.text(debt, figure, STRONG, ink)
        return
    if boss and rect.width >= ROOM_FOR_FACE:
        face, rect = columns(rect, min(rect.height, LARGEST_FACE), REST, gap=-4)
        draw_portrait(canvas, inset(face, 3), boss.id, Mood.IDLE)
    with_rule = rect.height >= ROOM_FOR_RULES
    head, games, rule = rows(inset(rect, 6, 4), 18, 16, REST, gap=1)
    figure = columns(head, REST, head.width * DEBT_SHARE)[1]
    head.width -= canvas.text(debt, figure, STRONG.sized(16), ink, RIGHT).width + 4
    name = night_words.night(number)
    if boss and rect.width < ROOM_FOR_NUMBER:
        name = night_words.short_name(boss)
    elif boss:
        name = night_words.boss_night(number, boss, briefly=not with_rule or rect.width < ROOM_FOR_TITLES)
    canvas.text(name, head, STRONG.sized(15), CREAM if boss else DUST, LEFT)
    for_all = night_words.ALL_GAMES if games.width < ROOM_FOR_TOUR else ""
    draw_games(canvas, games, tuple(offer.game for offer in night.offers), for_all)
    if with_rule:
        text = boss.text if boss else night_words.twists(night)
        canvas.text(text, rule, SMALL.sized(15), CREAM, LEFT, wrap=True)


class NightSheet(Scene):
    overlay = True

    def __init__(self, run: Run, number: int) -> None:
        self._run, self._number = run, number

    def _turn(self, steps: int) -> None:
        numbers = week(self._run)
        self._number = numbers[(numbers.index(self._number) + steps) % len(numbers)]

    def _table_card(self, offer: Offer) -> Card:
        charms = self._run.build.charms
        serving = sum(offer.game in held.charm.games for held in charms)
        if toll := night_words.toll(self._run, offer):
            return table_card(offer)._replace(note=toll, note_ink=WINE)
        return table_card(offer)._replace(note=night_words.charms_serving(serving, len(charms)))

    def draw(self, ui: Ui) -> None:
        canvas, night = ui.canvas, self._run.nights[self._number - 1]
        boss = boss_of(night)
        cards = [*([boss_card(boss)] if boss else []), *map(self._table_card, night.offers)]
        title = night_words.night_and_debt(self._number, night.debt)
        body, foot = rows(widgets.sheet(ui, title, 700, 560 if canvas.portrait else 350), REST, TOUCH)
        for cell, card in zip(card_cells(canvas, body, len(cards), 140), cards, strict=True):
            show_card(ui, cell, card)
        turner, done = columns(foot, REST, REST, gap=12)
        widgets.stepper(ui, turner, "night", night_words.night(self._number), self._turn, arrows=True)
        widgets.button(ui, done, Button("done", labels.DONE, Pop, primary=True))
