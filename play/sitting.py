"""A sitting is whoever is at a table: it takes the bets, draws the faces and keeps the books."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from play.chance import Chance
from play.round import Round, Step
from play.terms import Terms
from rules.dice import Die
from rules.machine import Choice, Land, Landing, LetLie, Move, Pick, Refused, Roll, Sip, Touch, check

Landings = Callable[[Die], Landing]
"""Says where each die stops. It is asked only at a table with light and shadow."""


def on_open_felt(die: Die) -> Landing:
    return Landing()


class Limits(NamedTuple):
    least: int
    most: int

    def clamp(self, amount: int) -> int:
        return max(self.least, min(amount, self.most))


def bet_again(last_bet: int, purse: int) -> int:
    """The bet to have ready: the last one, unless that would now take the whole purse."""
    return last_bet if last_bet < purse else max(1, purse // 2)


class SittingView(ABC):
    """What a table may read of whoever is at it."""

    @property
    @abstractmethod
    def game(self) -> str: ...

    @property
    @abstractmethod
    def round(self) -> Round | None:
        """The round in progress, or else the last one."""

    @property
    @abstractmethod
    def gold(self) -> int:
        """The purse of whoever is to act."""

    @abstractmethod
    def terms(self, bet: int) -> Terms:
        """What a round begun now would be played under."""

    @property
    def limits(self) -> Limits:
        return Limits(1, self.gold)

    @property
    def betting(self) -> bool:
        return self.round is None or self.round.over

    @property
    def can_bet(self) -> bool:
        return self.betting and self.limits.least <= self.limits.most

    def preview(self, bet: int, house_roll: int | None = None) -> Round:
        """The round that this bet would begin, after the house's roll if that is known."""
        round_ = Round(self.game, bet, self.terms(bet))
        return round_.after(house_roll).round if house_roll else round_

    def shortfall(self, choice: Choice) -> int:
        return self._open_round().shortfall(choice, self.gold)

    def _open_round(self) -> Round:
        if self.round is None or self.betting:
            raise Refused("there is no round in progress")
        return self.round


class Sitting(SittingView):
    """One player, who makes their own moves."""

    chance: Chance

    @abstractmethod
    def _book(self, step: Step, change: int) -> None:
        """Keep the step's round, and change the purse."""

    def bet(self, amount: int) -> Step:
        if not self.can_bet:
            raise Refused("no bet can be placed now")
        if self.limits.clamp(amount) != amount:
            raise Refused(f"the bet must be from {self.limits.least} to {self.limits.most}")
        step = Step(Round(self.game, amount, self.terms(amount)), ())
        self._book(step, -amount)
        return step

    def throw(
        self, faces: Iterable[int] = (), pick: Pick | None = None, landings: Landings = on_open_felt
    ) -> Step:
        """Roll every die of the next throw. Any `faces` given are used before any are drawn."""
        before = self._open_round()
        if not isinstance(before.prompt, Roll):
            raise Refused("there is a choice to make first")
        ready, given = before.after(pick).round if pick else before, iter(faces)
        first = ready.after(self._chance_move(ready, given, landings))
        return self._take(before, self._finished(first, given, landings))

    def touch(
        self, move: Touch | LetLie | Sip, faces: Iterable[int] = (), landings: Landings = on_open_felt
    ) -> Step:
        """Make a sleight or none, or drink. Its dice are rolled with it, so quitting takes nothing back."""
        before = self._open_round()
        return self._take(before, self._finished(before.after(move), iter(faces), landings))

    def choose(self, choice: Choice) -> Step:
        before = self._open_round()
        check(before.prompt, choice)
        if short := self.shortfall(choice):
            raise Refused(f"{choice} needs {short} more than the purse holds")
        return self._take(before, before.after(choice))

    def _finished(self, step: Step, given: Iterator[int], landings: Landings) -> Step:
        """The step, with every die that it has set going brought to a stop."""
        round_, story = step
        while round_.in_mid_throw:
            round_, events = round_.after(self._chance_move(round_, given, landings))
            story += events
        return Step(round_, story)

    def _chance_move(self, round_: Round, given: Iterator[int], landings: Landings) -> Move:
        prompt = round_.prompt
        if isinstance(prompt, Land):
            return landings(prompt.die)
        assert isinstance(prompt, Roll)
        side = next(given, None)
        return self._draw(round_, prompt.dice[0]) if side is None else side

    def _draw(self, round_: Round, die: Die) -> int:
        return self.chance.roll(die.sides)

    def _take(self, before: Round, step: Step) -> Step:
        self._book(step, step.round.balance - before.balance)
        return step
