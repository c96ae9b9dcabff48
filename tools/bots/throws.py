"""What every house roll and every pair of numbers comes to, asked of the game once and kept."""

from dataclasses import replace
from functools import cache, cached_property
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from play.promises import cell_of
from play.terms import Terms
from rules.catalogue import GAMES
from rules.dice import PLAIN
from rules.effects import Effects, OwnDice, Perk, granter
from rules.hands import Hands
from rules.house import HouseRules
from rules.machine import Choice, Choose, Faces, Outcome, Result, Roll, State
from rules.vaults import Vaults
from rules.wrapper import unwrapped

Array = NDArray[Any]
PAIRS = list(product((face.number for face in PLAIN), repeat=2))


class Throw:
    """A roll of the house's die and a hand against it. Arrays run by [pair of numbers, row].

    A row is a house roll, together with the crowbar's die if there is one.
    """

    def __init__(self, state: Hands | Vaults) -> None:
        prompt = state.prompt()
        assert isinstance(prompt, Roll)
        self.state = state
        self.depth = state.vault if isinstance(state, Vaults) else 0
        self.split_pays = granter(state.effects, Perk.SPLIT_PAYS) is not None
        rows = list(product(prompt.dice[0].rolls, *(die.rolls for die in state.hand_dice[2:])))
        self.numbers = tuple(row[0] for row in rows)
        outcomes = list(zip(*(self._judged(row[0], row[1:]) for row in rows), strict=True))
        exact = state.scoring.exact if isinstance(state, Hands) else None
        self.net = np.array([[state.net + o.net for o in pair] for pair in outcomes], np.float32)
        self.result = np.array([[o.result for o in pair] for pair in outcomes], np.float32)
        self.splits = np.array([[o.kind is exact for o in pair] for pair in outcomes])
        self.ambush = np.array([state.judge((number,)).result is Result.LOSE for number in self.numbers])

    @cached_property
    def deeper(self) -> "Throw | None":
        """The throw that follows a win, for a player who goes on."""
        return self._following(Result.WIN)

    @cached_property
    def fallen(self) -> "Throw | None":
        return self._following(Result.DROP)

    def _judged(self, number: int, more: Faces) -> list[Outcome]:
        if (house := self.state.judge((number,))).result is Result.LOSE:
            return [house] * len(PAIRS)
        against = self.state.after(number)[0]
        hands = [(*pair, *more) for pair in PAIRS]
        by_cell = {cell: against.judge(hand) for cell, hand in {cell_of(h): h for h in hands}.items()}
        return [by_cell[cell_of(hand)] for hand in hands]

    def _following(self, result: Result) -> "Throw | None":
        if not isinstance(self.state, Vaults):
            return None
        pair, row = np.argwhere(self.result == result)[0]
        state: State = self.state
        for side in (self.numbers[row], *PAIRS[pair]):
            state = state.after(side)[0]
        return throw_at(state.after(Choice.DEEPER)[0] if isinstance(state.prompt(), Choose) else state)


def throw_at(state: State) -> Throw:
    """For a round in which the house is about to roll."""
    game = unwrapped(state)
    assert isinstance(game, Hands | Vaults)
    effects = tuple(effect for effect in game.effects if not isinstance(effect, OwnDice))
    return _throw(replace(game, effects=effects), game.rules, effects)


def first_throw(game: str, terms: Terms) -> Throw:
    return throw_at(GAMES[game].start(terms.rules, terms.rule_effects))


@cache
def _throw(state: Hands | Vaults, rules: HouseRules, effects: Effects) -> Throw:
    """A state's hash leaves out its rules and effects, so the key names them again."""
    return Throw(state)
