"""Drawing up a run's nights, which do not depend on what the player does."""

from collections.abc import Sequence

from play.chance import Chance
from play.run.bosses import BOSSES, QUILL, Boss
from play.run.night import Night, Offer
from play.run.stakes import Level
from play.run.twists import TWISTS
from rules.catalogue import GAMES

STAKE = 20
DEBTS = (100, 500, 2500, 15_000, 80_000, 500_000, 200_000_000)
NIGHTS = len(DEBTS)
ENDLESS_GROWTH = 3
ROUNDS = 6
BOSS_NIGHTS = (3, 5, 6)
"""Besides Quill's. In endless play every night has a boss, and every seventh is his."""


def next_night(before: Sequence[Night], level: Level, chance: Chance) -> Night:
    number = len(before) + 1
    debt = DEBTS[min(number, NIGHTS) - 1] * ENDLESS_GROWTH ** max(0, number - NIGHTS) * level.debts // 100
    boss = _boss(before, level, chance)
    games = list(GAMES) if boss is QUILL else chance.sample(GAMES, 2)
    offers = tuple(_offer(game, chance) for game in games)
    night = Night(STAKE, debt, ROUNDS, offers, fewer_sleights=level.fewer_sleights)
    return boss.over(night) if boss else night


def _offer(game: str, chance: Chance) -> Offer:
    twist = chance.pick(twist for twist in TWISTS.values() if twist.game == game)
    return Offer(game, twist.id, twist.terms)


def _boss(before: Sequence[Night], level: Level, chance: Chance) -> Boss | None:
    """None comes again until most of the others have been."""
    number = len(before) + 1
    if number % NIGHTS == 0:
        return QUILL
    if number in BOSS_NIGHTS or number > NIGHTS or (level.boss_every_night and number > 1):
        lately = [night.boss for night in before[-NIGHTS:]]
        return chance.pick(boss for boss in BOSSES.values() if boss.id not in lately)
    return None
