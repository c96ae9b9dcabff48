"""A character's d20 check, such as to talk their way out or to spot a loaded die."""

from dataclasses import dataclass

from play.party.command import Command
from play.party.refusal import Reason, Refusal
from play.party.state import Party
from play.party.story.values import CheckBonus
from rules.touches import DEALERS_DIE


@dataclass(frozen=True)
class CheckCommand(Command):
    """A player names their own bonus, as at any table, and everyone is told it."""

    player: int
    bonus: CheckBonus = 0
    face: int | None = None
    """The face of a real d20, which only the game master may enter."""

    def open_to(self, seat: int) -> bool:
        return seat == self.player and self.face is None

    def roll(self, party: Party) -> int:
        if self.face is not None and self.face not in DEALERS_DIE.rolls:
            raise Refusal(Reason.NO_SUCH_FACE, sides=DEALERS_DIE.sides, face=self.face)
        return self.face or party.chance.roll(DEALERS_DIE.sides)
