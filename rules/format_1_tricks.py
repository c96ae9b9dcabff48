"""The tricks by which the first release's charms turned a losing die.

No charm has one now. They remain because a format 1 round is stored as moves that replay only with them.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Annotated, ClassVar, Self

from rules.dice import HOUSE, Die
from rules.effects import Effect
from rules.machine import DieTurned, Events, Faces, Move, Prompt, Result, Roll
from rules.wrapper import Wrapper


class Trick(StrEnum):
    RAISE = auto()
    LOWER = auto()
    FLIP = auto()
    SHOVE = auto()
    REROLL = auto()

    def reaches(self, face: int, sides: int) -> list[int]:
        """The faces that this trick may turn a die to."""
        turned = {
            Trick.RAISE: [face + 1],
            Trick.LOWER: [face - 1],
            Trick.FLIP: [sides + 1 - face],
            Trick.SHOVE: [face + 1, face - 1, face + 2, face - 2],
        }.get(self, range(1, sides + 1))
        return [other for other in turned if 1 <= other <= sides]


@dataclass(frozen=True)
class Rescue(Effect):
    """A trick that fires by itself on a losing roll that it could save, `uses` times at most."""

    TAG: ClassVar = "rescue"
    trick: Trick
    uses: Annotated[int, lambda uses: 0 <= uses <= 20]


@dataclass(frozen=True, slots=True)
class _Reroll:
    source: str
    die: Die
    faces: Faces


@dataclass(frozen=True, slots=True)
class WithRescues(Wrapper):
    rescues: tuple[Rescue, ...]
    reroll: _Reroll | None = None

    def prompt(self) -> Prompt:
        return Roll((self.reroll.die,), begun=True, again=True) if self.reroll else self.game.prompt()

    def after(self, move: Move) -> tuple[Self, Events]:
        prompt = self.game.prompt()
        if isinstance(prompt, Roll) and isinstance(move, int):
            die, *rest = prompt.dice
            if self.reroll:
                source, die, faces = self.reroll.source, self.reroll.die, self.reroll.faces
                state, events = replace(self, reroll=None)._read(_put(faces, die.slot, move), die)
                return state, (DieTurned(source, die, move), *events)
            if (not rest or rest[0].hand != die.hand) and die.hand != HOUSE and not die.carving:
                return self._read((*self.faces, move), die)
        game, events = self.game.after(move)
        return replace(self, game=game), events

    def _read(self, faces: Faces, last: Die) -> tuple[Self, Events]:
        """Give a whole hand to the game, turned first if that could save it."""
        dice = tuple(die.sides for die in self.hand_dice)
        found = self._find(faces, dice)
        if found is None:
            game, events = self.game.with_faces(faces[:-1]).after(faces[-1])
            return replace(self, game=game), events
        rescue, slot, face = found
        die = Die(dice[slot], last.hand, slot)
        rescues = tuple(replace(r, uses=r.uses - 1) if r is rescue else r for r in self.rescues)
        if rescue.trick is Trick.REROLL:
            return replace(self, rescues=rescues, reroll=_Reroll(rescue.source, die, faces)), ()
        state, events = replace(self, rescues=rescues)._read(_put(faces, slot, face), die)
        return state, (DieTurned(rescue.source, die, face), *events)

    def _find(self, faces: Faces, dice: tuple[int, ...]) -> tuple[Rescue, int, int] | None:
        """The rescue to use, on which die, to which face. Sure tricks come before rerolls."""
        if self.game.judge(faces).result is not Result.LOSE:
            return None
        ready = [r for r in self.rescues if r.uses]
        for rescue in sorted(ready, key=lambda rescue: rescue.trick is Trick.REROLL):
            if saves := list(self._saves(rescue.trick, faces, dice)):
                if rescue.trick is Trick.REROLL:
                    slots = [slot for _, slot, _ in saves]
                    return rescue, max(sorted(set(slots)), key=lambda s: slots.count(s) / dice[s]), 0
                _, slot, face = max(saves)
                return rescue, slot, face
        return None

    def _saves(
        self, trick: Trick, faces: Faces, dice: tuple[int, ...]
    ) -> Iterator[tuple[tuple[Result, int], int, int]]:
        for slot, sides in enumerate(dice):
            for face in trick.reaches(faces[slot], sides):
                outcome = self.game.judge(_put(faces, slot, face))
                if outcome.result is not Result.LOSE:
                    yield (outcome.result, outcome.net), slot, face


def _put(faces: Faces, slot: int, face: int) -> Faces:
    return (*faces[:slot], face, *faces[slot + 1 :])
