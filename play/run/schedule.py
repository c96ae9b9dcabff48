"""Drawing up a run's nights, which do not depend on what the player does."""

from collections.abc import Sequence
from dataclasses import replace

from play.chance import Chance
from play.run.content.bosses import BOSSES, QUILL, TOLLS, Boss
from play.run.content.stakes import BOSS_EVERY_NIGHT_FROM
from play.run.content.twists import TWISTS
from play.run.night import Night, Offer
from rules.catalogue import GAMES

STAKE = 20
DEBTS = (5000, 40_000, 1_000_000, 50_000_000, 400_000_000, 12_000_000_000, 60_000_000_000_000)
NIGHTS = len(DEBTS)
ENDLESS_GROWTH = 20
ROUNDS = 6
BOSS_NIGHTS = (3, 5, 6)
"""Besides Quill's. In endless play every night has a boss, and every seventh is his."""


def next_night(before: Sequence[Night], stakes: int, chance: Chance) -> Night:
    number = len(before) + 1
    debt = DEBTS[min(number, NIGHTS) - 1] * ENDLESS_GROWTH ** max(0, number - NIGHTS)
    boss = _boss(before, stakes, chance)
    games = list(GAMES) if boss is QUILL else chance.sample(GAMES, 2)
    offers = tuple(_offer(game, chance) for game in games)
    if boss is QUILL:
        tolls = chance.sample(TOLLS, len(offers))
        offers = tuple(replace(offer, toll=toll) for offer, toll in zip(offers, tolls, strict=True))
    night = Night(STAKE, debt, ROUNDS, offers)
    return boss.over(night) if boss else night


def _offer(game: str, chance: Chance) -> Offer:
    twist = chance.pick(twist for twist in TWISTS.values() if twist.game == game)
    return Offer(game, twist.id, twist.terms)


def _boss(before: Sequence[Night], stakes: int, chance: Chance) -> Boss | None:
    """None comes again until most of the others have been."""
    number = len(before) + 1
    if number % NIGHTS == 0:
        return QUILL
    if number in BOSS_NIGHTS or number > NIGHTS or (stakes >= BOSS_EVERY_NIGHT_FROM and number > 1):
        lately = [night.boss for night in before[-NIGHTS:]]
        return chance.pick(boss for boss in BOSSES.values() if boss.id not in lately)
    return None
