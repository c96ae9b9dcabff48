"""What the table asks of the player just now."""

from collections.abc import Callable
from typing import NamedTuple

from play.round import Round
from rules.machine import Roll
from scenes.table.coach import Hint
from scenes.table.input.reach import Reaching
from scenes.table.input.typed_rolls import TypedRolls
from ui.transition import Transition
from ui.widgets import Button


class Asking(NamedTuple):
    round: Round
    next_step: str
    hint: Hint | None
    buttons: list[Button]
    taking_bets: bool
    reaching: Reaching | None
    roll_to_enter: Roll | None
    typed: TypedRolls
    pick_seat: Callable[[int], Transition | None] | None = None
