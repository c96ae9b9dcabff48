"""Weighs the touches on offer: what each would bring, and which of them the table should have ready."""

from collections.abc import Callable
from typing import NamedTuple

from play import promises
from play.round import Round
from rules.dice import HOUSE
from rules.machine import Reach, Result, TouchOption
from rules.sleights import WithSleights
from rules.touches import DEALERS_DIE, LOOSE, SHADOW


class FlickOdds(NamedTuple):
    """How many of a die's sides would leave the payout higher, and lower, than it is."""

    better: int
    worse: int
    sides: int
    best: int


def standing(round_: Round, option: TouchOption) -> promises.Promise:
    """The payout before this touch."""
    assert isinstance(round_.state, WithSleights)
    return promises.as_it_lies(round_, round_.state.lying(option.touch))


def flick_odds(round_: Round, option: TouchOption) -> FlickOdds:
    now = standing(round_, option).rank
    payouts = _payouts(round_, option)
    better, worse = sum(each.rank > now for each in payouts), sum(each.rank < now for each in payouts)
    return FlickOdds(better, worse, len(payouts), max(each.net for each in payouts))


def ready_touch(round_: Round, purse: int, ruins: Callable[[int], bool]) -> TouchOption | None:
    """The touch that it would be folly not to make, if there is one.

    That is the best escape when letting the dice lie would end the run, and else the best free tip.
    A charm has few uses, so its tip is ready only if it makes a win of the hand.
    """
    if not isinstance(round_.prompt, Reach):
        return None
    options, net = round_.prompt.options, promises.last_word(round_, purse)
    if net is not None and ruins(net):
        return max(options, key=lambda option: _escape(round_, option, ruins))
    free = [each for each in options if each.touch.side and not each.cost and not each.caught_to]
    gains = [each for each in free if _is_plain_gain(round_, each)]
    return max(gains, key=lambda each: (_payouts(round_, each)[0].rank, -len(each.helpers)), default=None)


def _payouts(round_: Round, option: TouchOption) -> list[promises.Promise]:
    return [promises.if_turned(round_, option, side) for side in promises.sides_of(round_, option)]


def _is_plain_gain(round_: Round, option: TouchOption) -> bool:
    was, now = standing(round_, option), _payouts(round_, option)[0]
    rescues = was.outcome.result is not Result.WIN and now.outcome.result is Result.WIN
    return now.rank > was.rank and (rescues or set(option.helpers) <= {LOOSE, SHADOW})


def _escape(round_: Round, option: TouchOption, ruins: Callable[[int], bool]) -> tuple[float, ...]:
    """Orders touches by the chance that they save the run, or at least keep the round alive, then by gold."""
    unseen = 1 - option.caught_to / DEALERS_DIE.sides
    if option.touch.hand == HOUSE:
        return (unseen,)
    payouts = _payouts(round_, option)
    share = unseen / len(payouts)
    return (
        share * sum(not ruins(each.net) for each in payouts),
        share * sum(each.outcome.result in (Result.WIN, Result.DROP) for each in payouts),
        sum(each.net for each in payouts) / len(payouts),
        -option.cost,
    )
