"""What a run's seed holds in store: each night's debt, tables, boss and charms for sale."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from play.chance import Chance
from play.run.charms import CHARMS
from play.run.twists import BOSSES, TWISTS, Boss, Twist
from rules.catalogue import GAMES
from rules.house import HouseRules
from rules.machine import Refused

DEBTS = (12, 25, 75, 300, 1200, 4500, 15000)
NIGHTS = len(DEBTS)
ENDLESS_GROWTH = 3
ROUNDS = 8
BOSS_NIGHTS = (3, 5, 7)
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

SEED_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
SEED_LENGTH = 6
LONGEST_SEED = 12


@dataclass(frozen=True)
class Offer:
    twist: Twist
    rules: HouseRules
    least: int
    limit: int


@dataclass(frozen=True)
class Night:
    number: int
    debt: int
    rounds: int
    boss: Boss | None
    offers: tuple[Offer, ...]
    stock: tuple[str, ...]
    """What the fence has for sale before this night."""

    def price(self, charm: str) -> int:
        return (self.debt + FENCES_MARKUP) * CHARMS[charm].price // 100


@lru_cache(maxsize=64)
def night(seed: str, stakes: int, number: int) -> Night:
    """A night depends on nothing that the player does, so one seed is the same for everyone."""
    chance = Chance.named(f"{seed}/{number}")
    index, beyond = min(number, NIGHTS) - 1, max(0, number - NIGHTS)
    debt = DEBTS[index] * ENDLESS_GROWTH**beyond * list(STAKES.values())[stakes] // 100
    boss = _boss(seed, number)
    offers = []
    for game in chance.sample(GAMES, 2):
        (twist,) = chance.sample((twist for twist in TWISTS.values() if twist.game == game), 1)
        limit = LIMITS[index] * (ENDLESS_GROWTH - 1) ** beyond * chance.sample(LIMIT_SHARES, 1)[0] // 100
        rules = twist.rules.but(**{GAMES[game].cut_rule: boss.cut}) if boss else twist.rules
        least = max(1, min(debt, limit) * boss.least_bet // 100) if boss else 1
        offers.append(Offer(twist, rules, least, limit))
    rounds = ROUNDS - (boss.fewer_rounds if boss else 0)
    return Night(number, debt, rounds, boss, tuple(offers), tuple(chance.sample(CHARMS, STOCK)))


def _boss(seed: str, number: int) -> Boss | None:
    if number not in BOSS_NIGHTS and (number < NIGHTS or number % 2 == 0):
        return None
    bosses = Chance.named(f"{seed}/bosses").sample(BOSSES.values(), len(BOSSES))
    return bosses[number // 2 % len(bosses)]


def new_seed(chance: Chance) -> str:
    return "".join(SEED_LETTERS[chance.roll(len(SEED_LETTERS)) - 1] for _ in range(SEED_LENGTH))


def daily_seed(day: date) -> str:
    return new_seed(Chance.named(day.isoformat()))


def parse_seed(text: str) -> str:
    seed = "".join(text.upper().replace("-", " ").split())
    if not (seed.isascii() and seed.isalnum() and len(seed) <= LONGEST_SEED):
        raise Refused(f"a seed is 1 to {LONGEST_SEED} letters from A to Z, or digits")
    return seed
