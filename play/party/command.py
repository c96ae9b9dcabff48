"""What every command to a party has, and who may give one."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar, NamedTuple, Self

from play.party.state import Party
from play.typed import LONGEST_NAME, MOST_DIGITS, one_line

MOST_GOLD = 10 ** (MOST_DIGITS + 3)
"""No amount that can be typed reaches this, even in platinum at a copper table."""

Gold = Annotated[int, lambda gold: 0 <= gold < MOST_GOLD]
SomeGold = Annotated[int, lambda gold: 0 < gold < MOST_GOLD]
Name = Annotated[str, lambda name: 0 < len(name) <= LONGEST_NAME and name == one_line(name)]
OptionalName = Annotated[str, lambda name: len(name) <= LONGEST_NAME and name == one_line(name)]
Note = Annotated[str, lambda note: len(note) <= MOST_DIGITS and note == one_line(note)]
Stamp = tuple[int, ...]


class Actor(NamedTuple):
    seat: int | None = None
    """The id of the player whose seat they hold."""
    master: bool = False


MASTER, WATCHER = Actor(master=True), Actor()


@dataclass(frozen=True)
class Command(ABC):
    """A change to a party. It is given to `apply`, and to nothing else."""

    UPSETS: ClassVar = False
    """Whether it changes the table under everyone, which makes the commands on their way late."""

    id: Note = field(default="", kw_only=True)
    stamp: Stamp | None = field(default=None, kw_only=True)
    """The `moment` that its sender saw. Only the window, which is never behind, may leave it out."""

    @abstractmethod
    def make(self, party: Party) -> None:
        """Make the change, or raise `Refusal` at any point of it."""

    def open_to(self, seat: int) -> bool:
        """Whether the holder of this player's seat may give it. The game master may give any."""
        return False

    def moment(self, party: Party) -> Stamp:
        """As much of the party's state as must be the same when it arrives as when it was sent."""
        return (party.revision,)

    def stamped(self, party: Party) -> Self:
        return replace(self, stamp=self.moment(party))


@dataclass(frozen=True)
class PlayerCommand(Command):
    """A bet or a move, for one point of one player's round. No other player's move makes it late."""

    player: int

    def open_to(self, seat: int) -> bool:
        return seat == self.player

    def moment(self, party: Party) -> Stamp:
        player = party.now.player(self.player)
        moves = len(player.round.moves) + len(player.cup) if player.round and player.playing else 0
        return (party.revision, party.now.current, moves)
