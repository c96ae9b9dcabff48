"""Hints for a first visit to a game's table."""

from enum import Enum, auto
from typing import NamedTuple

from play import promises
from play.round import Round
from rules.machine import Choose, Result
from scenes.common.context import Context
from ui.transition import Action
from words.games import GAME_WORDS
from words.table import labels as table_words
from words.table import sleights

BETS_TAUGHT = 2
GAUGE, STRIP = "gauge", "strip"
"""What a hint may point at, besides a control."""


class Moment(Enum):
    BET = auto()
    PAY = auto()
    """A bet is possible, but the gold button does something better."""
    ROLL = auto()
    REACH = auto()
    CHOOSE = auto()


class Hint(NamedTuple):
    text: str
    points_at: str = ""
    skip: Action | None = None
    urges: bool = False
    """The sleight that it points at is the gold button."""


class Coach:
    def __init__(self, context: Context, game: str, teaches: bool) -> None:
        self._taught, self._game, self._bets = context.profile.taught, game, 0
        self._teaching = teaches and game not in self._taught

    def bet_placed(self) -> None:
        self._bets += 1
        if self._teaching and self._bets == BETS_TAUGHT:
            self._taught.append(self._game)
        self._teaching &= self._bets <= BETS_TAUGHT

    def hint(self, moment: Moment, round_: Round) -> Hint | None:
        words = GAME_WORDS[self._game]
        if not self._teaching:
            return None
        match moment, round_.prompt:
            case Moment.BET, _:
                return Hint(table_words.HINT_AGAIN if self._bets else words.introduction)
            case Moment.ROLL, _ if can_win(round_):
                return Hint(f"{words.hint} {table_words.HINT_THROW}", STRIP)
            case Moment.ROLL, _:
                return Hint(table_words.HINT_HOPELESS, STRIP)
            case Moment.CHOOSE, Choose(options):
                return Hint(words.choice_hints[options[-1].choice])
            case Moment.REACH, _ if not round_.facts.touches:
                return Hint(sleights.HINT)
        return None


def can_win(round_: Round) -> bool:
    return any(cell.outcome and cell.outcome.result is Result.WIN for cell in promises.strip(round_))
