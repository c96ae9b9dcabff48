"""The touches that can be made on a die that has stopped, and what pays for each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Annotated, ClassVar, NamedTuple, Self

from rules.dice import HOUSE, Die, Face, Setting
from rules.effects import Effect
from rules.felt import Lying
from rules.machine import Touch, TouchOption, Zone

SUPPLY, RISK, SHADOW, LOOSE = "sleight", "risk", Zone.SHADOW.value, Setting.LOOSE.value
"""The sources of a touch that no charm makes."""
FLICK_COST, TIP_COST = 1, 2
"""These are a party's costs. A tip is cheaper in a run."""
DEALERS_DIE = Die(20, HOUSE, 1)
MOST_CAUGHT = DEALERS_DIE.sides - 1
TIP_SHOWS = 2
"""How many more faces of the dealer's die catch a risk, for each tip in it."""
MOST_SLEIGHTS = 9
MOST_AT_ONCE = 6
"""The table looks no further for a better hand than this many sleights would take it."""

Small = Annotated[int, lambda number: 0 <= number <= 99]


@dataclass(frozen=True)
class Sleights(Effect):
    """The player's supply, and how the dealer watches. The defaults are a party's."""

    TAG: ClassVar = "sleights"
    left: Small
    eye: int | None = None
    """The highest roll of the dealer's die that catches a risked flick. None if the player takes no risks."""
    eye_step: Small = 0
    """What each risk adds to that."""
    may_tip: bool = True
    check: Small = 0
    """The highest roll of that die that catches a sleight from the supply."""
    tip_cost: Annotated[Small, lambda cost: cost > 0] = TIP_COST
    red_cost: Small | None = None
    """The sleights that a flick of the house's die costs. None if it may not be touched."""
    most: Small = 0
    """A silver face fills the supply this far."""
    watched: bool = True
    """Whether any touch of a die in the light is a risk."""


class Technique(StrEnum):
    FLICK = auto()
    TIP_UP = auto()
    TIP_DOWN = auto()
    FLIP = auto()
    ANY_FACE = auto()


@dataclass(frozen=True)
class Aimed(Effect):
    """Touches that a charm makes, for nothing."""

    TAG: ClassVar = "aimed"
    technique: Technique
    uses: Small


