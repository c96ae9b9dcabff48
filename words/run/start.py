"""Beginning a run."""

from play.run.build import Build
from play.run.content.characters import Character
from play.run.content.stakes import STAKES
from play.run.feats import Feat
from play.run.resolution import resolve
from play.run.schedule import NIGHTS, ROUNDS, STAKE
from play.run.situation import Situation
from words.common.labels import Question
from words.common.numbers import amount, plural

CHARACTER_LOCKED = "Still locked"
TYPE_SEED = "Type a seed"
SEED_HINT = "A typed seed has nothing locked, and earns no high score."
DAILY = "Daily run"
DAILY_NOTE = "Same for all"
DAILY_AGAIN = "Again, for no score"
BEGIN = "Begin"
CHALLENGES = "Challenges"
WON = "Won"
BEGINS_WITH = "You begin with"


def premise() -> str:
    return (
        f"Each dusk Quill lends you {amount(STAKE)} gold, and each dawn he wants far more back. "
        f"Survive {NIGHTS} nights: cheat at the dice, and buy charms."
    )


def habits(character: Character) -> str:
    figures = resolve(Situation(Build(dice=character.dice)), [character]).figures
    return f"{plural(ROUNDS + figures.rounds, 'round')} · {plural(figures.sleights, 'sleight')}"


def daily_terms(tried: bool) -> str:
    score = (
        "You have had today's try, so this one earns no score."
        if tried
        else "Only your first try earns a score."
    )
    return f"Today everyone plays this character at {STAKES[0].name} stakes, with nothing locked. {score}"


def to_unlock(feat: Feat) -> str:
    return f"To unlock: {feat.text}"


def stakes_locked(stakes: int) -> str:
    return f"Win {STAKES[stakes - 1].name}"


def stakes_rule(stakes: int, locked: bool) -> str:
    text = STAKES[stakes].text + " All lower stakes' rules hold too." * (stakes > 1)
    return f"Locked. {text}" if locked else text


def ask_give_up(night: int) -> Question:
    return Question(
        "Give up your run?", f"You are on night {night} of a run. A new one ends it.", "Give it up"
    )
