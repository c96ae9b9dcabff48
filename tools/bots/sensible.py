"""The bot that plays as a good player would. Each of its methods is one habit."""

import random
from collections import deque
from collections.abc import Callable, Collection, Sequence
from itertools import product
from statistics import fmean

from play import promises, touch_choices
from play.round import Round
from play.run import bar
from play.run.bet_size import BetSize, share_of
from play.run.changes import Destroy
from play.run.content.drinks import DRINKS
from play.run.dawn import MOST_FOR_ROUNDS, OVERKILL_AT
from play.run.meeting import GAMBLE_DIE, Answer
from play.run.night import Offer
from play.run.schedule import NIGHTS
from play.run.state import Run
from rules.dice import HOUSE
from rules.draughts import Draught
from rules.felt import Felt
from rules.machine import Choice, LetLie, Pick, Reach, Result, Roll, Sip, Touch, TouchOption, Zone
from rules.pouch import WithPouch
from rules.sleights import WithSleights
from rules.touches import DEALERS_DIE
from rules.wrapper import layer, unwrapped
from tools.bots import landings, throws
from tools.bots.appraisal import SHARES, Outlook, boldly, outlook
from tools.bots.hope import Hope
from tools.bots.shopping import go_shopping
from tools.bots.worth import Valuer

OPENS, OPENS_LESS, OPENS_MORE = 0.72, 0.16, 0.06
"""The chance of opening the second vault, how it falls with depth, and how it rises with each sleight."""
SPLIT_HAND_WINS = 0.6
FACES_MULTIPLY = 3
"""What faces and the light are taken to multiply the next vault by."""
ROUNDS_IMAGINED, ROUNDS_REMEMBERED = 36, 4
WORTH_A_DRINK = 0.12
"""A drink is kept unless it would add this much to the chance of paying. Near the end, less will do."""
MOST_TIPS = 3
UNIMAGINED_LOSSES = (-1.0,)
"""A few dozen imagined rounds may hold no loss, but a bet is never weighed as if it were sure."""
CAUTION = 1.7
"""A risk is weighed as if it were this much likelier to be seen. The bot then pays more debts."""
DARING = 0.004
"""What the favour for getting away with a risk is worth."""

Throw = tuple[Pick, Zone]


