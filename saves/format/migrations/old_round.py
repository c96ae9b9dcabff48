"""Takes up a run's round that an earlier release left under way.

The round keeps its stake and its dice as they lie, and goes on by today's rules with the two dice that it
began with. So this module, unlike the others here, plays the game.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from play.round import Round
from play.run.state import Run
from play.terms import Terms
from rules.dice import Die
from rules.felt import Felt
from rules.machine import Choice, LetLie, Move, Reach, Result, Roll, State
from rules.pouch import Pouch, WithPouch
from rules.wrapper import unwrapped

Tree = dict[str, Any]
Throw = dict[Die, int]

TRICK_STEPS = {"raise": (1,), "lower": (-1,), "shove": (1, -1, 2, -2)}


def adopt(run: Run, old: Tree) -> None:
    before_the_bet = replace(run, purse=run.trail[-1])
    terms = before_the_bet.terms(old["bet"])
    pouch = Pouch(run.dice[:2])
    effects = (each for each in terms.effects if not isinstance(each, Felt | Pouch))
    round_ = Round(run.game, old["bet"], Terms(terms.rules, (pouch, *effects)))
    for move in _as_they_lie(old, WithPouch.opening(unwrapped(round_.state), pouch)):
        if isinstance(round_.prompt, Reach):
            round_ = round_.after(LetLie()).round
        round_ = round_.after(move).round
    run.adopt(round_)


def _as_they_lie(old: Tree, game: State) -> Iterator[Move]:
    """The choices, and the side that each die ended on after whatever touched it."""
    moves = list(old["moves"])
    tricks = [dict(each) for each in old["terms"]["effects"] if each["type"] == "rescue"]
    while moves:
        prompt = game.prompt()
        made: list[Move]
        if not isinstance(prompt, Roll):
            made = [Choice(moves.pop(0))]
        elif prompt.by_house:
            side = moves.pop(0)
            made = [] if game.judge((side,)).result is Result.LOSE else [side]  # a Horseshoe rolled it again
        else:
            made = list(_throw(game, prompt.dice, moves, tricks).values())
        for move in made:
            game = game.after(move)[0]
            yield move


def _throw(game: State, dice: tuple[Die, ...], moves: list[Any], tricks: list[Tree]) -> Throw:
    throw: Throw = {}
    for die, following in zip(dice, [*dice[1:], None], strict=True):
        throw[die] = moves.pop(0)
        if following is None or following.hand != die.hand:
            while _play_trick(game, throw, die.hand, moves, tricks):
                pass
    while moves and isinstance(moves[0], dict):
        touch = moves.pop(0)
        if touch["type"] == "touch":
            if touch["source"] == "risk":
                moves.pop(0)  # the dealer's die, which saw nothing
            die = next(die for die in dice if (die.hand, die.slot) == (touch["hand"], touch["slot"]))
            throw[die] = touch["side"] or moves.pop(0)
    return throw


def _play_trick(game: State, throw: Throw, hand: int, moves: list[Any], tricks: list[Tree]) -> bool:
    """A format 1 charm turned a die of a losing hand by itself, and left no move to say so."""
    dice = [die for die in throw if die.hand == hand]

    def worth(sides: Throw) -> tuple[Result, int]:
        outcome = game.judge((*game.kept(hand), *(sides[die] for die in dice)))
        return outcome.result, outcome.net

    ready = [each for each in tricks if each["uses"] and each["trick"] != "house_reroll"]
    for trick in sorted(ready, key=lambda each: each["trick"] == "reroll"):
        turns = [(die, side) for die in dice for side in _reached(trick["trick"], die, throw[die])]
        saves = [(die, side) for die, side in turns if worth(throw | {die: side})[0] is not Result.LOSE]
        if saves and worth(throw)[0] is Result.LOSE:
            trick["uses"] -= 1
            if trick["trick"] == "reroll":
                die = max(dice, key=lambda die: sum(die == other for other, _ in saves) / die.sides)
                throw[die] = moves.pop(0)
            else:
                die, side = max(saves, key=lambda save: (worth(throw | dict([save])), save[0].slot, save[1]))
                throw[die] = side
            return True
    return False


def _reached(trick: str, die: Die, side: int) -> list[int]:
    if trick == "flip":
        return [die.sides + 1 - side]
    return [other for other in die.rolls if trick == "reroll" or other - side in TRICK_STEPS[trick]]
