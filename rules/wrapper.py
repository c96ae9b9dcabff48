"""A state that adds steps of its own to any game, and leaves the rest to that game."""

from dataclasses import dataclass, replace
from typing import Self, TypeVar

from rules.dice import Die
from rules.machine import Faces, Likeness, Outcome, PayRow, State


@dataclass(frozen=True, slots=True)
class Wrapper:
    game: State

    @property
    def bets(self) -> int:
        return self.game.bets

    @property
    def net(self) -> int:
        return self.game.net

    @property
    def worst_net(self) -> int:
        return self.game.worst_net

    @property
    def number(self) -> int | None:
        return self.game.number

    @property
    def hand_dice(self) -> tuple[Die, ...]:
        return self.game.hand_dice

    @property
    def faces(self) -> Faces:
        return self.game.faces

    @property
    def likeness(self) -> Likeness | None:
        return None

    def kept(self, hand: int) -> Faces:
        return self.game.kept(hand)

    def best_odds(self, dice: tuple[Die, ...]) -> tuple[int, ...]:
        return self.game.best_odds(dice)

    def judge(self, faces: Faces) -> Outcome:
        return self.game.judge(faces)

    def pay_table(self) -> tuple[PayRow, ...]:
        return self.game.pay_table()

    def with_faces(self, faces: Faces) -> Self:
        return replace(self, game=self.game.with_faces(faces))

    def simplified(self) -> tuple[int, Self]:
        return 0, self


W = TypeVar("W", bound=Wrapper)


def layer(state: State, kind: type[W]) -> W | None:
    """The wrapper of this kind that the state has, at any depth."""
    if isinstance(state, kind):
        return state
    return layer(state.game, kind) if isinstance(state, Wrapper) else None


def unwrapped(state: State) -> State:
    return unwrapped(state.game) if isinstance(state, Wrapper) else state
