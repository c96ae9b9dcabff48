"""The twists that make one table of a run unlike another."""

from dataclasses import dataclass, replace

from play.run.night import Offer
from play.terms import AnyEffect, Terms
from rules.count import Bonus
from rules.effects import NO_HAZARD, AmbushTo, Grant, MoreOdds, MoveHazard, Perk, SnakePays
from rules.house import PUBLISHED, HouseRules
from rules.machine import Kind
from rules.triggers import Per, Trigger

DEPTH = Bonus(100, Trigger(Per.DEPTH), source="depth")
"""Each vault down doubles a win. Odds alone could not tempt a build that multiplies to risk its pot."""


@dataclass(frozen=True)
class Twist:
    id: str
    game: str
    name: str
    text: str
    rules: HouseRules = PUBLISHED
    effect: AnyEffect | None = None

    @property
    def terms(self) -> Terms:
        terms = Terms(self.rules, (replace(self.effect, source=self.id),) if self.effect else ())
        return terms.adding(DEPTH) if self.game == "vaults" else terms


_TWISTS = (
    Twist("ride", "vaults", "Let It Ride", "Odds apply to the whole pot, before faces and charms.",
          HouseRules(vault_payout="let_it_ride", vault_pays=(3, 1, 2, 3, 2))),
    Twist("nest", "vaults", "Nest of Mimics", "A 2 is a Mimic too, but the vaults are rich.",
          HouseRules(vault_pays=(4, 8, 13, 20, 16)), AmbushTo(2)),
    Twist("rust", "vaults", "Rusted Traps", "No trap springs tonight.",
          HouseRules(vault_pays=(3, 6, 10, 16, 12)), MoveHazard(NO_HAZARD)),
    Twist("knuckles", "vaults", "Bare Knuckles", "The last vault pays 20:1 barehanded.",
          HouseRules(vault_pays=(3, 6, 9, 20, 10))),
    Twist("deep", "vaults", "Deep Seams", "The deeper vaults are far richer.",
          HouseRules(vault_pays=(2, 10, 16, 20, 18))),
    Twist("hungry", "giants", "Hungry Maw", "The Maw eats 10 as well, for better odds.",
          HouseRules(giant_pays=(3, 4, 5, 7)), MoveHazard(-1)),
    Twist("temper", "giants", "Foul Temper", "He kicks on 1, 2 and 3, but high Knees pay more.",
          HouseRules(giant_pays=(1, 5, 7, 10)), AmbushTo(3)),
    Twist("vipers", "giants", "Vipers", "The Snake bites. A Knee of 10 pays 12:1.",
          HouseRules(giant_pays=(2, 3, 4, 12)), SnakePays(-1)),
    Twist("old", "giants", "Old Rules", "A split keeps its dice, and may split again.",
          HouseRules(split="keep", giant_pays=(2, 3, 4, 6))),
    Twist("generous", "pickpocket", "Generous Mark", "The Pocket pays 6:1 and loose coins 2:1.",
          HouseRules(pickpocket_pays=(6, 2))),
    Twist("crowd", "pickpocket", "Market Day", "In this crowd, two away pays too.",
          HouseRules(pickpocket_pays=(5, 2)), MoreOdds(1, (Kind.NEAR,))),
    Twist("curfew", "pickpocket", "Curfew", "The Watch takes 10 as well. Pockets are deep.",
          HouseRules(pickpocket_pays=(7, 2)), MoveHazard(-1)),
    Twist("accomplice", "pickpocket", "Accomplice", "A hand that you split still pays its win.",
          HouseRules(pickpocket_pays=(5, 1)), Grant(Perk.SPLIT_PAYS)),
    Twist("jewel", "pickpocket", "One Jewel", "The Pocket pays 8:1, and nothing else pays.",
          HouseRules(pickpocket_pays=(8, 0))),
)  # fmt: skip
TWISTS = {twist.id: twist for twist in _TWISTS}


PLAIN = Twist("plain", "giants", "A Plain Table", "The game as everyone knows it.")


def twist_for(offer: Offer) -> Twist:
    """A saved table keeps its terms, even if this release has no name for them."""
    if offer.twist == PLAIN.id:
        return PLAIN
    return TWISTS.get(offer.twist) or Twist(
        offer.twist, offer.game, "A Corner Table", "It has rules of its own."
    )
