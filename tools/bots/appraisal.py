"""What a build is worth at the coming tables: the logarithm of how far it would grow a night's stake."""

from collections.abc import Sequence
from copy import copy
from math import log, prod

import numpy as np

from play.payouts import Payout
from play.round import Round
from play.run.build import Build, Held
from play.run.charm import Situation
from play.run.dawn import FOR_A_SLEIGHT
from play.run.dice import Pair, effects_of
from play.run.night import Offer
from play.run.schedule import NIGHTS, STAKE
from play.run.state import Run
from play.terms import AnyEffect, Terms
from rules.effects import RuleEffect
from rules.house_reroll import HouseReroll
from rules.machine import Result
from rules.sleights import Aimed, Sleights
from tools.bots.board import COSTS, Board
from tools.bots.means import Means, means_of
from tools.bots.spread import growth
from tools.bots.table import boost, fickle
from tools.bots.throws import Array, Throw, first_throw

PRICES = np.array([0.25, 0.5, 0.85], np.float32)
"""Of a sleight, in growth. The one that makes the night look worst is the one at which they just last."""
FAVOUR = 0.1
"""The growth that a favour buys at a later fence."""
STILL_TO_COME = 0.6
"""The share of a later fence's buys that is in time to count."""
SPARED = 0.3
"""The sleights that are left at dawn for each one more that the night has, of any kind."""
FALLS, OPENS = 0.1, 0.55
"""How often a first vault is fallen through, and opened."""
USUAL_NIGHT = ((0, False, True), (1, False, False), (2, False, False), (0, True, True), (1, False, True))
"""The streak, whether the last round was lost, and whether the bet is bold, over a night's rounds."""


