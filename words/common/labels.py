"""The words that many screens share."""

from typing import NamedTuple

from words.games import GAME_WORDS

TITLE = "Tavern Dice"
COIN = "gold"

DONE = "Done"
CANCEL = "Cancel"
LATER = "Later"
QUIT = "Quit"
RESULTS = "Results"
LEAVE_TABLE = "Leave the table"

PURSE = "Purse"
PRACTICE_PURSE = "Practice purse"
PEAK = "Peak"
NET = "Net"
WORKING_OUT_ODDS = "Working out the odds…"


class Question(NamedTuple):
    """What is asked before something that cannot be taken back."""

    title: str
    text: str
    yes: str


def purse(practising: bool) -> str:
    return PRACTICE_PURSE if practising else PURSE


def short_name(game: str) -> str:
    return GAME_WORDS[game].name.split()[0]
