"""The guided first night: a plain table, and five rounds whose dice each bring up one new idea."""

from dataclasses import replace
from enum import IntEnum
from itertools import product
from typing import NamedTuple

from play.round import Round
from play.run.content.twists import PLAIN
from play.run.night import Night, Offer
from play.run.shop import CharmWare, Ware
from play.terms import Terms
from rules.dice import HOUSE
from rules.felt import Felt
from rules.machine import Roll
from rules.pouch import Pouch
from rules.sleights import WithSleights
from rules.touches import Sleights

LESSON_BET = 5
"""No bet in a lesson is higher, so that the debt is not paid before the last of them."""
ROUNDS, DEBT = 8, 100


class Lesson(IntEnum):
    """The lessons, by the number of rounds that come before each."""

    THROW = 0
    PICK = 1
    TIP = 2
    AIM = 3
    RED_DIE = 4


class _Script(NamedTuple):
    house: tuple[int, ...]
    """The house's roll, and what a flick makes of it."""
    total: int


_SCRIPTS = {
    Lesson.THROW: _Script((5,), 7),
    Lesson.PICK: _Script((8,), 9),
    Lesson.TIP: _Script((6,), 11),
    Lesson.AIM: _Script((4,), 7),
    Lesson.RED_DIE: _Script((1, 5), 8),
}


def plain(night: Night) -> Night:
    return replace(night, debt=DEBT, rounds=ROUNDS, offers=(Offer(PLAIN.game, PLAIN.id, PLAIN.terms),))


def taught_so_far(terms: Terms, lesson: Lesson) -> Terms:
    """The terms, without what later lessons bring in."""
    effects = []
    for effect in terms.effects:
        if isinstance(effect, Pouch) and lesson < Lesson.PICK:
            effect = replace(effect, dice=effect.dice[:2])
        if isinstance(effect, Sleights):
            effect = replace(
                effect,
                left=effect.left if lesson >= Lesson.TIP else 0,
                eye=effect.eye if lesson >= Lesson.AIM else None,
                red_cost=effect.red_cost if lesson >= Lesson.RED_DIE else None,
            )
        if not isinstance(effect, Felt) or lesson >= Lesson.AIM:
            effects.append(effect)
    return replace(terms, effects=tuple(effects))


def scripted_side(round_: Round, lesson: Lesson) -> int | None:
    """The side that the lesson needs of the next die. After its first throw, chance has the round."""
    prompt, state, script = round_.prompt, round_.state, _SCRIPTS[lesson]
    assert isinstance(prompt, Roll) and isinstance(state, WithSleights)
    die = prompt.dice[0]
    if (die.hand, die.slot) == (HOUSE, 0):
        flicks = len(round_.facts.touches)
        return script.house[flicks] if flicks < len(script.house) else None
    if prompt.again or round_.facts.throws:
        return None
    pair = state.hand_dice

    def amiss(sides: tuple[int, ...]) -> tuple[int, int, int]:
        first, second = (each.face(side) for each, side in zip(pair, sides, strict=True))
        settings = bool(first.setting) + bool(second.setting)
        return abs(first.number + second.number - script.total), settings, abs(first.number - second.number)

    return min(product(*(each.rolls for each in pair)), key=amiss)[die.slot]


def within_means(wares: list[Ware | None], favours: int) -> list[Ware | None]:
    """The cheapest charm is marked down to what the player has, so that the fence too is learnt by doing."""
    charms = [ware for ware in wares if isinstance(ware, CharmWare)]
    cheapest = min(charms, key=lambda ware: ware.price, default=None)
    return [
        replace(ware, price=max(0, min(ware.price, favours))) if ware and ware is cheapest else ware
        for ware in wares
    ]
