"""Bots that play whole runs through the same code as the window, seeing what a player sees."""

import random
from functools import cache
from math import ceil, log

from play.payouts import Bonus, Rebate
from play.round import Round
from play.run.charms import CHARMS
from play.run.schedule import NIGHTS
from play.run.state import SLOTS, Phase, Run
from play.terms import Terms
from rules.machine import Choice, Choose
from rules.odds import Solver, finish
from rules.rescues import Rescue, without_rescues

FRACTIONS = (0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5)


@cache
def _solver(game: str, terms: Terms) -> Solver:
    return Solver(Round(game, 100, terms).gold)


@cache
def _table(game: str, terms: Terms) -> tuple[float, float]:
    """How fast a purse grows at this table, and the share of it to bet, by Kelly's criterion."""
    spread = finish(_solver(game, terms).spread(terms.start(game)))
    gold, total = Round(game, 100, terms).gold, sum(spread.values())

    def growth(share: float) -> float:
        purses = ((max(0.05, 1 + share * gold(net) / 100), weight) for net, weight in spread.items())
        return sum(log(purse) * (weight / total) for purse, weight in purses)

    return max((growth(share), share) for share in FRACTIONS)


class Sensible:
    """Picks tables by their odds, sizes its bets to the debt, and buys charms."""

    def __init__(self, seed: str) -> None:
        self.random = random.Random(seed)

    def table(self, run: Run) -> int:
        def growth(index: int) -> float:
            offer = run.night.offers[index]
            return _table(offer.game, run.standing_terms(offer))[0]

        return max((0, 1), key=growth)

    def bet(self, run: Run) -> int | None:
        """The bet, or None to call it a night."""
        spare, left = run.gold - run.night.debt, run.rounds_left
        if spare >= 0 and run.night_number >= NIGHTS:
            return None
        terms = run.terms(1)
        bonuses = len(terms.only(Rebate)) + sum(bonus.percent > 0 for bonus in terms.only(Bonus))
        share = (
            _table(run.game, run.standing_terms(run.offer))[1]
            + 0.06 * len(terms.only(Rescue))
            + 0.04 * bonuses
        )
        wanted = min(share, 0.5) * run.gold
        if spare < 0:
            wanted = max(wanted, -spare / (0.9 + 0.45 * left))
        elif left <= 2:
            wanted = min(wanted, spare / (3 - left))
            if wanted < run.limits.least:
                return None
        return run.limits.clamp(ceil(wanted))

    def choice(self, run: Run, round_: Round, open_: list[Choice]) -> Choice:
        state = without_rescues(round_.state)
        solver = _solver(round_.game, run.standing_terms(run.offer))
        options = {c: spread for c, spread in finish(solver.options(state)).items() if c in open_}
        purse, debt = run.gold + round_.stake, run.night.debt

        def comfort(choice: Choice) -> float:
            spread, last = options[choice], run.rounds_left == 1
            ends = ((max(0, purse + round_.gold(net)), weight) for net, weight in spread.items())
            total = sum(spread.values())
            return sum((log(1 + g + debt / 10) + 5 * (last and g >= debt)) * (w / total) for g, w in ends)

        return max(options, key=comfort)

    def shop(self, run: Run) -> None:
        for charm in sorted(run.stock, key=self.liking, reverse=True):
            if charm in run.charms or run.stock[charm] > run.gold * 0.45:
                continue
            if len(run.charms) == SLOTS:
                worst = min(run.charms, key=self.liking)
                if self.liking(charm) < 1.4 * self.liking(worst):
                    continue
                run.sell(worst)
            run.buy(charm)

    @staticmethod
    def liking(charm: str) -> float:
        """It trusts the fence: a dearer charm is a better one."""
        return CHARMS[charm].price


class NoCharms(Sensible):
    def shop(self, run: Run) -> None:
        pass


class AllIn(Sensible):
    def bet(self, run: Run) -> int | None:
        return run.limits.most


class Minimum(Sensible):
    def bet(self, run: Run) -> int | None:
        return run.limits.least


class Random(Sensible):
    def table(self, run: Run) -> int:
        return self.random.randrange(2)

    def bet(self, run: Run) -> int | None:
        return self.random.randint(*run.limits)

    def choice(self, run: Run, round_: Round, open_: list[Choice]) -> Choice:
        return self.random.choice(open_)

    def shop(self, run: Run) -> None:
        for charm in run.stock:
            if self.random.random() < 0.5 and not run.why_not_buy(charm):
                run.buy(charm)


BOTS = {"sensible": Sensible, "no_charms": NoCharms, "all_in": AllIn, "random": Random, "minimum": Minimum}


def act(bot: Sensible, run: Run) -> None:
    """Take the run's next step."""
    round_ = run.round
    if run.phase is Phase.TABLES:
        run.sit(bot.table(run))
    elif run.phase is Phase.PAID:
        run.visit_fence()
    elif run.phase is Phase.FENCE:
        bot.shop(run)
        run.leave_fence()
    elif run.phase is Phase.WON:
        run.retire()
    elif round_ is None or round_.over:
        if run.can_bet and (bet := bot.bet(run)):
            run.bet(bet)
        else:
            run.face_dawn()
    elif isinstance(round_.prompt, Choose):
        open_ = [choice for choice, _ in round_.prompt.options if not run.shortfall(choice)]
        run.choose(bot.choice(run, round_, open_))
    else:
        run.throw()
