"""The base class of everything that extends the table."""

from scenes.table.director import Director
from scenes.table.input.request import UNHANDLED, InputRequest
from scenes.table.layout import Layout
from ui.controls import Ui
from ui.intents import Intent
from ui.patches import PatchedPicture
from ui.transition import Transition
from ui.widgets import Button


class Controller:
    """Looks after one thing that a player does at the table. It overrides only the methods that it needs.

    To make a move, it asks the director.
    """

    def __init__(self, director: Director) -> None:
        self.director = director

    def request(self) -> InputRequest | None:
        """Return what the player should do now, or None if this controller is not waiting for them."""
        return None

    def handle(self, intent: Intent) -> Transition | None:
        """Act on an intent that no button took, or return `UNHANDLED`."""
        return UNHANDLED

    def update(self, seconds: float) -> None:
        """Let time pass. The presenter has already been advanced in this frame."""

    def interruption(self) -> Transition | None:
        """Return a transition that has to be made, though nothing was pressed."""
        return None

    def tools(self) -> list[Button]:
        """Return square buttons for the end of the header. They work while `Director.takes_tools`."""
        return []

    def draw(self, ui: Ui, picture: PatchedPicture, layout: Layout) -> None:
        """Draw on the felt, under the dice."""

    def draw_over_dice(self, ui: Ui) -> None:
        """Draw marks that the dice must not hide."""
