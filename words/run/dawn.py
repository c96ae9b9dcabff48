"""The moneylender's call."""

from play.run import dawn as earned
from play.run.build import MOST_FAVOURS
from play.run.charms import charm_for
from play.run.state import Run
from words.common.numbers import amount, plural, signed
from words.run.build import favours

PAID = "Paid"
CLEARED = "Debt cleared!"
FREE = "Free"
RUINED = "Ruined"
PLAY_ON = "Play on"
WALK_FREE = "Walk free"
SEE_FENCE = "See the fence"
RECKONING = "The reckoning"
UNLOCKED = "Unlocked"
FAVOURS_EARNED = "Favours for the fence"
LONGEST_EXACT = 10**12


def dawn(number: int) -> str:
    return f"Dawn {number}"


def _exact(gold: int) -> str:
    return f"{gold:,}" if gold < LONGEST_EXACT else amount(gold)


def account(purse: int, debt: int) -> dict[str, str]:
    gap = "Left over" if purse >= debt else "Short by"
    return {"Your purse": _exact(purse), "The debt": _exact(debt), gap: _exact(abs(purse - debt))}


def earned_for(run: Run, source: str) -> str:
    return {
        earned.DEBT_PAID: "The debt, paid",
        earned.ROUNDS_SPARED: f"{plural(run.tonight.rounds_left, 'round')} not played",
        "sleights": "Sleights not spent",  # earned only in a run from an earlier release
        earned.EXCESS: "Gold left over, handed in",
    }.get(source, charm_for(source).name)


def in_hand(favours: int) -> str:
    return "You hold all that you can" if favours >= MOST_FAVOURS else "You now hold"


def ledger_burnt(run: Run) -> str:
    return f"Quill's ledger is ash. You owe nothing, and have {_exact(run.purse)} gold left over."


def playing_on(run: Run) -> str:
    return f"With {favours(run.build.favours)}"


def about_playing_on(run: Run) -> str:
    earnings = (f"{earned_for(run, each.source)}: {signed(each.favours)}" for each in run.dawns[-1].earnings)
    return "\n".join(("The debts go on growing until you fall. Tonight earned these favours.", *earnings))
