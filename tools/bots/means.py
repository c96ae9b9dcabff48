"""Everything that can turn a die, counted in one coin: sleights from the supply."""

from collections.abc import Iterable
from typing import NamedTuple

from play.run.dice import Pair
from rules.dice import Setting
from rules.sleights import DEALERS_DIE, Aimed, Sleights
from rules.techniques import Technique

USE_WORTH = {
    Technique.FLICK: 1.0,
    Technique.TIP: 2.0,
    Technique.TIP_UP: 1.1,
    Technique.TIP_DOWN: 0.7,
    Technique.FLIP: 1.3,
    Technique.ANY_FACE: 2.6,
}
"""A use that suits few hands is often left over at dawn, so it is worth less than its like costs."""
FACE_WORTH = {Setting.SILVER: 0.13, Setting.LOOSE: 0.1}
"""In each round that is left."""
RISK_WORTH, HOPELESS = 1.3, 0.9
"""A risk is a free flick or tip if nobody looks, and worth nothing at this chance of being caught."""


class Means(NamedTuple):
    sleights: int = 0
    others: float = 0
    risks: float = 0

    @property
    def total(self) -> float:
        return self.sleights + self.others + self.risks

    @property
    def risked(self) -> float:
        """The share of them that are risks, which come last and so not on every night."""
        return self.risks and self.risks / (self.total + self.sleights / 2)


def means_of(supply: Sleights, aimed: Iterable[Aimed], dice: Pair, rounds: int) -> Means:
    uses = sum(
        charm.uses * USE_WORTH[charm.technique]
        for charm in aimed
        if supply.may_tip or charm.technique is Technique.FLICK
    )
    faces = sum(FACE_WORTH.get(face.setting, 0) for die in dice for face in die if face.setting)
    eyes = () if supply.eye is None else range(supply.eye, DEALERS_DIE.sides, supply.eye_step or 1)
    return Means(supply.left, uses + faces * rounds, sum(map(risk_worth, eyes)))


def risk_worth(eye: int) -> float:
    return RISK_WORTH * max(0, 1 - max(1, eye) / DEALERS_DIE.sides / HOPELESS) ** 2
