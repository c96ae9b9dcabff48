"""Charms that change a game's rules, or answer to what only one game has."""

from play.run.definitions import Charm, Rarity
from rules.count import Bonus, Extra
from rules.effects import NO_HAZARD, Grant, MoreOdds, MoveHazard, Perk, SnakePays
from rules.machine import Kind
from rules.triggers import Per, Trigger

COMMON, UNCOMMON = Rarity.COMMON, Rarity.UNCOMMON
HANDS = ("giants", "pickpocket")
GIANTS, PICKPOCKET, VAULTS = ("giants",), ("pickpocket",), ("vaults",)

CHARMS = (
    Charm("flute", "Charmer's Flute", "The Snake pays 7:1.", COMMON,
          [SnakePays(7)], HANDS),
    Charm("honey", "Honey Cake", "The Maw and the Watch take nobody.", COMMON,
          [MoveHazard(NO_HAZARD)], HANDS),
    Charm("twin", "Two-Headed Coin", "Two dice of one size pay ×2, and a hand that you split still pays.",
          COMMON, [Bonus(100, Trigger(Per.SAME_SIZE)), Grant(Perk.SPLIT_PAYS)]),
    Charm("fork", "Toasting Fork", "Any pair may be split, and a win adds 4 to the odds for each split.",
          COMMON, [Grant(Perk.PAIRS_SPLIT), Extra(400, Trigger(Per.SPLIT))], HANDS),
    Charm("axe", "Splitting Axe", "A winning hand pays ×5 for each split before it.", UNCOMMON,
          [Bonus(400, Trigger(Per.SPLIT))], HANDS),
    Charm("needle", "Compass Needle", "A win on the house's very number pays ×3.", UNCOMMON,
          [Bonus(200, Trigger(Per.EXACT))], HANDS),
    Charm("stilts", "Stilts", "Every Knee pays 3:1 more.", COMMON,
          [MoreOdds(3, (Kind.KNEE, Kind.TOPPLED))], GIANTS),
    Charm("glove", "Silk Glove", "Two away from the Pocket pays 5:1 more.", UNCOMMON,
          [MoreOdds(5, (Kind.NEAR,))], PICKPOCKET),
    Charm("shears", "Cutpurse's Shears", "The Pocket exactly pays 10:1 more.", COMMON,
          [MoreOdds(10, (Kind.LIFT,))], PICKPOCKET),
    Charm("key", "Skeleton Key", "Every vault pays 4:1 more.", COMMON,
          [MoreOdds(4, (Kind.OPENED,))], VAULTS),
    Charm("pole", "Long Pole", "Traps need a total 2 higher to spring.", UNCOMMON,
          [MoveHazard(2)], VAULTS),
    Charm("rope", "Knotted Rope", "Falling through vault 1, 2 or 3 pays its odds.", COMMON,
          [Grant(Perk.FALL_PAYS)], VAULTS),
    Charm("lantern", "Miner's Lantern", "Each vault opened below the first pays ×5.", UNCOMMON,
          [Bonus(400, Trigger(Per.DEEP_VAULT))], VAULTS),
)  # fmt: skip
