"""Drinks that are carried into a round, and do nothing until they are sipped."""

from dataclasses import dataclass, replace
from typing import ClassVar

from rules.board import Board
from rules.count import Scorer
from rules.effects import Effect
from rules.machine import Event
from rules.touches import MOST_SLEIGHTS, Aimed, Means, Small


@dataclass(frozen=True)
class Draught(Effect):
    TAG: ClassVar = "draught"
    gives: Scorer | Aimed | None = None
    """This joins the round's effects."""
    sleights: Small = 0
    calms: Small = 0
    """How many fewer faces of the dealer's die catch a risk."""
    hides: bool = False
    """Dice in the light are no longer watched."""
    wakes: bool = False

    def on_means(self, means: Means) -> Means:
        was = means.sleights
        sleights = replace(
            was,
            left=min(was.left + self.sleights, MOST_SLEIGHTS),
            eye=None if was.eye is None else was.eye - self.calms,
            watched=was.watched and not self.hides,
        )
        if not isinstance(self.gives, Aimed):
            return Means(sleights, means.charms)
        uses = self.gives.uses + sum(each.uses for each in means.charms if each.source == self.source)
        others = (each for each in means.charms if each.source != self.source)
        return Means(sleights, (replace(self.gives, uses=uses, source=self.source), *others))

    def on_board(self, board: Board) -> Board:
        if self.gives is None or isinstance(self.gives, Aimed):
            return board
        return replace(board, scorers=(*board.scorers, replace(self.gives, source=self.source)))


@dataclass(frozen=True, slots=True)
class Sipped(Event):
    draught: Draught