class Appraisal:
    def __init__(self, run: Run, played: Sequence[Round], touches: bool) -> None:
        """`played` is the rounds that the player remembers, which tell how fast a charm would grow."""
        self._run, self._played, self._touches = run, played, touches
        ahead = run.nights[run.night_number - 1 :]
        self.fences_left = max(0, NIGHTS - run.night_number)
        self._nights = ahead if len(ahead) <= 3 else [*ahead[:2], ahead[-1]]
        # The last night has every game, so it stands in for those that are not looked at.
        weights = np.array([1.0] * (len(self._nights) - 1) + [len(ahead) - len(self._nights) + 1.5])
        self._weights = weights / weights.sum()
        self._offers = [offer for night in self._nights for offer in night.offers]
        self._firsts: dict[tuple[int, tuple[AnyEffect, ...]], Throw] = {}
        self._boards: dict[tuple[tuple[Throw, ...], Pair], Board] = {}
        self._known: dict[tuple[tuple[str, ...], Pair], tuple[float, Array]] = {}

    def worth(self, charms: Sequence[Held], dice: Pair) -> float:
        return self._appraised(charms, dice)[0]

    def by_face(self, charms: Sequence[Held], dice: Pair) -> Array:
        """How well hands go with each face up, by [die, side]."""
        square = self._appraised(charms, dice)[1].reshape(6, 6)
        return np.array([square.mean(1), square.mean(0)])

    def _appraised(self, charms: Sequence[Held], dice: Pair) -> tuple[float, Array]:
        key = (tuple(held.id for held in charms), dice)
        if key not in self._known:
            self._known[key] = self._appraise([self._grown(held) for held in charms], dice)
        return self._known[key]

    def _grown(self, held: Held) -> Held:
        """As it will be by the time that it matters most."""
        charm = held.charm
        nightly = float(charm.grows_at_dawn)
        if charm.grows and self._played:
            nightly += len(USUAL_NIGHT) * sum(map(charm.grows, self._played)) / len(self._played)
        return Held(held.id, held.grown + round(nightly * 0.65 * self.fences_left)) if nightly else held

    def _appraise(self, charms: list[Held], dice: Pair) -> tuple[float, Array]:
        steady = [
            (held, effect)
            for held in charms
            if not fickle(held) and (effect := held.charm.effect_at(Situation(grown=held.grown)))
        ]
        effects = Terms().adding(*effects_of(dice), *(effect for _, effect in steady))
        rounds, supply = self._at_dusk(charms)
        means = means_of(supply, effects.only(Aimed), dice, rounds) if self._touches else Means()

        firsts = [self._first(at, offer, steady) for at, offer in enumerate(self._offers)]
        board = self._board(tuple(t for first in firsts for t in (first, first.deeper) if t), dice)
        # Every table is paid alike here, so a charm for some games is also counted at the others.
        gold = board.gold(effects.only(Payout), risked=means.risked)
        gold *= np.where(gold > 0, np.float32(self._usual_boost(charms, dice, rounds, supply.left)), 1)
        grown = growth(gold)
        hands = _best_played(board, grown) if means.total else grown[:1]
        chances = board.chances(sum(reroll.uses for reroll in effects.only(HouseReroll)))
        per_round = self._per_round(board, firsts, hands.mean(1) * chances, grown[0])
        tables = (rounds * per_round + PRICES[: len(hands)] * means.total).min(1)
        return self._over_nights(tables) + self._besides(charms, means), hands[len(hands) // 2] @ chances

    def _at_dusk(self, charms: list[Held]) -> tuple[int, Sleights]:
        """The rounds and the sleights that a night would begin with."""
        who, dusks = self._run.character, [held.charm.dusk for held in charms]
        rounds = self._nights[0].rounds + who.rounds + sum(dusk.rounds for dusk in dusks)
        fewer = min(night.fewer_sleights for night in self._nights)
        sleights = max(0, who.sleights - fewer + sum(dusk.sleights for dusk in dusks))
        eye = None if who.eye is None else who.eye + sum(dusk.eye for dusk in dusks)
        return rounds, Sleights(sleights, eye, who.eye_step)

    def _over_nights(self, tables: Array) -> float:
        """A night is as good as its best table, unless it tours them all."""
        each, nights = iter(tables.tolist()), []
        for night in self._nights:
            offers = [next(each) for _ in night.offers]
            nights.append(sum(offers) / len(offers) if night.tour else max(offers))
        return float(self._weights @ nights)

    def _besides(self, charms: list[Held], means: Means) -> float:
        """What the build brings away from the dice: a larger stake, and favours."""
        head_start = log(1 + sum(held.charm.dusk.gold for held in charms) / STAKE)
        spared = SPARED * FOR_A_SLEIGHT * (means.total if self._run.character.sleights else means.sleights)
        income = spared + sum(held.charm.favours for held in charms)
        return head_start + FAVOUR * STILL_TO_COME * self.fences_left * income

    def _first(self, at: int, offer: Offer, steady: list[tuple[Held, AnyEffect]]) -> Throw:
        effects = tuple(
            e for held, e in steady if isinstance(e, RuleEffect) and offer.game in held.charm.games
        )
        if (at, effects) not in self._firsts:
            self._firsts[at, effects] = first_throw(offer.game, offer.terms.adding(*effects))
        return self._firsts[at, effects]

    def _board(self, throws: tuple[Throw, ...], dice: Pair) -> Board:
        if (board := self._boards.get((throws, dice))) is None:
            board = self._boards[throws, dice] = Board(throws, dice)
        return board

    def _usual_boost(self, charms: list[Held], dice: Pair, rounds: int, sleights: int) -> float:
        if not (charms := [held for held in charms if fickle(held)]):
            return 1
        trial = copy(self._run)
        trial.build = Build(dice=dice)
        worked = trial.situation(0).worked_faces
        boosts = []
        for played in range(rounds):
            streak, lost, bold = USUAL_NIGHT[played % len(USUAL_NIGHT)]
            held = round(sleights * (1 - played / rounds))
            boosts.append(boost(charms, Situation(played, rounds - played, streak, lost, bold, held, worked)))
        return float(prod(boosts) ** (1 / rounds))

    @staticmethod
    def _per_round(board: Board, firsts: list[Throw], by_row: Array, lying: Array) -> Array:
        """A round's growth by [table, price]. In the Vaults it counts the second vault too."""
        starts = [rows.start for rows in board.rows]
        throws, wins = np.add.reduceat(by_row, starts, 1).T, board.result == Result.WIN
        opened = np.add.reduceat((lying * wins).sum(0), starts) / np.add.reduceat(wins.sum(0) + 1e-9, starts)
        tables, at = [], 0
        for first in firsts:
            table = throws[at]
            if first.deeper:
                table = table + FALLS * throws[at + 1] + OPENS * np.maximum(throws[at + 1] - opened[at], 0)
            tables.append(table)
            at += 2 if first.deeper else 1
        return np.array(tables)


def _best_played(board: Board, grown: Array) -> Array:
    """Each hand's growth with the sleight that suits it best, less its price, by [price, pair, row]."""
    lying, flicked, tipped = grown
    flick, tip = np.maximum(*board.flicks(flicked)), board.tipped(tipped).max(0)
    price = PRICES[:, None, None]
    best: Array = np.maximum(np.maximum(flick - COSTS[1] * price, tip - COSTS[2] * price), lying)
    return best
