"""Vaults: four locks, each harder and richer than the last, with the whole pot at stake."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Self

from rules.dice import HOUSE, Die
from rules.effects import Effects, Perk, changes_of_odds, final_odds, granter, judge_hazard, judge_house
from rules.house import HouseRules
from rules.machine import (
    Choice,
    Choose,
    DiceCleared,
    Done,
    Event,
    Events,
    Faces,
    HandRolled,
    HandSettled,
    HouseRolled,
    Kind,
    Likeness,
    Move,
    Option,
    Outcome,
    PayRow,
    Prompt,
    Result,
    Roll,
)

HOUSE_DICE = (8, 10, 12, 20)
TRAPS = {0: 9, 1: 11}
"""The lowest total that springs each trapped vault."""
CROWBAR_DIE = Die(4, 0, 2)
LAST = len(HOUSE_DICE) - 1
ROWS = ("vault_1", "vault_2", "vault_3", "vault_4", "crowbar")


@dataclass(frozen=True, slots=True)
class PotGrew(Event):
    pass


@dataclass(frozen=True, slots=True)
class Descended(DiceCleared):
    vault: int


@dataclass(frozen=True, slots=True)
class CrowbarTaken(Event):
    pass


@dataclass(frozen=True, slots=True)
class WalkedAway(Event):
    pass


def _reading(faces: Faces) -> tuple[int, bool]:
    """A hand's total, and whether its pair are both 1s."""
    return sum(faces), faces[:2] == (1, 1)


class Phase(Enum):
    TOOL = auto()
    LOCK = auto()
    OPEN = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Vaults:
    rules: HouseRules = field(hash=False)
    effects: Effects = field(hash=False)
    vault: int = 0
    pot: int = 1
    phase: Phase = Phase.LOCK
    crowbar: bool = False
    number: int | None = None
    faces: Faces = ()

    @property
    def bets(self) -> int:
        return 1

    @property
    def hand_dice(self) -> tuple[Die, ...]:
        pair = (Die(6, 0, 0), Die(6, 0, 1))
        return (*pair, CROWBAR_DIE) if self.crowbar else pair

    @property
    def net(self) -> int:
        return self.pot - 1

    @property
    def worst_net(self) -> int:
        return -1

    @property
    def likeness(self) -> Likeness | None:
        return _reading

    def kept(self, hand: int) -> Faces:
        return self.faces

    def best_odds(self, dice: tuple[Die, ...]) -> tuple[int, ...]:
        return (self._with_odds(self._opened).net,)

    def prompt(self) -> Prompt:
        if self.phase is Phase.OVER:
            return Done(self.net)
        if self.phase is Phase.TOOL:
            return Choose((Option(Choice.CROWBAR), Option(Choice.BAREHANDED)))
        if self.phase is Phase.OPEN:
            return Choose((Option(Choice.WALK), Option(Choice.DEEPER)))
        if self.number is None:
            return Roll((Die(HOUSE_DICE[self.vault], HOUSE),))
        return Roll(self.hand_dice[len(self.faces) :], begun=bool(self.faces))

    def after(self, move: Move) -> tuple[Self, Events]:
        if isinstance(move, Choice):
            return self._chosen(move)
        assert isinstance(move, int)
        if self.number is None:
            outcome = self.judge((move,))
            lost = outcome.result is Result.LOSE
            return self._lost(outcome) if lost else replace(self, number=move), (HouseRolled(move, outcome),)
        faces = (*self.faces, move)
        if len(faces) < len(self.hand_dice):
            return self.with_faces(faces), ()
        outcome = self.judge(faces)
        state, events = self._tried(outcome)
        hand = (0, sum(faces), outcome)
        return state, (HandRolled(*hand, faces), HandSettled(*hand), *events)

    def judge(self, faces: Faces) -> Outcome:
        if self.number is None:
            return judge_house(self.effects, faces[0], Outcome.paying(Kind.MIMIC, -self.pot))
        (total, two_ones), number = _reading(faces), self.number
        if two_ones or (total == number and self.rules.trapdoor == "match"):
            return self._trapdoor()

        def score(trapped: bool) -> Outcome:
            if trapped:
                return Outcome.paying(Kind.TRAP, -self.pot)
            return self._opened if total > number else Outcome.paying(Kind.LOCKED, -self.pot)

        trap = TRAPS.get(self.vault)
        outcome = judge_hazard(self.effects, total, trap, score) if trap else score(False)
        return self._with_odds(outcome) if outcome.kind is Kind.OPENED else outcome

    def pay_table(self) -> tuple[PayRow, ...]:
        pays = (final_odds(self.effects, Kind.OPENED, odds) for odds in self.rules.vault_pays)
        rows = enumerate(zip(ROWS, pays, strict=True))
        return tuple(PayRow(key, Kind.OPENED, odds, row == self._row) for row, (key, odds) in rows)

    def with_faces(self, faces: Faces) -> Self:
        # Spelt out, because the solver spends most of its time here and `replace` is slow.
        return type(self)(
            self.rules, self.effects, self.vault, self.pot, self.phase, self.crowbar, self.number, faces
        )

    def simplified(self) -> tuple[int, Self]:
        """Nothing is banked while the whole pot is at stake."""
        return 0, self

    @property
    def _row(self) -> int:
        return self.vault + self.crowbar

    def _gain(self, odds: int) -> int:
        """What these odds add to the pot."""
        return odds * self.pot if self.rules.vault_payout == "let_it_ride" else odds

    @property
    def _opened(self) -> Outcome:
        return Outcome(Kind.OPENED, Result.WIN, self._gain(self.rules.vault_pays[self._row]))

    def _trapdoor(self) -> Outcome:
        fall = Outcome(Kind.TRAPDOOR, Result.DROP, 0)
        source = granter(self.effects, Perk.FALL_PAYS)
        if source is None or self.vault == LAST:
            return fall
        return self._with_odds(fall.changed_by(source, fall._replace(net=self._opened.net)))

    def _with_odds(self, outcome: Outcome) -> Outcome:
        for source, odds in changes_of_odds(self.effects, Kind.OPENED, self.rules.vault_pays[self._row]):
            outcome = outcome.changed_by(source, outcome._replace(net=self._gain(odds)))
        return outcome

    def _chosen(self, choice: Choice) -> tuple[Self, Events]:
        if choice is Choice.WALK:
            return replace(self, phase=Phase.OVER), (WalkedAway(),)
        if choice is Choice.DEEPER:
            return self._descend(fell=False)
        crowbar = choice is Choice.CROWBAR
        return replace(self, phase=Phase.LOCK, crowbar=crowbar), (CrowbarTaken(),) if crowbar else ()

    def _tried(self, outcome: Outcome) -> tuple[Self, Events]:
        if outcome.result is Result.LOSE:
            return self._lost(outcome), ()
        richer = replace(self, pot=self.pot + outcome.net, number=None, faces=())
        grew = (PotGrew(),) if outcome.net else ()
        if outcome.result is Result.DROP:
            state, events = richer._descend(fell=True)
            return state, (*grew, *events)
        return replace(richer, phase=Phase.OVER if self.vault == LAST else Phase.OPEN), grew

    def _descend(self, fell: bool) -> tuple[Self, Events]:
        vault = min(self.vault + 1, LAST)
        phase = Phase.TOOL if vault == LAST else Phase.LOCK
        return replace(self, vault=vault, phase=phase, crowbar=False), (Descended(fell, vault),)

    def _lost(self, outcome: Outcome) -> Self:
        pot = self.pot + outcome.net
        return type(self)(self.rules, self.effects, self.vault, pot, Phase.OVER, self.crowbar)
