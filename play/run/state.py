"""The arcade run: nights at the tables, a debt at each dawn, and the fence in between."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Annotated, Self

from play.chance import Chance
from play.fields import Count, GameName, Positive
from play.free import STARTING_GOLD
from play.record import streak_after
from play.round import Round, Step, Terms
from play.run.charms import CHARMS, CharmName, Moment, charmed
from play.run.nights import NIGHTS, STAKES, Night, Offer, night
from play.sitting import Limits, Sitting
from rules.bends import DieBent
from rules.machine import Refused

SLOTS = 4
Stakes = Annotated[int, lambda level: 0 <= level < len(STAKES)]


class Phase(StrEnum):
    TABLES = auto()
    PLAY = auto()
    PAID = auto()
    FENCE = auto()
    WON = auto()
    """The last debt is paid, and the player has yet to retire or go on."""
    OVER = auto()


@dataclass(frozen=True)
class Dawn:
    """A debt on the run's chart: it fell due at this point of the trail."""

    at: Count
    debt: Positive
    paid: bool


@dataclass(frozen=True)
class BestThrow:
    game: GameName
    night: Positive
    bet: Positive
    net: Positive


@dataclass
class Run(Sitting):
    seed: str
    chance: Chance
    stakes: Stakes = 0
    ranked: bool = True
    daily: bool = False
    phase: Phase = Phase.TABLES
    night_number: Annotated[int, lambda number: 1 <= number <= 1000] = 1
    table: Annotated[int, lambda index: index in (0, 1)] = 0
    purse: Count = STARTING_GOLD
    rounds_played: Count = 0
    latest: Round | None = None
    last_bet: Positive = 5
    streak: Count = 0
    charms: dict[CharmName, Count] = field(default_factory=dict)
    """Each charm held, and what was paid for it."""
    used: dict[CharmName, Count] = field(default_factory=dict)
    trail: list[Count] = field(default_factory=lambda: [STARTING_GOLD])
    dawns: list[Dawn] = field(default_factory=list)
    best: BestThrow | None = None

    def __post_init__(self) -> None:
        if not self.trail or (self.latest and self.latest.game != self.game):
            raise ValueError("its trail is empty, or its round is not of tonight's game")

    @classmethod
    def begin(cls, seed: str, stakes: int = 0, ranked: bool = True, daily: bool = False) -> Self:
        return cls(seed, Chance.named(f"{seed}/dice"), stakes, ranked, daily)

    @property
    def night(self) -> Night:
        return self.night_at(self.night_number)

    def night_at(self, number: int) -> Night:
        return night(self.seed, self.stakes, number)

    @property
    def offer(self) -> Offer:
        return self.night.offers[self.table]

    @property
    def game(self) -> str:
        return self.offer.twist.game

    @property
    def round(self) -> Round | None:
        return self.latest

    @property
    def gold(self) -> int:
        return self.purse

    @property
    def limits(self) -> Limits:
        """A purse under the table's least bet may still go all in."""
        return Limits(max(1, min(self.offer.least, self.purse)), min(self.offer.limit, self.purse))

    @property
    def rounds_left(self) -> int:
        return self.night.rounds - self.rounds_played

    @property
    def can_bet(self) -> bool:
        return self.phase is Phase.PLAY and self.rounds_left > 0 and super().can_bet

    @property
    def nights_paid(self) -> int:
        return sum(dawn.paid for dawn in self.dawns)

    @property
    def won(self) -> bool:
        return self.nights_paid >= NIGHTS

    @property
    def score(self) -> int:
        """Every debt paid, and the gold left over."""
        return sum(dawn.debt for dawn in self.dawns if dawn.paid) + self.purse

    def uses_left(self, charm: str) -> int:
        boss = self.night.boss
        return 0 if boss and boss.seals_dice else max(0, CHARMS[charm].uses - self.used.get(charm, 0))

    def terms(self, bet: int) -> Terms:
        lost_last = self.latest is not None and self.latest.net < 0
        bold = 2 * bet >= self.purse or bet == self.offer.limit
        moment = Moment(self.rounds_played, self.rounds_left, self.streak, lost_last, bold)
        uses = {charm: self.uses_left(charm) for charm in self.charms}
        return charmed(self.offer.rules, self.game, uses, moment)

    def sit(self, table: int) -> None:
        self._expect(Phase.TABLES)
        self.table, self.phase = table, Phase.PLAY

    def face_dawn(self) -> None:
        """End the night, early or not, and pay the debt or fall."""
        self._expect(Phase.PLAY)
        if not self.betting:
            raise Refused("the round has to finish first")
        debt = self.night.debt
        paid = self.purse >= debt
        self.dawns.append(Dawn(len(self.trail) - 1, debt, paid))
        if not paid:
            self.phase = Phase.OVER
            return
        self.purse -= debt
        self.trail.append(self.purse)
        self.phase = Phase.WON if self.night_number == NIGHTS else Phase.PAID

    def visit_fence(self) -> None:
        self._expect(Phase.PAID, Phase.WON)
        self.phase = Phase.FENCE
        self.night_number += 1
        self.rounds_played, self.latest, self.used = 0, None, {}

    def retire(self) -> None:
        self._expect(Phase.WON)
        self.phase = Phase.OVER

    def why_not_buy(self, charm: str) -> str | None:
        if charm not in self.night.stock:
            return "Not for sale"
        if charm in self.charms:
            return "Owned"
        if len(self.charms) >= SLOTS:
            return "No free slot"
        return "Too dear" if self.night.price(charm) >= self.purse else None

    def buy(self, charm: str) -> None:
        self._expect(Phase.FENCE)
        if reason := self.why_not_buy(charm):
            raise Refused(reason)
        self.charms[charm] = self.night.price(charm)
        self.purse -= self.charms[charm]

    def resale(self, charm: str) -> int:
        return self.charms[charm] // 2

    def sell(self, charm: str) -> None:
        self._expect(Phase.FENCE)
        self.purse += self.resale(charm)
        del self.charms[charm]

    def leave_fence(self) -> None:
        self._expect(Phase.FENCE)
        self.phase = Phase.TABLES
        self.last_bet = max(1, self.purse // 5)  # last night's bet might now be the whole purse

    def _expect(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise Refused("that cannot be done at this point of the run")

    def _book(self, step: Step, change: int) -> None:
        round_ = self.latest = step.round
        self.purse += change
        self.last_bet = round_.bet
        for event in step.events:
            if isinstance(event, DieBent):
                self.used[event.source] = self.used.get(event.source, 0) + 1
        if round_.over:
            self.rounds_played += 1
            self.streak = streak_after(self.streak, round_.net)
            self.trail.append(self.purse)
            if round_.net > (self.best.net if self.best else 0):
                self.best = BestThrow(round_.game, self.night_number, round_.bet, round_.net)
