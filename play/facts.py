"""What has happened in a round, as far as a feat, a growing charm or a party's books may ask."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.count import HandWon
from rules.hands import Split
from rules.machine import DiceCleared, Event, HouseRolled, Result, TouchOption
from rules.sleights import Caught, Touched
from rules.touches import RISK
from rules.triggers import Win


class Facts(NamedTuple):
    throws: int = 0
    """How many times the player's dice have been picked up for another throw."""
    splits: int = 0
    hands_won: tuple[HandWon, ...] = ()
    touches: tuple[TouchOption, ...] = ()
    dice_touched: frozenset[tuple[int, int, int]] = frozenset()
    """The throw, hand and slot of each."""
    dice_risked: frozenset[tuple[int, int, int]] = frozenset()
    caught: bool = False
    ambushed: bool = False
    """The house's die ended the round."""

    @property
    def wins(self) -> list[Win]:
        return [hand.win for hand in self.hands_won]

    def with_events(self, events: Iterable[Event]) -> "Facts":
        facts = self
        for event in events:
            match event:
                case HandWon():
                    facts = facts._replace(hands_won=(*facts.hands_won, event))
                case Touched(option, die):
                    which = {(facts.throws, die.hand, die.slot)}
                    facts = facts._replace(
                        touches=(*facts.touches, option),
                        dice_touched=facts.dice_touched | which,
                        dice_risked=facts.dice_risked | (which if option.touch.source == RISK else set()),
                    )
                case DiceCleared():
                    facts = facts._replace(throws=facts.throws + 1)
                case Split():
                    facts = facts._replace(throws=facts.throws + 1, splits=facts.splits + 1)
                case HouseRolled(outcome=outcome) if outcome.result is Result.LOSE:
                    facts = facts._replace(ambushed=True)
                case Caught():
                    facts = facts._replace(caught=True)
        return facts
