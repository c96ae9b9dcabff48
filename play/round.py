"""One round for one bet: its terms, its moves, and what they come to in gold."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from play.fields import Count, GameName, Percent, Positive
from rules.bends import Bend, Bent
from rules.catalogue import GAMES
from rules.house import PUBLISHED, HouseRules
from rules.machine import Choice, Die, Done, Event, Events, Move, Prompt, Roll, State, check


@dataclass(frozen=True, slots=True)
class DieRolled(Event):
    """A die left someone's hand. A die that is rolled again is a `DieBent` instead."""

    die: Die
    face: int


@dataclass(frozen=True)
class Bonus:
    """A percentage added to a round's winnings, or taken off its loss."""

    source: str
    on_win: Count = 0
    on_loss: Percent = 0

    def applies(self, net: int) -> bool:
        return bool(self.on_win if net > 0 else net and self.on_loss)


@dataclass(frozen=True)
class Terms:
    """Everything that is fixed when the bet is placed."""

    rules: HouseRules = PUBLISHED
    bends: tuple[Bend, ...] = ()
    bonuses: tuple[Bonus, ...] = ()


@dataclass(frozen=True)
class Round:
    game: GameName
    bet: Positive
    terms: Terms = Terms()
    moves: tuple[Move, ...] = ()

    def __post_init__(self) -> None:
        if self.moves:
            _ = self.state  # a loaded round stands only if all its moves are legal

    @cached_property
    def state(self) -> State:
        if self.moves:
            return self.steps()[-1].round.state
        state = GAMES[self.game].start(self.terms.rules)
        return Bent(state, self.terms.bends) if self.terms.bends else state

    @cached_property
    def prompt(self) -> Prompt:
        return self.state.prompt()

    @property
    def over(self) -> bool:
        return isinstance(self.prompt, Done)

    @property
    def in_mid_throw(self) -> bool:
        return isinstance(self.prompt, Roll) and self.prompt.begun

    @property
    def stake(self) -> int:
        """The gold on the table."""
        return 0 if self.over else self.bet * self.state.staked

    @property
    def net(self) -> int:
        """The gold won or lost; nothing until the round is over."""
        return self.gold(self.prompt.net) if isinstance(self.prompt, Done) else 0

    @property
    def balance(self) -> int:
        """What the round has done to the purse so far."""
        return self.net - self.stake

    def gold(self, stakes: int) -> int:
        """What a net of so many stakes comes to, after the house's cut and any bonuses."""
        net = stakes * self.bet
        if net > 0:
            net -= net * GAMES[self.game].cut(self.terms.rules) // 100
        for bonus in self.terms.bonuses:
            net += abs(net) * (bonus.on_win if net > 0 else bonus.on_loss) // 100
        return net

    def after(self, move: Move) -> tuple["Round", Events]:
        prompt = self.prompt
        check(prompt, move)
        state, events = self.state.after(move)
        again = isinstance(self.state, Bent) and self.state.reroll
        if isinstance(prompt, Roll) and not isinstance(move, Choice) and not again:
            events = (DieRolled(prompt.dice[0], move), *events)
        later = Round(self.game, self.bet, self.terms)
        vars(later).update(moves=(*self.moves, move), state=state)  # spares a replay for each move
        return later, events

    def steps(self) -> list["Step"]:
        """The round played again from its bet, a throw or a choice at a time."""
        round_ = replace(self, moves=())
        steps, story = [Step(round_, ())], tuple[Event, ...]()
        for move in self.moves:
            round_, events = round_.after(move)
            story += events
            if not round_.in_mid_throw or len(round_.moves) == len(self.moves):
                steps.append(Step(round_, story))
                story = ()
        return steps


class Step(NamedTuple):
    """One bet, throw or choice: the round as it left it, and what happened."""

    round: Round
    events: Events
