"""What is kept of a run that has ended: its score, and its page in the history."""

from dataclasses import dataclass
from typing import Self

from play.fields import Count, Positive
from play.run.content.stakes import Stakes
from play.run.state import Run
from rules.pouch import OwnDice


@dataclass(frozen=True)
class Score:
    name: str
    score: Count
    nights: Count
    stakes: Stakes
    seed: str
    daily: bool
    run: Count = 0
    """The run's number, by which a score is replaced if its run goes on. An earlier release's have none."""


@dataclass(frozen=True)
class PastRun:
    number: Count
    seed: str
    character: str
    stakes: Stakes
    challenge: str
    daily: bool
    last_night: Positive
    won: bool
    score: Count
    charms: tuple[str, ...]
    dice: OwnDice
    locked: tuple[str, ...]
    guided: bool
    earlier_rules: bool

    @classmethod
    def of(cls, run: Run) -> Self:
        return cls(
            run.number,
            run.seed,
            run.character_id,
            run.stakes,
            run.challenge_id,
            run.daily,
            run.night_number,
            run.won,
            run.score,
            tuple(run.build.ids),
            run.build.dice,
            tuple(run.shop.locked),
            run.began_guided,
            run.earlier_rules,
        )
