"""One of tonight's tables, as it looks to a player with this build."""

from functools import cached_property
from math import prod

from play.payouts import Bonus
from play.run.build import Held
from play.run.charm import Situation
from play.run.night import Offer
from play.run.state import Run
from rules.house_reroll import HouseReroll
from rules.sleights import Aimed, Sleights
from tools.bots.board import Board
from tools.bots.means import Means, means_of
from tools.bots.spread import Spread, spread_of
from tools.bots.throws import Throw, first_throw


def fickle(held: Held) -> bool:
    """It multiplies every win, by an amount that changes from bet to bet."""
    return callable(held.charm.effect) and isinstance(held.charm.effect(Situation()), Bonus)


def boost(charms: list[Held], situation: Situation) -> float:
    """What these fickle charms multiply a win by."""
    effects = (
        effect(situation._replace(grown=held.grown))
        for held in charms
        if callable(effect := held.charm.effect)
    )
    return prod(1 + effect.percent / 100 for effect in effects if isinstance(effect, Bonus))


class Table:
    def __init__(self, run: Run, offer: Offer, touches: bool) -> None:
        self.offer, self.terms = offer, run.terms_at(offer, 0)
        self.fickle = [held for held in run.working_charms if fickle(held)]
        self.may_tip, self._foresight = not run.night.tips_barred, run.character.foresight
        (supply,) = self.terms.only(Sleights)
        means = means_of(supply, self.terms.only(Aimed), run.dice, run.tonight.rounds_left)
        self.means = means if touches else Means()
        self.first = first_throw(offer.game, self.terms)
        self._dice = run.dice
        self._boards: dict[Throw, Board] = {}

    def board(self, throw: Throw) -> Board:
        if throw not in self._boards:
            self._boards[throw] = Board([throw], self._dice)
        return self._boards[throw]

    @cached_property
    def spread(self) -> Spread:
        """Without the fickle charms, which scale it."""
        board = Board([t for t in (self.first, self.first.fallen, self.first.deeper) if t], self._dice)
        left_out = [held.id for held in self.fickle]
        payouts = (payout for payout in self.terms.payouts(self.offer.game) if payout.source not in left_out)
        gold = board.gold(payouts, risked=self.means.risked)
        rerolls = sum(reroll.uses for reroll in self.terms.only(HouseReroll))
        return spread_of(board, gold, self.may_tip, rerolls, self._foresight)
