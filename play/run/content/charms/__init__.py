"""The fence's charms. Each is one definition in this folder, and one icon named after it.

`Bonus(100)` doubles a winning hand, and `Extra(100)` adds 1 to its odds.
"""

from play.run.content.charms import dice, games, neighbours, nights, throws
from play.run.definitions import Charm, Rarity

_CHARMS = (*throws.CHARMS, *games.CHARMS, *dice.CHARMS, *nights.CHARMS, *neighbours.CHARMS)
CHARMS = {charm.id: charm for charm in _CHARMS}

SPENT = Charm("spent", "Spent Charm", "Whatever it once did, it does no more.", Rarity.COMMON, games=())
"""Stands in for a saved charm that this release does not have."""


def charm_for(id_: str) -> Charm:
    return CHARMS.get(id_, SPENT)
