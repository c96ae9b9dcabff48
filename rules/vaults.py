"""Vaults: four locks, each harder and richer than the last, with the whole pot at stake."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Self

from rules.house import HouseRules
from rules.machine import (
    HOUSE,
    Choice,
    Choose,
    Die,
    Done,
    Event,
    Events,
    Faces,
    HandRolled,
    HandSettled,
    HouseRolled,
    Kind,
    Move,
    Option,
    Outcome,
    PayRow,
    Prompt,
    Result,
    Roll,
    judge_house,
)

HOUSE_DICE = (8, 10, 12, 20)
TRAPS = {0: 9, 1: 11}
"""The lowest total that springs each trapped vault."""
LAST = len(HOUSE_DICE) - 1
ROWS = ("vault_1", "vault_2", "vault_3", "vault_4", "crowbar")


@dataclass(frozen=True, slots=True)
class PotGrew(Event):
    pot: int


@dataclass(frozen=True, slots=True)
class Descended(Event):
    vault: int
    fell: bool


@dataclass(frozen=True, slots=True)
class CrowbarTaken(Event):
    pass


@dataclass(frozen=True, slots=True)
class WalkedAway(Event):
    pot: int


class Phase(Enum):
    TOOL = auto()
    LOCK = auto()
    OPEN = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Vaults:
    rules: HouseRules = field(hash=False)
    vault: int = 0
    pot: int = 1
    phase: Phase = Phase.LOCK
    crowbar: bool = False
    number: int | None = None
    faces: Faces = ()

    @property
    def staked(self) -> int:
        return 1

    @property
    def hand_dice(self) -> tuple[int, ...]:
        return (6, 6, 4) if self.crowbar else (6, 6)

    @property
    def net(self) -> int:
        return self.pot - 1

    @property
    def prize(self) -> int:
        """What opening this vault adds to the pot."""
        odds = self.rules.vault_pays[self.vault + self.crowbar]
        return odds * self.pot if self.rules.vault_payout == "let_it_ride" else odds

    def prompt(self) -> Prompt:
        if self.phase is Phase.OVER:
            return Done(self.net)
        if self.phase is Phase.TOOL:
            return Choose((Option(Choice.CROWBAR), Option(Choice.BAREHANDED)))
        if self.phase is Phase.OPEN:
            return Choose((Option(Choice.WALK), Option(Choice.DEEPER)))
        if self.number is None:
            return Roll((Die(HOUSE_DICE[self.vault], HOUSE),))
        dice = tuple(Die(sides, 0, slot) for slot, sides in enumerate(self.hand_dice))
        return Roll(dice[len(self.faces) :], begun=bool(self.faces))

    def after(self, move: Move) -> tuple[Self, Events]:
        if isinstance(move, Choice):
            return self._chosen(move)
        if self.number is None:
            outcome = self.judge((move,))
            lost = outcome.result is Result.LOSE
            return self._lost() if lost else replace(self, number=move), (HouseRolled(move, outcome),)
        faces = (*self.faces, move)
        if len(faces) < len(self.hand_dice):
            return self.with_faces(faces), ()
        outcome = self.judge(faces)
        state, events = self._tried(outcome)
        hand = (0, sum(faces), outcome)
        return state, (HandRolled(*hand), HandSettled(*hand), *events)

    def judge(self, faces: Faces) -> Outcome:
        if self.number is None:
            return judge_house(faces[0], Kind.MIMIC, self.rules)
        total = sum(faces)
        if faces[:2] == (1, 1) or (total == self.number and self.rules.trapdoor == "match"):
            pays = self.rules.trapdoor_pays and self.vault < LAST
            return Outcome(Kind.TRAPDOOR, Result.DROP, self.prize if pays else 0)
        if self.vault in TRAPS and total >= TRAPS[self.vault] + self.rules.trap_slack:
            return Outcome.paying(Kind.TRAP, -self.pot)
        if total > self.number:
            return Outcome(Kind.OPENED, Result.WIN, self.prize)
        return Outcome.paying(Kind.LOCKED, -self.pot)

    def pay_table(self) -> tuple[PayRow, ...]:
        live = self.vault + self.crowbar
        pays = self.rules.vault_pays
        return tuple(PayRow(key, pays[row], row == live) for row, key in enumerate(ROWS))

    def with_faces(self, faces: Faces) -> Self:
        # Spelt out, because the solver spends most of its time here and `replace` is slow.
        return type(self)(self.rules, self.vault, self.pot, self.phase, self.crowbar, self.number, faces)

    def with_rules(self, rules: HouseRules) -> Self:
        return replace(self, rules=rules)

    def _chosen(self, choice: Choice) -> tuple[Self, Events]:
        if choice is Choice.WALK:
            return replace(self, phase=Phase.OVER), (WalkedAway(self.pot),)
        if choice is Choice.DEEPER:
            return self._descend(fell=False)
        crowbar = choice is Choice.CROWBAR
        return replace(self, phase=Phase.LOCK, crowbar=crowbar), (CrowbarTaken(),) if crowbar else ()

    def _tried(self, outcome: Outcome) -> tuple[Self, Events]:
        if outcome.result is Result.LOSE:
            return self._lost(), ()
        richer = replace(self, pot=self.pot + outcome.net, number=None, faces=())
        grew = (PotGrew(richer.pot),) if outcome.net else ()
        if outcome.result is Result.DROP:
            state, events = richer._descend(fell=True)
            return state, (*grew, *events)
        return replace(richer, phase=Phase.OVER if self.vault == LAST else Phase.OPEN), grew

    def _descend(self, fell: bool) -> tuple[Self, Events]:
        vault = min(self.vault + 1, LAST)
        phase = Phase.TOOL if vault == LAST else Phase.LOCK
        return replace(self, vault=vault, phase=phase, crowbar=False), (Descended(vault, fell),)

    def _lost(self) -> Self:
        pot = int(self.rules.vault_refund and self.vault > 0)
        return type(self)(self.rules, self.vault, pot, Phase.OVER, self.crowbar)
