"""A night of the run, at the table."""

from play.round import Round
from play.run.dawn import FOR_A_SLEIGHT
from play.run.state import FINE, Run
from words.common.numbers import amount, listed, plural, sentence
from words.games import GAME_WORDS
from words.games.outcomes import NAMES
from words.table import prompts

YOU_HOLD = "You hold"
DUE = "Due"
COVERED = "Debt covered!"
PAY_UP = "Pay up"
NIGHT_OVER = "The night is over"
FACE_DAWN = "Face the dawn"
RUIN = "It ends the run"
MOVE_ON = "Next table"
TABLE_DONE = "Quill waves you on to the next game"
PAWN = "Pawn a charm"
PAWN_NOTE = "For one last round"
MAY_PAWN = "You are short, but once in a run Quill takes a charm for one more round"
LAST_CHANCE = "As it lies, you end the night short."
THRIFT = f"A sleight kept earns {plural(FOR_A_SLEIGHT, 'favour')}."


def gap(short: int) -> str:
    return f"{amount(short)} to go" if short > 0 else f"{amount(-short)} to spare" if short else "Just enough"


def penalty(run: Run) -> str:
    fine = min(FINE, run.build.favours)
    losses = [
        "this round",
        "the next" if run.tonight.rounds_left > 1 else "",
        fine and plural(fine, "favour"),
    ]
    return f"lose {listed((loss for loss in losses if loss), 'and')}"


def invitation(run: Run, round_: Round) -> str:
    """`round_` is the one that the chosen bet would begin."""
    if run.foreseen:
        return _foreseen(round_, run.foreseen)
    if run.purse >= run.debt:
        return "You have enough. Gold is not kept past dawn, but it scores"
    gap = f"win {amount(run.debt - run.purse)} more"
    if run.tonight.rounds_left == 1:
        return f"Last round: {gap}, or fall"
    return f"{sentence(gap)} in {plural(run.tonight.rounds_left, 'round')}"


def _foreseen(round_: Round, roll: int) -> str:
    if round_.state.number is None:
        return f"You foresee a {roll}: {NAMES[round_.state.judge((roll,)).kind]}"
    return f"You foresee {GAME_WORDS[round_.game].number} {roll}. {prompts.to_roll(round_)}"


def caught(net: int) -> str:
    return f"{prompts.verdict(net)}, and are fined up to {plural(FINE, 'favour')}"


def earns(favours: int) -> str:
    return f"Earn {plural(favours, 'favour')}"
