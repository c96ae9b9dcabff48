"""Every house rule, with a control and a line that explains it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Protocol

from pygame import FRect

from play.real_dice import RealDice
from play.terms import Terms
from rules.catalogue import GAMES
from rules.house import MOST_CUT, MOST_ODDS, PRESETS, PUBLISHED, READINGS, HouseRules
from scenes.common import chrome
from scenes.common.context import Context
from scenes.house.handout import handout_picture
from scenes.house.odds import Evening, OddsPanel
from scenes.overlays.entry import AmountPad
from scenes.overlays.exported import hand_over
from scenes.overlays.menu import Menu, closing
from scenes.overlays.settings import cycled
from sprites.theme import TOUCH
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, rows
from ui.scene import Pop, Push, Scene
from ui.transition import Transition
from ui.widgets import Button, Pager
from words.common import labels
from words.games import GAME_WORDS, ROWS
from words.games.game import pays
from words.house import screen as words
from words.house.handout import handout

ROW = 48
CONTROL = 150
FIRST_SLICE, SLICE = 0.012, 0.03
"""Seconds a frame for the odds, until the screen has been drawn and after.

Nothing moves on it, and a browser takes 10 ms to draw it, so short frames would go mostly on that.
"""
Row = Callable[[Ui, FRect], None]


class Owner(Protocol):
    """Whose rules these are: the solo profile's, or a party's."""

    rules: HouseRules
    real_dice: RealDice


def real_dice_buttons(owner: Owner) -> list[Button]:
    def switch(side: str, label: str) -> Button:
        on = getattr(owner.real_dice, side)

        def flip() -> None:
            owner.real_dice = replace(owner.real_dice, **{side: not on})

        return Button(f"real_{side}", words.dice_switch(label, on), flip, chosen=on)

    return [switch("players", words.PLAYERS_DICE), switch("house", words.HOUSE_DICE)]


class HouseRulesScreen(Scene):
    def __init__(
        self, context: Context, owner: Owner, evening: Evening | None = None, game: str = ""
    ) -> None:
        self._context, self._owner, self._evening = context, owner, evening or Evening()
        self._game = game or next(iter(GAMES))
        self._pager = Pager()
        self._panel = OddsPanel(self._evening)
        self._drawn = False

    @property
    def lively(self) -> bool:
        return self._panel.unanswered(self._owner.rules, self._game) is not None

    def update(self, seconds: float) -> Transition | None:
        if odds := self._panel.unanswered(self._owner.rules, self._game):
            odds.work(SLICE if self._drawn else FIRST_SLICE)
        return None

    def _set(self, name: str, value: object) -> None:
        self._owner.rules = self._owner.rules.but(**{name: value})

    def _show(self, index: int) -> None:
        self._game, self._pager.page = list(GAMES)[index], 0

    def _presets(self) -> Transition | None:
        def use(rules: HouseRules) -> Transition | None:
            self._owner.rules = rules
            return Pop()

        now = self._owner.rules
        first = now if now in PRESETS.values() else PUBLISHED
        specs = [
            Button(f"preset_{index}", name, partial(use, rules), words.PRESETS[name], primary=rules == first)
            for index, (name, rules) in enumerate(PRESETS.items())
        ]
        return Push(Menu(words.PRESETS_TITLE, lambda: specs))

    def _real_dice(self) -> Transition | None:
        def buttons() -> list[Button]:
            return [*real_dice_buttons(self._owner), Button("done", labels.DONE, Pop, primary=True)]

        return Push(Menu(words.REAL_DICE, buttons, words.REAL_DICE_MEANING))

    def _handout(self) -> Transition | None:
        context, evening, rules, game = self._context, self._evening, self._owner.rules, self._game

        def page() -> Transition:
            html = handout(evening.title, rules, evening.least, evening.most, evening.coin)
            return hand_over(context, "tavern-dice-rules.html", html)

        def picture() -> Transition:
            return hand_over(context, f"tavern-dice-{game}.png", handout_picture(evening, game, rules))

        buttons = [
            Button("as_picture", words.AS_A_PICTURE, closing(picture), GAME_WORDS[game].name),
            Button("as_page", words.AS_A_PAGE, closing(page), words.PAGE_NOTE, primary=True),
        ]
        return Push(Menu(words.HANDOUT, lambda: buttons, words.HANDOUT_MEANING))

    def draw(self, ui: Ui) -> None:
        canvas, rules = ui.canvas, self._owner.rules
        preset = next((name for name, known in PRESETS.items() if known == rules), words.NO_PRESET)
        body, foot = rows(chrome.screen(ui, self._context, words.TITLE, aside=preset), REST, TOUCH)
        left, right = (
            rows(body, REST, 226) if canvas.portrait else columns(body, REST, min(320, body.width * 0.36))
        )
        head, form = rows(left, TOUCH, REST, gap=4)
        names = {game: labels.short_name(game) for game in GAMES}
        chrome.tabs(ui, head, names, list(GAMES).index(self._game), self._show)
        self._draw_form(ui, chrome.parchment(canvas, form))
        self._panel.draw(canvas, right, rules, self._game)
        actions = [
            Button("presets", words.PRESETS_TITLE, self._presets),
            Button("real_dice", words.REAL_DICE, self._real_dice),
            Button("handout", words.HANDOUT, self._handout),
        ]
        widgets.buttons(ui, foot, [*actions, Button("done", labels.DONE, Pop, primary=True)])
        self._drawn = True

    def _draw_form(self, ui: Ui, rect: FRect) -> None:
        entry = GAMES[self._game]
        table = Terms(self._owner.rules).start(self._game).pay_table()
        lines: list[Row] = [partial(self._reading, name) for name in entry.readings]
        lines += [
            partial(self._pay, index, row.key) for index, row in enumerate(table) if row.key in words.ROWS
        ]
        lines.append(self._cut)
        pages = rect
        if len(lines) * ROW > rect.height:
            rect, pages = rows(rect, REST, TOUCH, gap=2)
        fit = min(len(lines), int(rect.height / ROW))
        for cell, index in zip(
            grid(rect, 1, fit, gap=0), self._pager.show(ui, pages, len(lines), fit), strict=False
        ):
            lines[index](ui, cell)

    def _reading(self, name: str, ui: Ui, rect: FRect) -> None:
        value = getattr(self._owner.rules, name)
        label, meanings = words.READINGS[name]
        control = widgets.labelled(ui.canvas, rect, label, CONTROL, meanings[value][1])
        widgets.stepper(
            ui,
            control,
            name,
            meanings[value][0],
            lambda n: self._set(name, cycled(READINGS[name], value, n)),
            arrows=True,
        )

    def _pay(self, index: int, key: str, ui: Ui, rect: FRect) -> None:
        name = GAMES[self._game].pays_rule

        def step(by: int) -> None:
            table = list(getattr(self._owner.rules, name))
            table[index] = max(0, min(MOST_ODDS, table[index] + by))
            self._set(name, tuple(table))

        control = widgets.labelled(ui.canvas, rect, ROWS[key], CONTROL, words.ROWS[key])
        widgets.stepper(ui, control, key, pays(getattr(self._owner.rules, name)[index]), step)

    def _cut(self, ui: Ui, rect: FRect) -> None:
        entry = GAMES[self._game]
        cut = entry.cut(self._owner.rules)
        pad = partial(
            AmountPad, words.ENTER_CUT, partial(self._set, entry.cut_rule), 0, MOST_CUT, suggestion=cut
        )
        control = widgets.labelled(ui.canvas, rect, words.CUT, CONTROL, words.CUT_MEANING)
        widgets.button(ui, control, Button("cut", f"{cut}%", lambda: Push(pad())))
