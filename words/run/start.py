"""Beginning a run."""

from play.run.characters import Character
from play.run.feats import Feat
from play.run.schedule import DEBTS, NIGHTS, ROUNDS, STAKE
from play.run.stakes import STAKES
from words.common.labels import Question
from words.common.numbers import amount, plural

CHARACTER_LOCKED = "Still locked"
TYPE_SEED = "Type a seed"
SEED_HINT = "A typed seed has every charm, and earns no high score."
DAILY = "Daily run"
DAILY_NOTE = "Same for everyone"
DAILY_AGAIN = "Again, for no score"
BEGIN = "Begin"


def premise(stakes: int) -> str:
    first, last = (debt * STAKES[stakes].debts // 100 for debt in (DEBTS[0], DEBTS[-1]))
    return (
        f"Turn {amount(STAKE)} gold into {amount(first)} by the first dawn, and into {amount(last)} by dawn "
        f"{NIGHTS}. Cheat at the dice, and buy charms between nights."
    )


def habits(character: Character) -> str:
    return f"{plural(ROUNDS + character.rounds, 'round')} · {plural(character.sleights, 'sleight')}"


def to_unlock(feat: Feat) -> str:
    return f"To unlock: {feat.text}"


def stakes_locked(stakes: int) -> str:
    return f"Win at {STAKES[stakes - 1].name} first"


def stakes_rule(stakes: int, locked: bool) -> str:
    return f"Locked. {STAKES[stakes].text}" if locked else STAKES[stakes].text


def ask_give_up(night: int) -> Question:
    return Question(
        "Give up your run?", f"You are on night {night} of a run. A new one ends it.", "Give it up"
    )
