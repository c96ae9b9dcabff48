"""The house-rules screen: every rule, beside the exact odds that it leads to."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from pygame import FRect

from play.advice import return_at
from play.party import RealDice
from rules.catalogue import GAMES
from rules.house import MOST_CUT, MOST_ODDS, PRESETS, PUBLISHED, READINGS, HouseRules
from rules.odds import Odds, Task, game_odds
from rules.ratio import Ratio
from scenes import chrome
from scenes.overlays.entry import AmountPad
from scenes.overlays.menu import Menu
from scenes.overlays.settings import cycled
from scenes.tavern import Tavern
from scenes.thinking import Thinking
from sprites import panels
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.theme import BODY, CAPTION, CREAM, DUST, GOLD, SMALL, STRONG, TOUCH
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, columns, grid, inset, rows
from ui.scene import Go, Pop, Push, Scene
from ui.widgets import Button, Pager
from words import house as words
from words.games import GAME_WORDS, ROWS, pays
from words.handout import handout
from words.numbers import percent

ROW = 48
CONTROL = 150
ROUNDING_MATTERS = 0.005
Row = Callable[[Ui, FRect], None]


class Owner(Protocol):
    """Whose rules these are: the solo profile's, or a party's."""

    rules: HouseRules
    real_dice: RealDice


@dataclass(frozen=True)
class Evening:
    """The table that the odds are put in plain words for."""

    players: int = 4
    least: int = 1
    coin: str = "gold"
    title: str = "Tavern Dice"


def real_dice_buttons(owner: Owner) -> list[Button]:
    def switch(side: str, label: str) -> Button:
        on = getattr(owner.real_dice, side)

        def flip() -> None:
            owner.real_dice = replace(owner.real_dice, **{side: not on})

        return Button(f"{label}: {'real' if on else 'on screen'}", flip, chosen=on, key=side)

    return [switch("players", "Players' dice"), switch("house", "House's dice")]


def _reckon(game: str, rules: HouseRules, least: int) -> Task[tuple[Odds, Ratio]]:
    odds = yield from game_odds(game, rules)
    return odds, (yield from return_at(game, rules, least)) if GAMES[game].cut(
        rules
    ) else odds.expected


class HouseRulesScreen(Scene):
    def __init__(self, tavern: Tavern, owner: Owner, evening: Evening | None = None) -> None:
        self._tavern, self._owner, self._evening = tavern, owner, evening or Evening()
        self._game = next(iter(GAMES))
        self._pager = Pager()
        self._odds: dict[tuple[object, ...], Thinking[tuple[Odds, Ratio]]] = {}

    @property
    def lively(self) -> bool:
        return any(self.odds(game).answer is None for game in GAMES)

    def odds(self, game: str) -> Thinking[tuple[Odds, Ratio]]:
        """A game's odds are worked out again only when one of its own rules changes."""
        rules, entry = self._owner.rules, GAMES[game]
        key = (
            game,
            *(getattr(rules, name) for name in (*entry.readings, entry.pays_rule, entry.cut_rule)),
        )
        if key not in self._odds:
            self._odds = {k: v for k, v in self._odds.items() if k[0] != game or v.answer}
            self._odds[key] = Thinking(_reckon(game, rules, self._evening.least))
        return self._odds[key]

    def update(self, seconds: float) -> Go:
        for game in (self._game, *GAMES):
            if self.odds(game).answer is None:
                self.odds(game).work()
                break
        return None

    def _set(self, name: str, value: object) -> None:
        self._owner.rules = self._owner.rules.but(**{name: value})

    def _show(self, index: int) -> None:
        self._game, self._pager.page = list(GAMES)[index], 0

    def _presets(self) -> Go:
        def use(rules: HouseRules) -> Go:
            self._owner.rules = rules
            return Pop()

        now = self._owner.rules
        first = now if now in PRESETS.values() else PUBLISHED
        specs = [
            Button(name, partial(use, rules), words.PRESETS[name], rules == first)
            for name, rules in PRESETS.items()
        ]
        return Push(Menu("Presets", lambda: specs))

    def _real_dice(self) -> Go:
        text = "With real dice the table asks for the faces, then referees and keeps the books."
        return Push(
            Menu(
                "Real dice",
                lambda: [*real_dice_buttons(self._owner), Button("Done", Pop, primary=True)],
                text,
            )
        )

    def _handout(self) -> None:
        self._tavern.hand_over(
            "tavern-dice-rules.html", handout(self._evening.title, self._owner.rules)
        )

    def draw(self, ui: Ui) -> None:
        canvas, rules = ui.canvas, self._owner.rules
        preset = next((name for name, known in PRESETS.items() if known == rules), "Your own")
        body, foot = rows(chrome.screen(ui, self._tavern, "House rules", aside=preset), REST, TOUCH)
        left, right = (
            rows(body, REST, 226)
            if canvas.portrait
            else columns(body, REST, min(320, body.width * 0.36))
        )
        head, form = rows(left, TOUCH, REST, gap=4)
        names = [GAME_WORDS[game].name.split()[0] for game in GAMES]
        chrome.tabs(ui, head, names, list(GAMES).index(self._game), self._show)
        self._draw_form(ui, chrome.parchment(canvas, form))
        self._draw_odds(canvas, right)
        actions = [
            Button("Presets", self._presets),
            Button("Real dice", self._real_dice),
            Button("Handout", self._handout),
        ]
        widgets.buttons(ui, foot, [*actions, Button("Done", Pop, primary=True)])

    def _draw_form(self, ui: Ui, rect: FRect) -> None:
        entry = GAMES[self._game]
        table = entry.start(self._owner.rules).pay_table()
        lines: list[Row] = [partial(self._reading, name) for name in entry.readings]
        lines += [
            partial(self._pay, index, row.key)
            for index, row in enumerate(table)
            if row.key in words.ROWS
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
            AmountPad,
            "The cut, in %",
            partial(self._set, entry.cut_rule),
            0,
            MOST_CUT,
            suggestion=cut,
        )
        control = widgets.labelled(ui.canvas, rect, "The cut", CONTROL, words.CUT)
        widgets.button(ui, control, Button(f"{cut}%", lambda: Push(pad()), key="Cut"))

    def _draw_odds(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, panels.PLAQUE)
        line = min(30, rect.height / 10.5)
        title, *returns, exact, chances, plain = rows(
            inset(rect, 10, 6), line * 0.9, *[line] * 3, line * 0.9, 2 * line, REST, gap=0
        )
        canvas.text("Return to the player, at best play", title, CAPTION, DUST)
        for cell, game in zip(returns, GAMES, strict=True):
            answer, colour = self.odds(game).answer, GOLD if game == self._game else CREAM
            taken = canvas.text(
                percent(answer[0].expected, "+") if answer else "…",
                cell,
                STRONG.sized(20),
                colour,
                RIGHT,
            )
            canvas.text(
                GAME_WORDS[game].name, columns(cell, REST, taken.width)[0], BODY, colour, LEFT
            )
        if (answer := self.odds(self._game).answer) is None:
            return
        (odds, at_least), evening = answer, self._evening
        canvas.text(f"Exactly {odds.expected}".replace("-", "−"), exact, SMALL, DUST, elide=True)
        for cell, name, chance in zip(
            grid(chances, 3), ("Win", "Push", "Lose"), (odds.win, odds.push, odds.lose), strict=True
        ):
            label, value = rows(inset(cell, 0, 2), 14, REST, gap=0)
            canvas.text(name, label, CAPTION, DUST)
            canvas.text(percent(chance), value, STRONG.sized(21), CREAM)
        text = words.evening(odds.expected, evening.players, max(10, evening.least), evening.coin)
        if abs(float(at_least) - float(odds.expected)) > ROUNDING_MATTERS:
            text += f" At a bet of {evening.least} the cut rounds down, and the return is {percent(at_least, '+')}."
        canvas.text(text, plain, BODY, CREAM, wrap=True)
