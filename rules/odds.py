"""Exact odds and best play for any game.

The work is done by generators that yield after every state, so a frame loop with no threads can
spread it over frames. `finish` runs one to its end.
"""

from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import lcm
from typing import TypeVar

from rules.dice import Die
from rules.machine import Choice, Choose, Done, Faces, Likeness, Roll, State
from rules.ratio import Ratio

T = TypeVar("T")
Task = Generator[None, None, T]

Spread = dict[int, int]
"""A whole-number weight for each net, in bets, that a round can end with."""


def finish(task: Task[T]) -> T:
    try:
        while True:
            next(task)
    except StopIteration as stop:
        result: T = stop.value
        return result


def mix(parts: Iterable[tuple[int, dict[T, int]]]) -> dict[T, int]:
    """Blend distributions, each with the given weight, without leaving whole numbers."""
    sized = [(share, weights, sum(weights.values())) for share, weights in parts]
    common = lcm(*(total for _, _, total in sized))
    blend: dict[T, int] = {}
    for share, weights, total in sized:
        factor = share * (common // total)
        for key, weight in weights.items():
            blend[key] = blend.get(key, 0) + weight * factor
    return blend


@lru_cache(maxsize=64)
def _unlike_hands(held: Faces, dice: tuple[Die, ...], likeness: Likeness) -> list[tuple[int, Faces, int]]:
    """One hand of each kind: how many are like it, its faces but for the last die, and that die's side."""
    kinds: dict[Hashable, list[tuple[Faces, int]]] = {}
    for sides in product(*(die.rolls for die in dice)):
        faces = (*held, *map(Die.number, dice, sides))
        kinds.setdefault(likeness(faces), []).append((faces[:-1], sides[-1]))
    return [(len(hands), *hands[0]) for hands in kinds.values()]


def _landings(state: State, roll: Roll) -> Iterator[tuple[int, State]]:
    """Where a roll leads, and in how many ways: a whole hand at a step if the game allows, or one die."""
    if roll.by_house or (likeness := state.likeness) is None:
        for side in roll.dice[0].rolls:
            yield 1, state.after(side)[0]
        return
    held = state.faces
    for ways, faces, side in _unlike_hands(held, state.hand_dice[len(held) :], likeness):
        yield ways, state.with_faces(faces).after(side)[0]


class Solver:
    """Best play for a player who values a net at `worth(net)` and can cover so many `bets`."""

    def __init__(self, worth: Callable[[int], int], bets: int | None = None) -> None:
        self._worth = worth
        self._bets = bets
        self._reached: dict[State, dict[State | int, int]] = {}
        self._options: dict[State, dict[Choice, Spread]] = {}

    def valuing(self, worth: Callable[[int], int]) -> "Solver":
        """A solver for another player, which shares what this one knows of where chance leads."""
        other = Solver(worth, self._bets)
        other._reached = self._reached
        return other

    def value(self, spread: Spread) -> Ratio:
        worth = sum(self._worth(net) * weight for net, weight in spread.items())
        return Ratio.of(worth, sum(spread.values()))

    def best(self, options: dict[Choice, Spread]) -> Choice:
        """The option worth most; of equals, the one that risks least."""
        return max(options, key=lambda choice: self.value(options[choice]))

    def spread(self, state: State, but: State | None = None) -> Task[Spread]:
        """How the round ends from here under best play, leaving out paths through `but`."""
        parts = []
        for stop, weight in (yield from self._reach(state)).items():
            if isinstance(stop, int):
                parts.append((weight, {stop: 1}))
            elif stop != but:
                options = yield from self.options(stop)
                parts.append((weight, options[self.best(options)]))
        return mix(parts)

    def options(self, state: State) -> Task[dict[Choice, Spread]]:
        """How the round ends after each option that the player can cover.

        An option may lead back to this very choice, as the last vault's trapdoor does. It would
        then be chosen again, so it is worth what its other paths are worth.
        """
        if state not in self._options:
            yield
            prompt = state.prompt()
            assert isinstance(prompt, Choose)
            spreads = {}
            for choice, cost in prompt.options:
                if self._bets is None or not cost or state.bets + cost <= self._bets:
                    spreads[choice] = yield from self.spread(state.after(choice)[0], but=state)
            self._options[state] = spreads
        return self._options[state]

    def _reach(self, state: State) -> Task[dict[State | int, int]]:
        """Where chance alone leads: to a choice, or to the round's net."""
        if (known := self._reached.get(state)) is not None:
            return known
        yield
        reached: dict[State | int, int]
        match state.prompt():
            case Done(net):
                reached = {net: 1}
            case Choose():
                reached = {state: 1}
            case Roll() as roll:
                parts = []
                for ways, landed in _landings(state, roll):
                    parts.append((ways, (yield from self._reach(landed))))
                reached = mix(parts)
            case _:
                raise TypeError("the solver does not weigh sleights")
        self._reached[state] = reached
        return reached
