"""One player's round on the felt, or the house's roll for everyone, acted out from a queue of its steps."""

from collections import deque
from typing import NamedTuple

from play.party.state import Party
from play.round import Round, Step
from play.sitting import SittingView
from play.terms import Terms
from scenes.table.acting.opponent import Opponent
from scenes.table.acting.presenter import RoundPresenter
from scenes.table.acting.tray import Tray
from scenes.table.input.dice_drag import Throw
from scenes.table.mode import TableMode

PATIENCE = 1.5
"""Once a step has waited this many seconds, whatever is being acted before it is cut short."""


class Showing(SittingView):
    """A party as one lane shows it. Its round is the latest that the lane has begun to act out."""

    def __init__(self, party: Party, player: int | None, round_: Round | None = None) -> None:
        self.party, self.player, self.shown = party, player, round_

    @property
    def game(self) -> str:
        return self.party.game

    @property
    def round(self) -> Round | None:
        return self.shown

    @property
    def gold(self) -> int:
        return next((player.gold for player in self.party.now.players if player.id == self.player), 0)

    def terms(self, bet: int) -> Terms:
        return Terms(self.party.now.in_force.house)


class _Waiting(NamedTuple):
    step: Step
    since: float
    throw: Throw | None


class Lane:
    def __init__(
        self, mode: TableMode, showing: Showing, tray: Tray | None = None, opponent: Opponent | None = None
    ) -> None:
        self.showing, self._context = showing, mode.context
        self.of_a_rival = any(rival.id == showing.player for rival in showing.party.now.rivals)
        self.presenter = RoundPresenter(mode, showing, tray, opponent)
        self._waiting = deque[_Waiting]()
        self._clock = 0.0

    @property
    def busy(self) -> bool:
        return self.presenter.busy or bool(self._waiting)

    @property
    def due(self) -> bool:
        """Whether it is about to begin a step."""
        return bool(self._waiting) and not self.presenter.busy

    @property
    def behind(self) -> float:
        """How many seconds the oldest step has waited. A rival's steps all come at once, and can wait."""
        return self._clock - self._waiting[0].since if self._waiting and not self.of_a_rival else 0

    def follow(self, round_: Round | None, throw: Throw | None = None) -> None:
        """Queue the steps that lead on to this round. If it came about in another way, show it at once."""
        latest = self._waiting[-1].step.round if self._waiting else self.showing.shown
        if _alike(latest, round_):
            if latest != round_ and not self.busy:  # a skill that was given before the throw
                self.show(round_)
            return
        steps = round_.steps() if round_ else []
        known = next((at for at, step in enumerate(steps, 1) if _alike(step.round, latest)), 0)
        if round_ and round_.facts.caught and latest and not (known or latest.over):
            known = len(steps) - 2  # the rest was disguised until now, but for the throw and the sleight
            self.show(steps[known - 1].round)
        if known or latest is None:
            for step in steps[known:]:
                self._waiting.append(_Waiting(step, self._clock, throw))
                throw = None
        else:
            self.show(round_)

    def show(self, round_: Round | None) -> None:
        self._waiting.clear()
        self.showing.shown = round_
        self.presenter.catch_up()

    def catch_up(self) -> None:
        self.show(self._waiting[-1].step.round if self._waiting else self.showing.shown)

    def wait(self, seconds: float) -> None:
        self._clock += seconds

    def act(self, seconds: float) -> Step | None:
        """Let time pass on the felt, and return the step that it begins, if any."""
        if self.behind > PATIENCE:
            self.presenter.catch_up()
        self.presenter.update(seconds * self._context.pace)
        if not self.due:
            return None
        step, _, throw = self._waiting.popleft()
        self.showing.shown = step.round
        self.presenter.perform(step, throw)
        return step


def _alike(one: Round | None, other: Round | None) -> bool:
    """Whether two rounds look the same. One that is disguised lacks its player's skill."""
    if one is None or other is None:
        return one is other
    return (one.bet, one.terms.rules, one.moves) == (other.bet, other.terms.rules, other.moves)
