"""The dice that a game has read and not yet cleared away. A game knows only their numbers."""

from dataclasses import dataclass, field, replace
from typing import Self

from rules.count import Count, HandWon, Scorer, count
from rules.felt import Lying
from rules.hands import Split
from rules.machine import DiceCleared, Event, HandSettled, HouseRolled, Result, State
from rules.triggers import Win


@dataclass(frozen=True, slots=True)
class Board:
    scorers: tuple[Scorer, ...] = field(default=(), hash=False)
    dice: tuple[Lying, ...] = ()
    """The dice of settled hands stay, as they do on the felt."""
    settled: tuple[int, ...] = ()
    number: int = 0
    depth: int = 0
    splits: int = 0

    def with_dice(self, dice: tuple[Lying, ...]) -> Self:
        return replace(self, dice=(*self.dice, *dice))

    def hand(self, hand: int, thrown: tuple[Lying, ...] = ()) -> tuple[Lying, ...]:
        return tuple(lying for lying in (*self.dice, *thrown) if lying.die.hand == hand)

    def counted(self, event: HandSettled, dice: tuple[Lying, ...]) -> HandSettled:
        """The event, with its count if the hand has won."""
        if event.outcome.result is not Result.WIN:
            return event
        win = Win(dice, self.number, self.depth, self.splits)
        its_count = count(event.outcome.net, win, self.scorers)
        return HandWon(event.hand, event.total, event.outcome, event.source, win=win, count=its_count)

    def if_settled(self, game: State, dice: tuple[Lying, ...]) -> HandSettled:
        """What would become of one whole hand, were it settled as it lies."""
        numbers = tuple(lying.number for lying in dice)
        return self.counted(HandSettled(dice[0].die.hand, sum(numbers), game.judge(numbers)), dice)

    def if_all_settled(self, game: State, thrown: tuple[Lying, ...]) -> list[HandSettled]:
        hands = sorted({lying.die.hand for lying in (*self.dice, *thrown)} - set(self.settled))
        return [self.if_settled(game, self.hand(hand, thrown)) for hand in hands]

    def sure_count(self, odds: int) -> Count:
        """What a win at these odds would count, whatever its dice."""
        sure = [scorer for scorer in self.scorers if not scorer.trigger.hangs_on_dice]
        return count(odds, Win((), self.number, self.depth, self.splits), sure)

    def after(self, event: Event) -> Self:
        match event:
            case HouseRolled(number):
                return replace(self, number=number)
            case HandSettled(hand, source=""):
                return replace(self, settled=(*self.settled, hand))
            case DiceCleared():
                return replace(self, dice=(), settled=(), depth=self.depth + 1)
            case Split(kept=None):
                return replace(self, dice=(), settled=(), splits=self.splits + 1)
            case Split(kept=int(hand)):
                dice = tuple(_parted(lying, hand) for lying in self.dice)
                settled = tuple(other + (other > hand) for other in self.settled)
                return replace(self, dice=dice, settled=settled, splits=self.splits + 1)
        return self


def _parted(lying: Lying, split: int) -> Lying:
    """Each die of the split hand begins a hand of its own, and later hands move along."""
    die = lying.die
    if die.hand == split:
        return lying._replace(die=die._replace(hand=split + die.slot, slot=0))
    return lying._replace(die=die._replace(hand=die.hand + (die.hand > split)))
