"""What the table may promise before a throw, a touch or a choice. Each is settled as the round would be."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from play.round import Round
from rules.board import Board
from rules.count import HandWon
from rules.dice import HOUSE, Die
from rules.felt import Lying
from rules.machine import (
    Choice,
    Choose,
    Faces,
    HandSettled,
    Kind,
    LetLie,
    Outcome,
    Reach,
    Result,
    Roll,
    TouchOption,
)
from rules.odds import Task
from rules.pouch import WithPouch
from rules.sleights import Caught, WithSleights
from rules.touches import turned
from rules.triggers import Win
from rules.wrapper import layer

TWO_ONES = 0
"""Stands for a total in the cell of its own that two 1s get."""


class Range(NamedTuple):
    """The least and the most that a round can net, in gold."""

    least: int
    most: int


class Cell(NamedTuple):
    total: int
    ways: int
    """How many of the throws make this total."""
    outcome: Outcome | None = None
    """The least that this total brings; None until the house has rolled."""
    gold: Range | None = None
    """What the player gets by stopping there, on the open felt. None where that hangs on other dice too."""


class Promise(NamedTuple):
    """How one hand stands, and the round's net if all the dice were then let lie."""

    outcome: Outcome
    net: int

    @property
    def rank(self) -> tuple[Result, int]:
        return self.outcome.result, self.net


def cell_of(faces: Faces) -> int:
    return TWO_ONES if faces[:2] == (1, 1) else sum(faces)


@lru_cache(maxsize=64)
def strip(round_: Round) -> tuple[Cell, ...]:
    """Every total that the next hand can make, and what it would mean if the dice were let lie."""
    throws: dict[int, list[tuple[Lying, ...]]] = {}
    for dice in _throws(round_.state.hand_dice):
        throws.setdefault(cell_of(tuple(lying.number for lying in dice)), []).append(dice)
    if round_.state.number is None:
        return tuple(Cell(total, len(hands)) for total, hands in sorted(throws.items()))
    return tuple(_cell(round_, total, hands) for total, hands in sorted(throws.items()))


def with_each_pair(round_: Round) -> list[Round]:
    """The round with each pair that can be picked for the coming throw, the ready one first."""
    pouch = layer(round_.state, WithPouch)
    if pouch is None or not (isinstance(round_.prompt, Roll) and round_.prompt.fresh):
        return [round_]
    return [round_, *(round_.after(pick).round for pick in pouch.pouch.picks if pick != pouch.pick)]


def rehearse(round_: Round) -> Task[bool]:
    """Work out a little at a time what `strip` and `if_turned` will be asked, sparing any one frame."""
    if isinstance(round_.prompt, Reach):
        let_lie(round_)
        for option in round_.prompt.options:
            for side in sides_of(round_, option):
                if_turned(round_, option, side)
                yield
    elif isinstance(round_.prompt, Roll) and round_.state.number is not None:
        for picked in with_each_pair(round_):
            for dice in _throws(picked.state.hand_dice):
                _if_thrown(picked, dice)
                yield
            strip(picked)
    return True


@lru_cache(maxsize=4)
def let_lie(round_: Round) -> Round:
    return round_.after(LetLie()).round if isinstance(round_.prompt, Reach) else round_


def kept(round_: Round) -> int | None:
    """The net for a player who lets the dice lie and takes the safe option, if that ends the round."""
    round_ = let_lie(round_)
    while isinstance(round_.prompt, Choose):
        round_ = round_.after(round_.prompt.options[0].choice).round
    return round_.net if round_.over else None


def last_word(round_: Round, purse: int) -> int | None:
    """The net for letting the dice lie, unless the round would go on or the purse could pay for it to."""
    round_ = let_lie(round_)
    while isinstance(round_.prompt, Choose):
        safe, *others = round_.prompt.options
        if any(option.cost * round_.bet <= purse for option in others):
            return None
        round_ = round_.after(safe.choice).round
    return round_.net if round_.over else None


def next_throw(round_: Round) -> Range:
    """The round's net if the player's next throw is lost, and if it makes the best odds.

    That best leaves out whatever a face, the light or a touch may add.
    """
    state, board = round_.state, _board(round_)
    best = [Outcome.paying(Kind.NUMBER, odds) for odds in state.best_odds(state.hand_dice)]
    won = (
        HandWon(0, 0, each, win=Win((), 0), count=board.sure_count(each.net))
        if each.net > 0
        else HandSettled(0, 0, each)
        for each in best
    )
    return Range(round_.net_if([Caught(state.worst_net - state.net)]), round_.net_if(won))


def option(round_: Round, choice: Choice) -> Range | None:
    """What an option comes to. None if it only settles one hand, and another waits."""
    later, events = round_.after(choice)
    if later.over:
        return Range(later.net, later.net)
    if not isinstance(later.prompt, Choose):
        return next_throw(later)
    if any(isinstance(event, HandSettled) for event in events):
        return None
    ways = [next_throw(later.after(way.choice).round) for way in later.prompt.options]
    return Range(min(way.least for way in ways), max(way.most for way in ways))


def sides_of(round_: Round, option: TouchOption) -> list[int]:
    """The sides that a touch of one of the player's dice can bring up."""
    if option.touch.hand == HOUSE:
        return []
    return [option.touch.side] if option.touch.side else [*_sleights(round_).lying(option.touch).die.rolls]


@lru_cache(maxsize=256)
def as_it_lies(round_: Round, lying: Lying) -> Promise:
    """The payout with this die in place of the one that was thrown."""
    state = _sleights(round_)
    hands = state.board.if_all_settled(state.game, state.thrown_with(lying))
    outcome = next(hand.outcome for hand in hands if hand.hand == lying.die.hand)
    return Promise(outcome, round_.net_if(hands))


@lru_cache(maxsize=1024)
def if_turned(round_: Round, option: TouchOption, side: int) -> Promise:
    """The payout if this touch goes unseen and brings this side up. A flicked die may yet leave its zone."""
    return as_it_lies(round_, turned(_sleights(round_).lying(option.touch), option, side))


def chances(round_: Round) -> Counter[Result]:
    """How many of the next hand's throws bring each result."""
    ways = Counter[Result]()
    for cell in strip(round_):
        if cell.outcome:
            ways[cell.outcome.result] += cell.ways
    return ways


def _sleights(round_: Round) -> WithSleights:
    assert isinstance(round_.state, WithSleights)
    return round_.state


def _board(round_: Round) -> Board:
    return round_.state.board if isinstance(round_.state, WithSleights) else Board()


def _throws(dice: tuple[Die, ...]) -> Iterator[tuple[Lying, ...]]:
    return product(*([Lying(die, side) for side in die.rolls] for die in dice))


def _cell(round_: Round, total: int, hands: list[tuple[Lying, ...]]) -> Cell:
    payouts = [_if_thrown(round_, dice) for dice in hands]
    least = min((each.outcome for each in payouts), key=lambda outcome: (outcome.result, outcome.net))
    nets = [each.net for each in payouts]
    ends = round_.state.bets == 1 and all(each.outcome.result is not Result.DROP for each in payouts)
    return Cell(total, len(hands), least, Range(min(nets), max(nets)) if ends else None)


@lru_cache(maxsize=4096)
def _if_thrown(round_: Round, dice: tuple[Lying, ...]) -> Promise:
    hand = _board(round_).if_settled(round_.state, dice)
    return Promise(hand.outcome, round_.net_if([hand]))
