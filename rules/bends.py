"""Bent dice: a wrapper round any game that changes a losing die before the game reads it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self

from rules.house import HouseRules
from rules.machine import (
    HOUSE,
    Choice,
    Die,
    Event,
    Events,
    Faces,
    Move,
    Outcome,
    PayRow,
    Prompt,
    Result,
    Roll,
    State,
)


class Trick(StrEnum):
    RAISE = auto()
    LOWER = auto()
    FLIP = auto()
    SHOVE = auto()
    REROLL = auto()
    HOUSE_REROLL = auto()

    def reaches(self, face: int, sides: int) -> list[int]:
        """The faces that this trick may turn a die to."""
        turned = {
            Trick.RAISE: [face + 1],
            Trick.LOWER: [face - 1],
            Trick.FLIP: [sides + 1 - face],
            Trick.SHOVE: [face + 1, face - 1, face + 2, face - 2],
        }.get(self, range(1, sides + 1))
        return [other for other in turned if 1 <= other <= sides]

    @property
    def rerolls(self) -> bool:
        return self in (Trick.REROLL, Trick.HOUSE_REROLL)


@dataclass(frozen=True, slots=True)
class Bend:
    """A trick that fires by itself on a losing roll that it could save, `uses` times at most."""

    source: str
    trick: Trick
    uses: int


@dataclass(frozen=True, slots=True)
class DieBent(Event):
    source: str
    die: Die
    face: int


@dataclass(frozen=True, slots=True)
class _Reroll:
    source: str
    die: Die
    faces: Faces


@dataclass(frozen=True, slots=True)
class Bent:
    game: State
    bends: tuple[Bend, ...]
    reroll: _Reroll | None = None

    @property
    def rules(self) -> HouseRules:
        return self.game.rules

    @property
    def staked(self) -> int:
        return self.game.staked

    @property
    def net(self) -> int:
        return self.game.net

    @property
    def prize(self) -> int:
        return self.game.prize

    @property
    def number(self) -> int | None:
        return self.game.number

    @property
    def hand_dice(self) -> tuple[int, ...]:
        return self.game.hand_dice

    @property
    def faces(self) -> Faces:
        return self.game.faces

    def prompt(self) -> Prompt:
        return Roll((self.reroll.die,), begun=True) if self.reroll else self.game.prompt()

    def after(self, move: Move) -> tuple[Self, Events]:
        prompt = self.game.prompt()
        if isinstance(prompt, Roll) and not isinstance(move, Choice):
            die, *rest = prompt.dice
            if self.reroll:
                source, die, faces = self.reroll.source, self.reroll.die, self.reroll.faces
                state, events = replace(self, reroll=None)._read(_put(faces, die.slot, move), die)
                return state, (DieBent(source, die, move), *events)
            if not rest or rest[0].hand != die.hand:
                return self._read((*self.faces, move), die)
        game, events = self.game.after(move)
        return replace(self, game=game), events

    def judge(self, faces: Faces) -> Outcome:
        """What a hand comes to after any sure bend. A reroll is not sure, so it does not count."""
        rescue = self._rescue(faces, self.hand_dice, house=False)
        sure = rescue is not None and not rescue[0].trick.rerolls
        return self.game.judge(_put(faces, *rescue[1:]) if rescue and sure else faces)

    def may_bend(self, faces: Faces) -> bool:
        return self._rescue(faces, self.hand_dice, house=False) is not None

    def pay_table(self) -> tuple[PayRow, ...]:
        return self.game.pay_table()

    def with_faces(self, faces: Faces) -> Self:
        return replace(self, game=self.game.with_faces(faces))

    def with_rules(self, rules: HouseRules) -> Self:
        return replace(self, game=self.game.with_rules(rules))

    def _read(self, faces: Faces, last: Die) -> tuple[Self, Events]:
        """Give a whole hand to the game, bent first if that could save it."""
        house = last.hand == HOUSE
        dice = (last.sides,) if house else self.hand_dice
        rescue = self._rescue(faces, dice, house)
        if rescue is None:
            game, events = self.game.with_faces(faces[:-1]).after(faces[-1])
            return replace(self, game=game), events
        bend, slot, face = rescue
        die = Die(dice[slot], last.hand, slot)
        bends = tuple(replace(b, uses=b.uses - 1) if b is bend else b for b in self.bends)
        if bend.trick.rerolls:
            return replace(self, bends=bends, reroll=_Reroll(bend.source, die, faces)), ()
        state, events = replace(self, bends=bends)._read(_put(faces, slot, face), die)
        return state, (DieBent(bend.source, die, face), *events)

    def _rescue(self, faces: Faces, dice: tuple[int, ...], house: bool) -> tuple[Bend, int, int] | None:
        """The bend to use, on which die, to which face. Sure tricks come before rerolls."""
        if self.game.judge(faces).result is not Result.LOSE:
            return None
        ready = [b for b in self.bends if b.uses and (b.trick is Trick.HOUSE_REROLL) == house]
        for bend in sorted(ready, key=lambda bend: bend.trick.rerolls):
            if saves := list(self._saves(bend.trick, faces, dice)):
                if bend.trick.rerolls:
                    slots = [slot for _, slot, _ in saves]
                    return bend, max(sorted(set(slots)), key=lambda s: slots.count(s) / dice[s]), 0
                _, slot, face = max(saves)
                return bend, slot, face
        return None

    def _saves(
        self, trick: Trick, faces: Faces, dice: tuple[int, ...]
    ) -> Iterator[tuple[tuple[Result, int], int, int]]:
        for slot, sides in enumerate(dice):
            for face in trick.reaches(faces[slot], sides):
                outcome = self.game.judge(_put(faces, slot, face))
                if outcome.result is not Result.LOSE:
                    yield (outcome.result, outcome.net), slot, face


def unbent(state: State) -> State:
    return state.game if isinstance(state, Bent) else state


def _put(faces: Faces, slot: int, face: int) -> Faces:
    return (*faces[:slot], face, *faces[slot + 1 :])
