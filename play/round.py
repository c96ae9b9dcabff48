"""One round for one bet: its terms, its moves, and what they come to in gold."""

from collections.abc import Iterable
from dataclasses import InitVar, dataclass, field
from functools import cached_property
from typing import NamedTuple

from play.facts import Facts
from play.fields import GameName, Positive
from play.payouts import Payout
from play.settlement import Settlement, payout_lines
from play.terms import Terms
from rules.catalogue import GAMES
from rules.dice import Die
from rules.machine import Choice, Choose, Done, Event, Events, Land, Move, Prompt, Refused, Roll, State, check

BIG_WIN = 4
"""A win of at least this many bets is a big one."""


@dataclass(frozen=True, slots=True)
class DieRolled(Event):
    """A die left someone's hand. A die that is flicked or rolled again is a `DieTurned` instead."""

    die: Die
    side: int


class _Position(NamedTuple):
    """Where a round's moves have led, and the account of its hands so far."""

    state: State
    hands: Settlement
    facts: Facts


@dataclass(frozen=True)
class Round:
    game: GameName
    bet: Positive
    terms: Terms = field(default_factory=Terms)
    moves: tuple[Move, ...] = ()
    reached: InitVar[_Position | None] = None
    """Spares `after` from replaying every move."""
    _position: _Position = field(init=False, compare=False, repr=False)

    def __post_init__(self, reached: _Position | None) -> None:
        object.__setattr__(self, "_position", reached or self._replayed())

    def __hash__(self) -> int:
        """Quicker than hashing the terms, which the caches of promises would do thousands of times."""
        return hash((self.game, self.bet, self.moves))

    @property
    def state(self) -> State:
        return self._position.state

    @property
    def facts(self) -> Facts:
        return self._position.facts

    @cached_property
    def prompt(self) -> Prompt:
        return self.state.prompt()

    @property
    def over(self) -> bool:
        return isinstance(self.prompt, Done)

    @property
    def in_mid_throw(self) -> bool:
        return isinstance(self.prompt, Land) or (isinstance(self.prompt, Roll) and self.prompt.begun)

    @property
    def stake(self) -> int:
        """The gold on the table."""
        return 0 if self.over else self.bet * self.state.bets

    @cached_property
    def settlement(self) -> Settlement:
        """The account of the round, were it to end as it stands."""
        return self._position.hands.with_payouts(self._payouts)

    @property
    def net(self) -> int:
        """The gold won or lost; nothing until the round is over."""
        return self.settlement.net if self.over else 0

    @property
    def won_big(self) -> bool:
        return self.net >= BIG_WIN * self.bet

    @property
    def hands_net(self) -> int:
        """What the hands have come to, before a cut or a rebate."""
        return self._position.hands.net

    @property
    def pot(self) -> int:
        """What would come back to the purse, the bet included, were the round to end as it stands."""
        return self.bet * self.state.bets + self.settlement.net

    @property
    def balance(self) -> int:
        """What the round has done to the purse so far."""
        return self.net - self.stake

    def shortfall(self, choice: Choice, purse: int) -> int:
        """How much gold the purse lacks for a choice. One that is not on offer costs nothing."""
        costs = dict(self.prompt.options) if isinstance(self.prompt, Choose) else {}
        return max(0, costs.get(choice, 0) * self.bet - purse)

    def gold(self, bets: int) -> int:
        """What the settlement would come to if the hands netted so many bets, with nothing to count."""
        return self.paid(bets * self.bet)

    def paid(self, net: int) -> int:
        """What is left of the hands' net after a cut or a rebate."""
        return net + sum(line.change for line in payout_lines(net, self._payouts))

    def net_if(self, events: Iterable[Event]) -> int:
        """The round's net, if these events were the last."""
        return self.paid(self._hands_with(events).net)

    def after(self, move: Move) -> "Step":
        prompt = self.prompt
        check(prompt, move)
        state, events = self.state.after(move)
        if isinstance(prompt, Roll) and isinstance(move, int) and not prompt.again:
            events = (DieRolled(prompt.dice[0], move), *events)
        position = _Position(state, self._hands_with(events), self.facts.with_events(events))
        return Step(Round(self.game, self.bet, self.terms, (*self.moves, move), position), events)

    def after_each(self, moves: Iterable[Move]) -> "Step":
        round_, story = self, tuple[Event, ...]()
        for move in moves:
            round_, events = round_.after(move)
            story += events
        return Step(round_, story)

    def steps(self) -> list["Step"]:
        """The round played again from its bet, a throw or a choice at a time."""
        round_ = Round(self.game, self.bet, self.terms)
        steps, story = [Step(round_, ())], tuple[Event, ...]()
        for move in self.moves:
            round_, events = round_.after(move)
            story += events
            if not round_.in_mid_throw:
                steps.append(Step(round_, story))
                story = ()
        return steps

    @cached_property
    def events(self) -> tuple[Event, ...]:
        """The events of every step so far."""
        return tuple(event for step in self.steps() for event in step.events)

    @cached_property
    def _payouts(self) -> tuple[Payout, ...]:
        return self.terms.payouts(self.game)

    def _hands_with(self, events: Iterable[Event]) -> Settlement:
        return self._position.hands.with_events(events, self.bet, GAMES[self.game].one_pot)

    def _replayed(self) -> _Position:
        """A loaded round stands only if all its moves are legal, and its last throw is whole."""
        if not self.moves:
            return _Position(self.terms.start(self.game), Settlement(), Facts())
        round_ = Round(self.game, self.bet, self.terms).after_each(self.moves).round
        if round_.in_mid_throw:
            raise Refused("its last throw lacks a die")
        return round_._position


class Step(NamedTuple):
    """A bet, a throw or a choice: the round as it left it, and what happened."""

    round: Round
    events: Events
