"""The title, game select, and the menus over a table."""

from words.common import labels
from words.common.numbers import amount

# The title
CONTINUE = "Continue"
THE_PARTY = "The party"
RUN = "Seven Nights"
RUN_NOTE = "Pay the debt, or fall"
FREE_PLAY = "Free play"
FREE_PLAY_NOTE = "Any table, any bet"
PARTY = "Party table"
PARTY_NOTE = "For game masters"


def the_run(night: int) -> str:
    return f"The run, night {night}"


def at_night(night: int) -> str:
    return f"At night {night}"


# Game select
PICK_A_TABLE = "Pick a table"
ROUND_IN_PROGRESS = "Round in progress"
RULES_PUBLISHED = "As published"
RULES_CHANGED = "Changed"


def purse_holds(gold: int, practising: bool) -> str:
    return f"{labels.purse(practising)}: {amount(gold)} gold"


def top_payout(odds: int) -> str:
    return f"Top payout {odds}:1"


# Over a table
PAUSED = "Paused"
RESUME = "Resume"
HOW_TO_PLAY = "How to play"
GOT_IT = "Got it"


def odds_helper(on: bool) -> str:
    return "Odds helper: on" if on else "Odds helper: off"
