"""The player's own dice, and what the fence can set in them."""

from dataclasses import replace
from typing import NamedTuple

from play.terms import AnyEffect
from rules.count import Bonus, Extra, Per, Trigger
from rules.dice import OwnDie, Setting
from rules.pouch import OwnDice

FIRST_POUCH = (
    OwnDie.plain(6),
    OwnDie.plain(6, ruby=5),
    OwnDie.plain(4, gold=2),
    OwnDie.plain(8, silver=5),
    OwnDie.plain(12, gold=6, ruby=8),
)


class Inlay(NamedTuple):
    name: str
    text: str
    scorer: Extra | Bonus | None = None


INLAYS = {
    Setting.GOLD: Inlay("Gold Face", "In a win, it adds 2 to the odds.", Extra(200, Trigger(Per.GOLD))),
    Setting.RUBY: Inlay("Ruby Face", "In a win, it pays ×2.", Bonus(100, Trigger(Per.RUBY))),
    Setting.SILVER: Inlay("Silver Face", "In a win, it returns a sleight."),
    Setting.LOOSE: Inlay("Loose Face", "A tip away from it is free."),
}
SCORERS: tuple[AnyEffect, ...] = tuple(
    replace(inlay.scorer, source=setting.value) for setting, inlay in INLAYS.items() if inlay.scorer
)


def shaved(dice: OwnDice) -> OwnDice:
    """The dice with the highest face of each ground down to a 1."""

    def shave(die: OwnDie) -> OwnDie:
        side, face = max(enumerate(die.faces, 1), key=lambda each: each[1].number)
        return die.with_face(side, replace(face, number=1))

    return tuple(map(shave, dice))
