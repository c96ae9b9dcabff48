"""What the table asks of the player just now."""

from typing import NamedTuple

from play.round import Round
from scenes.table.coach import Hint
from scenes.table.reach import Reaching
from ui.widgets import Button


class Asking(NamedTuple):
    round: Round
    next_step: str
    hint: Hint | None
    buttons: list[Button]
    taking_bets: bool
    reaching: Reaching | None
