"""Throws the dice: the house's unprompted, and the player's by a button, a click or a flick."""

from collections.abc import Callable

from play.real_dice import RealDice
from rules.machine import Roll
from scenes.table.acting.tray import Tray
from scenes.table.coach import Topic
from scenes.table.director import Director
from scenes.table.input.controller import Controller
from scenes.table.input.dice_drag import Throw
from scenes.table.input.request import UNHANDLED, InputRequest
from ui.intents import Intent, Press, Release
from ui.transition import Transition
from ui.widgets import Button
from words.games import GAME_WORDS
from words.table import labels as table_words
from words.table import prompts


def roll_instruction(director: Director) -> str:
    """Describe the next throw, unless the result of the last is still being acted out."""
    round_, presenter = director.shown_round, director.presenter
    if isinstance(round_.prompt, Roll) and (director.idle or presenter.throwing or not presenter.headline):
        if round_.prompt.by_house:
            return GAME_WORDS[round_.game].rolling
        return prompts.to_roll(presenter.against or round_)
    return ""


class Throwing(Controller):
    """This always makes a request, since it also describes dice in the air, so it goes last in the list."""

    def __init__(self, director: Director, real_dice: Callable[[], RealDice] = RealDice) -> None:
        super().__init__(director)
        self._real_dice = real_dice

    @property
    def _tray(self) -> Tray:
        return self.director.presenter.tray

    @property
    def _may_throw(self) -> bool:
        """True if there are dice in hand, either for a new throw or left over from one under way."""
        hand = self._tray.in_hand
        if not hand or self._real_dice().players or self.director.tossing:
            return False
        return self.director.open_roll is not None or all(piece.face for piece in hand)

    def request(self) -> InputRequest:
        instruction = roll_instruction(self.director)
        if not self._may_throw:
            return InputRequest(instruction)
        roll = Button("roll", table_words.ROLL, self._throw, primary=True)
        return InputRequest(instruction, (roll,), topic=Topic.ROLL if self.director.open_roll else None)

    def handle(self, intent: Intent) -> Transition | None:
        drag = self.director.drag
        match intent:
            case Press(at) if self._may_throw and drag.press(at, self._tray.in_hand):
                return None
            case Release(at) if throw := drag.release(at):
                self._throw(throw)
                return None
        return UNHANDLED

    def update(self, seconds: float) -> None:
        roll = self.director.open_roll
        if roll and roll.by_house and not self._real_dice().house:
            self.director.throw()

    def _throw(self, throw: Throw | None = None) -> None:
        director = self.director
        director.drag.release(None)
        if not self._may_throw:
            return
        throw = throw or Throw(self._tray.in_hand, None)
        if director.idle:
            director.throw((), throw)
        else:
            director.presenter.let_go(throw)
