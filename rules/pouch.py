"""The pouch: a wrapper that has the player throw two of their own dice in place of the table's 2d6."""

from dataclasses import dataclass, replace
from itertools import combinations
from typing import Annotated, ClassVar, Self

from rules.dice import Die, OwnDie
from rules.effects import Effect
from rules.hands import Split
from rules.machine import DiceCleared, Event, Events, Move, Pick, Prompt, Roll, State
from rules.wrapper import Wrapper

MOST_DICE = 8
OwnDice = Annotated[tuple[OwnDie, ...], lambda dice: 2 <= len(dice) <= MOST_DICE]


@dataclass(frozen=True)
class Pouch(Effect):
    TAG: ClassVar = "pouch"
    dice: OwnDice
    resting: tuple[int, ...] = ()
    """The places of the dice that rest, in the order that they were thrown."""

    @property
    def fresh(self) -> tuple[int, ...]:
        return tuple(place for place in range(len(self.dice)) if place not in self.resting)

    @property
    def picks(self) -> list[Pick]:
        """Every pair that can be thrown. The first is the leftmost, which is the one that is ready."""
        return [Pick(*places) for places in combinations(self.fresh, 2)]

    def with_a_pair(self) -> Self:
        """When fewer than two are fresh, all but the last pair wake; that pair too, if it must."""
        pouches = (self, replace(self, resting=self.resting[-2:]), replace(self, resting=()))
        return next(pouch for pouch in pouches if len(pouch.fresh) >= 2)


@dataclass(frozen=True, slots=True)
class WithPouch(Wrapper):
    pouch: Pouch
    pick: Pick
    picking: bool = True
    """No die of the pair has been thrown yet."""
    thrown: tuple[int, ...] = ()
    """The places of the dice that have been thrown in this round."""
    firsts: tuple[int, ...] = (0,)
    """Which die of the pair lies first in each hand. A split that keeps its dice parts the two."""

    @classmethod
    def opening(cls, game: State, pouch: Pouch) -> Self:
        pouch = pouch.with_a_pair()
        return cls(game, pouch, pouch.picks[0])

    @property
    def hand_dice(self) -> tuple[Die, ...]:
        return tuple(map(self._own, self.game.hand_dice))

    @property
    def resting_next(self) -> tuple[int, ...]:
        """The dice that would rest through the next round, were this one to end now."""
        return tuple(place for place in self.pouch.resting if place in self.thrown)

    def woken(self) -> Self:
        return replace(self, pouch=replace(self.pouch, resting=()))

    def prompt(self) -> Prompt:
        prompt = self.game.prompt()
        if not isinstance(prompt, Roll) or prompt.by_house:
            return prompt
        fresh = self.pouch.fresh if self.picking else ()
        return Roll(tuple(map(self._own, prompt.dice)), prompt.begun, fresh=fresh)

    def after(self, move: Move) -> tuple[Self, Events]:
        if isinstance(move, Pick):
            return replace(self, pick=move), ()
        state, prompt = self, self.game.prompt()
        if isinstance(move, int) and isinstance(prompt, Roll) and not prompt.by_house:
            state, move = self._throwing(), self._own(prompt.dice[0]).number(move)
        game, events = self.game.after(move)
        state = replace(state, game=game)
        for event in events:
            state = state._seeing(event)
        return state, events

    def _own(self, die: Die) -> Die:
        """The crowbar's d4 is the table's."""
        if die.slot > 1:
            return die
        place = (self.pick.first, self.pick.second)[(self.firsts[die.hand] + die.slot) % 2]
        return self.pouch.dice[place].at(die.hand, die.slot, place)

    def _throwing(self) -> Self:
        if not self.picking:
            return self
        pair = (self.pick.first, self.pick.second)
        pouch = replace(self.pouch, resting=(*self.pouch.resting, *pair))
        return replace(self, pouch=pouch, picking=False, thrown=(*self.thrown, *pair))

    def _seeing(self, event: Event) -> Self:
        match event:
            case DiceCleared():
                pouch = self.pouch.with_a_pair()
                return replace(self, pouch=pouch, pick=pouch.picks[0], picking=True)
            case Split(hands, kept=None):
                return replace(self, firsts=(0,) * hands)
            case Split(kept=int(hand)):
                before, after = self.firsts[: hand + 1], self.firsts[hand + 1 :]
                return replace(self, firsts=(*before, 1 - before[-1], *after))
        return self
