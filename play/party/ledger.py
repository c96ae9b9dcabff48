"""The rows of a party's ledger."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from play.fields import Count, GameName, Positive
from play.party.coins import Coin
from play.party.details import Detail
from play.settlement import Line

MOST_PAGE_ROWS = 2000


class Action(StrEnum):
    JOIN = auto()
    LEAVE = auto()
    BET = auto()
    SIT_OUT = auto()
    CHOOSE = auto()
    THROW = auto()
    SLEIGHT = auto()
    SETTLE = auto()
    ADJUST = auto()
    REROLL = auto()
    CORRECT = auto()
    UNDO = auto()
    TRANSFER = auto()
    LOAN = auto()
    REPAY = auto()
    RENAME = auto()
    SKILL = auto()
    COIN = auto()
    RULES = auto()
    LIMITS = auto()
    REAL_DICE = auto()
    BANK = auto()
    CARRY = auto()
    CHECK_IN = auto()
    CASH_OUT = auto()
    PLACE = auto()
    THING = auto()
    PAWN = auto()
    REDEEM = auto()
    FORFEIT = auto()
    CONTEST = auto()
    BUY_IN = auto()
    WITHDRAW = auto()
    PAYOUT = auto()
    LOAD = auto()
    CALL_OUT = auto()
    RULING = auto()
    REFUND = auto()


@dataclass(frozen=True)
class Entry:
    """A player's changes add up to their purse, with the voided rows or without them."""

    round: Count
    game: GameName
    player: Count | None
    """None in a row about the whole table."""
    name: str
    """The player's name when the row was written."""
    action: Action
    detail: Detail | None
    change: int
    purse: int
    house: int
    """The house's total winnings after this row, in the row's coin."""
    coin: Coin
    evening: Positive
    moves: Count | None = None
    """How many moves the player's round had after this row, if it is a row of play."""
    net: int | None = None
    lines: tuple[Line, ...] = ()
    """These are in the row that ends a round. A fine, a refund and a contest's payout have a net too."""
    voided: bool = False
    """Whether the row was taken back, or is the row that took others back."""


@dataclass(frozen=True)
class LedgerPage:
    """Old rows that can no longer change, in a file of their own."""

    name: Annotated[str, lambda name: re.fullmatch("[0-9a-f]{1,64}", name) is not None]
    rows: Annotated[int, lambda rows: 0 < rows <= MOST_PAGE_ROWS]
    first_evening: Positive
    last_evening: Positive
