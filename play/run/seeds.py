"""The short text that a run's generators are named after."""

from datetime import date

from play.chance import Chance
from rules.machine import Refused

SEED_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
SEED_LENGTH = 6
LONGEST_SEED = 12


def new_seed(chance: Chance) -> str:
    return "".join(chance.pick(SEED_LETTERS) for _ in range(SEED_LENGTH))


def daily_seed(day: date) -> str:
    return new_seed(Chance.named(day.isoformat()))


def parse_seed(text: str) -> str:
    seed = "".join(text.upper().replace("-", " ").split())
    if not (seed.isascii() and seed.isalnum() and len(seed) <= LONGEST_SEED):
        raise Refused(f"a seed is 1 to {LONGEST_SEED} letters from A to Z, or digits")
    return seed
