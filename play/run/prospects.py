"""What a table is like, in figures that are exact and take no time to find."""

from itertools import product
from typing import NamedTuple

from play.terms import Terms
from rules.catalogue import GAMES
from rules.dice import Die
from rules.machine import Result, Roll, State
from rules.techniques import next_side


class Prospects(NamedTuple):
    """A round's first throw, which no choice comes before. Nothing is rolled again."""

    wins: float
    """The share that win as they lie."""
    tip_away: float
    """The share that do not, but would with one die tipped."""
    least_odds: int
    most_odds: int


def prospects(game: str, terms: Terms) -> Prospects:
    start = GAMES[game].start(terms.rules, terms.rule_effects)
    house_rolls = range(1, GAMES[game].house_dice[0] + 1)
    wins = tip_away = 0.0
    hopeful, hopeless = set[str](), set[str]()
    for roll in house_rolls:
        state, _ = start.after(roll)
        prompt = state.prompt()
        if not isinstance(prompt, Roll) or prompt.by_house:
            unspoilt = GAMES[game].start(terms.rules, ()).after(roll)[0]
            hopeless.update(row.key for row in unspoilt.pay_table() if row.live)
            continue
        throws = list(product(*(die.rolls for die in prompt.dice)))
        winning = {sides for sides in throws if _wins(state, prompt.dice, sides)}
        (hopeful if winning else hopeless).update(row.key for row in state.pay_table() if row.live)
        near = [sides for sides in throws if sides not in winning and winning & _tipped(prompt.dice, sides)]
        wins += len(winning) / len(throws) / len(house_rolls)
        tip_away += len(near) / len(throws) / len(house_rolls)
    never = hopeless - hopeful
    odds = [row.odds for row in start.pay_table() if row.odds > 0 and row.key not in never] or [0]
    return Prospects(wins, tip_away, min(odds), max(odds))


def _wins(state: State, dice: tuple[Die, ...], sides: tuple[int, ...]) -> bool:
    return state.judge(tuple(map(Die.number, dice, sides))).result is Result.WIN


def _tipped(dice: tuple[Die, ...], sides: tuple[int, ...]) -> set[tuple[int, ...]]:
    return {
        (*sides[:slot], side, *sides[slot + 1 :])
        for slot, die in enumerate(dice)
        for way in (-1, 1)
        if (side := next_side(die, sides[slot], way))
    }
