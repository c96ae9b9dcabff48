"""Hints for a first visit to a game's table."""

from enum import Enum, auto
from typing import NamedTuple

from play import promises
from play.round import Round
from rules.machine import Choose, Reach, Result, TouchOption
from scenes.common.context import Context
from ui.transition import Action
from words.games import GAME_WORDS
from words.table import labels as table_words
from words.table import sleights

BETS_TAUGHT = 2
GAUGE, STRIP = "gauge", "strip"
"""A hint may point at one of these, or at a control by its id."""


class Topic(Enum):
    """The kind of input that the table is waiting for."""

    BET = auto()
    PAY = auto()
    """A bet is possible, but the primary button pays the debt instead."""
    ROLL = auto()
    TYPE_ROLL = auto()
    REACH = auto()
    CHOOSE = auto()


class Hint(NamedTuple):
    text: str
    points_at: str = ""
    skip: Action | None = None
    makes_primary: bool = False
    """True if the throw that the hint points at should be the primary button."""
    touch: TouchOption | None = None
    """The touch that the table should have ready."""


class Coach:
    def __init__(self, context: Context, game: str) -> None:
        self._taught, self._game, self._bets = context.profile.taught, game, 0
        self._teaching = game not in self._taught

    def bet_placed(self) -> None:
        self._bets += 1
        if self._teaching and self._bets == BETS_TAUGHT:
            self._taught.append(self._game)
        self._teaching &= self._bets <= BETS_TAUGHT

    def hint(self, topic: Topic, round_: Round) -> Hint | None:
        words = GAME_WORDS[self._game]
        if not self._teaching:
            return None
        match topic, round_.prompt:
            case Topic.BET, _:
                return Hint(table_words.HINT_AGAIN if self._bets else words.introduction)
            case Topic.ROLL, _ if can_win(round_):
                return Hint(f"{words.hint_for(round_.terms)} {table_words.HINT_THROW}", STRIP)
            case Topic.ROLL, _:
                return Hint(table_words.HINT_HOPELESS, STRIP)
            case Topic.CHOOSE, Choose(options):
                return Hint(words.choice_hints[options[-1].choice])
            case Topic.REACH, Reach(options) if not round_.facts.touches and any(
                each.tips for each in options
            ):
                return Hint(sleights.HINT)
        return None


def can_win(round_: Round) -> bool:
    return any(cell.outcome and cell.outcome.result is Result.WIN for cell in promises.strip(round_))
