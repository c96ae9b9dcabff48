"""The bot that plays as a good player would. Each of its methods is one habit."""

import random
from collections.abc import Collection, Sequence
from dataclasses import replace
from statistics import fmean

from play import promises
from play.round import Round
from play.run.night import Offer
from play.run.state import Run
from rules.dice import HOUSE
from rules.machine import Choice, LetLie, Pick, Result, Touch, TouchOption, Zone
from rules.pouch import WithPouch
from rules.touches import DEALERS_DIE
from tools.bots.appraisal import SHARES, Outlook, outlook, promise_of_pair
from tools.bots.hope import Hope
from tools.bots.shopping import Visit

SURE_ENOUGH = 0.6
"""With this chance of winning as it lies, a throw is aimed at the light."""
OPENS, OPENS_LESS, OPENS_MORE = 0.72, 0.16, 0.06
"""The chance of opening the second vault, how it falls with depth, and how it rises with each sleight."""
SPLIT_HAND_WINS = 0.5


class Sensible:
    def __init__(self, seed: str, pursued: Collection[str] = ()) -> None:
        """`pursued` names the charms of a build that it has set its heart on."""
        self.random, self.pursued = random.Random(seed), pursued
        self._outlooks: dict[tuple[int, Offer], Outlook] = {}

    def table(self, run: Run) -> int:
        """On a tour the best table comes first, so that the rest may never be needed."""
        open_ = (at for at in range(len(run.night.offers)) if at not in run.tonight.tables)
        return max(open_, key=lambda at: self._outlook(run, run.night.offers[at]).growth)

    def bet(self, run: Run) -> int | None:
        """The bet, or None to pay up."""
        if run.gold >= run.debt:
            return None
        hope, nets, sleights = self._hope(run), self._outlook(run, run.offer).nets, run.tonight.sleights
        return max(
            self.bets(run), key=lambda bet: fmean(hope.of(run.gold + bet * net, sleights) for net in nets)
        )

    def bets(self, run: Run) -> list[int]:
        return [run.limits.clamp(max(run.fair_bet, int(run.gold * share))) for share in SHARES]

    def pick(self, run: Run, round_: Round, pouch: WithPouch) -> Pick:
        dice, tips = pouch.pouch.dice, min(2, run.tonight.sleights)
        return max(
            pouch.pouch.picks, key=lambda at: promise_of_pair(pouch, (dice[at.first], dice[at.second]), tips)
        )

    def aim(self, run: Run, round_: Round) -> Zone:
        ways = promises.chances(round_)
        return Zone.LIGHT if ways[Result.WIN] >= SURE_ENOUGH * ways.total() else Zone.SHADOW

    def choice(self, run: Run, round_: Round, open_: list[Choice]) -> Choice:
        hope, sleights = self._hope(run), run.tonight.sleights

        def worth(choice: Choice) -> float:
            least, most = promises.option(round_, choice) or (0, 0)
            worst, best = (hope.of(run.gold + round_.stake + net, sleights) for net in (least, most))
            if choice in (Choice.SPLIT, Choice.LEGENDARY):
                half = hope.of(run.gold + round_.stake + (least + most) / 2, sleights)
                return (
                    SPLIT_HAND_WINS**2 * best
                    + 2 * SPLIT_HAND_WINS * (1 - SPLIT_HAND_WINS) * half
                    + (1 - SPLIT_HAND_WINS) ** 2 * worst
                )
            opens = OPENS - OPENS_LESS * round_.facts.throws + OPENS_MORE * min(sleights, 3)
            return opens * best + (1 - opens) * worst

        return max(open_, key=worth)

    def touch(self, run: Run, round_: Round, options: Sequence[TouchOption]) -> Touch | LetLie:
        best = max(options, key=lambda option: self._worth(run, round_, option))
        lying = self._after(run, round_, promises.kept(round_), 0)
        return best.touch if self._worth(run, round_, best) > lying else LetLie()

    def pawn(self, run: Run) -> str:
        return Visit(run, self.pursued).least_useful().id

    def shop(self, run: Run) -> None:
        Visit(run, self.pursued).shop()

    def _worth(self, run: Run, round_: Round, option: TouchOption) -> float:
        if option.touch.hand == HOUSE:
            nets: list[float | None] = [round_.bet * net for net in self._outlook(run, run.offer).nets]
        else:
            payouts = (promises.if_turned(round_, option, side) for side in promises.sides_of(round_, option))
            nets = [None if each.outcome.result is Result.DROP else each.net for each in payouts]
        unseen = fmean(self._after(run, round_, net, option.cost) for net in nets) - 1e-6 * len(
            option.helpers
        )
        caught, lost = option.caught_to / DEALERS_DIE.sides, round_.state.worst_net * round_.bet
        return (1 - caught) * unseen + caught * self._hope(run).if_caught(
            run.gold + round_.stake + lost, run.tonight.sleights
        )

    def _after(self, run: Run, round_: Round, net: float | None, spent: int) -> float:
        """The hope once the round ends so. One that goes on is taken to keep its pot and a little more."""
        net = round_.settlement.net * 1.2 + round_.bet / 2 if net is None else net
        return self._hope(run).of(
            run.gold + round_.stake + net, min(run.tonight.sleights - spent + 1, run.sleights_held)
        )

    def _hope(self, run: Run) -> Hope:
        return Hope(run.debt_after_round, run.tonight.rounds_left - 1, self._outlook(run, run.offer).growth)

    def _outlook(self, run: Run, offer: Offer) -> Outlook:
        if (key := (run.night_number, offer)) not in self._outlooks:
            build = replace(run.build, charms=run.working_charms, dice=run.dice)
            self._outlooks[key] = outlook(build, offer, run.character.sleights - run.night.fewer_sleights)
        return self._outlooks[key]
