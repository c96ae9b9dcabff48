"""Choosing between a save and a fork of it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from play.party.state import Party
from play.profile import Profile
from saves.forks import Fork
from scenes.common import chrome
from scenes.common.context import Context
from sprites.theme import BODY, HEADING, INK, STRONG, TOUCH, WINE
from ui import widgets
from ui.controls import Ui
from ui.layout import REST, grid, inset, rows, within
from ui.scene import Pop, Replace, Scene
from ui.transition import Transition
from ui.widgets import Button
from words.shell import saves as saves_words


class ForkChoice(Scene):
    """Offers each fork in turn."""

    def __init__(self, context: Context, forks: list[Fork[Any]]) -> None:
        self._context, self._forks = context, forks

    def _answer(self, choice: Callable[[Fork[Any]], None] | None) -> Transition | None:
        if choice:
            choice(self._forks[0])
        # Read again, since the answer may have changed what the next is compared with.
        left = {fork.name for fork in self._forks[1:]}
        forks = [fork for fork in self._context.store.forks() if fork.name in left]
        return Replace(ForkChoice(self._context, forks)) if forks else Pop()

    def draw(self, ui: Ui) -> None:
        canvas, store, fork = ui.canvas, self._context.store, self._forks[0]
        party = fork.present.name if isinstance(fork.present, Party) else None
        body = chrome.screen(ui, self._context, saves_words.TWO_SAVES)
        body = within(body, 760, 640 if canvas.portrait else 346)
        why, cards, foot = rows(body, 64 if canvas.portrait else 42, REST, TOUCH)
        canvas.text(saves_words.why_two(party), why, STRONG, wrap=True, outlined=True)
        ours, theirs = grid(cards, *((1, 2) if canvas.portrait else (2, 1)), gap=8)
        keep = Button(
            "keep", saves_words.KEEP_PRESENT, partial(self._answer, store.decline_fork), weighty=True
        )
        use = Button("use", saves_words.USE_OTHER, partial(self._answer, store.use_fork), weighty=True)
        _draw_card(ui, ours, saves_words.PRESENT, fork.present, keep)
        _draw_card(ui, theirs, saves_words.OTHER, fork.value, use)
        both = Button("both", saves_words.KEEP_BOTH, partial(self._answer, store.keep_both), weighty=True)
        later = Button("later", saves_words.DECIDE_LATER, partial(self._answer, None), primary=True)
        widgets.buttons(ui, foot, [later] if party is None else [both, later])


def _draw_card(ui: Ui, rect: FRect, title: str, save: Profile | Party, choose: Button) -> None:
    canvas = ui.canvas
    head, body, foot = rows(chrome.parchment(canvas, rect), 26, REST, TOUCH, gap=2)
    canvas.text(title, head, HEADING, WINE)
    if isinstance(save, Party):
        figures, players = rows(body, body.height * 0.42, REST, gap=0)
        chrome.figures(canvas, figures, saves_words.party_figures(save))
        canvas.text(saves_words.purses(save), inset(players, 5, 0), BODY, INK, wrap=True, elide=True)
    else:
        chrome.figures(canvas, body, saves_words.profile_figures(save))
    widgets.buttons(ui, foot, [choose])
