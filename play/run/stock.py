"""Drawing wares from a seed. What the player holds, has bought or has unlocked changes no other ware."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from play.chance import Chance
from play.run.content.charms import CHARMS
from play.run.content.dice import NAMED_DICE
from play.run.definitions import Rarity

EARLY_SHARES = {Rarity.COMMON: 5, Rarity.UNCOMMON: 3, Rarity.RARE: 1}
LATE_SHARES = {Rarity.COMMON: 3, Rarity.UNCOMMON: 4, Rarity.RARE: 3}
"""How likely one ware of each rarity is to be drawn, beside the others."""
LATE = 5
STALLS_SET_ASIDE = 5
"""No ware stands in for another if it is due within so many stalls."""

CHARM_RARITIES = {id_: charm.rarity for id_, charm in CHARMS.items()}
DIE_RARITIES = {id_: die.rarity for id_, die in NAMED_DICE.items() if die.rarity}


def shares(rarities: Mapping[str, Rarity], night: int) -> dict[str, int]:
    by_rarity = LATE_SHARES if night >= LATE else EARLY_SHARES
    return {id_: by_rarity[rarity] for id_, rarity in rarities.items()}


def draw(
    name: str, shares_: Mapping[str, int], barred: Collection[str], count: int = 1, stall: int = 0
) -> list[str | None]:
    """The wares of one stall in the series of this name. Another stands in for each that is barred."""
    order = _shuffled(name, *shares_.items())
    aside = order[: min(count * max(stall + 1, STALLS_SET_ASIDE), len(order) // 3)]
    due = [order[at % len(order)] for at in range(count * stall, count * (stall + 1))]
    others = sorted(_shuffled(f"{name}/spare", *shares_.items()), key=aside.__contains__)
    spares = (id_ for id_ in others if id_ not in barred and id_ not in due)
    return [next(spares, None) if id_ in barred else id_ for id_ in due]


@lru_cache(maxsize=64)
def _shuffled(name: str, *shares_: tuple[str, int]) -> list[str]:
    """Each holds a ticket for each of its shares, and is placed by the lowest."""
    chance = Chance.named(name)
    tickets = {id_: min(chance.roll(10**9) for _ in range(share)) for id_, share in shares_}
    return sorted(tickets, key=tickets.__getitem__)
