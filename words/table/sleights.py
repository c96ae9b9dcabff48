"""What a sleight would do, and what came of it."""

from play import promises
from play.round import Round
from rules.dice import Die
from rules.machine import Result, TouchOption
from rules.sleights import DEALERS_DIE, WithSleights
from rules.techniques import next_side
from words.common.numbers import sentence
from words.games.outcomes import NAMES
from words.table.prompts import ending

SLEIGHTS = "Sleights"
LET_LIE = "Let it lie"
HINT = "The buttons act on the marked die. For another, use the two arrows, or tap it."
FIRST_STEP = "Then turn again"
OTHER_DIE = "Other sleights", "Show what can be done to the next die. You can also tap a die."
RISK = "The % is the chance of being caught."
FREE = "free"
CAUGHT = "Caught!"
UNSEEN = "Unseen"


def reach_in(thrift: str) -> str:
    return f"Touch a die, or let it lie. {thrift}".strip()


def watched(penalty: str) -> str:
    return f"If caught, you {penalty}"


def touching(option: TouchOption, number: int) -> str:
    verb = "flick" if option.touch.side is None else "turn"
    return f"You {verb} the {number}…"


def name(state: WithSleights, option: TouchOption) -> str:
    die, side = state.die(option.touch), option.touch.side
    up = state.side_up(die)
    if option.caught_to:
        return f"Risk {die.number(up)} to {die.number(side)}" if side else "Risk a flick"
    if side is None:
        return f"Flick the {die.number(up)}"
    verb = "Tip" if side in (next_side(die, up, 1), next_side(die, up, -1)) else "Turn"
    return f"{verb} {die.number(up)} to {die.number(side)}"


def prospect(round_: Round, state: WithSleights, option: TouchOption) -> str:
    die, side = state.die(option.touch), option.touch.side
    if side is None:
        return _flick_odds(state, die)
    if side not in state.better_sides(die):
        return FIRST_STEP
    net = promises.after_turning(round_, option)
    return NAMES[state.outcome(die, side).kind] if net is None else sentence(ending(net))


def letting_lie(round_: Round, state: WithSleights, purse: int) -> str:
    net = promises.kept(round_)
    if net is not None and purse + round_.stake + net == 0:
        return "Lose your last coin"
    if net is not None:
        return sentence(ending(net))
    return NAMES[state.outcome(state.thrown[0][0]).kind] if state.bets == 1 else "Play on"


def cost(sleights: int) -> str:
    return f"−{sleights}"


def risk(caught_to: int) -> str:
    """The chance of being caught."""
    return f"{100 * caught_to // DEALERS_DIE.sides}%"


def dealer_looks(caught_to: int) -> str:
    return f"The watcher's d20 catches you on {f'{caught_to} or less' if caught_to > 1 else 'a 1'}"


def dealer_rolled(roll: int, caught: bool) -> str:
    return f"Caught by the watcher's {roll}" if caught else f"The watcher's {roll} misses it"


def _flick_odds(state: WithSleights, die: Die) -> str:
    results = [state.outcome(die, side).result for side in die.rolls]
    wins, losses, of = results.count(Result.WIN), results.count(Result.LOSE), f"in {die.sides}"
    safe = die.sides - wins - losses
    if state.outcome(die).result is not Result.LOSE:
        worse = sum(state.outcome(die, side).net < state.outcome(die).net for side in die.rolls)
        better = f"{len(state.better_sides(die))} {of} better"
        return f"{better}, {worse} {'lose' if worse == losses else 'worse'}" if worse else better
    if wins and safe:
        return f"{wins} {of} to win, {safe} safe"
    return f"{wins} {of} to win" if wins else f"{safe} {of} to be safe"
