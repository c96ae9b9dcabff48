"""What sleights cost the house over an evening, if they are spent well.

Only one sleight on a round's first throw is weighed. Others can only add, so this is the least.
"""

from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import NamedTuple

from play.round import Round
from play.terms import Terms
from rules.machine import Faces, Roll, State
from rules.odds import Solver, Task
from rules.touches import DEALERS_DIE, FLICK_COST, TIP_COST


class Opening(NamedTuple):
    """A first throw. Its figures are the round's average gold from there on."""

    chance: float
    as_it_lies: float
    flicked: float
    tipped: float


def evening_gain(
    game: str, terms: Terms, bet: int, skills: Iterable[tuple[int, int]], rounds: int
) -> Task[float]:
    """Each skill is a player's sleights, and the highest roll of their check that is caught."""
    throws, total = (yield from openings(game, terms, bet)), 0.0
    for sleights, caught_to in skills:
        total += yield from gain(throws, bet, sleights, caught_to, rounds)
    return total


def openings(game: str, terms: Terms, bet: int) -> Task[list[Opening]]:
    round_ = Round(game, bet, terms)
    solver, found = Solver(cache(round_.gold)), dict[tuple[float, float, float], float]()
    assert isinstance(round_.prompt, Roll)
    for number in (house := round_.prompt.dice[0].rolls):
        state: State = round_.state.after(number)[0]
        if not isinstance(prompt := state.prompt(), Roll):
            continue
        worth: dict[Faces, float] = {}
        for faces in product(*(die.rolls for die in prompt.dice)):
            spread = yield from solver.spread(state.with_faces(faces[:-1]).after(faces[-1])[0])
            worth[faces] = float(solver.value(spread))
        for faces in worth:
            flicks, tips = [], []
            for slot, die in enumerate(prompt.dice):
                sides = {side: worth[*faces[:slot], side, *faces[slot + 1 :]] for side in die.rolls}
                flicks.append(sum(sides.values()) / die.sides)
                tips += [sides[side] for side in (faces[slot] - 1, faces[slot] + 1) if side in sides]
            key = (worth[faces], max(flicks), max(tips))
            found[key] = found.get(key, 0) + 1 / len(house) / len(worth)
    return [Opening(chance, *key) for key, chance in found.items()]


def gain(throws: list[Opening], bet: int, sleights: int, caught_to: int, rounds: int) -> Task[float]:
    """The average gold that a player adds to their evening."""
    caught, sleights = caught_to / DEALERS_DIE.sides, min(sleights, rounds * TIP_COST)
    later = [0.0] * (sleights + 1)  # what the rounds still to come gain, by the sleights left

    def best(throw: Opening, left: int) -> float:
        ways = ((FLICK_COST, throw.flicked), (TIP_COST, throw.tipped))
        spent = (
            (1 - caught) * worth - caught * bet - throw.as_it_lies + later[left - cost]
            for cost, worth in ways
            if cost <= left
        )
        return max([later[left], *spent])

    for _ in range(rounds):
        yield
        later = [
            later[left] + sum(throw.chance * (best(throw, left) - later[left]) for throw in throws)
            for left in range(sleights + 1)
        ]
    return later[sleights]
