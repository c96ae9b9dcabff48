"""Free play at a table."""

from functools import partial

from play.free import FreePlay
from play.profile import Mode
from play.real_dice import RealDice
from play.sitting import bet_again
from scenes.common.context import Context
from scenes.results import Results
from scenes.table.coach import Coach
from scenes.table.input.betting import Betting
from scenes.table.input.choosing import Choosing
from scenes.table.input.request import InputRequest
from scenes.table.input.roll_entry import RollEntry
from scenes.table.input.throwing import Throwing
from scenes.table.mode import TableMode
from scenes.table.scene import Table
from scenes.table.solo_director import SoloDirector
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


def free_table(context: Context, game: str) -> Table:
    if not context.request.practice:
        context.profile.last_mode = Mode.FREE
    sitting = context.sit(game)

    def status() -> TableStatus:
        return free_status(sitting, labels.purse(context.practising))

    def leave() -> Transition | None:
        return Replace(Results(context, game, partial(free_table, context)))

    def real_dice() -> RealDice:
        return context.solo.real_dice

    onward = Button("results", table_words.SEE_THE_DAMAGE, leave, primary=True, weighty=True)
    director = SoloDirector(TableMode(context, status, leave, coach=Coach(context, game)), sitting)
    controllers = [
        RollEntry(director, real_dice),
        Betting(director, closed=lambda: InputRequest(table_words.PURSE_EMPTY, (onward,))),
        Choosing(director),
        Throwing(director, real_dice),
    ]
    return Table(director, controllers)
