"""The table's buttons, figures and markings. `prompts` has what it says about a round."""

from play.run.bet_size import BOLD_SHARE, BOLD_TIMES
from rules.machine import Result, Roll, State
from words.common.labels import NET
from words.common.numbers import amount, listed, signed

STAKE = "Stake"
SO_FAR = "So far"
HOARD = "Hoard"
OWED = "Owed"
TWO_ONES = "1·1"
LEGENDARY = "LEGENDARY"


def pot(gold: int) -> str:
    return f"Pot {amount(gold)}"


def totals(lowest: int, highest: int) -> str:
    """A place on the strip. Two 1s have one of their own, under the total 0."""
    return f"{lowest}–{highest}" if highest > lowest else str(lowest) if lowest else TWO_ONES


def tag(total: int, result: Result, gold: int | None) -> tuple[str, str]:
    """A hand's total, and beside it what it has come to, or would as it lies."""
    if gold:
        return str(total), signed(gold)
    return str(total), {Result.WIN: "wins", Result.PUSH: "push", Result.DROP: "drops", Result.LOSE: "loses"}[
        result
    ]


# Betting
PLACE_YOUR_BET = "Place your bet"
YOUR_BET = "Your bet"
BET = "Bet"
TYPE_A_BET = "Type…"
HALF = "Half"
ALL_IN = "All in"
BOLD = "Bold"
ABOUT_BOLD = (
    f"Bet {BOLD_SHARE}% of your purse or more, and a win pays ×{BOLD_TIMES}. "
    "But every eye is on you, so no sleight comes back after that round."
)
LIMIT = "Limit"
PURSE_EMPTY = "Your purse is empty"
SEE_THE_DAMAGE = "See the damage"


def bet(gold: int) -> str:
    return f"Bet {amount(gold)}"


def bet_note(all_in: bool, bold: bool) -> str:
    if bold:
        return f"{ALL_IN if all_in else BOLD}: ×{BOLD_TIMES}"
    return ALL_IN if all_in else ""


def coin(value: int) -> str:
    """Short enough for a coin's face."""
    return "+" + amount(value).replace(",000", "k").replace(".00", "").replace(".0", "")


# A first visit
SKIP_LESSON = "Skip lesson"
HINT_THROW = "Toss the dice, or press Roll."
HINT_HOPELESS = "No total wins against this roll, so none is green. It happens: roll, and hope to escape."
HINT_AGAIN = "A bet is ready, so one press plays again. The coins change it."

# Playing a round
ROLL = "Roll"
SKIP_AHEAD = "Tap or press to skip ahead"


def to_enter(roll: Roll, state: State) -> str:
    """What is asked of a table with real dice."""
    hands = list(dict.fromkeys(die.hand for die in roll.dice))
    if roll.by_house:
        return f"Roll the house's d{roll.dice[0].sides}, and enter it"
    if state.bets == 1:
        return (
            "Roll the hand, and enter it with the d4 last"
            if len(roll.dice) > 2
            else "Roll the hand, and enter both dice"
        )
    numbers = listed((str(hand + 1) for hand in hands), "and")
    if kept := [str(face) for hand in hands for face in state.kept(hand)]:
        return f"Hands {numbers} keep the {listed(kept, 'and the')}: enter a new die for each"
    return f"Hands {numbers}: enter all {len(roll.dice)} dice, from the left"


def purse_short(gold: int) -> str:
    return f"Your purse is {amount(gold)} short"


def net(whose: str) -> str:
    return f"{NET} for {whose}" if whose else NET


# The odds helper
AVERAGE = "What the round nets on average"
AVERAGE_UNTOUCHED = "Average gold, by the dice alone"
HOUSE_ROLL = "The house's roll"
NEXT_HAND = "The next hand"
TOO_DEAR = "too dear"


def option(name: str, best: bool) -> str:
    return f"{name} (best)" if best else name


# A replay
REPLAY_PURSE = "Replay purse"
REPLAY_OVER = "That was the round"
WATCH_AGAIN = "Watch again"
