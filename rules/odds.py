"""Exact odds and best play for any game.

The work is done by generators that yield after every state, so a frame loop with no threads can
spread it over frames. `finish` runs one to its end.
"""

from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import lcm
from operator import mul
from typing import TypeVar

from rules.dice import Die
from rules.machine import Choice, Choose, Done, Faces, Likeness, Outcome, Roll, State
from rules.ratio import Ratio

T = TypeVar("T")
Task = Generator[None, None, T]

Spread = dict[int, int]
"""A whole-number weight for each net, in bets, that a round can end with."""

Stops = dict[tuple[int, State | None], int]
"""A weight for each place where chance stops: the bets banked, and a simplified choice or the end."""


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
    """One hand of each kind: how many are like it, its faces, and the side of its last die."""
    kinds: dict[Hashable, list[tuple[Faces, int]]] = {}
    for sides in product(*(die.rolls for die in dice)):
        faces = (*held, *map(Die.number, dice, sides))
        kinds.setdefault(likeness(faces), []).append((faces, sides[-1]))
    return [(len(hands), *hands[0]) for hands in kinds.values()]


def _even(face: int) -> int:
    return 1


def _landings(state: State, roll: Roll, house_weight: Callable[[int], int]) -> Iterator[tuple[int, State]]:
    """Where a roll leads, and in how many ways: one hand for each outcome if the game allows, or one die."""
    if roll.by_house or (likeness := state.likeness) is None:
        for side in roll.dice[0].rolls:
            yield house_weight(side) if roll.by_house else 1, state.after(side)[0]
        return
    held = state.faces
    by_outcome: dict[Outcome, list[tuple[int, Faces, int]]] = {}
    for ways, faces, side in _unlike_hands(held, state.hand_dice[len(held) :], likeness):
        by_outcome.setdefault(state.judge(faces), []).append((ways, faces, side))
    for hands in by_outcome.values():
        _, faces, side = hands[0]
        yield sum(ways for ways, _, _ in hands), state.with_faces(faces[:-1]).after(side)[0]


class Solver:
    """Best play for a player who values a net at `worth(net)` and can cover so many `bets`.

    Where chance leads does not hang on what is banked or on who is playing, so it is worked out once
    for each simplified state. Only the choices are weighed again.
    """

    def __init__(
        self, worth: Callable[[int], int], bets: int | None = None, house_weight: Callable[[int], int] = _even
    ) -> None:
        """`house_weight` says how often the house's die brings a face up, beside its others."""
        self._worth, self._house_weight = worth, house_weight
        self._bets = bets
        self._reached: dict[State, Stops] = {}
        self._offered: dict[State, dict[Choice, Stops]] = {}
        self._chosen: dict[tuple[int, State], Spread] = {}

    def valuing(self, worth: Callable[[int], int]) -> "Solver":
        """A solver for another player, which shares what this one knows of where chance leads."""
        other = Solver(worth, self._bets, self._house_weight)
        other._reached, other._offered = self._reached, self._offered
        return other

    def value(self, spread: Spread) -> Ratio:
        worth = sum(map(mul, map(self._worth, spread), spread.values()))
        return Ratio.of(worth, sum(spread.values()))

    def best(self, options: dict[Choice, Spread]) -> Choice:
        """The option worth most; of equals, the one that risks least."""
        return max(options, key=lambda choice: self.value(options[choice]))

    def spread(self, state: State) -> Task[Spread]:
        """How the round ends from here under best play."""
        return (yield from self._play_on(0, (yield from self._reach(state))))

    def options(self, state: State) -> Task[dict[Choice, Spread]]:
        """How the round ends after each option that the player can cover."""
        return (yield from self._weigh(*state.simplified()))

    def _weigh(self, banked: int, state: State) -> Task[dict[Choice, Spread]]:
        yield
        spreads = {}
        for choice, stops in (yield from self._offer(state)).items():
            spreads[choice] = yield from self._play_on(banked, stops)
        return spreads

    def _play_on(self, banked: int, stops: Stops) -> Task[Spread]:
        ends: Spread = {}
        parts = []
        for (gain, state), weight in stops.items():
            net = banked + gain
            if state is None:
                ends[net] = weight
                continue
            if (spread := self._chosen.get((net, state))) is None:
                options = yield from self._weigh(net, state)
                spread = self._chosen[net, state] = options[self.best(options)]
            parts.append((weight, spread))
        if not parts:
            return ends
        return mix([*parts, (sum(ends.values()), ends)] if ends else parts)

    def _offer(self, state: State) -> Task[dict[Choice, Stops]]:
        """Where chance leads after each option that the player can cover.

        An option may lead back to this very choice, as the last vault's trapdoor does. It would
        then be chosen again, so it is worth what its other paths are worth.
        """
        if (offered := self._offered.get(state)) is None:
            prompt = state.prompt()
            assert isinstance(prompt, Choose)
            offered = {}
            for choice, cost in prompt.options:
                if self._bets is None or not cost or state.bets + cost <= self._bets:
                    stops = yield from self._reach(state.after(choice)[0])
                    offered[choice] = {stop: weight for stop, weight in stops.items() if stop != (0, state)}
            self._offered[state] = offered
        return offered

    def _reach(self, state: State) -> Task[Stops]:
        """Where chance alone leads."""
        banked, state = state.simplified()
        if (stops := self._reached.get(state)) is None:
            stops = self._reached[state] = yield from self._explore(state)
        return {(banked + gain, stop): weight for (gain, stop), weight in stops.items()} if banked else stops

    def _explore(self, state: State) -> Task[Stops]:
        yield
        match state.prompt():
            case Done(net):
                return {(net, None): 1}
            case Choose():
                return {(0, state): 1}
            case Roll() as roll:
                parts = []
                for ways, landed in _landings(state, roll, self._house_weight):
                    parts.append((ways, (yield from self._reach(landed))))
                return mix(parts)
            case _:
                raise TypeError("the solver does not weigh sleights")
