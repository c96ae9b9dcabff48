"""The player's own pair of dice, and what the fence can set in them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from play.facts import Per, Trigger
from play.payouts import Bonus, Extra
from play.terms import AnyEffect
from rules.dice import PLAIN, Carving, Face, Setting
from rules.effects import OwnDice

Pair = tuple[Carving, Carving]
PLAIN_PAIR = (PLAIN, PLAIN)


class Inlay(NamedTuple):
    name: str
    text: str
    payout: Extra | Bonus | None = None


INLAYS = {
    Setting.GOLD: Inlay("Gold Face", "In a winning hand, it adds 3 bets.", Extra(300, Trigger(Per.GOLD))),
    Setting.RUBY: Inlay("Ruby Face", "In a winning hand, it pays ×1.75.", Bonus(75, Trigger(Per.RUBY))),
    Setting.SILVER: Inlay("Silver Face", "In a winning hand, it gives you a sleight."),
    Setting.LOOSE: Inlay("Loose Face", "A die that lands on it may be tipped for free."),
}


def with_face(pair: Pair, die: int, side: int, face: Face) -> Pair:
    carving = (*pair[die][: side - 1], face, *pair[die][side:])
    return (carving, pair[1]) if die == 0 else (pair[0], carving)


def shaved(pair: Pair) -> Pair:
    """The pair with the highest face of its first die ground down to a 1."""
    side = max(range(1, 7), key=lambda side: pair[0][side - 1].number)
    return with_face(pair, 0, side, replace(pair[0][side - 1], number=1))


def effects_of(pair: Pair) -> Iterator[AnyEffect]:
    """The faces themselves, and then what their settings pay, which comes before any charm."""
    if pair != PLAIN_PAIR:
        yield OwnDice(pair)
    settings = {face.setting for carving in pair for face in carving}
    for setting, inlay in INLAYS.items():
        if inlay.payout and setting in settings:
            yield replace(inlay.payout, source=setting.value)
