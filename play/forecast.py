"""Exact odds in gold, with every end of a round settled as the table would settle it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import gcd

from play.round import Round
from play.terms import Terms
from rules.catalogue import GAMES
from rules.machine import Choice
from rules.odds import Solver, Task
from rules.ratio import Ratio
from rules.wrapper import unwrapped

UNROUNDED_BET = 100
"""A cut is a percentage, so at this bet nothing is lost to rounding."""


@dataclass(frozen=True)
class Odds:
    """A whole round under best play, with a purse that covers every split."""

    expected: Ratio
    """The net for each gold that is bet."""
    win: Ratio
    push: Ratio
    lose: Ratio


def game_odds(game: str, terms: Terms, bet: int = UNROUNDED_BET) -> Task[Odds]:
    (odds,) = yield from odds_at_bets(game, terms, bet)
    return odds


def odds_at_bets(game: str, terms: Terms, *bets: int) -> Task[list[Odds]]:
    solver, odds = Solver(lambda net: net), []
    for bet in bets:
        round_ = Round(game, bet, terms)
        odds.append((yield from _odds(round_, solver.valuing(cache(round_.gold)))))
    return odds


def loaded_odds(game: str, terms: Terms, house_weight: Callable[[int], int]) -> Task[Odds]:
    """The odds against a house whose die brings each face up with this weight."""
    round_ = Round(game, UNROUNDED_BET, terms)
    return (yield from _odds(round_, Solver(cache(round_.gold), house_weight=house_weight)))


def worst_bet_for_the_house(game: str, terms: Terms, least: int, most: int | None) -> Task[tuple[int, Ratio]]:
    """The allowed bet that gains most from the rounding of a cut, and its return.

    The rounding repeats at regular steps, and gains a round less than one gold, so few bets need be tried.
    """
    solver, steps = Solver(lambda net: net), UNROUNDED_BET // gcd(UNROUNDED_BET, GAMES[game].cut(terms.rules))

    def return_at(bet: int) -> Task[Ratio]:
        round_ = Round(game, bet, terms)
        return (yield from _odds(round_, solver.valuing(cache(round_.gold)))).expected

    unrounded, worst = float((yield from return_at(UNROUNDED_BET))), (least, (yield from return_at(least)))
    for bet in range(least + 1, min(least + steps, (most or least + steps) + 1)):
        if unrounded + 1 / bet <= float(worst[1]):
            break
        if (expected := (yield from return_at(bet))) > worst[1]:
            worst = (bet, expected)
    return worst


def _odds(round_: Round, solver: Solver) -> Task[Odds]:
    spread = yield from solver.spread(round_.state)

    def chance(test: Callable[[int], bool]) -> Ratio:
        weights = (weight for net, weight in spread.items() if test(round_.gold(net)))
        return Ratio.of(sum(weights), sum(spread.values()))

    return Odds(
        solver.value(spread).times(1, round_.bet),
        win=chance(lambda gold: gold > 0),
        push=chance(lambda gold: gold == 0),
        lose=chance(lambda gold: gold < 0),
    )


@dataclass(frozen=True)
class Advice:
    worth: dict[Choice, Ratio]
    """The round's expected net in gold after each option that the purse can cover."""
    best: Choice | None
    """None if the round has a pouch, sleights or a count: they are left out, and may favour another."""


def advise(round_: Round, purse: int) -> Task[Advice]:
    """Sleights make too many ways on, and are left out."""
    state = unwrapped(round_.state)
    solver = Solver(cache(round_.gold), bets=state.bets + purse // round_.bet)
    options = yield from solver.options(state)
    worth = {choice: solver.value(spread) for choice, spread in options.items()}
    whole = state is round_.state
    return Advice(worth, solver.best(options) if whole else None)
