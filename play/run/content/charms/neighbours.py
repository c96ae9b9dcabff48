"""Charms that act on other charms."""

from play.run.changes import Change, Destroy, Grow
from play.run.content.hooks import grows
from play.run.definitions import Charm, Rarity
from play.run.powers import Copy, Hook, Moment, Swell
from play.run.situation import Situation
from rules.count import Bonus, Extra

COMMON, UNCOMMON, RARE = Rarity


def _next(now: Situation) -> str | None:
    right = now.neighbour(1)
    return right.id if right else None


def _eats(now: Situation) -> list[Change]:
    return [Destroy(meal), Grow(now.owner)] if (meal := _next(now)) else []


def _waters(now: Situation) -> list[Change]:
    left = now.neighbour(-1)
    return [Grow(left.id, -(-left.grown // 2))] if left and left.grown else []


def _commons(now: Situation) -> int:
    return sum(held.charm.rarity is COMMON for held in now.build.charms)


CHARMS = (
    Charm("parrot", "Parrot", "It copies the charm that comes after it.", RARE,
          [lambda now: Copy(_next(now))]),
    Charm("monkey", "Brass Monkey", "It copies your first charm.", RARE,
          [lambda now: Copy(now.build.ids[0])]),
    Charm("rat", "Cellar Rat", "At dusk it eats the charm after it. Wins pay 150% more for each meal.",
          UNCOMMON, [lambda now: Bonus(150 * now.held.grown), Hook(Moment.DUSK, _eats)]),
    Charm("bellows", "Bellows", "Adds 1 to the odds, and doubles all that your charms add to them.", UNCOMMON,
          [Extra(100), Swell(2)]),
    Charm("can", "Watering Can", "Adds 1 to the odds. At dawn, the charm before it grows by half again.",
          COMMON, [Extra(100), Hook(Moment.DAWN, _waters)]),
    Charm("jar", "Empty Jar", "Wins pay 75% more for each empty slot.", UNCOMMON,
          [lambda now: Bonus(75 * now.build.empty_slots)]),
    Charm("beads", "Wooden Beads", "Wins pay 35% more for each common charm that you hold.", UNCOMMON,
          [lambda now: Bonus(35 * _commons(now))]),
    Charm("ticket", "Pawn Ticket", "Wins pay 35% more for each charm or die sold since you bought it.",
          UNCOMMON, [lambda now: Bonus(35 * now.held.grown), grows(Moment.SALE)]),
)  # fmt: skip
