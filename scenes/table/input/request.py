"""What a controller answers the table with."""

from typing import NamedTuple

from scenes.table.coach import Topic
from ui.patches import Part
from ui.transition import Transition
from ui.widgets import Button

UNHANDLED = Transition()
"""A controller returns this from `handle` to pass the intent on to the next one."""


class InputRequest(NamedTuple):
    """What the table asks the player to do now, and the controls for doing it."""

    instruction: str = ""
    buttons: tuple[Button, ...] = ()
    """These go in a row under the felt. The primary one comes last, so it is always in the same corner."""
    panel: Part | None = None
    """A panel takes the whole area of the controls, in place of the buttons."""
    topic: Topic | None = None
    addressed: bool = True
    """At a party, the instruction is for the player in focus, and is given their name."""
    wide: bool = False
    """A wide panel also takes the pouch's place, where that is beside the controls."""

    @property
    def takes_bet(self) -> bool:
        return self.topic in (Topic.BET, Topic.PAY)
