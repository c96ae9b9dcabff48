"""A night of the run, at the table."""

from play.round import Round
from play.run.bet_size import BOLD_TIMES
from play.run.dawn import OVERKILL_AT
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
LAST_CHANCE = "As it lies, you end the night short"
MAY_DRINK = "You are short, but you have a drink left"
LAST_CHANCE_OR_DRINK = "As it lies, you end the night short. You have a drink"
FLICK_ONLY = "No tipping tonight: flick a die, or let it lie"
RED_DIE = "Flick the red die for another roll, or let it lie"


def gap(held: int, debt: int) -> str:
    """How many times over the purse must still grow. It is rounded up, so that it never flatters."""
    if held >= debt:
        return f"{amount(held - debt)} to spare" if held > debt else "Just enough"
    if not held:
        return "Nothing left"
    tenths = -(-10 * debt // held)
    return f"×{tenths / 10:g} to go" if tenths < 100 else f"×{amount(-(-debt // held))} to go"


def penalty(run: Run) -> str:
    losses = ["this round", "the next" if run.tonight.rounds_left > 1 else "", plural(FINE, "favour")]
    return f"lose {listed((loss for loss in losses if loss), 'and')}"


def invitation(run: Run, round_: Round) -> str:
    """`round_` is the one that the chosen bet would begin."""
    if run.foreseen:
        return _foreseen(round_, run.foreseen)
    if run.purse >= run.debt:
        return _covered(run, round_.bet)
    if run.tonight.rounds_left == 1:
        return f"Last round: win {amount(run.debt_after_round - run.purse)} more, or fall"
    if round_.bet < run.fair_bet:
        return f"A bet under {amount(run.fair_bet)} brings back no sleight, and wakes no dice"
    if round_.bet >= run.bold_bet:
        return f"A bold bet: a win pays ×{BOLD_TIMES}, but no sleight comes back"
    gap = f"win {amount(run.debt_after_round - run.purse)} more"
    if run.night.interest:
        return f"{sentence(gap)} in this round. After each, the debt grows"
    return f"{sentence(gap)} in {plural(run.tonight.rounds_left, 'round')}"


def _covered(run: Run, bet: int) -> str:
    if run.purse - bet < run.debt_after_round:
        return "You have enough now, but not if you lose this bet"
    if bet < run.fair_bet and run.can_pay:
        return f"Enough! A bet under {amount(run.fair_bet)} brings back no sleight, and grows no charm"
    if not run.can_pay:
        return "You have enough for now, but Quill raises at his last table"
    goal = next((times * run.debt for times in OVERKILL_AT if times * run.debt > run.purse), None)
    return (
        f"You have enough. Hold {amount(goal)} for another favour"
        if goal
        else "You have enough, and then some"
    )


def _foreseen(round_: Round, roll: int) -> str:
    if round_.state.number is None:
        return f"You foresee a {roll}: {NAMES[round_.state.judge((roll,)).kind]}"
    return f"You foresee {GAME_WORDS[round_.game].number} {roll}. {prompts.to_roll(round_)}"


def caught(net: int) -> str:
    if net > 0:
        return f"You still win {amount(net)} from earlier hands, and are fined {plural(FINE, 'favour')}"
    return f"{prompts.verdict(net)}, and are fined {plural(FINE, 'favour')}"


def earns(favours: int) -> str:
    return f"Earn {plural(favours, 'favour')}"
