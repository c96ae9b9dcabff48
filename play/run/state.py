"""The arcade run: nights at the tables, a debt at each dawn, and the fence in between."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Annotated, Self

from play.chance import Chance
from play.fields import Count, GameName, Positive
from play.free import STARTING_GOLD
from play.payouts import Cut
from play.record import streak_after
from play.round import Round, Step
from play.run.charms import CHARMS, Moment, charm_for
from play.run.night import Night, Offer
from play.run.schedule import NIGHTS, STAKES, next_night, stock_before
from play.sitting import Limits, Sitting
from play.terms import Terms
from rules.effects import RuleEffect
from rules.machine import Refused
from rules.rescues import DieTurned, Rescue

NIGHTS_IN_VIEW = 3
"""How many nights past the present one are drawn up in endless play."""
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
    """For the dice. The tables and the shop have generators of their own, so play cannot sway them."""
    tables_chance: Chance
    shop_chance: Chance
    nights: list[Night]
    stakes: Stakes = 0
    ranked: bool = True
    daily: bool = False
    phase: Phase = Phase.TABLES
    night_number: Positive = 1
    table: Annotated[int, lambda index: index in (0, 1)] = 0
    purse: Count = STARTING_GOLD
    rounds_played: Count = 0
    latest: Round | None = None
    last_bet: Positive = 5
    streak: Count = 0
    lost_last: bool = False
    """The last round that was not a push was lost, tonight or before."""
    stock: dict[str, Count] = field(default_factory=dict)
    """What the fence has for sale, and its price."""
    charms: dict[str, Count] = field(default_factory=dict)
    """Each charm held, and what was paid for it."""
    used: dict[str, Count] = field(default_factory=dict)
    trail: list[Count] = field(default_factory=lambda: [STARTING_GOLD])
    dawns: list[Dawn] = field(default_factory=list)
    best: BestThrow | None = None

    def __post_init__(self) -> None:
        if not self.trail or len(self.nights) < max(NIGHTS, self.night_number):
            raise ValueError("it lacks a night, or its trail is empty")
        if self.latest and self.latest.game != self.game:
            raise ValueError("its round is not of tonight's game")
        if not self.betting and self.phase is not Phase.PLAY:
            raise ValueError("a round is under way, away from the table")

    @classmethod
    def begin(cls, seed: str, stakes: int = 0, ranked: bool = True, daily: bool = False) -> Self:
        dice, tables, shop = (Chance.named(f"{seed}/{use}") for use in ("dice", "tables", "shop"))
        nights: list[Night] = []
        while len(nights) < NIGHTS:
            nights.append(next_night(nights, stakes, tables))
        return cls(seed, dice, tables, shop, nights, stakes, ranked, daily)

    @property
    def night(self) -> Night:
        return self.nights[self.night_number - 1]

    @property
    def offer(self) -> Offer:
        return self.night.offers[self.table]

    @property
    def game(self) -> str:
        return self.offer.game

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
        uses = 0 if self.night.rescues_barred else charm_for(charm).uses or 0
        return max(0, uses - self.used.get(charm, 0))

    def terms(self, bet: int) -> Terms:
        return self.terms_at(self.offer, bet)

    def terms_at(self, offer: Offer, bet: int) -> Terms:
        """A table's own terms, and then the charms' effects in the catalogue's order."""
        bold = bet >= self.purse // 2 or bet == offer.limit
        moment = Moment(self.rounds_played, self.rounds_left, self.streak, self.lost_last, bold)
        held = [charm for charm in CHARMS.values() if charm.id in self.charms and offer.game in charm.games]
        effects = (charm.effect_at(moment, self.uses_left(charm.id)) for charm in held)
        return offer.terms.adding(*(e for e in effects if not isinstance(e, Rescue) or e.uses))

    def standing_terms(self, offer: Offer) -> Terms:
        """Those that hold for every round at a table: its rules and cuts, and no rescue or bonus."""
        terms = self.terms_at(offer, 1)
        return Terms(terms.rules, tuple(e for e in terms.effects if isinstance(e, RuleEffect | Cut)))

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
        while len(self.nights) < self.night_number + (NIGHTS_IN_VIEW if self.won else 0):
            self.nights.append(next_night(self.nights, self.stakes, self.tables_chance))
        self.stock = stock_before(self.night, self.shop_chance)

    def retire(self) -> None:
        self._expect(Phase.WON)
        self.phase = Phase.OVER

    def why_not_buy(self, charm: str) -> str | None:
        if charm not in self.stock or charm not in CHARMS:
            return "Not for sale"
        if charm in self.charms:
            return "Owned"
        if len(self.charms) >= SLOTS:
            return "No free slot"
        return "Too dear" if self.stock[charm] >= self.purse else None

    def buy(self, charm: str) -> None:
        self._expect(Phase.FENCE)
        if reason := self.why_not_buy(charm):
            raise Refused(reason)
        self.charms[charm] = self.stock[charm]
        self.purse -= self.charms[charm]

    def resale(self, charm: str) -> int:
        return self.charms[charm] // 2

    def sell(self, charm: str) -> None:
        self._expect(Phase.FENCE)
        self.purse += self.resale(charm)
        del self.charms[charm]

    def leave_fence(self) -> None:
        self._expect(Phase.FENCE)
        self.phase, self.stock = Phase.TABLES, {}
        self.last_bet = max(1, self.purse // 5)  # last night's bet might now be the whole purse

    def _expect(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise Refused("that cannot be done at this point of the run")

    def _book(self, step: Step, change: int) -> None:
        round_ = self.latest = step.round
        self.purse += change
        self.last_bet = round_.bet
        for event in step.events:
            if isinstance(event, DieTurned):
                self.used[event.source] = self.used.get(event.source, 0) + 1
        if round_.over:
            self.rounds_played += 1
            self.streak = streak_after(self.streak, round_.net)
            self.lost_last = round_.net < 0 if round_.net else self.lost_last
            self.trail.append(self.purse)
            if round_.net > (self.best.net if self.best else 0):
                self.best = BestThrow(round_.game, self.night_number, round_.bet, round_.net)
