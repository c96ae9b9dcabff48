"""What the table may promise before a throw or a choice, found by playing it out and settling it."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from play.round import Round
from rules.machine import (
    Choice,
    Choose,
    Faces,
    HandRolled,
    HandSettled,
    LetLie,
    Outcome,
    Reach,
    Result,
    Roll,
    TouchOption,
)
from rules.odds import Task

TWO_ONES = 0
"""Stands for a total in the cell of its own that two 1s get."""


class Range(NamedTuple):
    """The least and the most that a round can net, in gold."""

    least: int
    most: int


class Cell(NamedTuple):
    total: int
    outcome: Outcome | None = None
    """The least that this total brings; None until the house has rolled."""
    gold: Range | None = None
    """What the player gets by stopping there. None where that hangs on other dice too."""


def cell_of(faces: Faces) -> int:
    return TWO_ONES if faces[:2] == (1, 1) else sum(faces)


@lru_cache(maxsize=8)
def strip(round_: Round) -> tuple[Cell, ...]:
    """Every total that the next hand can make, and what it would mean if the dice were let lie."""
    ways: dict[int, list[Faces]] = {}
    for sides in product(*(die.rolls for die in round_.state.hand_dice)):
        ways.setdefault(cell_of(_numbers(round_, sides)), []).append(sides)
    if round_.state.number is None:
        return tuple(Cell(total) for total in sorted(ways))
    return tuple(_cell(round_, total, hands) for total, hands in sorted(ways.items()))


def rehearse(round_: Round) -> Task[bool]:
    """Play out a hand at a time what `strip` will ask, so that no one frame has to do it all."""
    if isinstance(round_.prompt, Roll) and round_.state.number is not None:
        for sides in product(*(die.rolls for die in round_.state.hand_dice)):
            _tried(round_, sides)
            yield
    return True


def kept(round_: Round) -> int | None:
    """The net for a player who lets the dice lie and takes the safe option, if that ends the round."""
    if isinstance(round_.prompt, Reach):
        round_ = round_.after(LetLie()).round
    if isinstance(round_.prompt, Choose):
        round_ = round_.after(round_.prompt.options[0].choice).round
    return round_.net if round_.over else None


def next_throw(round_: Round) -> Range:
    """The round's net if the player's next throw is lost, and if it goes as well as it can."""
    return Range(round_.gold(round_.state.worst_net), round_.gold(round_.state.best_net))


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


def after_turning(round_: Round, option: TouchOption) -> int | None:
    """The net for a player who turns this die unseen and stops there, if that ends the round."""
    unseen = [option.caught_to + 1] if option.caught_to else []
    return kept(round_.after_each([option.touch, *unseen]).round)


def _numbers(round_: Round, sides: Faces) -> Faces:
    return tuple(die.number(side) for die, side in zip(round_.state.hand_dice, sides, strict=True))


def _cell(round_: Round, total: int, hands: list[Faces]) -> Cell:
    tried = [_tried(round_, sides) for sides in hands]
    nets = [net for _, net in tried if net is not None]
    return Cell(
        total,
        min((outcome for outcome, _ in tried), key=lambda outcome: (outcome.result, outcome.net)),
        Range(min(nets), max(nets)) if len(nets) == len(tried) else None,
    )


@lru_cache(maxsize=256)
def _tried(round_: Round, sides: Faces) -> tuple[Outcome, int | None]:
    """A rescue counts only where it is sure: not a reroll, nor one that another hand may use up."""
    if round_.state.bets == 1:
        later, events = round_.after_each(sides)
        if isinstance(later.prompt, Reach):
            later, events = later.after(LetLie())
        for event in events:
            if isinstance(event, HandRolled):
                return event.outcome, None if event.outcome.result is Result.DROP else kept(later)
    return round_.state.judge(_numbers(round_, sides)), None
