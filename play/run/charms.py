"""The fence's charms. Each is one definition here and one icon named after it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from play.payouts import Bonus, Rebate
from play.terms import AnyEffect
from rules.catalogue import GAMES
from rules.effects import Grant, MoreOdds, MoveHazard, Perk, SnakePays
from rules.machine import Kind
from rules.rescues import Rescue, Trick


class Moment(NamedTuple):
    """What a charm knows when a bet is placed."""

    rounds_played: int
    rounds_left: int
    streak: int
    lost_last: bool
    bold: bool
    """The bet is half the purse, or the table's limit."""


@dataclass(frozen=True)
class Charm:
    id: str
    name: str
    text: str
    price: int
    """As a percentage of what the fence charges for the night."""
    effect: AnyEffect | Callable[[Moment], AnyEffect]
    games: tuple[str, ...] = tuple(GAMES)

    @property
    def icon(self) -> str:
        return f"charm-{self.id}"

    @property
    def uses(self) -> int | None:
        """How often it works in a night, if that is limited."""
        return self.effect.uses if isinstance(self.effect, Rescue) else None

    def effect_at(self, moment: Moment, uses_left: int) -> AnyEffect:
        effect = self.effect(moment) if callable(self.effect) else self.effect
        if isinstance(effect, Rescue):
            effect = replace(effect, uses=uses_left)
        return replace(effect, source=self.id)


HANDS = ("giants", "pickpocket")
GIANTS, PICKPOCKET, VAULTS = ("giants",), ("pickpocket",), ("vaults",)

_CHARMS = (
    Charm("foot", "Rabbit's Foot", "Rerolls a die to save a hand, twice a night.", 22,
          Rescue(Trick.REROLL, 2)),
    Charm("thimble", "Lead Thimble", "Nudges a die up by 1 to save a hand, 3 times a night.", 14,
          Rescue(Trick.RAISE, 3)),
    Charm("file", "Jeweller's File", "Nudges a die down by 1 to save a hand, 3 times a night.", 15,
          Rescue(Trick.LOWER, 3)),
    Charm("mirror", "Hand Mirror", "Flips a die over to save a hand, once a night.", 24,
          Rescue(Trick.FLIP, 1)),
    Charm("lodestone", "Lodestone", "Turns a die by up to 2 to save a hand, once a night.", 20,
          Rescue(Trick.SHOVE, 1)),
    Charm("horseshoe", "Horseshoe", "A Kick, Sap or Mimic is rolled again, twice a night.", 12,
          Rescue(Trick.HOUSE_REROLL, 2)),
    Charm("flute", "Charmer's Flute", "The Snake pays 12:1.", 12,
          SnakePays(12), HANDS),
    Charm("honey", "Honey Cake", "The Maw and the Watch take nobody.", 14,
          MoveHazard(12), HANDS),
    Charm("twin", "Two-Headed Coin", "A hand that you split is paid first.", 10,
          Grant(Perk.SPLIT_PAYS), HANDS),
    Charm("glove", "Silk Glove", "Two away from the Purse pays 2:1 more.", 12,
          MoreOdds(2, (Kind.NEAR,)), PICKPOCKET),
    Charm("pole", "Long Pole", "Traps need a total 2 higher to spring.", 24,
          MoveHazard(2), VAULTS),
    Charm("rope", "Knotted Rope", "Falling through vault 1, 2 or 3 pays its odds.", 10,
          Grant(Perk.FALL_PAYS), VAULTS),
    Charm("chalk", "Thief's Chalk", "Lose below the first vault and your bet comes back.", 10,
          Grant(Perk.DEEP_REFUND), VAULTS),
    Charm("stilts", "Stilts", "Every Knee pays 1:1 more.", 15,
          MoreOdds(1, (Kind.KNEE, Kind.TOPPLED)), GIANTS),
    Charm("shears", "Cutpurse's Shears", "The Purse exactly pays 5:1 more.", 12,
          MoreOdds(5, (Kind.LIFT,)), PICKPOCKET),
    Charm("key", "Skeleton Key", "Every vault pays 1:1 more.", 18,
          MoreOdds(1, (Kind.OPENED,)), VAULTS),
    Charm("scales", "Crooked Scales", "Every win pays 30% more.", 18,
          Bonus(30)),
    Charm("medal", "Saint's Medal", "A third of every loss comes back.", 16,
          Rebate(1, 3)),
    Charm("coal", "Live Coal", "Wins pay 40% more for each win in a row.", 16,
          lambda m: Bonus(40 * m.streak)),
    Charm("cat", "Black Cat", "After a loss, your next win pays 70% more.", 18,
          lambda m: Bonus(70 if m.lost_last else 0)),
    Charm("fang", "Dragon's Fang", "Bet half your purse, or the limit: a win pays 60% more.", 15,
          lambda m: Bonus(60 if m.bold else 0)),
    Charm("candle", "Candle Stub", "Wins pay double in a night's last two rounds.", 15,
          lambda m: Bonus(100 if m.rounds_left <= 2 else 0)),
    Charm("bell", "Opening Bell", "A win in a night's first round pays triple.", 15,
          lambda m: Bonus(200 if m.rounds_played == 0 else 0)),
)  # fmt: skip
CHARMS = {charm.id: charm for charm in _CHARMS}

SPENT = Charm("spent", "Spent Charm", "Whatever it once did, it does no more.", 0, Bonus(0), ())
"""Stands in for a saved charm that this release does not have."""


def charm_for(id_: str) -> Charm:
    return CHARMS.get(id_, SPENT)
