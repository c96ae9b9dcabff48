"""An evening, and what it came to. Every sum is in copper, since the coin may change on the way."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Self

from play.fields import Count, GameName, Positive
from play.party.coins import Coin
from play.party.ledger import Action, Entry
from play.party.standing import Standing
from play.party.story.details import CalledOut, ContestEnded, DieReplaced, Pleaded, Sentenced
from play.settlement import CAUGHT


@dataclass(frozen=True)
class Share:
    """What one player did in an evening."""

    player: Count
    name: str
    purse: int = 0
    won: int = 0
    played: bool = False
    left: bool = False
    caught: Count = 0
    """Sleights that went unseen are not counted, since everyone reads the recap."""


@dataclass(frozen=True)
class Stint:
    """So many rounds of one game."""

    game: GameName
    rounds: Positive


@dataclass(frozen=True)
class Recap:
    coin: Coin = Coin.GOLD
    shares: tuple[Share, ...] = ()
    stints: tuple[Stint, ...] = ()
    best: Entry | None = None
    """The row of the biggest win."""
    story: tuple[Entry, ...] = ()
    """The rows that are worth retelling."""


@dataclass(frozen=True)
class Debt:
    borrower: str
    lender: str
    owed: Positive


@dataclass(frozen=True)
class Closing:
    """What no row says of how an evening ended."""

    coin: Coin
    bank: int | None
    debts: tuple[Debt, ...]

    @classmethod
    def of(cls, now: Standing) -> Self:
        debts = (
            Debt(now.player(loan.borrower).name, now.player(loan.lender).name, loan.owed * now.coin.worth)
            for loan in now.loans
        )
        return cls(now.coin, now.bank, tuple(debts))


@dataclass(frozen=True)
class Evening:
    date: Annotated[str, lambda date: re.fullmatch(r"(\d{4}-\d\d-\d\d)?", date) is not None]
    """The date is written as 2026-12-25, and is empty for what the first release recorded."""
    after_round: Count = 0
    places: tuple[str, ...] = ()
    """The named taverns in which the house rolled."""
    closing: Closing | None = None
    """None until it has ended, and for one that ended under an earlier release."""
    carried: Recap | None = None
    """What its rows had come to when a new ledger let go of them."""


def recap_of(evening: Evening, oldest_first: Iterable[Entry]) -> Recap:
    """The rows are those of that evening."""
    start = evening.carried or Recap()
    coin, best, story = start.coin, start.best, list(start.story)
    shares, rounds = {share.player: share for share in start.shares}, dict[int, str]()
    for row in oldest_first:
        coin = row.coin
        if row.player is not None:
            shares[row.player] = _with_row(shares.get(row.player) or Share(row.player, row.name), row)
        if row.voided:
            continue
        if row.action is Action.SETTLE:
            rounds[row.round] = row.game
            best = row if _won(row) > (_won(best) if best else 0) else best
        if _worth_retelling(row):
            story.append(row)
    games = Counter({stint.game: stint.rounds for stint in start.stints}) + Counter(rounds.values())
    return Recap(
        coin, tuple(shares.values()), tuple(Stint(*each) for each in games.items()), best, tuple(story)
    )


def _won(row: Entry) -> int:
    return 0 if row.action is Action.CARRY else (row.net or 0) * row.coin.worth


def _with_row(share: Share, row: Entry) -> Share:
    """A voided row still has the purse as it then was."""
    share = replace(share, purse=row.purse * row.coin.worth)
    if row.voided:
        return share
    return replace(
        share,
        name=row.name,
        won=share.won + _won(row),
        played=share.played or row.action is Action.SETTLE or bool(_won(row)),
        left=row.action is Action.LEAVE or (share.left and row.action not in (Action.JOIN, Action.CHECK_IN)),
        caught=share.caught + any(line.source == CAUGHT for line in row.lines),
    )


def _worth_retelling(row: Entry) -> bool:
    match row.detail:
        case CalledOut(found=found):
            return found is not None
        case ContestEnded() | DieReplaced() | Sentenced() | Pleaded():
            return True
    return row.action is Action.FORFEIT
