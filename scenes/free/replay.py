"""`replay --watch`: a table that plays one given round with a purse of its own."""

from play.free import STARTING_GOLD, FreePlay, Purse
from play.round import Round, Step
from rules.hands import MOST_HANDS
from rules.machine import Choice
from scenes.common.context import Context
from scenes.free.mode import free_status
from scenes.table.mode import TableMode
from scenes.table.scene import Table
from scenes.table.status import TableStatus
from ui.scene import Quit, Replace
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.table import labels as table_words


class _OneRound(FreePlay):
    @property
    def can_bet(self) -> bool:
        return self.round is None


class ReplayMode(TableMode):
    teaches = False
    throws_for_player = True
    sitting: FreePlay

    def __init__(self, context: Context, round_: Round) -> None:
        gold = max(STARTING_GOLD, MOST_HANDS * round_.bet)
        super().__init__(context, _OneRound(Purse(gold, gold), round_.game, round_.terms.rules))
        self._round = round_

    def status(self) -> TableStatus:
        return free_status(self.sitting, table_words.REPLAY_PURSE)

    def leave(self) -> Transition | None:
        return Quit()

    def closed(self) -> tuple[str, list[Button]]:
        again = Button(
            "watch_again",
            table_words.WATCH_AGAIN,
            lambda: Replace(replay_table(self.context, self._round)),
            primary=True,
        )
        return table_words.REPLAY_OVER, [Button("quit", labels.QUIT, Quit), again]

    def unprompted(self) -> Step | None:
        if self.sitting.round is None:
            return self.sitting.bet(self._round.bet)
        left = self._round.moves[len(self.sitting.round.moves) :]
        if left and isinstance(left[0], Choice):
            return self.sitting.choose(left[0])
        return self.sitting.throw(move for move in left if isinstance(move, int)) if left else None


def replay_table(context: Context, round_: Round) -> Table:
    return Table(ReplayMode(context, round_))
