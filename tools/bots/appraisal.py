"""What a build is worth at a table, from a few dozen imagined throws that the real rules judge and count.

Every build is tried on the same throws, so that a difference between two is not luck.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations, product
from math import log
from random import Random

from play.run.build import Build
from play.run.charm import Situation
from play.run.dice import SCORERS
from play.run.night import Offer
from play.run.schedule import ROUNDS
from play.terms import Terms
from rules.board import Board
from rules.catalogue import GAMES
from rules.count import HandWon, Scorer
from rules.dice import OWN_SIDES, Die, OwnDie, Setting
from rules.felt import Lying
from rules.machine import Choice, Choose, Result, State
from rules.sleights import HouseReroll
from rules.touches import Aimed
from rules.wrapper import unwrapped

THROWS = 48
SHARES = (0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 1.0)
"""The shares of the purse that a bot thinks of betting."""
TIP_PRICE = 0.6
"""In bets: what a pair is marked down by for each tip that it would need."""
GROWN_BY = 3
"""A growing charm is judged as it will be after so much more growth."""
BET = 100


@dataclass(frozen=True)
class Outlook:
    nets: list[float]
    """What each imagined round won or lost, in bets."""
    rounds: int

    @cached_property
    def growth(self) -> float:
        """The logarithm of what a round multiplies the purse by, at the best steady share."""
        return max(sum(log(1 + share * net) for net in self.nets) for share in SHARES[:-1]) / len(self.nets)


def outlook(build: Build, offer: Offer, sleights: int) -> Outlook:
    charms = [held for held in build.charms if offer.game in held.charm.games]
    sleights = max(0, sleights + sum(held.charm.dusk.sleights for held in build.charms))
    rounds = ROUNDS + sum(held.charm.dusk.rounds for held in build.charms)
    nets = []
    for played in range(ROUNDS):
        now = Situation(
            played, ROUNDS - played, played % 3, played == 3, played % 2 == 0, sleights // 2, build.worked
        )
        effects = (held.charm.effect_at(now._replace(grown=held.grown + GROWN_BY)) for held in charms)
        terms = offer.terms.adding(*SCORERS, *filter(None, effects))
        tips = (
            (sleights + sum(charm.uses for charm in terms.only(Aimed))) / ROUNDS + 0.9 * bool(sleights) + 0.6
        )
        start = GAMES[offer.game].start(terms.rules, terms.rule_effects)
        for throw in range(played, THROWS, ROUNDS):
            nets.append(_imagined(offer.game, start, terms, build.dice, tips, throw))
    return Outlook(nets, rounds)


def promise_of_pair(state: State, pair: tuple[OwnDie, OwnDie], tips: int) -> float:
    """A quick measure of a pair against the house's number, in bets."""
    return _promise(_nets(unwrapped(state)), pair, tips)


@lru_cache(maxsize=1024)
def _nets(state: State) -> tuple[int, ...]:
    """What each total nets, from 0 up."""
    return (-1, -1, *(state.judge((1, total - 1)).net for total in range(2, 2 * max(OWN_SIDES) + 1)))


@lru_cache(maxsize=2**16)
def _promise(nets: tuple[int, ...], pair: tuple[OwnDie, OwnDie], tips: int) -> float:
    totals = Counter(a.number + b.number for a, b in product(pair[0].faces, pair[1].faces))
    worth = sum(
        ways
        * max(net - TIP_PRICE * abs(at - total) for at, net in enumerate(nets) if abs(at - total) <= tips)
        for total, ways in totals.items()
    )
    glitter = sum(face.setting in (Setting.GOLD, Setting.RUBY) for die in pair for face in die.faces) / 6
    return worth / totals.total() * (1 + glitter if worth > 0 else 1)


def _imagined(
    game: str, state: State, terms: Terms, dice: tuple[OwnDie, ...], tips: float, throw: int
) -> float:
    """One round: it stands on a hand, and goes one vault deeper."""
    random, won = Random(throw), 0
    budget = int(tips + random.random())
    for depth, sides in enumerate(GAMES[game].house_dice[:2]):
        number = (throw * 7 // ROUNDS + 3 * depth + throw) % sides + 1
        if state.judge((number,)).result is Result.LOSE and not terms.first(HouseReroll):
            return -1
        state = state.after(number if state.judge((number,)).result is not Result.LOSE else sides - 1)[0]
        pairs = combinations(random.sample(dice, len(dice) - 2), 2)
        pair = max(pairs, key=lambda pair: promise_of_pair(state, pair, 1))
        board = Board(terms.only(Scorer), number=number, depth=depth)
        gold, hand = _best_within(budget, state, board, pair, random)
        if gold < 0:
            return -1
        won += gold
        state = state.after(hand[0].number)[0].after(hand[1].number)[0]
        prompt = state.prompt()
        if not (isinstance(prompt, Choose) and prompt.options[-1].choice is Choice.DEEPER):
            break
        state = state.after(Choice.DEEPER)[0]
    return won / BET


def _best_within(
    tips: int, state: State, board: Board, pair: tuple[OwnDie, OwnDie], random: Random
) -> tuple[int, tuple[Lying, ...]]:
    first, second = (_reach(die.at(0, slot), random, tips) for slot, die in enumerate(pair))
    best: list[tuple[int, tuple[Lying, ...]]] = []
    for (one, cost), (other, more) in product(first, second):
        if cost + more <= tips:
            hand = board.if_settled(state, (one, other))
            gold = hand.count.gold(BET) if isinstance(hand, HandWon) else hand.outcome.net * BET
            best.append((gold, (one, other)))
    return max(best, key=lambda way: way[0])


def _reach(die: Die, random: Random, tips: int) -> list[tuple[Lying, int]]:
    """The die as it is thrown, and each face within so many tips, with the tips that it takes."""
    up = int(random.random() * die.sides) + 1
    flicked, loose = random.random() < 0.12, die.setting(up) is Setting.LOOSE
    costs = {side: max(1, abs(die.number(side) - die.number(up))) - loose for side in die.rolls if side != up}
    tipped = [(Lying(die, side, tipped=True), cost) for side, cost in costs.items() if cost <= tips]
    return [(Lying(die, up, flicked=flicked), 0), *tipped]
