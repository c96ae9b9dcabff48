"""The fence's charms. Each is one definition here and one icon named after it.

`Bonus(100)` doubles a winning hand, and `Extra(100)` adds 1 to its odds.
"""

from play.payouts import Rebate
from play.run.charm import Charm, Dusk, Rarity
from rules.count import Bonus, Extra, Per, Trigger
from rules.effects import NO_HAZARD, Grant, MoreOdds, MoveHazard, Perk, SnakePays
from rules.machine import Kind
from rules.sleights import HouseReroll
from rules.touches import Aimed, Technique

COMMON, UNCOMMON, RARE = Rarity
HANDS = ("giants", "pickpocket")
GIANTS, PICKPOCKET, VAULTS = ("giants",), ("pickpocket",), ("vaults",)
PAIR = Trigger(Per.PAIR)

_CHARMS = (
    # Aimed by the player, and others that touch the dice
    Charm("foot", "Rabbit's Foot", "Flick an unlit die for free, 3 times a night.", COMMON,
          Aimed(Technique.FLICK, 3)),
    Charm("thimble", "Lead Thimble", "Tip an unlit die up for free, 3 times a night.", COMMON,
          Aimed(Technique.TIP_UP, 3)),
    Charm("file", "Jeweller's File", "Tip an unlit die down for free, 3 times a night.", COMMON,
          Aimed(Technique.TIP_DOWN, 3)),
    Charm("mirror", "Hand Mirror", "Flip an unlit die over for free, 3 times a night.", UNCOMMON,
          Aimed(Technique.FLIP, 3)),
    Charm("lodestone", "Lodestone", "Turn an unlit die to any face, twice a night.", RARE,
          Aimed(Technique.ANY_FACE, 2)),
    Charm("horseshoe", "Horseshoe", "A Kick, Sap or Mimic is rolled again, once a night.", UNCOMMON,
          HouseReroll(1)),
    Charm("sleeve", "Wide Sleeve", "You hold 2 more sleights.", COMMON,
          dusk=Dusk(sleights=2)),
    Charm("mask", "Velvet Mask", "Every risk is 15 points safer, down to 5%.", COMMON,
          dusk=Dusk(eye=-3)),

    # Changing a game's rules
    Charm("flute", "Charmer's Flute", "The Snake pays 7:1.", COMMON,
          SnakePays(7), HANDS),
    Charm("honey", "Honey Cake", "The Maw and the Watch take nobody.", COMMON,
          MoveHazard(NO_HAZARD), HANDS),
    Charm("twin", "Two-Headed Coin", "A hand that you split still pays its win.", COMMON,
          Grant(Perk.SPLIT_PAYS), HANDS),
    Charm("glove", "Silk Glove", "Two away from the Pocket pays 3:1 more.", UNCOMMON,
          MoreOdds(3, (Kind.NEAR,)), PICKPOCKET),
    Charm("pole", "Long Pole", "Traps need a total 2 higher to spring.", UNCOMMON,
          MoveHazard(2), VAULTS),
    Charm("rope", "Knotted Rope", "Falling through vault 1, 2 or 3 pays its odds.", COMMON,
          Grant(Perk.FALL_PAYS), VAULTS),
    Charm("chalk", "Thief's Chalk", "Lose below the first vault and your bet comes back.", COMMON,
          Grant(Perk.DEEP_REFUND), VAULTS),
    Charm("stilts", "Stilts", "Every Knee pays 2:1 more.", COMMON,
          MoreOdds(2, (Kind.KNEE, Kind.TOPPLED)), GIANTS),
    Charm("shears", "Cutpurse's Shears", "The Pocket exactly pays 4:1 more.", COMMON,
          MoreOdds(4, (Kind.LIFT,)), PICKPOCKET),
    Charm("key", "Skeleton Key", "Every vault pays 2:1 more.", COMMON,
          MoreOdds(2, (Kind.OPENED,)), VAULTS),

    # Answering to the faces of a winning hand
    Charm("cherries", "Twin Cherries", "A winning pair adds 5 to the odds.", COMMON,
          Extra(500, PAIR)),
    Charm("acorn", "Acorn", "Each 2 in a winning hand adds 3 to the odds.", COMMON,
          Extra(300, Trigger(Per.FACE, 2))),
    Charm("crown", "Tin Crown", "Each 6 in a winning hand adds 3 to the odds.", COMMON,
          Extra(300, Trigger(Per.FACE, 6))),
    Charm("mouse", "Church Mouse", "A winning total of 6 or less adds 3 to the odds.", COMMON,
          Extra(300, Trigger(Per.TOTAL_UP_TO, 6))),
    Charm("clover", "Four-Leaf Clover", "A winning 7 pays ×2.5.", COMMON,
          Bonus(150, Trigger(Per.TOTAL, 7))),
    Charm("starfish", "Starfish", "Each 5 in a winning hand pays ×1.75.", UNCOMMON,
          Bonus(75, Trigger(Per.FACE, 5))),
    Charm("owl", "Carved Owl", "A win with two even dice pays ×2.", UNCOMMON,
          Bonus(100, Trigger(Per.EVENS))),
    Charm("needle", "Compass Needle", "A win on the house's very number pays ×2.5.", UNCOMMON,
          Bonus(150, Trigger(Per.EXACT)), HANDS),
    Charm("ladder", "Rope Ladder", "A win against a house roll of 7 or more pays ×1.6.", COMMON,
          Bonus(60, Trigger(Per.HOUSE_FROM, 7))),

    # Answering to sleights, splits and going deep
    Charm("feather", "Magpie's Feather", "A winning hand pays ×3 for each die that you flicked.", UNCOMMON,
          Bonus(200, Trigger(Per.FLICK))),
    Charm("wedge", "Oak Wedge", "A winning hand pays ×1.75 for each die that you tipped.", UNCOMMON,
          Bonus(75, Trigger(Per.TIP))),
    Charm("halo", "Tin Halo", "A winning hand that you did not touch pays ×2.5.", UNCOMMON,
          Bonus(150, Trigger(Per.NO_TOUCH))),
    Charm("dagger", "Daredevil's Dagger", "A winning hand pays ×3 for each die touched at a risk.", COMMON,
          Bonus(200, Trigger(Per.RISK))),
    Charm("monocle", "Monocle", "Wins pay 25% more for each sleight that you hold as you bet.", RARE,
          lambda m: Bonus(25 * m.sleights)),
    Charm("lantern", "Miner's Lantern", "Each vault opened below the first pays ×3.", UNCOMMON,
          Bonus(200, Trigger(Per.DEEP_VAULT)), VAULTS),
    Charm("axe", "Splitting Axe", "A winning hand pays ×3 for each split before it.", UNCOMMON,
          Bonus(200, Trigger(Per.SPLIT)), HANDS),

    # Answering to the night
    Charm("tankard", "Pewter Tankard", "Every win adds 1 to the odds.", COMMON,
          Extra(100)),
    Charm("scales", "Crooked Scales", "Every win pays ×1.2.", COMMON,
          Bonus(20)),
    Charm("medal", "Saint's Medal", "A quarter of every loss comes back.", UNCOMMON,
          Rebate(1, 4)),
    Charm("coal", "Live Coal", "Wins pay 30% more for each win in a row.", UNCOMMON,
          lambda m: Bonus(30 * m.streak)),
    Charm("cat", "Black Cat", "After a loss, your next win pays ×3.", COMMON,
          lambda m: Bonus(200 if m.lost_last else 0)),
    Charm("fang", "Dragon's Fang", "Bet 75% of your purse or more, and a win pays ×1.75.", UNCOMMON,
          lambda m: Bonus(75 if m.bold else 0)),
    Charm("candle", "Candle Stub", "Wins pay ×2.5 in a night's last two rounds.", UNCOMMON,
          lambda m: Bonus(150 if m.rounds_left <= 2 else 0)),
    Charm("bell", "Opening Bell", "A win in a night's first round pays ×5.", UNCOMMON,
          lambda m: Bonus(400 if m.rounds_played == 0 else 0)),
    Charm("anvil", "Little Anvil", "Wins pay 15% more for each job of work on your dice.", RARE,
          lambda m: Bonus(15 * m.worked_faces)),

    # Growing through the run
    Charm("piggy", "Clay Pig", "Wins pay 15% more for each dawn since you bought it.", UNCOMMON,
          lambda m: Bonus(15 * m.grown), grows_at_dawn=1),
    Charm("whetstone", "Whetstone", "Wins pay 10% more for each die touched since you bought it.", UNCOMMON,
          lambda m: Bonus(10 * m.grown), grows=lambda round_: len(round_.facts.dice_touched)),
    Charm("ivy", "Sprig of Ivy", "Adds 1 to the odds for each winning pair since you bought it.", UNCOMMON,
          lambda m: Extra(100 * m.grown),
          grows=lambda round_: sum(len(PAIR.hits(win)) for win in round_.facts.wins)),
    Charm("skull", "Grinning Skull", "Adds ½ to the odds for each loss since you bought it.", COMMON,
          lambda m: Extra(50 * m.grown), grows=lambda round_: int(round_.net < 0)),

    # Changing the night itself
    Charm("tally", "Tally Stick", "3 more favours at each dawn.", COMMON,
          favours=3),
    Charm("nestegg", "Nest Egg", "Start each night with 15 more gold.", COMMON,
          dusk=Dusk(gold=15)),
    Charm("hourglass", "Hourglass", "2 more rounds each night.", RARE,
          dusk=Dusk(rounds=2)),
    Charm("ring", "Cursed Ring", "Every win pays ×2, but nights have a round fewer.", RARE,
          Bonus(100), dusk=Dusk(rounds=-1)),
    Charm("idol", "Stone Idol", "Every win pays ×2.5, but you hold a sleight fewer.", RARE,
          Bonus(150), dusk=Dusk(sleights=-1)),
)  # fmt: skip
CHARMS = {charm.id: charm for charm in _CHARMS}

SPENT = Charm("spent", "Spent Charm", "Whatever it once did, it does no more.", COMMON, games=())
"""Stands in for a saved charm that this release does not have."""


def charm_for(id_: str) -> Charm:
    return CHARMS.get(id_, SPENT)
