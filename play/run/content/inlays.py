"""What the fence can set in a face."""

from dataclasses import replace
from typing import NamedTuple

from play.terms import AnyEffect
from rules.count import Bonus, Extra
from rules.dice import Setting
from rules.triggers import Per, Trigger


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
