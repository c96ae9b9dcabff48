"""The fence's stall, and the changes that each of its wares is bought with."""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from play.chance import Chance
from play.fields import Count
from play.run import stock
from play.run.build import Build
from play.run.changes import (
    Change,
    ChangeFace,
    Destroy,
    Favours,
    GainCharm,
    GainDie,
    GainDrink,
    LoseDie,
    LoseDrink,
    SwapDie,
)
from play.run.content.charms import CHARMS, charm_for
from play.run.content.dice import NAMED_DICE, named
from play.run.content.drinks import DRINKS
from play.run.definitions import Rarity
from play.run.powers import Rule
from play.run.resolution import Resolution
from rules.dice import Face, OwnDie, Setting

CHARMS_ON_OFFER = 3
PRICES = {Rarity.COMMON: 4, Rarity.UNCOMMON: 6, Rarity.RARE: 9}
DIE_PRICES = {Rarity.COMMON: 3, Rarity.UNCOMMON: 5, Rarity.RARE: 7}
DRINK_PRICE, RECARVING_PRICE, INLAY_PRICE = 2, 2, 2
FIRST_REROLL_PRICE = 1
MOST_OF_A_NUMBER = 2


@dataclass(frozen=True)
class CharmWare:
    TAG: ClassVar = "charm"
    id: str
    price: Count


@dataclass(frozen=True)
class DieWare:
    TAG: ClassVar = "die"
    id: str
    price: Count


@dataclass(frozen=True)
class DrinkWare:
    TAG: ClassVar = "drink"
    id: str
    price: Count


@dataclass(frozen=True)
class Recarving:
    """Any one face gets a number of the player's choosing, and keeps its setting."""

    TAG: ClassVar = "recarving"
    price: Count

    def results(self, die: OwnDie, side: int) -> list[Face]:
        was, numbers = die.faces[side - 1], [face.number for face in die.faces]
        free = (number for number in range(1, die.sides + 1) if numbers.count(number) < MOST_OF_A_NUMBER)
        return [replace(was, number=number) for number in free if number != was.number]


@dataclass(frozen=True)
class InlayWare:
    """Any one face gets this setting, in place of any that it has."""

    TAG: ClassVar = "inlay"
    setting: Setting
    price: Count

    def results(self, die: OwnDie, side: int) -> list[Face]:
        was = die.faces[side - 1]
        return [] if was.setting is self.setting else [replace(was, setting=self.setting)]


Goods = CharmWare | DieWare | DrinkWare
Work = Recarving | InlayWare
Ware = Goods | Work
Possession = str | int
"""A charm or a drink by its id, or a die by its place in the pouch."""


@dataclass
class Shop:
    locked: list[str] = field(default_factory=list)
    """The charms and dice that the player had yet to unlock when the run began."""
    wares: list[Ware | None] = field(default_factory=list)
    """A ware that is sold leaves its place empty."""
    rerolls: Count = 0
    shown: list[str] = field(default_factory=list)
    """The charms and dice that tonight's stalls have had."""

    def __post_init__(self) -> None:
        known = {*CHARMS, *stock.DIE_RARITIES, *DRINKS}
        self.wares = [
            None if isinstance(ware, Goods) and ware.id not in known else ware for ware in self.wares
        ]

    @property
    def reroll_price(self) -> int:
        return FIRST_REROLL_PRICE + self.rerolls

    def barred(self, build: Build) -> set[str]:
        return {*self.locked, *build.ids, *build.named_dice}

    def restock(self, seed: str, night: int, resolved: Resolution) -> None:
        """Set out the stall that this night has after so many rerolls."""
        name, stall, more = f"{seed}/stall/{night}", self.rerolls, resolved.figures
        self.shown = self.shown if stall else []
        barred = self.barred(resolved.now.build) | set(self.shown)
        charms = stock.draw(
            f"{name}/charms", stock.shares(stock.CHARM_RARITIES, night), barred, CHARMS_ON_OFFER, stall
        )
        (die,) = stock.draw(f"{name}/dice", stock.shares(stock.DIE_RARITIES, night), barred, 1, stall)
        (drink,) = stock.draw(f"{name}/drinks", dict.fromkeys(DRINKS, 1), (), 1, stall)
        die = None if Rule.NO_DICE_FOR_SALE in resolved.rules else die
        setting = Chance.named(f"{name}/settings").sample(Setting, len(Setting))[stall % len(Setting)]
        self.shown += filter(None, (*charms, die))
        self.wares = [
            *(
                CharmWare(id_, max(1, PRICES[CHARMS[id_].rarity] + more.charm_price)) if id_ else None
                for id_ in charms
            ),
            DieWare(die, DIE_PRICES[stock.DIE_RARITIES[die]]) if die else None,
            DrinkWare(drink, DRINK_PRICE) if drink else None,
            Recarving(max(1, RECARVING_PRICE + more.work_price)),
            InlayWare(setting, max(1, INLAY_PRICE + more.work_price)),
        ]


def resale(build: Build, sold: Possession) -> int:
    if sold in DRINKS:
        return DRINK_PRICE // 2
    if isinstance(sold, str):
        return PRICES[charm_for(sold).rarity] // 2
    die = NAMED_DICE.get(build.dice[sold].id)
    return DIE_PRICES[die.rarity] // 2 if die and die.rarity else 1


def sale(build: Build, sold: Possession) -> list[Change]:
    return [Destroy(sold) if isinstance(sold, str) else LoseDie(sold), Favours(resale(build, sold))]


def purchase(build: Build, ware: Goods, sold: Possession | None = None) -> list[Change]:
    """A charm or a die that is swapped for another takes its place."""
    gain: list[Change]
    if isinstance(ware, DrinkWare):
        gain = [LoseDrink(sold), GainDrink(ware.id)] if isinstance(sold, str) else [GainDrink(ware.id)]
    elif isinstance(ware, DieWare):
        gain = [SwapDie(sold, named(ware.id)) if isinstance(sold, int) else GainDie(named(ware.id))]
    elif isinstance(sold, str):
        gain = [Destroy(sold), GainCharm(ware.id, build.place_of(sold))]
    else:
        gain = [GainCharm(ware.id)]
    return [Favours((0 if sold is None else resale(build, sold)) - ware.price), *gain]


def job(ware: Work, place: int, side: int, face: Face) -> list[Change]:
    return [Favours(-ware.price), ChangeFace(place, side, face, job=True)]
