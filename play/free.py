"""Free play: one purse that goes from table to table, with loans for the broke."""

from dataclasses import dataclass, field

from play.chance import Chance
from play.fields import Count, GameName, Positive
from play.record import Record
from play.round import Round, Step
from play.sitting import Sitting
from play.terms import Terms
from rules.house import PUBLISHED, HouseRules
from rules.machine import Refused

STARTING_GOLD = 30
LOAN = 30
USUAL_BET = 5
TRAIL = 120
"""How many rounds the chart remembers."""


@dataclass
class Purse:
    gold: Count = STARTING_GOLD
    peak: Count = STARTING_GOLD
    hoard: Count = 0
    """All the gold that the house has won from this purse."""
    net: int = 0
    biggest_win: Count = 0
    loans: Count = 0
    owed: Count = 0
    last_bet: Positive = USUAL_BET
    trail: list[Count] = field(default_factory=lambda: [STARTING_GOLD])
    """The player's gold after each round, loan and repayment, stakes on the tables included."""
    loan_points: list[Count] = field(default_factory=list)
    """The points of the trail that a loan or a repayment led to."""
    table: GameName | None = None
    """Where the player last sat."""
    rounds: dict[GameName, Round] = field(default_factory=dict)
    """Each table's latest round, finished or not."""
    chance: Chance = field(default_factory=Chance)

    def __post_init__(self) -> None:
        if not self.trail or any(game != round_.game for game, round_ in self.rounds.items()):
            raise ValueError("its trail is empty, or a round lies on the wrong table")

    @property
    def broke(self) -> bool:
        return self.gold == 0

    @property
    def on_tables(self) -> int:
        return sum(round_.stake for round_ in self.rounds.values())

    @property
    def unfinished(self) -> list[str]:
        """The tables where a stake still lies."""
        return [game for game, round_ in self.rounds.items() if not round_.over]

    @property
    def can_repay(self) -> bool:
        """Repaying never takes the last coin."""
        return self.owed > 0 and self.gold > LOAN

    def borrow(self) -> None:
        if not self.broke:
            raise Refused("only a broke player may borrow")
        self.loans += 1
        self.owed += LOAN
        self.gold += LOAN
        self.last_bet = USUAL_BET
        self.rounds = {game: self.rounds[game] for game in self.unfinished}
        self.mark(loan=True)

    def repay(self) -> None:
        if not self.can_repay:
            raise Refused("there is no loan that the purse can repay")
        self.owed = max(0, self.owed - LOAN)
        self.gold -= LOAN
        self.mark(loan=True)

    def mark(self, loan: bool = False) -> None:
        self.trail.append(self.gold + self.on_tables)
        self.peak = max(self.peak, self.trail[-1])
        if loan:
            self.loan_points.append(len(self.trail) - 1)
        if (excess := len(self.trail) - 1 - TRAIL) > 0:
            del self.trail[:excess]
            self.loan_points = [point - excess for point in self.loan_points if point > excess]

    def afresh(self, record: Record | None) -> "Purse":
        """A new purse in this one's place. Stakes left on the tables go into the record as lost."""
        if record:
            record.earlier_peak = max(record.earlier_peak, self.peak)
            for game in self.unfinished:
                record.settle(game, -self.rounds[game].stake)
        return Purse(chance=self.chance)


class FreePlay(Sitting):
    """A purse at one table. A practice purse has no record."""

    def __init__(
        self, purse: Purse, game: str, rules: HouseRules = PUBLISHED, record: Record | None = None
    ) -> None:
        self.purse = purse
        self.chance = purse.chance
        self.record = record
        self.rules = rules
        self._game = purse.table = game

    @property
    def game(self) -> str:
        return self._game

    @property
    def round(self) -> Round | None:
        return self.purse.rounds.get(self.game)

    @property
    def gold(self) -> int:
        return self.purse.gold

    def terms(self, bet: int) -> Terms:
        return Terms(self.rules)

    def _book(self, step: Step, change: int) -> None:
        purse, round_ = self.purse, step.round
        purse.rounds[self.game] = round_
        purse.gold += change
        purse.last_bet = round_.bet
        if self.record:
            self.record.see(step.events)
        if round_.over:
            purse.net += round_.net
            purse.hoard += max(0, -round_.net)
            purse.biggest_win = max(purse.biggest_win, round_.net)
            purse.mark()
            if self.record:
                self.record.settle(round_.game, round_.net)
