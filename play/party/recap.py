"""What an evening came to, from its rows."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from play.party.ledger import Action, Entry
from play.settlement import CAUGHT


@dataclass
class Share:
    """What one player did in an evening."""

    purse: Entry
    """The player's last row of the evening."""
    won: int = 0
    """The player's winnings, in copper."""
    caught: int = 0
    """Sleights that went unseen are not counted, since everyone reads the recap."""


@dataclass
class Recap:
    shares: dict[int, Share] = field(default_factory=dict)
    """The share of each player who played, by id."""
    games: dict[str, set[int]] = field(default_factory=dict)
    """The numbers of the rounds of each."""
    best: Entry | None = None
    """The row of the biggest win."""


def recap_of(oldest_first: Iterable[Entry]) -> Recap:
    recap, best = Recap(), 0
    for row in oldest_first:
        if row.player is None:
            continue
        if row.player in recap.shares:
            recap.shares[row.player].purse = row
        if row.voided or row.action is not Action.SETTLE:
            continue
        share, won = recap.shares.setdefault(row.player, Share(row)), (row.net or 0) * row.coin.worth
        share.won += won
        share.caught += any(line.source == CAUGHT for line in row.lines)
        recap.games.setdefault(row.game, set()).add(row.round)
        if won > best:
            recap.best, best = row, won
    return recap
