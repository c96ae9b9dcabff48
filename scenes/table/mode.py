"""What the table needs to know about one way to play: free play, a run, a party or a replay."""

from collections.abc import Callable
from dataclasses import dataclass, field

from scenes.common.context import Context
from scenes.table.coach import Coach
from scenes.table.narrator import Narrator
from scenes.table.status import TableStatus
from ui.transition import Action


@dataclass(frozen=True)
class TableMode:
    context: Context
    status: Callable[[], TableStatus]
    """Returns what the table should show of the sitting as it is now."""
    leave: Action
    narrator: Narrator = field(default_factory=Narrator)
    coach: Coach | None = None
    takes_turns: bool = False
    """True if several named players share the table, each with a purse."""
    ruins: Callable[[int], bool] = lambda net: False
    """Says whether the round in play would end the player's run, if it ended with this net."""
