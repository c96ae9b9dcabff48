"""Free play at a table."""

from play.free import FreePlay
from play.profile import Mode
from play.real_dice import RealDice
from play.sitting import bet_again
from scenes.common.context import Context
from scenes.results import Results
from scenes.table.mode import TableMode
from scenes.table.scene import Table
from scenes.table.status import Stat, TableStatus
from sprites.theme import GOLD
from ui.scene import Replace
from ui.transition import Transition
from ui.widgets import Button
from words.common import labels
from words.table import labels as table_words


def free_status(sitting: FreePlay, label: str) -> TableStatus:
    purse = sitting.purse
    sums = (
        Stat("purse", label, purse.gold, GOLD),
        Stat("stake", table_words.STAKE, sitting.round.stake if sitting.round else 0),
        Stat("owed", table_words.OWED, purse.owed) if purse.owed else Stat("peak", labels.PEAK, purse.peak),
        Stat("hoard", table_words.HOARD, purse.hoard),
    )
    return TableStatus(sums, purse.gold, purse.hoard, bet_again(purse.last_bet, purse.gold))


class FreeMode(TableMode):
    sitting: FreePlay

    @property
    def real_dice(self) -> RealDice:
        return self.context.solo.real_dice

    def status(self) -> TableStatus:
        return free_status(self.sitting, labels.purse(self.context.practising))

    def leave(self) -> Transition | None:
        return Replace(Results(self.context, lambda: free_table(self.context, self.sitting.game)))

    def closed(self) -> tuple[str, list[Button]]:
        onward = Button("results", table_words.SEE_THE_DAMAGE, self.leave, primary=True, weighty=True)
        return table_words.PURSE_EMPTY, [onward]


def free_table(context: Context, game: str) -> Table:
    if not context.request.practice:
        context.profile.last_mode = Mode.FREE
    return Table(FreeMode(context, context.sit(game)))
