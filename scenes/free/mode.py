"""Free play at a table."""

from play.free import FreePlay
from play.profile import Mode
from play.real_dice import RealDice
from scenes.common.context import Context
from scenes.results import Results
from scenes.table.mode import Stat, TableMode, TableStatus
from scenes.table.scene import Table
from sprites.theme import GOLD
from ui.scene import Replace
from ui.transition import Transition
from ui.widgets import Button


def free_status(sitting: FreePlay, label: str) -> TableStatus:
    purse = sitting.purse
    sums = (
        Stat(label, purse.gold, GOLD),
        Stat("Stake", sitting.round.stake if sitting.round else 0),
        Stat("Peak", purse.peak),
        Stat("Hoard", purse.hoard),
    )
    return TableStatus(sums, purse.gold, purse.hoard, purse.last_bet)


class FreeMode(TableMode):
    sitting: FreePlay

    @property
    def real_dice(self) -> RealDice:
        return self.context.solo.real_dice

    def status(self) -> TableStatus:
        return free_status(self.sitting, "Practice purse" if self.context.practising else "Purse")

    def leave(self) -> Transition | None:
        return Replace(Results(self.context, lambda: free_table(self.context, self.sitting.game)))

    def closed(self) -> tuple[str, list[Button]]:
        return "Your purse is empty", [Button("See the damage", self.leave, primary=True, weighty=True)]


def free_table(context: Context, game: str) -> Table:
    if not context.request.practice:
        context.profile.last_mode = Mode.FREE
    return Table(FreeMode(context, context.sit(game)))
