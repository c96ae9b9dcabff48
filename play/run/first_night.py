"""The guided first night: a plain table, and dice that bring up each lesson in turn."""

from dataclasses import replace
from itertools import count

from play.chance import Chance
from play.round import Round
from play.run.night import Night, Offer
from play.run.shop import CharmWare, Ware
from play.run.twists import PLAIN
from play.terms import Terms
from rules.machine import Done, Reach, Result, Roll
from rules.sleights import TIP_COST, Sleights, WithSleights

LESSON_ROUNDS, LESSON_BET = 2, 5
"""For this many rounds no bet is higher, so that the debt is not paid before a sleight is met."""
LESSON_GAIN = 4 * LESSON_BET


def plain(night: Night) -> Night:
    return replace(night, debt=night.stake + LESSON_GAIN, offers=(Offer(PLAIN.game, PLAIN.id, PLAIN.terms),))


def within_means(wares: list[Ware | None], favours: int) -> list[Ware | None]:
    """The cheapest charm is marked down to what the player has, so that the fence too is learnt by doing."""
    charms = [ware for ware in wares if isinstance(ware, CharmWare)]
    cheapest = min(charms, key=lambda ware: ware.price, default=None)
    return [
        replace(ware, price=min(ware.price, favours)) if ware and ware is cheapest else ware for ware in wares
    ]


def teaching_dice(seed: str) -> Chance:
    """The first generator whose first round is won, and whose second is a tip from paying the debt."""
    tries = (Chance.named(f"{seed}/dice/{number}") for number in count())
    return next(chance for chance in tries if _teaches(replace(chance)))


def _teaches(chance: Chance) -> bool:
    first, second = _thrown(chance), _thrown(chance)
    if not isinstance(first.prompt, Done) or first.net <= 0 or not isinstance(second.prompt, Reach):
        return False
    state = second.state
    assert isinstance(state, WithSleights)
    tips = [state.outcome(state.die(o.touch), o.touch.side) for o in second.prompt.options if o.touch.side]
    lost = state.outcome(state.thrown[0][0]).result is Result.LOSE
    return lost and len(tips) > 1 and all(first.net + tip.net * LESSON_BET >= LESSON_GAIN for tip in tips)


def _thrown(chance: Chance) -> Round:
    round_ = Round(PLAIN.game, LESSON_BET, Terms(effects=(Sleights(TIP_COST),)))
    while isinstance(round_.prompt, Roll):
        round_ = round_.after(chance.roll(round_.prompt.dice[0].sides)).round
    return round_
