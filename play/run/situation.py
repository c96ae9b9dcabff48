"""What a charm, a die or a pact knows when it is asked what it does."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from play.facts import Facts
from play.run.changes import ChangeFace
from rules.dice import Face, Setting
from rules.felt import Lying

if TYPE_CHECKING:
    from play.run.build import Build, Held


class Situation(NamedTuple):
    build: "Build"
    rounds_played: int = 0
    rounds_left: int = 0
    streak: int = 0
    lost_last: bool = False
    bold: bool = False
    sleights: int = 0
    risks: int = 0
    """The risks that were got away with tonight, at a fair bet."""
    times_the_debt: int = 0
    """How many times over the purse would pay tonight's debt."""
    facts: Facts = Facts()
    net: int = 0
    """These two are the latest round's."""
    owner: str = ""
    """The id of whatever is being asked."""

    @property
    def held(self) -> "Held":
        """The charm that is being asked."""
        return self.build.charms[self.build.place_of(self.owner)]

    def neighbour(self, steps: int) -> "Held | None":
        """The charm so many places to the right of the one that is being asked."""
        place = self.build.place_of(self.owner) + steps
        return self.build.charms[place] if place in range(len(self.build.charms)) else None

    def winners(self, die: str | None = None) -> Iterator[Lying]:
        """The dice from the pouch that won in the latest round: all of them, or those of one name."""
        dice = (lying for win in self.facts.wins for lying in win.dice if lying.die.carving)
        return (lying for lying in dice if die in (None, lying.die.id) and self._has(lying))

    def own_face(self, lying: Lying) -> Face:
        """The face that is up, as it is in the pouch: without what a boss or a charm has done to it."""
        return self.build.dice[lying.die.place].faces[lying.side - 1]

    def setting(self, lying: Lying, setting: Setting | None) -> ChangeFace:
        """The change that gives the face that is up this setting."""
        return ChangeFace(lying.die.place, lying.side, replace(self.own_face(lying), setting=setting))

    def _has(self, lying: Lying) -> bool:
        dice, place = self.build.dice, lying.die.place
        return place < len(dice) and dice[place].sides == lying.die.sides
