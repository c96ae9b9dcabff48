"""Weighing the choices and sleights of a round under way, against the night's plan."""

from collections.abc import Iterator

import numpy as np

from play.facts import Facts, Win
from play.promises import kept
from play.round import Round
from play.run.state import FINE, Run
from rules.dice import Die, Setting
from rules.machine import Choice, Choose, Done, Outcome, Result, State, TouchOption
from rules.sleights import DEALERS_DIE, RISK, SUPPLY, WithSleights
from rules.vaults import Vaults
from rules.wrapper import unwrapped
from tools.bots.board import COSTS
from tools.bots.means import USE_WORTH, Means, risk_worth
from tools.bots.plan import Plan
from tools.bots.spread import THRIFTS, endings
from tools.bots.table import Table
from tools.bots.throws import Array, Throw, throw_at

_DRAWS = np.random.default_rng(0).permuted(np.tile((np.arange(256) + 0.5) / 256, (4, 1)), axis=1)
"""Evenly spread luck for up to four imagined hands. It has nothing to do with the run's dice."""

Thrown = tuple[tuple[Die, int], ...]


class Judgement:
    def __init__(self, run: Run, round_: Round, table: Table, plan: Plan, means: Means) -> None:
        self._run, self._round, self._table, self._plan, self._means = run, round_, table, plan, means
        self._purse, self._rounds = run.gold + round_.stake, run.tonight.rounds_left - 1
        self._payouts = round_.terms.payouts(round_.game)
        self._below: dict[State, list[float]] = {}
        self._outcomes: dict[tuple[int, ...], Outcome] = {}

    def of_choice(self, choice: Choice) -> float:
        later = self._round.after(choice).round
        if (net := kept(later)) is not None:
            return float(self._worth(np.array(net)))
        if later.state.number is not None:
            return self._of_split(later)
        return self._going_on(unwrapped(later.state), later.facts)[0]

    def of_lying(self) -> float:
        return float(self._of_throws([self._sleights.thrown], self._round.facts, 0, 0)[0])

    def of_touch(self, option: TouchOption) -> float:
        state, touch, facts = self._sleights, option.touch, self._round.facts
        die, facts = state.die(touch), facts._replace(touches=(*facts.touches, option))
        sides = [touch.side] if touch.side else die.rolls
        throws = [tuple((d, side if d is die else up) for d, up in state.thrown) for side in sides]
        worths = self._of_throws(throws, facts, self._cost(option), option.cost)
        if touch.side is None and state.sleights.left >= option.cost + COSTS[1]:
            # A flick that fails can be tried again.
            again = self._of_throws(throws, facts, self._cost(option) + COSTS[1], option.cost + COSTS[1])
            worths = np.maximum(worths, again.mean())
        worth = float(worths.mean())
        if not option.caught_to:
            return worth
        lost = np.array(self._purse + self._round.gold(state.worst_net))
        caught = float(self._plan.worth(lost, self._rounds - 1, self._means.total - self._cost(option), 0))
        chance = option.caught_to / DEALERS_DIE.sides
        return (1 - chance) * worth + chance * caught * (1 - FINE * self._plan.favour)

    @property
    def _sleights(self) -> WithSleights:
        assert isinstance(self._round.state, WithSleights)
        return self._round.state

    def _cost(self, option: TouchOption) -> float:
        state, source = self._sleights, option.touch.source
        if source == SUPPLY:
            return option.cost
        if source == RISK:
            return risk_worth(state.sleights.eye or 0)
        return sum(USE_WORTH[charm.technique] for charm in state.aimed if charm.source == source)

    def _worth(self, net: Array, means: float = 0, sleights: int = 0) -> Array:
        """Of ending the round with this net, having spent so much more."""
        left = self._means
        return self._plan.worth(self._purse + net, self._rounds, left.total - means, left.sleights - sleights)

    def _of_throws(self, throws: list[Thrown], facts: Facts, means: float, sleights: int) -> Array:
        """What each would be worth if it were let lie."""
        game = unwrapped(self._round.state)
        ends = [self._settled(game, thrown, facts) for thrown in throws]
        worths = self._worth(np.array([net for net, _, _ in ends]), means, sleights)
        for at, (net, result, later) in enumerate(ends):
            if silver := later.settings.count(Setting.SILVER) - facts.settings.count(Setting.SILVER):
                worths[at] = self._worth(np.array(net), means - silver, sleights - silver)
            if isinstance(game, Vaults) and result is not Result.LOSE:
                on = self._after_vault(game, throws[at], later, result)[min(round(means), len(COSTS) - 1)]
                worths[at] = on if result is Result.DROP else max(worths[at], on)
        return worths

    def _settled(self, game: State, thrown: Thrown, facts: Facts) -> tuple[int, Result, Facts]:
        """The round's net if it stopped at this throw, the last hand's result, and the facts by then."""
        bets, result = game.net, Result.LOSE
        for hand in {die.hand for die, _ in thrown}:
            dice = [(die, up) for die, up in thrown if die.hand == hand]
            faces = (*game.kept(hand), *(die.number(up) for die, up in dice))
            if faces not in self._outcomes:
                self._outcomes[faces] = game.judge(faces)
            outcome = self._outcomes[faces]
            bets, result = bets + outcome.net, outcome.result
            if result is Result.WIN:
                facts = facts._replace(
                    wins=(*facts.wins, Win(faces, facts.number, outcome.kind, facts.depth)),
                    settings=(*facts.settings, *filter(None, (die.setting(up) for die, up in dice))),
                )
        net = bets * self._round.bet
        for payout in self._payouts:
            net = payout.paid(net, facts)
        return net, result, facts

    def _after_vault(self, game: State, thrown: Thrown, facts: Facts, result: Result) -> list[float]:
        for _, side in thrown:
            game = game.after(side)[0]
        if isinstance(game.prompt(), Done):
            return [0.0] * len(COSTS)
        return self._going_on(game.after(Choice.DEEPER)[0] if result is Result.WIN else game, facts)

    def _going_on(self, game: State, facts: Facts) -> list[float]:
        """What the next vault is worth, for each number of sleights that is spent before it."""
        if game not in self._below:
            ways = [list(self._of_vault(throw, facts)) for throw in _throws_from(game)]
            self._below[game] = [max(worths) for worths in zip(*ways, strict=True)]
        return self._below[game]

    def _of_vault(self, throw: Throw, facts: Facts) -> Iterator[float]:
        board = self._table.board(throw)
        nets, place = np.unique(board.gold(self._payouts, facts), return_inverse=True)
        place = place.reshape(len(COSTS), *board.net.shape)
        worths = [self._worth(nets * self._round.bet, spent, spent) for spent in range(2 * COSTS[-1] + 1)]
        for spent in COSTS:
            left, best = self._means.total - spent, worths[spent][place[0]]
            if left >= COSTS[1]:
                best = np.maximum(best, np.maximum(*board.flicks(worths[spent + COSTS[1]][place[1]])))
            if left >= COSTS[2] and self._table.may_tip:
                best = np.maximum(best, board.tipped(worths[spent + COSTS[2]][place[2]]).max(0))
            yield float(best.sum()) / best.size

    def _of_split(self, later: Round) -> float:
        """The new hands are imagined one by one, as if each were the round's only hand."""
        state, board = later.state, self._table.board(self._table.first)
        hands, row = state.net - state.worst_net, self._table.first.numbers.index(state.number or 0)
        gold = board.gold(self._payouts, later.facts)
        paid, best = later.settlement.net if state.net else 0, 0.0
        for thrift, ends in zip(THRIFTS, endings(board, gold, self._table.may_tip), strict=True):
            drawn = np.searchsorted(ends[..., row].cumsum(), _DRAWS[:hands])
            spent = float(np.array(COSTS)[drawn // ends.shape[1]].sum(0).mean())
            if max(thrift.most, 2 * spent) <= self._means.total:
                nets = paid + gold[..., row].ravel()[drawn].sum(0) * later.bet
                best = max(best, float(self._worth(nets, spent, round(spent)).mean()))
        return best


def _throws_from(game: State) -> list[Throw]:
    """One for each tool that the vault offers."""
    if isinstance(prompt := game.prompt(), Choose):
        return [throw_at(game.after(option.choice)[0]) for option in prompt.options]
    return [throw_at(game)]
