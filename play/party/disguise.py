"""A round as it looks to those who saw only how the dice finally lay."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import pairwise

from play import promises
from play.round import DieRolled, Round
from play.terms import Terms
from rules.dice import Die
from rules.machine import DieTurned, Faces, LetLie, Move, Reach, Refused, Touch


def as_seen(round_: Round) -> Round:
    """The round that an honest player would have had with those dice. A cheat that was caught stays in it."""
    if round_.facts.caught:
        return flattened(round_)
    return Round(round_.game, round_.bet, Terms(round_.terms.rules), tuple(_final_moves(round_)))


def flattened(round_: Round) -> Round:
    """The round under its own terms, as if each die had landed where an unseen sleight left it."""
    return replayed(round_, _final_moves(round_), let_lie=True)


def replayed(like: Round, moves: Iterable[Move], let_lie: bool) -> Round:
    """A round with these moves, as far as they are legal. `let_lie` declines each sleight that they lack."""
    round_ = whole = Round(like.game, like.bet, like.terms)
    with suppress(Refused):
        for move in moves:
            if let_lie and not isinstance(move, Touch):
                round_ = promises.let_lie(round_)
            if not (isinstance(move, LetLie) and not isinstance(round_.prompt, Reach)):
                round_ = round_.after(move).round
                whole = whole if round_.in_mid_throw else round_
    return promises.let_lie(whole) if let_lie else whole


def last_throw(round_: Round) -> dict[Die, int]:
    """The side that is now up on each die of the round's latest throw."""
    sides: dict[Die, int] = {}
    for _, events in round_.steps():
        sides = {event.die: event.side for event in events if isinstance(event, DieRolled)} or sides
        sides |= {event.die: event.side for event in events if isinstance(event, DieTurned)}
    return sides


def last_hands(round_: Round) -> list[Faces]:
    """The same sides, a hand at a time."""
    hands: dict[int, Faces] = {}
    for die, side in last_throw(round_).items():
        hands[die.hand] = (*hands.get(die.hand, ()), side)
    return list(hands.values())


def _final_moves(round_: Round) -> list[Move]:
    moves: list[Move] = []
    places: dict[Die, int] = {}
    for (before, _), (after, events) in pairwise(round_.steps()):
        made = after.moves[len(before.moves) :]
        if turned := next((event for event in events if isinstance(event, DieTurned)), None):
            moves[places[turned.die]] = turned.side
        elif not isinstance(made[0], LetLie):
            thrown = (event.die for event in events if isinstance(event, DieRolled))
            places |= {die: place for place, die in enumerate(thrown, len(moves))}
            moves += made
    return moves
