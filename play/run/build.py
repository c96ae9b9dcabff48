"""What the player carries from night to night: charms in order, a pouch of dice, drinks and favours."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Annotated, Self

from play.fields import Count
from play.run import changes
from play.run.changes import BuildChange, Change
from play.run.content.charms import charm_for
from play.run.content.dice import FIRST_POUCH
from play.run.definitions import Charm
from rules.dice import OwnDie
from rules.machine import Refused
from rules.pouch import MOST_DICE, OwnDice

SLOTS, MOST_DRINKS, FEWEST_DICE = 5, 2, 4


class Obstacle(Enum):
    GONE = auto()
    TOO_DEAR = auto()
    NO_SLOT = auto()
    POUCH_FULL = auto()
    POUCH_THIN = auto()
    HANDS_FULL = auto()


@dataclass
class Held:
    """No charm is held twice, so its id tells it from the others wherever it is moved."""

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
    drinks: Annotated[list[str], lambda drinks: len(drinks) <= MOST_DRINKS] = field(default_factory=list)
    pacts: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if len(set(self.ids)) < len(self.charms) or len(self.charms) > SLOTS:
            raise ValueError("it holds a charm twice, or too many")

    @property
    def ids(self) -> list[str]:
        return [held.id for held in self.charms]

    @property
    def named_dice(self) -> list[str]:
        return [die.id for die in self.dice if die.id]

    @property
    def empty_slots(self) -> int:
        return SLOTS - len(self.charms)

    def place_of(self, id_: str) -> int:
        if id_ not in self.ids:
            raise Refused("that charm is not yours")
        return self.ids.index(id_)

    def move(self, id_: str, place: int) -> None:
        """A round under way keeps the order that it began with."""
        self.charms.insert(max(0, place), self.charms.pop(self.place_of(id_)))

    def after(self, deal: Iterable[Change]) -> Self:
        """A copy, with those of the changes that are a build's."""
        charms = [replace(held) for held in self.charms]
        build = replace(self, charms=charms, drinks=[*self.drinks], pacts=[*self.pacts])
        for change in deal:
            if isinstance(change, BuildChange):
                build.apply(change)
        return build

    def obstacle_to(self, deal: Iterable[Change]) -> Obstacle | None:
        """What keeps the player from making these changes, in this order, of their own free will."""
        build = self
        for change in deal:
            if isinstance(change, changes.Favours) and change.count < min(0, -build.favours):
                return Obstacle.TOO_DEAR
            if obstacle := build._lacks_room_for(change):
                return obstacle
            build = build.after([change])
        return None

    def apply(self, change: BuildChange) -> bool:
        """Return whether the change was made. It is not if there is no room for it, or its charm has gone."""
        if self._lacks_room_for(change):
            return False
        match change:
            case changes.Favours(count):
                self.favours += count
            case changes.GainCharm(id_, place):
                self.charms.insert(len(self.charms) if place is None else place, Held(id_))
            case changes.Grow(id_, steps):
                self.charms[self.place_of(id_)].grown += steps
            case changes.Destroy(id_):
                del self.charms[self.place_of(id_)]
            case changes.GainDie(die):
                self.dice = (*self.dice, die)
            case changes.SwapDie(place, die):
                self._put(place, die)
            case changes.LoseDie(place):
                self._put(place)
            case changes.ChangeFace(place, side, face, job):
                self._put(place, self.dice[place].with_face(side, face))
                self.worked += job
            case changes.GainDrink(id_):
                self.drinks.append(id_)
            case changes.LoseDrink(id_):
                self.drinks.remove(id_)
            case changes.Agree(pact):
                self.pacts.append(pact)
        return True

    def _put(self, place: int, *dice: OwnDie) -> None:
        self.dice = (*self.dice[:place], *dice, *self.dice[place + 1 :])

    def _lacks_room_for(self, change: Change) -> Obstacle | None:
        match change:
            case changes.GainCharm(id_) if id_ in self.ids:
                return Obstacle.GONE
            case changes.Grow(id_) | changes.Destroy(id_) if id_ not in self.ids:
                return Obstacle.GONE
            case changes.GainCharm() if not self.empty_slots:
                return Obstacle.NO_SLOT
            case changes.GainDie() if len(self.dice) >= MOST_DICE:
                return Obstacle.POUCH_FULL
            case changes.LoseDie() if len(self.dice) <= FEWEST_DICE:
                return Obstacle.POUCH_THIN
            case changes.GainDrink() if len(self.drinks) >= MOST_DRINKS:
                return Obstacle.HANDS_FULL
        return None
