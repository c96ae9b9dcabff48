"""Offers a game's choices, such as to stand or split."""

from functools import lru_cache

from play.round import Round
from rules.machine import Choice, Choose
from scenes.table.coach import Topic
from scenes.table.input.controller import Controller
from scenes.table.input.request import InputRequest
from ui.call import Call
from ui.widgets import Button
from words.games import CHOICES, GAME_WORDS
from words.table import labels as table_words
from words.table import prompts

_offer = lru_cache(maxsize=4)(prompts.offer)


class Choosing(Controller):
    def request(self) -> InputRequest | None:
        round_ = self.director.open_round
        if not (round_ and isinstance(round_.prompt, Choose)):
            return None
        safe, *bold = (option.choice for option in round_.prompt.options)
        ready = bold[0] if self._must_go_on(round_, safe, bold[0]) else safe
        buttons = tuple(
            self._button(round_, choice, choice is safe, choice is ready) for choice in (*bold, safe)
        )
        return InputRequest(prompts.question(round_.game, round_.prompt), buttons, topic=Topic.CHOOSE)

    def update(self, seconds: float) -> None:
        """In a run, a choice with only one option that the purse can pay for is no choice."""
        director, round_ = self.director, self.director.open_round
        if round_ and isinstance(round_.prompt, Choose) and director.presenter.status.goal:
            safe, *bold = (option.choice for option in round_.prompt.options)
            if all(map(director.sitting.shortfall, bold)):
                self._choose(safe, safe=True)

    def _must_go_on(self, round_: Round, safe: Choice, bold: Choice) -> bool:
        """Whether the safe option would end the run, and the other can be paid for."""
        stopped = round_.after(safe).round
        return (
            stopped.over
            and self.director.mode.ruins(stopped.net)
            and not self.director.sitting.shortfall(bold)
        )

    def _button(self, round_: Round, choice: Choice, safe: bool, ready: bool) -> Button:
        label, take = CHOICES[choice], Call(self._choose, choice, safe)
        if short := self.director.sitting.shortfall(choice):
            return Button(choice, label, None, table_words.purse_short(short))
        about = GAME_WORDS[round_.game].choice_hints.get(choice, "")
        return Button(choice, label, take, _offer(round_, choice), primary=ready, weighty=True, about=about)

    def _choose(self, choice: Choice, safe: bool) -> None:
        if not safe:  # a bold choice adds throws, so rolls that were typed ahead would go to the wrong dice
            self.director.typed.drop()
        self.director.choose(choice)
