"""`replay --watch`: a table that plays one given round with a purse of its own."""

from functools import partial

from play.free import STARTING_GOLD, FreePlay, Purse
from play.round import Round, Step
from rules.hands import MOST_HANDS
from rules.machine import Choice
from scenes.common.context import Context
from scenes.free.mode import free_status
from scenes.table.input.controller import Controller
from scenes.table.input.request import InputRequest
from scenes.table.input.throwing import roll_instruction
from scenes.table.mode import TableMode
from scenes.table.scene import Table
from scenes.table.solo_director import SoloDirector
from ui.scene import Quit, Replace
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.table import labels as table_words


class Replaying(Controller):
    """Makes the moves of a finished round, one after another."""

    director: SoloDirector

    def __init__(self, director: SoloDirector, round_: Round) -> None:
        super().__init__(director)
        self._round = round_

    def request(self) -> InputRequest:
        if not self.director.between_rounds:
            return InputRequest(roll_instruction(self.director))
        again = Button("watch_again", table_words.WATCH_AGAIN, self._watch_again, primary=True)
        return InputRequest(table_words.REPLAY_OVER, (Button("quit", labels.QUIT, Quit), again))

    def update(self, seconds: float) -> None:
        if self.director.idle and (step := self._next_step()):
            self.director.perform(step)

    def _next_step(self) -> Step | None:
        sitting = self.director.sitting
        if sitting.round is None:
            return sitting.bet(self._round.bet)
        left = self._round.moves[len(sitting.round.moves) :]
        if left and isinstance(left[0], Choice):
            return sitting.choose(left[0])
        return sitting.throw(move for move in left if isinstance(move, int)) if left else None

    def _watch_again(self) -> Transition | None:
        return Replace(replay_table(self.director.context, self._round))


def replay_table(context: Context, round_: Round) -> Table:
    gold = max(STARTING_GOLD, MOST_HANDS * round_.bet)
    sitting = FreePlay(Purse(gold, gold), round_.game, round_.terms.rules)
    status = partial(free_status, sitting, table_words.REPLAY_PURSE)
    director = SoloDirector(TableMode(context, status, leave=Quit), sitting)
    return Table(director, [Replaying(director, round_)])
