"""What a table is like for the dice in the pouch, in figures that are exact and take no time to find."""

from collections import Counter
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from play.terms import Terms
from rules.catalogue import GAMES
from rules.effects import Effects
from rules.house import HouseRules
from rules.machine import Faces, Result, State
from rules.pouch import OwnDice


class Prospects(NamedTuple):
    """A round's first throw, which no choice comes before. Nothing is touched or rolled again."""

    wins: float
    """The share that win as they lie, when the best pair is picked for each of the house's numbers."""
    least_odds: int
    most_odds: int


def prospects(game: str, terms: Terms, dice: OwnDice) -> Prospects:
    start = GAMES[game].start(terms.rules, terms.rule_effects)
    rolled = [start.after(roll)[0] for roll in range(1, GAMES[game].house_dice[0] + 1)]
    wins = sum(_best_chance(state, dice) for state in rolled if state.number is not None) / len(rolled)
    odds = [row.odds for row in start.pay_table() if row.odds > 0 and row.key not in dead_rows(game, terms)]
    return Prospects(wins, min(odds, default=0), max(odds, default=0))


def dead_rows(game: str, terms: Terms) -> frozenset[str]:
    """The lines of the pay table that only an ambush would lead to, or that no total can win."""
    return _dead_rows(game, terms.rules, terms.rule_effects)


@lru_cache(maxsize=16)
def _dead_rows(game: str, rules: HouseRules, effects: Effects) -> frozenset[str]:
    start, plain = GAMES[game].start(rules, effects), GAMES[game].start(rules, ())
    reached, paying = set[str](), set[str]()
    for roll in range(2, GAMES[game].house_dice[0] + 1):
        rows = {row.key for row in plain.after(roll)[0].pay_table() if row.live}
        state = start.after(roll)[0]
        reached |= rows
        if state.number is not None and any(_wins(state, (1, other)) for other in range(2, 12)):
            paying |= rows
    return frozenset(reached - paying)


def _wins(state: State, faces: Faces) -> bool:
    return state.judge(faces).result is Result.WIN


def _best_chance(state: State, dice: OwnDice) -> float:
    pairs = _totals_of_pairs(dice)
    winning = {total for total in set().union(*pairs) if _wins(state, (1, total - 1))}
    return max(sum(totals[total] for total in winning) / totals.total() for totals in pairs)


@lru_cache(maxsize=2)
def _totals_of_pairs(dice: OwnDice) -> list[Counter[int]]:
    pairs = combinations(dice, 2)
    return [Counter(a.number + b.number for a, b in product(one.faces, other.faces)) for one, other in pairs]
