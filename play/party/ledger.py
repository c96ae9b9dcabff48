"""A party's ledger, and its export for a spreadsheet."""

import csv
import io
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from play.fields import Count, GameName
from play.settlement import Line


class Action(StrEnum):
    JOIN = auto()
    LEAVE = auto()
    BET = auto()
    SIT_OUT = auto()
    CHOOSE = auto()
    THROW = auto()
    SETTLE = auto()
    ADJUST = auto()
    REROLL = auto()
    UNDO = auto()


@dataclass(frozen=True)
class Entry:
    """A player's changes add up to their purse. `house` is the house's gain so far."""

    round: Count
    game: GameName
    player: str
    action: Action
    detail: str
    change: int
    purse: Count
    house: int
    lines: tuple[Line, ...] = ()
    """The settlement, in the entry that ends a round."""


def to_csv(entries: Iterable[Entry], coin: str) -> bytes:
    """UTF-8 with a byte-order mark, which is how Excel knows that it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["round", "game", "player", "action", "detail", "change", "purse", "house", "coin"])
    for e in entries:
        name = _as_text(e.player)
        writer.writerow([e.round, e.game, name, e.action, e.detail, e.change, e.purse, e.house, coin])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, number, date or truth."""
    dated = any(letter.isdigit() for letter in name) and name[:3].lower() in _MONTHS
    plain = name[:1].isalpha() and not dated and name.lower() not in ("true", "false")
    return name if plain else f"'{name}"


_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
