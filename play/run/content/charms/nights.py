"""Charms that answer to how the night is going, or change the night itself."""

from play.payouts import Rebate
from play.run.changes import Change, Destroy, Favours, GainDrink, Grow
from play.run.content.drinks import DRINKS
from play.run.content.hooks import grows
from play.run.definitions import Charm, Rarity
from play.run.powers import Hook, Moment, More
from play.run.situation import Situation
from rules.count import Bonus, Extra

COMMON, UNCOMMON, RARE = Rarity
ICE_LASTS = 3


def _melts(now: Situation) -> list[Change]:
    return [Destroy(now.owner) if now.held.grown + 1 >= ICE_LASTS else Grow(now.owner)]


def _pours(now: Situation) -> list[Change]:
    """It goes through the drinks in turn."""
    return [GainDrink(list(DRINKS)[now.held.grown % len(DRINKS)]), Grow(now.owner)]


CHARMS = (
    Charm("tankard", "Pewter Tankard", "Every win adds 2 to the odds.", COMMON,
          [Extra(200)]),
    Charm("scales", "Crooked Scales", "Every win pays ×1.4.", COMMON,
          [Bonus(40)]),
    Charm("medal", "Saint's Medal", "Half of every loss comes back.", UNCOMMON,
          [Rebate(1, 2)]),
    Charm("coal", "Live Coal", "Wins pay 30% more for each win in a row.", UNCOMMON,
          [lambda now: Bonus(30 * now.streak)]),
    Charm("cat", "Black Cat", "After a loss, your next win pays ×3.", COMMON,
          [lambda now: Bonus(200 if now.lost_last else 0)]),
    Charm("fang", "Dragon's Fang", "A win on a bold bet pays ×1.75.", UNCOMMON,
          [lambda now: Bonus(75 if now.bold else 0)]),
    Charm("candle", "Candle Stub", "Wins pay ×2.5 in a night's last two rounds.", UNCOMMON,
          [lambda now: Bonus(150 if now.rounds_left <= 2 else 0)]),
    Charm("bell", "Opening Bell", "A win in a night's first round pays ×5.", UNCOMMON,
          [lambda now: Bonus(400 if now.rounds_played == 0 else 0)]),

    # Growing, and wearing out
    Charm("piggy", "Clay Pig", "Wins pay 25% more for each dawn since you bought it.", UNCOMMON,
          [lambda now: Bonus(25 * now.held.grown), grows(Moment.DAWN)]),
    Charm("skull", "Grinning Skull", "Adds 1 to the odds for each lost round or risk since you bought it.",
          COMMON, [lambda now: Extra(100 * now.held.grown),
           grows(Moment.FAIR_ROUND, lambda now: (now.net < 0) + len(now.facts.dice_risked))]),
    Charm("flask", "Hip Flask", "Wins pay 40% more for each drink that you have had since you bought it.",
          UNCOMMON, [lambda now: Bonus(40 * now.held.grown), grows(Moment.DRINK)]),
    Charm("icicle", "Icicle", "Wins pay ×2.5, then ×2 after a dawn, then ×1.5. Then it has melted.", COMMON,
          [lambda now: Bonus(50 * max(0, ICE_LASTS - now.held.grown)), Hook(Moment.DAWN, _melts)]),
    Charm("mayfly", "Mayfly", "Every win adds 6 to the odds. It dies when you lose a round.", COMMON,
          [Extra(600), Hook(Moment.ROUND, lambda now: [Destroy(now.owner)] if now.net < 0 else [])]),

    # Changing the night itself
    Charm("tally", "Tally Stick", "4 more favours at each dawn.", COMMON,
          [Hook(Moment.DAWN, lambda now: [Favours(4)])]),
    Charm("corkscrew", "Corkscrew", "At each dusk you get a drink, if you have a hand free.", COMMON,
          [Hook(Moment.DUSK, _pours)]),
    Charm("nestegg", "Nest Egg", "Start each night with 80 more gold.", COMMON,
          [More(gold=80)]),
    Charm("hourglass", "Hourglass", "1 more round each night.", RARE,
          [More(rounds=1)]),
    Charm("ring", "Cursed Ring", "Every win pays ×4, but nights have a round fewer.", RARE,
          [Bonus(300), More(rounds=-1)]),
    Charm("idol", "Stone Idol", "Every win pays ×2.5, but you hold a sleight fewer.", RARE,
          [Bonus(150), More(sleights=-1)]),
)  # fmt: skip
