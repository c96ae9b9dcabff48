"""Where a run stands: its night, its purse and its build, and what may be done next."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from play.chance import Chance
from play.fields import Count, GameName, Positive
from play.round import Round
from play.run import changes, dawn, first_night
from play.run.bet_size import BOLD_SHARE, FAIR_SHARE, BetSize, share_of
from play.run.build import Build, Held
from play.run.content.bosses import TOLLS, Toll, boss_of
from play.run.content.challenges import CHALLENGES, Challenge
from play.run.content.characters import FIRST_CHARACTER, Character, character_for
from play.run.content.drinks import DRINKS
from play.run.content.stakes import STAKES, Stakes
from play.run.dawn import Dawn, Earning
from play.run.definitions import Condition
from play.run.first_night import Lesson
from play.run.night import ROUNDS_AT_EACH, Night, Offer, Tonight
from play.run.powers import Moment, Rule
from play.run.resolution import Resolution, Response, resolve
from play.run.round_terms import round_terms
from play.run.schedule import NIGHTS, next_night
from play.run.shop import Shop
from play.run.situation import Situation
from play.sitting import Limits, Sitting
from play.terms import Terms
from rules.catalogue import GAMES
from rules.pouch import OwnDice

NIGHTS_IN_VIEW = 3
"""How many nights past the present one are drawn up in endless play."""


class Phase(StrEnum):
    PATRON = auto()
    TABLES = auto()
    PLAY = auto()
    PAID = auto()
    FENCE = auto()
    WON = auto()
    """The last debt is paid, and the player has yet to retire or go on."""
    OVER = auto()


@dataclass(frozen=True)
class BestThrow:
    game: GameName
    night: Positive
    bet: Positive
    net: Positive


@dataclass
class Deeds:
    """Counts over the whole run."""

    drinks: Count = 0
    charms_sold: Count = 0


@dataclass
class Position(Sitting):
    """All that is saved of a run, and all that follows from it. `Run` has the moves that change it."""

    seed: str
    chance: Chance
    """Tonight's dice's generator. All else is drawn by others, so that play cannot sway it."""
    tables_chance: Chance
    shop: Shop
    build: Build
    tonight: Tonight
    character_id: str = FIRST_CHARACTER
    stakes: Stakes = 0
    ranked: bool = True
    daily: bool = False
    nights: list[Night] = field(default_factory=list)
    night_number: Positive = 1
    phase: Phase = Phase.TABLES
    purse: Count = 0
    latest: Round | None = None
    last_bet: Positive = 5
    streak: Count = 0
    lost_last: bool = False
    """The last round that was not a push was lost, tonight or before."""
    pawned: bool = False
    guided: bool = False
    """Whether the first night and the first visit to the fence are lessons."""
    spare: Count = 0
    """All the gold that was left over at earlier dawns."""
    trail: list[Count] = field(default_factory=list)
    dawns: list[Dawn] = field(default_factory=list)
    best: BestThrow | None = None
    feats: list[str] = field(default_factory=list)
    """The feats that were first done in this run."""
    earlier_rules: bool = False
    """It was begun under an earlier release's rules, so its score goes in a table of its own."""
    challenge_id: str = ""
    number: Count = 0
    """Which of the player's runs it is."""
    answers: dict[str, str] = field(default_factory=dict)
    """What the player said in each patron's scene, by the ids of both."""
    deeds: Deeds = field(default_factory=Deeds)
    news: list[Response] = field(default_factory=list, init=False, compare=False)
    """What hooks have done, until a screen takes it to tell. It is not saved."""

    def __post_init__(self) -> None:
        if self.night_number > max(1, len(self.nights)):
            raise ValueError("it lacks a night")
        self._plan_ahead()
        seated = self.tonight.tables
        if any(table >= len(self.night.offers) for table in seated) or (
            self.phase is Phase.PLAY and not seated
        ):
            raise ValueError("it is at a table that the night lacks")
        if self.latest and self.latest.game != self.game:
            raise ValueError("its round is not of tonight's game")
        if not self.betting and (self.phase is not Phase.PLAY or not self.tonight.rounds_left):
            raise ValueError("a round is under way that the night has no place for")

    @property
    def character(self) -> Character:
        return character_for(self.character_id)

    @property
    def challenge(self) -> Challenge | None:
        return CHALLENGES.get(self.challenge_id)

    @property
    def night(self) -> Night:
        return self.nights[self.night_number - 1]

    @property
    def offer(self) -> Offer:
        return self.night.offers[self.tonight.tables[-1] if self.tonight.tables else 0]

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
    def debt(self) -> int:
        return self._debt_after(self.tonight.rounds_played)

    @property
    def debt_after_round(self) -> int:
        """The debt once the round in play, or else the next, has added its interest."""
        return self._debt_after(self.tonight.rounds_played + 1)

    @property
    def tolls(self) -> list[Toll]:
        """What Quill has taken so far tonight."""
        taken = (self.night.offers[table].toll for table in self.tonight.tables)
        return [TOLLS[toll] for toll in taken if toll in TOLLS]

    @property
    def conditions(self) -> list[Condition]:
        """All that holds over tonight, or over the night to come, apart from the build."""
        others = (self.challenge, boss_of(self.night))
        return [self.character, *STAKES[: self.stakes + 1], *filter(None, others), *self.tolls]

    @property
    def resolved(self) -> Resolution:
        """What the build does now, at the table in play if there is one."""
        return self.resolved_for(
            self.game if self.tonight.tables and self.phase is not Phase.TABLES else None
        )

    @property
    def sleights_held(self) -> int:
        return self.resolved.figures.sleights

    @property
    def dice(self) -> OwnDice:
        return self.resolved.dice

    @property
    def sealed_at_dusk(self) -> str | None:
        """The charm that the coming night's boss would take, as the row stands."""
        taken = (change for _, change in self.resolved.responses(Moment.DUSK))
        return next((change.charm for change in taken if isinstance(change, changes.Seal)), None)

    @property
    def drinks(self) -> list[str]:
        return [id_ for id_ in self.build.drinks if id_ in DRINKS]

    @property
    def began_guided(self) -> bool:
        """This stays true if the lesson is skipped."""
        return self.nights[0] == first_night.plain(self.nights[0])

    @property
    def in_lesson(self) -> bool:
        return self.guided and self.night_number == 1

    @property
    def lesson(self) -> Lesson | None:
        """What the round in play, or else the next, is there to teach."""
        played = self.tonight.rounds_played
        return Lesson(played) if self.in_lesson and played < len(Lesson) else None

    @property
    def limits(self) -> Limits:
        """A purse under the table's least bet may still go all in."""
        most = min(self.offer.limit or self.purse, self.purse)
        if self.lesson is not None:
            most = min(most, first_night.LESSON_BET)
        least = max(self.offer.least, share_of(self.purse, self.night.least_share))
        return Limits(max(1, min(least, most)), most)

    @property
    def fair_bet(self) -> int:
        """The least bet that earns anything back. The most that the table takes is always fair."""
        return min(share_of(self.purse, FAIR_SHARE), self.limits.most)

    @property
    def bold_bet(self) -> int:
        """The least bet that is bold. The table's limit may put it out of reach."""
        return max(1, share_of(self.purse, BOLD_SHARE))

    @property
    def must_move_on(self) -> bool:
        """On a tour, this table's rounds are played and another table waits."""
        tonight, more = self.tonight, len(self.tonight.tables) < len(self.night.offers)
        done_here = self.night.tour and more and tonight.rounds_here >= ROUNDS_AT_EACH
        return done_here and self.betting and tonight.rounds_left > 0 and self.purse > 0

    @property
    def may_move_on(self) -> bool:
        """On a tour, a player who has covered the debt need play only one round at each table."""
        covered = self.purse >= self.debt and self.betting and self.tonight.rounds_here > 0
        return self.must_move_on or (covered and self._tour_unfinished)

    @property
    def can_pay(self) -> bool:
        return self.purse >= self.debt and not self._tour_unfinished

    @property
    def can_bet(self) -> bool:
        open_ = self.phase is Phase.PLAY and self.tonight.rounds_left > 0 and not self.must_move_on
        return open_ and super().can_bet

    @property
    def can_pawn(self) -> bool:
        """Once in a run, a player who is short at dawn may give up a charm for one last round."""
        short = self.phase is Phase.PLAY and not self.tonight.rounds_left and 0 < self.purse < self.debt
        return short and bool(self.pawnable)

    @property
    def pawnable(self) -> list[Held]:
        if self.pawned or Rule.NO_PAWNING in self.resolved.rules:
            return []
        return [held for held in self.build.charms if held.id != self.tonight.sealed]

    @property
    def foreseen(self) -> int | None:
        """The house's next roll, for a character who sees it before betting."""
        if not (self.can_bet and Rule.FORESIGHT in self.resolved.rules):
            return None
        return replace(self.chance).roll(GAMES[self.game].house_dice[0])

    @property
    def nights_paid(self) -> int:
        return sum(dawn.paid for dawn in self.dawns)

    @property
    def won(self) -> bool:
        return self.nights_paid >= NIGHTS

    @property
    def score(self) -> int:
        """Every debt paid, and all the gold left over."""
        return sum(dawn.debt for dawn in self.dawns if dawn.paid) + self.spare + self.purse

    @property
    def earnings(self) -> tuple[Earning, ...]:
        """The favours for paying the debt now."""
        return tuple(dawn.earnings(self.resolved))

    def ruined_by(self, net: int) -> bool:
        """Whether the round in play would leave the player short at dawn, if it ended with this net."""
        left = self.purse + (self.round.stake if self.round else 0) + net
        return left == 0 or (self.tonight.rounds_left == 1 and left < self.debt_after_round)

    def size_of(self, bet: int) -> BetSize:
        if bet >= self.bold_bet:
            return BetSize.BOLD
        return BetSize.FAIR if bet >= self.fair_bet else BetSize.SMALL

    def resolved_for(self, game: str | None, bet: int = 0) -> Resolution:
        tonight = self.tonight
        now = Situation(
            self.build,
            tonight.rounds_played,
            tonight.rounds_left,
            self.streak,
            self.lost_last,
            bet >= self.bold_bet,
            tonight.sleights,
            tonight.risks,
            self.purse // self.debt,
        )
        if self.latest and self.latest.over:
            now = now._replace(facts=self.latest.facts, net=self.latest.net)
        return resolve(now, self.conditions, game, tonight.sealed, tonight.used)

    def terms(self, bet: int) -> Terms:
        terms = self.terms_at(self.offer, bet)
        return terms if self.lesson is None else first_night.taught_so_far(terms, self.lesson)

    def terms_at(self, offer: Offer, bet: int) -> Terms:
        resolved = self.resolved_for(offer.game, bet)
        return round_terms(offer, resolved, self.tonight, self.size_of(bet), self.seed, self.night_number)

    @property
    def _tour_unfinished(self) -> bool:
        tonight = self.tonight
        played = len(tonight.tables) - (not tonight.rounds_here)
        return self.night.tour and tonight.rounds_left > 0 and played < len(self.night.offers)

    def _plan_ahead(self) -> None:
        in_view = self.night_number + NIGHTS_IN_VIEW if self.night_number > NIGHTS else NIGHTS
        while len(self.nights) < in_view:
            self.nights.append(next_night(self.nights, self.stakes, self.tables_chance))

    def _debt_after(self, rounds: int) -> int:
        return self.night.debt + self.night.debt * self.night.interest * rounds // 100
