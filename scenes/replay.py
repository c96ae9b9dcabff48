"""`replay --watch`: a table that plays one given round with a purse of its own."""

from play.free import STARTING_GOLD, FreePlay, Purse
from play.round import Round, Step
from rules.hands import MOST_HANDS
from rules.machine import Choice
from scenes.free import free_books
from scenes.table.host import Books, Host
from scenes.table.scene import Table
from scenes.tavern import Tavern
from ui.scene import Go, Quit, Replace
from ui.widgets import Button


class _Screening(FreePlay):
    @property
    def can_bet(self) -> bool:
        return self.round is None


class ReplayHost(Host):
    teaches = False
    throws_for_player = True
    sitting: FreePlay

    def __init__(self, tavern: Tavern, round_: Round) -> None:
        gold = max(STARTING_GOLD, MOST_HANDS * round_.bet)
        super().__init__(tavern, _Screening(Purse(gold, gold), round_.game, round_.terms.rules))
        self._round = round_

    def books(self) -> Books:
        return free_books(self.sitting, "Replay purse")

    def leave(self) -> Go:
        return Quit()

    def closed(self) -> tuple[str, list[Button]]:
        again = Button("Watch again", lambda: Replace(replay_table(self.tavern, self._round)), primary=True)
        return "That was the round", [Button("Quit", Quit), again]

    def unprompted(self) -> Step | None:
        if self.sitting.round is None:
            return self.sitting.bet(self._round.bet)
        left = self._round.moves[len(self.sitting.round.moves) :]
        if left and isinstance(left[0], Choice):
            return self.sitting.choose(left[0])
        return self.sitting.throw(move for move in left if isinstance(move, int)) if left else None


def replay_table(tavern: Tavern, round_: Round) -> Table:
    return Table(ReplayHost(tavern, round_))