class Means(NamedTuple):
    """All that the player has to pay for touches with."""

    sleights: Sleights
    charms: tuple[Aimed, ...] = ()

    def options(self, lying: Lying) -> Iterator[TouchOption]:
        """A flick, and a tip to each other face: by the cheapest safe means, and at a risk."""
        if lying.die.hand == HOUSE:
            yield from self._red_flicks(lying)
            return
        yield from self._ways(lying, None, 0, self._free_flick(lying))
        for side in _other_sides(lying) if self.sleights.may_tip else ():
            path = _faces_left(lying, side)
            yield from self._ways(lying, side, len(path), self._free_tips(lying, side, path))

    def cover(self, options: list[TouchOption]) -> bool:
        """Whether all these touches, each of another die, can be paid for in one throw."""
        helpers = [source for option in options for source in option.helpers]
        cost = sum(option.cost for option in options)
        return cost <= min(self.sleights.left, MOST_AT_ONCE) and all(
            helpers.count(each.source) <= each.uses for each in self.charms
        )

    def paying(self, option: TouchOption) -> Self:
        sleights = replace(self.sleights, left=self.sleights.left - option.cost)
        if option.touch.source == RISK and sleights.eye is not None:
            sleights = replace(sleights, eye=sleights.eye + sleights.eye_step)
        charms = (replace(each, uses=each.uses - option.helpers.count(each.source)) for each in self.charms)
        return self._replace(sleights=sleights, charms=tuple(charms))

    def _ways(self, lying: Lying, side: int | None, tips: int, free: list[str]) -> Iterator[TouchOption]:
        """A die in the light is watched, so nothing but a risk touches it."""
        if lying.zone is Zone.LIGHT and self.sleights.watched:
            free = []
        elif safe := self._safe_way(lying, side, tips, free):
            yield safe
            if not safe.cost and set(safe.helpers) <= {LOOSE, SHADOW}:
                return
            free = [source for source in free if source in (LOOSE, SHADOW)]
        if self.sleights.eye is not None:
            caught_to = catch_to(self.sleights.eye + TIP_SHOWS * (tips - len(free)))
            yield TouchOption(_touch(RISK, lying, side), 0, caught_to, tips, tuple(free))

    def _safe_way(self, lying: Lying, side: int | None, tips: int, free: list[str]) -> TouchOption | None:
        sleights, unpaid = self.sleights, max(1, tips) - len(free)
        if not unpaid:
            return TouchOption(_touch(free[-1], lying, side), tips=tips, helpers=tuple(free))
        cost = unpaid * sleights.tip_cost if side else FLICK_COST
        affordable = cost <= sleights.left and not (sleights.check and tips > 1)  # each tip has its own check
        if side and (charm := self._turner(lying, side, dear=cost > 1 or not affordable)):
            return TouchOption(_touch(charm, lying, side), tips=tips, helpers=(charm,))
        if affordable:
            return TouchOption(_touch(SUPPLY, lying, side), cost, sleights.check, tips, tuple(free))
        return None

    def _turner(self, lying: Lying, side: int, dear: bool) -> str | None:
        """A charm that goes straight to the side. One that goes anywhere is kept for a dear tip."""
        opposite = lying.die.face(lying.die.sides + 1 - lying.side)
        flips = self._uses(Technique.FLIP) if lying.die.face(side) == opposite else []
        return next(iter(flips + (self._uses(Technique.ANY_FACE) if dear else [])), None)

    def _free_flick(self, lying: Lying) -> list[str]:
        return (_shadow(lying) + self._uses(Technique.FLICK))[:1]

    def _free_tips(self, lying: Lying, side: int, path: list[Face]) -> list[str]:
        loose = [LOOSE for face in path if face.setting is Setting.LOOSE]
        rise = lying.die.number(side) - lying.number
        charms = self._uses(Technique.TIP_UP if rise > 0 else Technique.TIP_DOWN) if rise else []
        return (loose + _shadow(lying) + charms)[: len(path)]

    def _uses(self, technique: Technique) -> list[str]:
        return [each.source for each in self.charms if each.technique is technique for _ in range(each.uses)]

    def _red_flicks(self, lying: Lying) -> Iterator[TouchOption]:
        cost, eye = self.sleights.red_cost, self.sleights.eye
        if cost is not None and cost <= self.sleights.left:
            yield TouchOption(_touch(SUPPLY, lying, None), cost)
        if cost is not None and eye is not None:
            yield TouchOption(_touch(RISK, lying, None), 0, catch_to(eye + TIP_SHOWS))


def catch_to(eye: int) -> int:
    """The highest roll of the dealer's die that catches a risk. None is ever safe, and none hopeless."""
    return max(1, min(eye, MOST_CAUGHT))


def turned(lying: Lying, option: TouchOption, side: int) -> Lying:
    """The die once a touch has brought this side up."""
    flick = option.touch.side is None
    return lying._replace(
        side=side,
        shown=(*lying.shown, lying.face),
        flicked=lying.flicked or flick,
        tipped=lying.tipped or not flick,
        risked=lying.risked or option.touch.source == RISK,
        shadow_used=lying.shadow_used or SHADOW in option.helpers,
    )


def _touch(source: str, lying: Lying, side: int | None) -> Touch:
    return Touch(source, lying.die.hand, lying.die.slot, side)


def _shadow(lying: Lying) -> list[str]:
    return [SHADOW] if lying.zone is Zone.SHADOW and not lying.shadow_used else []


def _other_sides(lying: Lying) -> list[int]:
    """One side for each other face, by number. No die from a pouch is tipped back to a face it has shown."""
    die = lying.die
    barred = (lying.face, *lying.shown) if die.carving else (lying.face,)
    sides = {die.face(side): side for side in reversed(die.rolls) if die.face(side) not in barred}
    return sorted(sides.values(), key=lambda side: (die.number(side), side))


def _faces_left(lying: Lying, side: int) -> list[Face]:
    """The face that each tip leaves, on the way to this side. Among faces of one number, a loose one."""
    die = lying.die
    low, high = sorted((lying.number, die.number(side)))
    between: dict[int, Face] = {}
    for face in map(die.face, die.rolls):
        if low < face.number < high and (face.number not in between or face.setting is Setting.LOOSE):
            between[face.number] = face
    return [lying.face, *between.values()]
