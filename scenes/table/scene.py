"""The table scene. A mode extends it by handing it controllers, and nothing subclasses it."""

from collections.abc import Sequence
from typing import final

from pygame import FRect

from play.sitting import SittingView
from scenes.common import chrome
from scenes.overlays.pause import Pause
from scenes.overlays.rules import RulesSheet
from scenes.table.acting.precompute import Precompute
from scenes.table.acting.presenter import RoundPresenter
from scenes.table.coach import Hint
from scenes.table.director import Director
from scenes.table.input.controller import Controller
from scenes.table.input.request import UNHANDLED, InputRequest
from scenes.table.view import View
from sounds.bank import Tune
from ui.controls import Ui
from ui.intents import Drag, Intent, Key, Press, Typed
from ui.scene import Push, Scene
from ui.transition import Transition
from ui.widgets import Button, glyph_button
from words.shell import gamepad


@final
class Table(Scene):
    keeps_focus = False  # whoever has typed an amount wants the highlight on Bet

    def __init__(self, director: Director, controllers: Sequence[Controller]) -> None:
        """The controllers are asked in order: the first to take an intent, or to make a request, has it."""
        self.director, self._controllers = director, controllers
        self.context = director.context
        self._view = View(director, controllers)
        self._precompute = Precompute()

    @property
    def sitting(self) -> SittingView:
        return self.director.sitting

    @property
    def presenter(self) -> RoundPresenter:
        return self.director.presenter

    @property
    def lively(self) -> bool:
        return self.director.lively or self._view.lively

    @property
    def keeps_awake(self) -> bool:
        """A party may play for an hour from its phones, and never touch the window."""
        return self.director.mode.takes_turns

    @property
    def wheel(self) -> str:
        return gamepad.BET if self._request().takes_bet else ""

    @property
    def tune(self) -> Tune:
        return self.presenter.status.tune

    @property
    def notice_box(self) -> FRect | None:
        """A party's notices are about the felt, so they lie over the scenery."""
        return self._view.scenery if self.director.mode.takes_turns else None

    @property
    def hint(self) -> Hint | None:
        return self.director.hint(self._request().topic)

    def intercepts(self, intent: Intent) -> bool:
        """The Enter that ends a typed roll must not press a button that has appeared meanwhile."""
        return intent is Key.ENTER and bool(self.director.typed.typing)

    def handle(self, intent: Intent) -> Transition | None:
        self.director.sync()
        for controller in self._controllers:
            if (transition := controller.handle(intent)) is not UNHANDLED:
                return transition
        match intent:
            case Key.BACK | Key.MENU:
                return self._pause()
            case Press() | Key.SPACE | Key.ENTER:
                self.director.skip()
            case Drag(at):
                self.director.drag.drag(at)
            case Typed(letter="o"):  # a narrow header has no buttons for these two
                self._toggle_odds()
            case Typed(letter="f"):
                self.context.toggle_fullscreen()
        return None

    def resume(self) -> None:
        """Refresh the status, which an overlay may have changed."""
        if self.director.idle:
            self.presenter.status = self.director.mode.status()

    def update(self, seconds: float) -> Transition | None:
        self.director.sync()
        self._precompute.work(self.sitting.round)
        self.director.update(seconds)
        for controller in self._controllers:
            controller.update(seconds)
        self._view.update(seconds)
        return next(filter(None, (controller.interruption() for controller in self._controllers)), None)

    def draw(self, ui: Ui) -> None:
        self.director.sync()
        self._view.draw(ui, self._request(), self._header_buttons(), self._tools())

    def _request(self) -> InputRequest:
        requests = (controller.request() for controller in self._controllers)
        return next(filter(None, requests), InputRequest())

    def _tools(self) -> list[Button]:
        tools = [tool for controller in self._controllers for tool in controller.tools()]
        return tools if self.director.takes_tools else [tool._replace(action=None) for tool in tools]

    def _header_buttons(self) -> tuple[Button, ...]:
        context = self.context
        return (
            glyph_button("pause", "menu", self._pause),
            glyph_button("rules", "help", self._rules, shortcut="r"),
            chrome.mute_button(context),
            glyph_button(
                "odds", "odds", self._toggle_odds, shortcut="o", chosen=context.settings.odds_helper
            ),
            chrome.fullscreen_button(context),
        )

    def _pause(self) -> Transition | None:
        return Push(Pause(self.context, self._rules, self.director.mode.leave))

    def _rules(self) -> Transition | None:
        return Push(RulesSheet(self.context, self.sitting.game, self.director.shown_round.terms))

    def _toggle_odds(self) -> None:
        self.context.toggle("odds_helper")
