"""The drinks that the player carries, and drinking one."""

from collections.abc import Callable
from functools import partial

from play.run import bar
from play.run.content.drinks import DRINKS
from play.run.state import Run
from scenes.run.card import drink_card, show_card
from sprites.theme import TOUCH
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, grid, rows, within
from ui.scene import Pop, Scene
from ui.widgets import Button
from words.common import labels
from words.run import build as build_words


class Drinks(Scene):
    overlay = True

    def __init__(self, run: Run, drink: Callable[[str], None]) -> None:
        self._run, self._drink = run, drink

    def draw(self, ui: Ui) -> None:
        drinks = self._run.drinks
        body, foot = rows(widgets.sheet(ui, build_words.DRINKS, 480, 400), REST, TOUCH, gap=10)
        cells = grid(within(body, 240 * len(drinks), body.height), len(drinks))
        for index, (cell, id_) in enumerate(zip(cells, drinks, strict=True)):
            card, button = rows(cell, REST, TOUCH + 2)
            show_card(ui, card, drink_card(DRINKS[id_]))
            wait, drink = bar.waits_for(self._run, id_), partial(Pop, partial(self._drink, id_))
            note = build_words.WAITS[wait] if wait else ""
            widgets.button(
                ui,
                button,
                Button(f"drink_{index}", build_words.DRINK, None if wait else drink, note, weighty=True),
            )
        widgets.buttons(ui, foot, [Button("done", labels.DONE, Pop, primary=True)])
