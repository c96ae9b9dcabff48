"""The moneylender's call."""

from play.run import dawn as earned
from play.run.state import Run
from words.common.numbers import amount, plural, signed
from words.games.outcomes import source_name
from words.run.build import favours

PAID = "Paid"
CLEARED = "Debt cleared!"
FREE = "Free"
RUINED = "Ruined"
PLAY_ON = "Play on"
WALK_FREE = "Walk free"
SEE_FENCE = "Go on"
RECKONING = "The reckoning"
UNLOCKED = "Unlocked"
FAVOURS_EARNED = "Favours for the fence"
IN_HAND = "You now hold"
LONGEST_EXACT = 10**9


def dawn(number: int) -> str:
    return f"Dawn {number}"


def _exact(gold: int) -> str:
    return f"{gold:,}" if gold < LONGEST_EXACT else amount(gold)


def account(purse: int, debt: int) -> dict[str, str]:
    gap = "Left over" if purse >= debt else "Short by"
    written = _exact if max(purse, debt) < LONGEST_EXACT else amount
    return {"Your purse": written(purse), "The debt": written(debt), gap: written(abs(purse - debt))}


def earned_for(run: Run, source: str) -> str:
    return {
        earned.DEBT_PAID: "The debt, paid",
        earned.ROUNDS_SPARED: f"{plural(run.tonight.rounds_left, 'round')} not played",
        "sleights": "Sleights not spent",  # earned only in a run from an earlier release
        earned.EXCESS: f"Overkill: ×{amount(1 + run.purse // run.dawns[-1].debt)} the debt",
        earned.RISKS: f"{plural(run.tonight.risks, 'risk')} got away with",
    }.get(source, source_name(source))


def ledger_burnt(run: Run) -> str:
    return f"Quill's ledger is ash. You owe nothing, and have {_exact(run.purse)} gold left over."


def playing_on(run: Run) -> str:
    return f"With {favours(run.build.favours)}"


def about_playing_on(run: Run) -> str:
    earnings = (f"{earned_for(run, each.source)}: {signed(each.favours)}" for each in run.dawns[-1].earnings)
    return "\n".join(("The debts go on growing until you fall. Tonight earned these favours.", *earnings))
