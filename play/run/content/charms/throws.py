"""Charms that answer to the throw, and to the touches that follow it."""

from play.run.content.hooks import grows
from play.run.definitions import Charm, Rarity
from play.run.powers import Moment, More, Rule
from rules.count import Again, Bonus, Extra
from rules.sleights import HouseReroll
from rules.touches import Aimed, Technique
from rules.triggers import Per, Trigger

COMMON, UNCOMMON, RARE = Rarity

CHARMS = (
    # Touches for nothing
    Charm("foot", "Rabbit's Foot",
          "Flick an unlit die for free, 3 times a night. Each flicked die adds 4 to the odds.",
          COMMON, [Aimed(Technique.FLICK, 3), Extra(400, Trigger(Per.FLICK))]),
    Charm("thimble", "Lead Thimble",
          "Tip an unlit die up for free, 3 times a night. Each tipped die adds 2 to the odds.",
          COMMON, [Aimed(Technique.TIP_UP, 3), Extra(200, Trigger(Per.TIP))]),
    Charm("file", "Jeweller's File",
          "Tip an unlit die down for free, 3 times a night. Each tipped die pays ×1.25.",
          COMMON, [Aimed(Technique.TIP_DOWN, 3), Bonus(25, Trigger(Per.TIP))]),
    Charm("mirror", "Hand Mirror",
          "Flip an unlit die over for free, 3 times a night. A winning pair pays ×3.",
          UNCOMMON, [Aimed(Technique.FLIP, 3), Bonus(200, Trigger(Per.PAIR))]),
    Charm("lodestone", "Lodestone", "Turn an unlit die to any face, 5 times a night.", RARE,
          [Aimed(Technique.ANY_FACE, 5)]),
    Charm("horseshoe", "Horseshoe", "A Kick, Sap or Mimic is rolled again, once a night.", UNCOMMON,
          [HouseReroll(1)]),
    Charm("sleeve", "Wide Sleeve", "You hold 2 more sleights, and 2 come back after each round.", RARE,
          [More(sleights=2, returning=1)]),
    Charm("mask", "Velvet Mask",
          "Every risk is 15 points safer, down to 5%. Each risked die adds 4 to the odds.",
          COMMON, [More(eye=-3), Extra(400, Trigger(Per.RISK))]),

    # Pay for touching, or for not touching
    Charm("feather", "Magpie's Feather", "A winning hand pays ×3 for each die that you flicked.", UNCOMMON,
          [Bonus(200, Trigger(Per.FLICK))]),
    Charm("wedge", "Oak Wedge", "A winning hand pays ×1.75 for each die that you tipped.", UNCOMMON,
          [Bonus(75, Trigger(Per.TIP))]),
    Charm("halo", "Tin Halo", "A winning hand that you did not touch pays ×2.5.", UNCOMMON,
          [Bonus(150, Trigger(Per.NO_TOUCH))]),
    Charm("dagger", "Daredevil's Dagger", "A winning hand pays ×3 for each die touched at a risk.", COMMON,
          [Bonus(200, Trigger(Per.RISK))]),
    Charm("monocle", "Monocle", "Wins pay 40% more for each sleight that you hold as you bet.", RARE,
          [lambda now: Bonus(40 * now.sleights)]),
    Charm("whetstone", "Whetstone", "Wins pay 10% more for each die touched since you bought it.", UNCOMMON,
          [lambda now: Bonus(10 * now.held.grown),
           grows(Moment.FAIR_ROUND, lambda now: len(now.facts.dice_touched))]),

    # Where the dice go
    Charm("lamp", "Brass Lamp", "The light is far wider, and each lit die adds 1 to the odds.", UNCOMMON,
          [More(light=10), Extra(100, Trigger(Per.LIT))]),
    Charm("shade", "Lampshade", "Lit dice are not watched: touch them like any other.", RARE,
          [Rule.UNWATCHED]),
    Charm("prism", "Prism", "Each lit die of a winning hand is counted again.", RARE,
          [Again(Trigger(Per.LIT))]),
    Charm("cloak", "Night Cloak", "Each die of a winning hand that is in the shadow pays ×1.75.", UNCOMMON,
          [Bonus(75, Trigger(Per.SHADED))]),
    Charm("moon", "Half Moon", "A win with just one die in the light pays ×2.5.", UNCOMMON,
          [Bonus(150, Trigger(Per.HALF_LIT))]),
    Charm("cue", "Billiard Cue", "Each die of a winning hand that banked off the rail pays ×1.5.", COMMON,
          [Bonus(50, Trigger(Per.BANK))]),
    Charm("clapper", "Wooden Clapper", "A win whose dice clacked together adds 3 to the odds.", COMMON,
          [Extra(300, Trigger(Per.CLACK))]),
)  # fmt: skip
