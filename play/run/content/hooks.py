"""The shapes of hook and refit that several definitions share."""

from collections.abc import Callable
from dataclasses import replace

from play.run.changes import Grow
from play.run.powers import Hook, Moment, Refit
from play.run.situation import Situation
from rules.dice import Face


def grows(moment: Moment, steps: Callable[[Situation], int] = lambda now: 1) -> Hook:
    return Hook(moment, lambda now: [Grow(now.owner, steps(now))] if steps(now) else [])


def each_face(change: Callable[[Face], Face]) -> Refit:
    return Refit(lambda dice: tuple(replace(die, faces=tuple(map(change, die.faces))) for die in dice))
