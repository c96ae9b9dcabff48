"""The ways to touch a die, and the sides that each can bring up."""

from enum import StrEnum, auto

from rules.dice import Die


class Technique(StrEnum):
    FLICK = auto()
    TIP = auto()
    TIP_UP = auto()
    TIP_DOWN = auto()
    FLIP = auto()
    ANY_FACE = auto()


def next_side(die: Die, up: int, way: int) -> int | None:
    """The side with the next higher (+1) or lower (−1) number that the die carries; a set one first."""
    beyond = [side for side in die.rolls if (die.number(side) - die.number(up)) * way > 0]
    return min(beyond, key=lambda side: (die.number(side) * way, die.setting(side) is None), default=None)


def targets(technique: Technique, die: Die, up: int, better: list[int]) -> list[int | None]:
    """The sides that a technique can turn the die to. None stands for a flick."""
    if technique is Technique.FLICK:
        return [None]
    reach: dict[Technique, list[int | None]] = {
        Technique.TIP: [next_side(die, up, -1), next_side(die, up, 1)],
        Technique.TIP_UP: [next_side(die, up, 1)],
        Technique.TIP_DOWN: [next_side(die, up, -1)],
        Technique.FLIP: [die.sides + 1 - up],
        Technique.ANY_FACE: [*better[:1]],
    }
    return [side for side in reach[technique] if side]
