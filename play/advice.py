"""Exact odds in gold, for the odds helper and the house-rules screen."""

from dataclasses import dataclass

from play.round import Round, Terms
from rules.house import HouseRules
from rules.machine import Choice
from rules.odds import Solver, Task
from rules.ratio import Ratio


@dataclass(frozen=True)
class Advice:
    worth: dict[Choice, Ratio]
    """The round's expected net in gold after each option that the purse can cover."""
    best: Choice


def advise(round_: Round, purse: int) -> Task[Advice]:
    solver = Solver(round_.gold, stakes=round_.state.staked + purse // round_.bet)
    options = yield from solver.options(round_.state)
    worth = {choice: solver.value(spread) for choice, spread in options.items()}
    return Advice(worth, solver.best(options))


def return_at(game: str, rules: HouseRules, bet: int) -> Task[Ratio]:
    """The return per unit of this very bet, with the house's cut rounded as it is at the table."""
    round_ = Round(game, bet, Terms(rules))
    solver = Solver(round_.gold)
    return solver.value((yield from solver.spread(round_.state))).times(1, bet)
