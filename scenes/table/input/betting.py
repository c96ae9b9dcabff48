"""Takes one player's bets between rounds."""

from collections.abc import Callable

from play.round import Round
from scenes.overlays.entry import AmountPad
from scenes.table.coach import Topic
from scenes.table.input.controller import Controller
from scenes.table.input.request import UNHANDLED, InputRequest
from scenes.table.solo_director import SoloDirector
from ui.intents import Intent
from ui.scene import Push
from ui.transition import Transition
from ui.widgets import Button
from words.table import labels as table_words

BET_GAP = 1.0
"""A purse is not staked again within this many seconds, however fast the clicks come."""


class Betting(Controller):
    director: SoloDirector

    def __init__(
        self,
        director: SoloDirector,
        closed: Callable[[], InputRequest],
        invitation: Callable[[Round], str] = lambda round_: table_words.PLACE_YOUR_BET,
        better: Callable[[], Button | None] = lambda: None,
    ) -> None:
        """`closed` says why no bet can be placed, and offers a way on.

        `invitation` words the instruction, given the round that the chosen bet would begin.
        `better` may return a button to be the primary one in place of Bet.
        """
        super().__init__(director)
        self._closed, self._invitation, self._better = closed, invitation, better
        self._sitting, self._picker = director.sitting, director.bet_picker
        self._until_next_bet = 0.0
        director.on_idle.append(lambda: self._picker.open(self._sitting.limits, director.presenter.status))

    @property
    def _taking_bets(self) -> bool:
        return self.director.idle and self._sitting.can_bet

    def request(self) -> InputRequest | None:
        if not self._taking_bets:
            return self._closed() if self.director.between_rounds else None
        better = self._better()
        bet = self._picker.button(self._bet, primary=not better)
        return InputRequest(
            self._invitation(self.director.shown_round),
            panel=self._picker.panel((bet, better) if better else (bet,), self._open_pad),
            topic=Topic.PAY if better else Topic.BET,
        )

    def handle(self, intent: Intent) -> Transition | None:
        return self._picker.handle(intent, self._open_pad) if self._taking_bets else UNHANDLED

    def update(self, seconds: float) -> None:
        self._until_next_bet -= seconds
        if self._taking_bets:
            self._picker.limits = self._sitting.limits  # skipping the guided night lifts its limits

    def _open_pad(self, text: str) -> Transition | None:
        return Push(AmountPad(table_words.YOUR_BET, self._picker.set, *self._picker.limits, text))

    def _bet(self) -> None:
        if self._until_next_bet > 0:
            return
        self._until_next_bet = BET_GAP
        self.director.typed.drop()
        if coach := self.director.mode.coach:
            coach.bet_placed()
        self.director.perform(self._sitting.bet(self._picker.bet))
