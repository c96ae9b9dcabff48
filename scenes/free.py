"""Free play at a table."""

from play.free import FreePlay
from play.party import RealDice
from play.profile import Mode
from scenes.results import Results
from scenes.table.host import Books, Host, Sum
from scenes.table.scene import Table
from scenes.tavern import Tavern
from sprites.theme import GOLD
from ui.scene import Go, Replace
from ui.widgets import Button


def free_books(sitting: FreePlay, label: str) -> Books:
    purse = sitting.purse
    sums = (
        Sum(label, purse.gold, GOLD),
        Sum("Stake", sitting.round.stake if sitting.round else 0),
        Sum("Peak", purse.peak),
        Sum("Hoard", purse.hoard),
    )
    return Books(sums, purse.gold, purse.hoard, purse.last_bet)


class FreeHost(Host):
    sitting: FreePlay

    @property
    def real_dice(self) -> RealDice:
        return self.tavern.solo.real_dice

    def books(self) -> Books:
        return free_books(self.sitting, "Practice purse" if self.tavern.practising else "Purse")

    def leave(self) -> Go:
        return Replace(Results(self.tavern, lambda: free_table(self.tavern, self.sitting.game)))

    def closed(self) -> tuple[str, list[Button]]:
        return "Your purse is empty", [Button("See the damage", self.leave, primary=True, weighty=True)]


def free_table(tavern: Tavern, game: str) -> Table:
    if not tavern.request.practice:
        tavern.profile.last_mode = Mode.FREE
    return Table(FreeHost(tavern, tavern.sit(game)))
