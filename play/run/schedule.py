"""Drawing up a run's nights, and the fence's stock. Neither depends on what the player does."""

from collections.abc import Sequence

from play.chance import Chance
from play.run.bosses import BOSSES, Boss
from play.run.charms import CHARMS
from play.run.night import Night, Offer
from play.run.twists import TWISTS
from rules.catalogue import GAMES

DEBTS = (12, 25, 75, 300, 1200, 4500, 15000)
NIGHTS = len(DEBTS)
ENDLESS_GROWTH = 3
ROUNDS = 8
FIRST_BOSS = 3
"""From this night on, every other one has a boss."""
STOCK = 4
FENCES_MARKUP = 40
"""Prices follow the debt plus this, so that charms hurt even while debts are small."""
LIMITS = (360, 360, 360, 360, 360, 400, 480)
"""Each night's usual limit. It is high at first, so that always betting the most is ruin, and it
hardly climbs, so that late nights need charms."""
LIMIT_SHARES = (75, 100, 150)
"""What one table may make of the usual limit, as a percentage."""
STAKES = {"Copper": 100, "Silver": 130, "Gold": 170, "Dragon": 220}
"""The debts at each level of stakes, as a percentage."""


def next_night(before: Sequence[Night], stakes: int, chance: Chance) -> Night:
    number = len(before) + 1
    index, beyond = min(number, NIGHTS) - 1, max(0, number - NIGHTS)
    debt = DEBTS[index] * ENDLESS_GROWTH**beyond * list(STAKES.values())[stakes] // 100
    limit = LIMITS[index] * (ENDLESS_GROWTH - 1) ** beyond
    first, second = (_offer(game, limit, chance) for game in chance.sample(GAMES, 2))
    night = Night(debt, ROUNDS, (first, second))
    return _next_boss(before, chance).over(night) if number >= FIRST_BOSS and number % 2 else night


def stock_before(night: Night, chance: Chance) -> dict[str, int]:
    """The charms for sale, and their prices."""
    charms = chance.sample(CHARMS.values(), STOCK)
    return {charm.id: (night.debt + FENCES_MARKUP) * charm.price // 100 for charm in charms}


def _offer(game: str, usual_limit: int, chance: Chance) -> Offer:
    twist = chance.pick(twist for twist in TWISTS.values() if twist.game == game)
    return Offer(game, twist.id, twist.terms, 1, usual_limit * chance.pick(LIMIT_SHARES) // 100)


def _next_boss(before: Sequence[Night], chance: Chance) -> Boss:
    """None comes again until all the others have been."""
    latest = [night.boss for night in before if night.boss][1 - len(BOSSES) :]
    return chance.pick(boss for boss in BOSSES.values() if boss.id not in latest)
