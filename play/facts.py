"""What has happened in a round, as far as a feat, a growing charm or a party's books may ask."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.count import HandWon, Win
from rules.hands import Split
from rules.machine import DiceCleared, Event, TouchOption
from rules.sleights import Caught, Touched


class Facts(NamedTuple):
    throws: int = 0
    """How many times the player's dice have been picked up for another throw."""
    splits: int = 0
    wins: tuple[Win, ...] = ()
    touches: tuple[TouchOption, ...] = ()
    dice_touched: frozenset[tuple[int, int, int]] = frozenset()
    """The throw, hand and slot of each."""
    caught: bool = False

    def with_events(self, events: Iterable[Event]) -> "Facts":
        facts = self
        for event in events:
            match event:
                case HandWon(win=win):
                    facts = facts._replace(wins=(*facts.wins, win))
                case Touched(option, die):
                    touched = facts.dice_touched | {(facts.throws, die.hand, die.slot)}
                    facts = facts._replace(touches=(*facts.touches, option), dice_touched=touched)
                case DiceCleared():
                    facts = facts._replace(throws=facts.throws + 1)
                case Split():
                    facts = facts._replace(throws=facts.throws + 1, splits=facts.splits + 1)
                case Caught():
                    facts = facts._replace(caught=True)
        return facts
