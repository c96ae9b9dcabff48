"""What the player carries from night to night: charms in order, a pouch of dice, and favours."""

from dataclasses import dataclass, field

from play.fields import Count
from play.run.charm import Charm
from play.run.charms import charm_for
from play.run.dice import FIRST_POUCH
from rules.machine import Refused
from rules.pouch import OwnDice

SLOTS = 5
MOST_FAVOURS = 25


@dataclass
class Held:
    id: str
    grown: Count = 0

    @property
    def charm(self) -> Charm:
        return charm_for(self.id)


@dataclass
class Build:
    charms: list[Held] = field(default_factory=list)
    dice: OwnDice = FIRST_POUCH
    favours: int = 0
    """A fine that cannot be paid is owed, so this may be below zero."""
    worked: Count = 0
    """How many times a face has been recarved or set."""

    def __post_init__(self) -> None:
        if len(set(self.ids)) < len(self.charms) or len(self.charms) > SLOTS:
            raise ValueError("it holds a charm twice, or too many")

    @property
    def ids(self) -> list[str]:
        return [held.id for held in self.charms]

    @property
    def full(self) -> bool:
        return len(self.charms) >= SLOTS

    def place_of(self, id_: str) -> int:
        if id_ not in self.ids:
            raise Refused("that charm is not yours")
        return self.ids.index(id_)

    def move(self, id_: str, place: int) -> None:
        """A round under way keeps the order that it began with."""
        self.charms.insert(max(0, place), self.charms.pop(self.place_of(id_)))

    def gain(self, favours: int) -> None:
        self.favours = min(self.favours + favours, MOST_FAVOURS)
