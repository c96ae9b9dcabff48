"""The results of free play, and the chart of gold."""

from play.free import LOAN, STARTING_GOLD, Purse
from words.common import labels
from words.common.labels import Question
from words.common.numbers import amount

BROKE = "Broke!"
PLAY_ON = "Play on"
FINISH_ROUND = "Finish your round"
OTHER_TABLES = "Other tables"

BORROW = f"Borrow {LOAN}"
TERMS = "No interest, no due date"
REPAY = "Repay"
REPAY_LOAN = f"Repay {LOAN}"
NOTHING_OWED = "You owe nothing"
CANNOT_REPAY = f"Needs {LOAN + 1} gold"

START_AFRESH = "Start afresh"
ASK_AFRESH = Question(
    "Start afresh?",
    f"You go back to {STARTING_GOLD} gold, with no loans. Your record stays, "
    "and counts any unfinished round as lost.",
    START_AFRESH,
)

CHART = "Gold by round"
LOG_CHART = "Gold by round (log scale)"
CHART_DEBTS = "Bars: debts"
CHART_LOANS = "Dashes: loans"


def owed(gold: int) -> str:
    return f"You owe {amount(gold)}"


def figures(purse: Purse) -> dict[str, str]:
    return {
        labels.PURSE: amount(purse.gold),
        **({"On the tables": amount(purse.on_tables)} if purse.on_tables else {}),
        labels.PEAK: amount(purse.peak),
        "Biggest win": amount(purse.biggest_win),
        "Loans taken": amount(purse.loans),
        "Still owed": amount(purse.owed),
    }
