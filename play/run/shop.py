"""The fence's stall. It deals in favours, and its generator is its own."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Annotated, ClassVar

from play.chance import Chance
from play.fields import Count
from play.run.build import Build, Held
from play.run.charm import Charm, Rarity
from play.run.charms import CHARMS, charm_for
from rules.dice import OWN_SIDES, Face, OwnDie, Setting
from rules.machine import Refused

CHARMS_ON_OFFER = 3
PRICES = {Rarity.COMMON: 4, Rarity.UNCOMMON: 6, Rarity.RARE: 9}
SHARES = {Rarity.COMMON: 4, Rarity.UNCOMMON: 3, Rarity.RARE: 2}
"""How likely one charm of each rarity is to be drawn, beside the others."""
RECARVING_PRICE, INLAY_PRICE = 2, 3
FIRST_REROLL_PRICE = 1


@dataclass(frozen=True)
class CharmWare:
    TAG: ClassVar = "charm"
    id: str
    price: Count


@dataclass(frozen=True)
class Recarving:
    """Any one face gets this number, and keeps its setting."""

    TAG: ClassVar = "recarving"
    number: Annotated[int, lambda number: 1 <= number <= max(OWN_SIDES)]
    price: Count

    def worked(self, face: Face) -> Face:
        return replace(face, number=self.number)


@dataclass(frozen=True)
class InlayWare:
    """Any one face gets this setting, in place of any that it has."""

    TAG: ClassVar = "inlay"
    setting: Setting
    price: Count

    def worked(self, face: Face) -> Face:
        return replace(face, setting=self.setting)


Ware = CharmWare | Recarving | InlayWare


class Obstacle(Enum):
    GONE = auto()
    TOO_DEAR = auto()
    NO_SLOT = auto()


def fits(ware: Recarving | InlayWare, die: OwnDie, side: int) -> bool:
    """Whether the work would change this face, and leave it a number that the die can carry."""
    face = die.faces[side - 1]
    return ware.worked(face) != face and ware.worked(face).number <= max(die.sides, face.number)


def resale(id_: str) -> int:
    return PRICES[charm_for(id_).rarity] // 2


@dataclass
class Shop:
    chance: Chance
    locked: list[str] = field(default_factory=list)
    """The charms that the player had yet to unlock when the run began."""
    charm_markup: Count = 0
    work_discount: Count = 0
    wares: list[Ware | None] = field(default_factory=list)
    """A ware that is sold leaves its place empty."""
    rerolls: Count = 0

    @property
    def reroll_price(self) -> int:
        return FIRST_REROLL_PRICE + self.rerolls

    def open(self, build: Build) -> None:
        self.rerolls = 0
        self._stock(build)

    def reroll(self, build: Build) -> None:
        if self.reroll_price > build.favours:
            raise Refused("there are too few favours for that")
        build.favours -= self.reroll_price
        self.rerolls += 1
        self._stock(build)

    def obstacle(self, build: Build, index: int, selling: str | None = None) -> Obstacle | None:
        """Why a ware cannot be bought, even if a charm is sold to pay and make room for it."""
        ware = self.wares[index]
        if ware is None or (isinstance(ware, CharmWare) and (ware.id not in CHARMS or ware.id in build.ids)):
            return Obstacle.GONE
        if ware.price > build.favours + (resale(selling) if selling else 0):
            return Obstacle.TOO_DEAR
        return Obstacle.NO_SLOT if isinstance(ware, CharmWare) and build.full and not selling else None

    def buy_charm(self, build: Build, index: int, selling: str | None = None) -> None:
        """A charm that is swapped for another takes its place in the row."""
        ware = self.wares[index]
        place = build.place_of(selling) if selling else len(build.charms)
        if not isinstance(ware, CharmWare) or self.obstacle(build, index, selling):
            raise Refused("that charm cannot be bought")
        build.gain((resale(selling) if selling else 0) - ware.price)
        build.charms[place : place + 1] = [Held(ware.id)]
        self.wares[index] = None

    def buy_work(self, build: Build, index: int, die: int, side: int) -> None:
        ware, old = self.wares[index], build.dice[die]
        if not isinstance(ware, Recarving | InlayWare) or self.obstacle(build, index):
            raise Refused("that work cannot be bought")
        if not fits(ware, old, side):
            raise Refused("that face cannot be worked so")
        build.favours -= ware.price
        new = old.with_face(side, ware.worked(old.faces[side - 1]))
        build.dice = (*build.dice[:die], new, *build.dice[die + 1 :])
        build.worked += 1
        self.wares[index] = None

    @staticmethod
    def sell(build: Build, id_: str) -> None:
        del build.charms[build.place_of(id_)]
        build.gain(resale(id_))

    def _stock(self, build: Build) -> None:
        shown = [ware.id for ware in self.wares if isinstance(ware, CharmWare)]
        pool = [charm for charm in CHARMS.values() if charm.id not in (*self.locked, *build.ids, *shown)]
        charms = [self._draw(pool) for _ in range(min(CHARMS_ON_OFFER, len(pool)))]
        self.wares = [
            *(CharmWare(charm.id, PRICES[charm.rarity] + self.charm_markup) for charm in charms),
            Recarving(self.chance.roll(6), max(1, RECARVING_PRICE - self.work_discount)),
            InlayWare(self.chance.pick(Setting), max(1, INLAY_PRICE - self.work_discount)),
        ]

    def _draw(self, pool: list[Charm]) -> Charm:
        charm = self.chance.pick(charm for charm in pool for _ in range(SHARES[charm.rarity]))
        pool.remove(charm)
        return charm
