"""Exact odds in gold, for the odds helper and the house-rules screen."""

from dataclasses import dataclass

from play.round import Round, Terms
from rules.bends import unbent
from rules.house import HouseRules
from rules.machine import Choice
from rules.odds import Solver, Task
from rules.ratio import Ratio


@dataclass(frozen=True)
class Advice:
    worth: dict[Choice, Ratio]
    """The round's expected net in gold after each option that the purse can cover."""
    best: Choice
    whole: bool
    """False if charms that bend dice were left out."""


def advise(round_: Round, purse: int, bends: bool = True) -> Task[Advice]:
    """With several bends there are too many ways down the Vaults to count, hence `bends`."""
    state = round_.state if bends else unbent(round_.state)
    solver = Solver(round_.gold, stakes=state.staked + purse // round_.bet)
    options = yield from solver.options(state)
    worth = {choice: solver.value(spread) for choice, spread in options.items()}
    return Advice(worth, solver.best(options), state is round_.state)


def return_at(game: str, rules: HouseRules, bet: int) -> Task[Ratio]:
    """The return per unit of this very bet, with the house's cut rounded as it is at the table."""
    round_ = Round(game, bet, Terms(rules))
    solver = Solver(round_.gold)
    return solver.value((yield from solver.spread(round_.state))).times(1, bet)