class Sensible:
    def __init__(self, seed: str, pursued: Collection[str] = ()) -> None:
        """`pursued` names the charms and dice of a build that it has set its heart on."""
        self.random, self.pursued = random.Random(seed), pursued
        self.lately = deque[Round](maxlen=ROUNDS_REMEMBERED)
        self.gained = 0.0
        """What its decisions in this round have added to its chance, over accepting whatever was ready."""
        self._last_aim = Zone.OPEN
        self._outlooks: dict[tuple[int, int, str, int | None], Outlook] = {}

    def answer(self, run: Run, open_: Sequence[Answer]) -> Answer:
        valuer = self._valuer(run)

        def worth(answer: Answer) -> float:
            if not (gamble := answer.gamble):
                return valuer.after(answer.changes)
            loses = gamble.loses_to / GAMBLE_DIE
            return (1 - loses) * valuer.after(answer.changes) + loses * valuer.after(gamble.changes)

        return max(open_, key=worth)

    def table(self, run: Run) -> int:
        """On a tour the best table comes first, since its toll is then the only one."""
        open_ = (at for at in range(len(run.night.offers)) if at not in run.tonight.tables)
        return max(open_, key=lambda at: self._outlook(run, run.night.offers[at]).growth)

    def bet(self, run: Run) -> int | None:
        """The bet, or None to pay up. It plays on for overkill while that costs nothing."""
        spare = run.gold - run.debt_after_round
        if run.can_pay:
            free = run.tonight.rounds_left > MOST_FOR_ROUNDS and run.night_number < NIGHTS
            bet = run.limits.clamp(spare)
            return bet if free and run.fair_bet <= bet <= spare < OVERKILL_AT[-2] * run.debt else None
        if spare >= 0:
            return run.limits.least
        if foreseen := run.foreseen:
            return max(self.bets(run), key=lambda bet: self._position(run, run.preview(bet, foreseen)))
        hope, held = self._hope(run), run.tonight.sleights
        nets = [*self._outlook(run, run.offer, min(held, MOST_TIPS)).nets, *UNIMAGINED_LOSSES]

        def worth(bet: int) -> float:
            bold = run.size_of(bet) is BetSize.BOLD
            sleights = max(0, held - 1) + (not bold and run.sleights_held > 0)
            return sum(hope.of(run.gold + bet * (boldly(net) if bold else net), sleights) for net in nets)

        return max(self.bets(run), key=worth)

    def bets(self, run: Run) -> list[int]:
        limits, fair = run.limits, run.fair_bet
        return [limits.clamp(max(fair, share_of(run.gold, round(100 * share)))) for share in SHARES]

    def drink(self, run: Run) -> str | None:
        """The drink to have now, if any. A draught is tried by playing it."""
        keen = run.night_number == NIGHTS or run.tonight.rounds_left <= 1
        for id_ in bar.ready_drinks(run):
            if run.round and isinstance(DRINKS[id_].does, Draught):
                gain = self._position(run, run.round.after(Sip(id_)).round) - self._position(run, run.round)
                if gain > WORTH_A_DRINK / (4 if keen else len(run.drinks)):
                    return id_
            elif 0 < run.gold < run.debt and run.tonight.rounds_left <= (
                0 if run.night_number < NIGHTS else 2
            ):
                return id_
        return None

    def throw(self, run: Run, round_: Round, pouch: WithPouch) -> Throw:
        worths = self._throws(run, round_, pouch)
        best = max(self.throws_among(list(worths), pouch), key=worths.__getitem__)
        ready = worths.get((pouch.pick, self._last_aim), worths[pouch.pick, Zone.OPEN])
        self.gained, self._last_aim = self.gained + worths[best] - ready, best[1]
        return best

    def throws_among(self, every: list[Throw], pouch: WithPouch) -> list[Throw]:
        return every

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
            pot = round_.settlement.net
            best = hope.of(run.gold + round_.stake + pot + FACES_MULTIPLY * (most - pot), sleights)
            opens = OPENS - OPENS_LESS * round_.facts.throws + OPENS_MORE * min(sleights, 3)
            return opens * best + (1 - opens) * worst

        best = max(open_, key=worth)
        self.gained += worth(best) - worth(open_[0])
        return best

    def touch(self, run: Run, round_: Round, options: Sequence[TouchOption]) -> Touch | LetLie:
        worths = self._touches(run, round_, options)
        best = max(worths, key=worths.__getitem__)
        ready = touch_choices.ready_touch(round_, run.gold, run.ruined_by)
        self.gained += worths[best] - worths.get(ready, worths[best])
        return best.touch if best else LetLie()

    def pawn(self, run: Run) -> str:
        return self._valuer(run).least_useful([held.id for held in run.pawnable])

    def shop(self, run: Run) -> None:
        go_shopping(run, self._valuer(run))

    def _valuer(self, run: Run) -> Valuer:
        return Valuer(run, self.lately, self.pursued)

    def _position(self, run: Run, round_: Round) -> float:
        """The hope from this point of a round, with the best next move."""
        if isinstance(round_.prompt, Reach):
            return max(self._touches(run, round_, round_.prompt.options).values())
        if (
            (pouch := layer(round_.state, WithPouch))
            and round_.state.number
            and isinstance(round_.prompt, Roll)
        ):
            return max(self._throws(run, round_, pouch).values())
        return self._judge(run, round_)(round_.net if round_.over else None, 0)

    def _throws(self, run: Run, round_: Round, pouch: WithPouch) -> dict[Throw, float]:
        state, (felt,) = round_.state, round_.terms.only(Felt)
        assert isinstance(state, WithSleights)
        dice, nets, judge = pouch.pouch.dice, throws.nets_at(unwrapped(state)), self._judge(run, round_)
        lure, shapes = throws.lure(state.board.scorers, dice, felt), list(map(throws.shape, dice))
        sure = state.board.sure_count(throws.USUAL_ODDS).gold(round_.bet) / throws.USUAL_ODDS
        banked, lost = round_.settlement.net, round_.paid(state.worst_net * round_.bet)
        tips = min(2, state.sleights + sum(each.uses > 0 for each in state.means.charms))
        worths = {}
        for pick, aim in product(pouch.pouch.picks if pouch.picking else [pouch.pick], lure.aims):
            zones, one, other = landings.shares(felt.radii, aim), pick.first, pick.second
            lit = zones.get(Zone.LIGHT, 0) * state.means.sleights.watched
            ways = throws.ways(nets, shapes[one], shapes[other], lit, zones.get(Zone.SHADOW, 0), tips)
            gold = sure * lure.dice[one] * lure.dice[other] * lure.aims[aim]
            worths[pick, aim] = sum(
                chance * judge(banked + net * gold if net >= 0 else lost, spent)
                for chance, net, spent in ways
            )
        return worths

    def _touches(
        self, run: Run, round_: Round, options: Sequence[TouchOption]
    ) -> dict[TouchOption | None, float]:
        """The hope after each touch that is not too far-fetched, and after letting the dice lie."""
        judge, hope, lost = self._judge(run, round_), self._hope(run), round_.state.worst_net * round_.bet
        if_caught = hope.if_caught(_gold_in_all(run) + lost, run.tonight.sleights)
        worths: dict[TouchOption | None, float] = {None: judge(promises.kept(round_), 0)}
        for option in (each for each in options if each.tips <= MOST_TIPS or not each.caught_to):
            if option.touch.hand == HOUSE:
                nets: list[float | None] = [round_.bet * net for net in self._outlook(run, run.offer).nets]
            else:
                payouts = (
                    promises.if_turned(round_, option, side) for side in promises.sides_of(round_, option)
                )
                nets = [None if each.outcome.result is Result.DROP else each.net for each in payouts]
            unseen = fmean(judge(net, option.cost) for net in nets) - 1e-6 * len(option.helpers) - 1e-9
            caught = min(1, CAUTION * option.caught_to / DEALERS_DIE.sides)
            worths[option] = (1 - caught) * (unseen + DARING * bool(caught)) + caught * if_caught
        return worths

    def _judge(self, run: Run, round_: Round) -> Callable[[float | None, int], float]:
        """Gives the hope once the round ends with a net, having spent so many more sleights.

        A round that goes on is taken to keep its pot and a little more.
        """
        assert isinstance(round_.state, WithSleights)
        hope, gold, sleights = self._hope(run), _gold_in_all(run), round_.state.sleights
        sleights += run.tonight.bet_size is BetSize.FAIR
        going_on, most = round_.settlement.net * 1.2 + round_.bet / 2, round_.state.means.sleights.most
        return lambda net, spent: hope.of(
            gold + (going_on if net is None else net), min(sleights - spent, most)
        )

    def _hope(self, run: Run) -> Hope:
        ahead = self._outlook(run, run.offer)
        return Hope(run.debt_after_round, run.tonight.rounds_left - 1, ahead.growth, ahead.spread)

    def _outlook(self, run: Run, offer: Offer, sleights: int | None = None) -> Outlook:
        key = (run.night_number, len(run.tonight.tables) * run.night.tour, offer.game, sleights)
        if key not in self._outlooks:
            build = run.build.after([Destroy(run.tonight.sealed)] if run.tonight.sealed else [])
            self._outlooks[key] = outlook(build, run.conditions, offer, ROUNDS_IMAGINED, sleights)
        return self._outlooks[key]


def _gold_in_all(run: Run) -> int:
    return run.gold + (run.round.stake if run.round else 0)
