"""The arcade run: nights at the tables, a debt at each dawn, and the fence in between."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Self

from play.chance import Chance
from play.fields import Count, GameName, Positive
from play.record import streak_after
from play.round import Round, Step
from play.run import first_night
from play.run.build import Build, Held
from play.run.characters import FIRST_CHARACTER, Character, character_for
from play.run.charm import BOLD_SHARE, Situation
from play.run.dawn import Dawn, Earning, earnings
from play.run.dice import SCORERS, shaved
from play.run.first_night import Lesson
from play.run.lighting import LIGHT, felt_for
from play.run.night import ROUNDS_AT_EACH, Night, Offer, Tonight
from play.run.schedule import NIGHTS, next_night
from play.run.shop import Shop
from play.run.stakes import STAKES, Stakes
from play.sitting import Limits, Sitting
from play.terms import Terms
from rules.catalogue import GAMES
from rules.dice import Die
from rules.machine import DieTurned, Events, Refused
from rules.pouch import OwnDice, Pouch, WithPouch
from rules.sleights import Caught, HouseRerolled, SleightEarned, Touched
from rules.touches import MOST_SLEIGHTS, RISK, SUPPLY, Sleights
from rules.wrapper import layer

NIGHTS_IN_VIEW = 3
"""How many nights past the present one are drawn up in endless play."""
FINE = 2
"""The favours that being caught costs, besides the round and one more of the night's."""
SHARPS_TIP_COST, RED_FLICK_COST = 1, 2
FAIR_SHARE = 20
"""Only a bet of this percentage of the purse brings a sleight back, wakes the dice or grows a charm."""


class Phase(StrEnum):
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
class Run(Sitting):
    seed: str
    chance: Chance
    """The dice's generator. The tables and the shop have their own, so that play cannot sway them."""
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

    @classmethod
    def begin(
        cls, seed: str, stakes: int = 0, character: str = FIRST_CHARACTER, locked: tuple[str, ...] = ()
    ) -> Self:
        dice, tables, wares = (Chance.named(f"{seed}/{use}") for use in ("dice", "tables", "shop"))
        who = character_for(character)
        shop = Shop(wares, list(locked), STAKES[stakes].charm_markup, who.work_discount)
        run = cls(seed, dice, tables, shop, Build(dice=who.dice), Tonight(0, 0, None), who.id, stakes)
        run._dusk()
        return run

    @property
    def character(self) -> Character:
        return character_for(self.character_id)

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
    def sleights_held(self) -> int:
        """The most sleights that the player can hold tonight."""
        more = sum(held.charm.dusk.sleights for held in self.working_charms)
        return max(0, min(self.character.sleights - self.night.fewer_sleights + more, MOST_SLEIGHTS))

    @property
    def dice(self) -> OwnDice:
        """The dice as they are thrown tonight, after what a boss has done to them."""
        return shaved(self.build.dice) if self.night.shaves_a_die else self.build.dice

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
        least = max(self.offer.least, -(-self.purse * self.night.least_share // 100))
        return Limits(max(1, min(least, most)), most)

    @property
    def fair_bet(self) -> int:
        """The least bet that earns anything back. The most that the table takes is always fair."""
        return min(-(-self.purse * FAIR_SHARE // 100), self.limits.most)

    @property
    def must_move_on(self) -> bool:
        """On a tour, this table's rounds are played and another table waits."""
        tonight, more = self.tonight, len(self.tonight.tables) < len(self.night.offers)
        done_here = self.night.tour and more and tonight.rounds_here >= ROUNDS_AT_EACH
        return done_here and self.betting and tonight.rounds_left > 0 and self.purse > 0

    @property
    def can_bet(self) -> bool:
        open_ = self.phase is Phase.PLAY and self.tonight.rounds_left > 0 and not self.must_move_on
        return open_ and super().can_bet

    @property
    def can_pawn(self) -> bool:
        """Once in a run, a player who is short at dawn may give up a charm for one last round."""
        short = self.phase is Phase.PLAY and not self.tonight.rounds_left and 0 < self.purse < self.debt
        return short and bool(self.build.charms) and not self.pawned

    @property
    def foreseen(self) -> int | None:
        """The house's next roll, for a character who sees it before betting."""
        if not (self.character.foresight and self.can_bet):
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
        return tuple(earnings(self.debt, self.purse - self.debt, self.tonight, self.build))

    @property
    def working_charms(self) -> list[Held]:
        return [held for held in self.build.charms if held.id != self.tonight.sealed]

    def is_idle(self, held: Held) -> bool:
        """Whether the charm has nothing to do at the table in play."""
        return self.phase is Phase.PLAY and self.game not in held.charm.games

    def uses_left(self, held: Held) -> int | None:
        uses = held.charm.uses
        return uses and max(0, uses - self.tonight.used.get(held.id, 0))

    def situation(self, bet: int) -> Situation:
        tonight, bold = self.tonight, bet * 100 >= self.purse * BOLD_SHARE
        return Situation(
            tonight.rounds_played,
            tonight.rounds_left,
            self.streak,
            self.lost_last,
            bold,
            tonight.sleights,
            self.build.worked,
        )

    def terms(self, bet: int) -> Terms:
        terms = self.terms_at(self.offer, bet)
        return terms if self.lesson is None else first_night.taught_so_far(terms, self.lesson)

    def terms_at(self, offer: Offer, bet: int) -> Terms:
        """The table's own terms, the felt, the dice, the sleights, and then the charms from left to right."""
        tonight, situation = self.tonight, self.situation(bet)
        sleights = Sleights(
            min(tonight.sleights, MOST_SLEIGHTS),
            tonight.eye,
            self.character.eye_step,
            may_tip=not self.night.tips_barred,
            tip_cost=SHARPS_TIP_COST,
            red_cost=RED_FLICK_COST,
            most=self.sleights_held if bet >= self.fair_bet else 0,
        )
        charms = (
            held.charm.effect_at(situation._replace(grown=held.grown), tonight.used.get(held.id, 0))
            for held in self.working_charms
            if offer.game in held.charm.games
        )
        felt = felt_for(self.seed, self.night_number, tonight.rounds_played)
        pouch = Pouch(self.dice, tonight.resting)
        return offer.terms.adding(felt, pouch, sleights, *SCORERS, LIGHT, *filter(None, charms))

    def guide(self) -> None:
        """Make a new run's first night a lesson, and sit down to it."""
        self._expect(Phase.TABLES)
        self.guided, self.nights[0] = True, first_night.plain(self.night)
        self.tonight.rounds_left = self.night.rounds
        self.sit(0)

    def adopt(self, round_: Round) -> None:
        """Take up a round whose stake is already on the table, and pay it if it turns out to be over."""
        self.latest = round_
        if round_.over:
            self.purse += round_.pot
            self._book_end(round_)

    def sit(self, table: int) -> None:
        self._expect(Phase.TABLES)
        if table in self.tonight.tables:
            raise Refused("that table has been played")
        self.tonight.tables.append(table)
        self.phase, self.tonight.rounds_here = Phase.PLAY, 0

    def move_on(self) -> None:
        if not self.must_move_on:
            raise Refused("there is no other table to go to")
        self.phase, self.latest = Phase.TABLES, None

    def pawn(self, charm: str) -> None:
        if not self.can_pawn:
            raise Refused("nothing can be pawned now")
        del self.build.charms[self.build.place_of(charm)]
        self.pawned, self.tonight.rounds_left, self.tonight.rounds_here = True, 1, 0

    def face_dawn(self) -> None:
        """End the night, early or not, and pay the debt or fall."""
        self._expect(Phase.PLAY)
        if not self.betting:
            raise Refused("the round has to finish first")
        debt, at = self.debt, max(0, len(self.trail) - 1)
        if self.purse < debt:
            self.dawns.append(Dawn(at, debt, paid=False))
            self.phase = Phase.OVER
            return
        earned = self.earnings
        self.purse -= debt
        self.dawns.append(Dawn(at, debt, True, earned))
        self.build.gain(sum(earning.favours for earning in earned))
        for held in self.working_charms:
            held.grown += held.charm.grows_at_dawn
        self.phase = Phase.WON if self.night_number == NIGHTS else Phase.PAID

    def visit_fence(self) -> None:
        self._expect(Phase.PAID, Phase.WON)
        self.spare, self.purse = self.spare + self.purse, 0
        self.phase, self.latest, self.tonight = Phase.FENCE, None, Tonight(0, 0, None)
        self.night_number += 1
        self._plan_ahead()
        self.shop.open(self.build)
        if self.guided and self.night_number == 2:
            self.shop.wares = first_night.within_means(self.shop.wares, self.build.favours)

    def leave_fence(self) -> None:
        self._expect(Phase.FENCE)
        self.phase, self.shop.wares = Phase.TABLES, []
        self._dusk()

    def retire(self) -> None:
        self._expect(Phase.WON)
        self.phase = Phase.OVER

    def _plan_ahead(self) -> None:
        in_view = self.night_number + NIGHTS_IN_VIEW if self.night_number > NIGHTS else NIGHTS
        while len(self.nights) < in_view:
            self.nights.append(next_night(self.nights, STAKES[self.stakes], self.tables_chance))

    def _dusk(self) -> None:
        """Quill stakes the player afresh. Only a run from format 1 can have gold of its own by now."""
        night, who, held = self.night, self.character, self.build.charms
        sealed = held[0].id if night.seals_a_charm and held else None
        more = [each.charm.dusk for each in held if each.id != sealed]
        self.tonight = Tonight(
            rounds_left=max(1, night.rounds + who.rounds + sum(dusk.rounds for dusk in more)),
            sleights=0,
            eye=None if who.eye is None else who.eye + sum(dusk.eye for dusk in more),
            sealed=sealed,
        )
        self.tonight.sleights = self.sleights_held
        self.purse = max(self.purse, night.stake) + sum(dusk.gold for dusk in more)
        self.last_bet = max(1, self.purse // 2)
        self.trail.append(self.purse)

    def _debt_after(self, rounds: int) -> int:
        return self.night.debt + self.night.debt * self.night.interest * rounds // 100

    def _draw(self, round_: Round, die: Die) -> int:
        scripted = None if self.lesson is None else first_night.scripted_side(round_, self.lesson)
        return scripted or super()._draw(round_, die)

    def _expect(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise Refused("that cannot be done at this point of the run")

    def _book(self, step: Step, change: int) -> None:
        round_ = self.latest = step.round
        if not round_.moves:
            self.last_bet, self.tonight.fair = round_.bet, round_.bet >= self.fair_bet
        self.purse += change
        self._book_sleights(step.events)
        if round_.over:
            self._book_end(round_)

    def _book_sleights(self, events: Events) -> None:
        tonight = self.tonight
        for event in events:
            match event:
                case Touched(option):
                    tonight.sleights = max(0, tonight.sleights - option.cost)
                    tonight.use(*option.helpers, *[SUPPLY] * bool(option.cost))
                    if option.touch.source == RISK and tonight.eye is not None:
                        tonight.eye += self.character.eye_step
                case DieTurned(source) if source == RISK:
                    tonight.use(source)
                case HouseRerolled(source):
                    tonight.use(source)
                case SleightEarned():
                    tonight.sleights += 1
                case Caught():
                    tonight.rounds_left -= 1
                    tonight.caught += 1
                    self.build.gain(-FINE)

    def _book_end(self, round_: Round) -> None:
        tonight, net = self.tonight, round_.net
        tonight.rounds_left = max(0, tonight.rounds_left - 1)
        tonight.rounds_played += 1
        tonight.rounds_here += 1
        self.streak = streak_after(self.streak, net)
        self.lost_last = net < 0 if net else self.lost_last
        self.last_bet = max(1, round_.bet * self.purse // max(1, self.purse - net))  # the same share
        self.trail.append(self.purse)
        if tonight.fair:
            self._recover(round_)
        if net > (self.best.net if self.best else 0):
            self.best = BestThrow(round_.game, self.night_number, round_.bet, net)

    def _recover(self, round_: Round) -> None:
        """What a fair bet earns: a sleight back, the dice that rested, and growth."""
        tonight = self.tonight
        tonight.sleights += tonight.sleights < self.sleights_held
        if pouch := layer(round_.state, WithPouch):
            tonight.resting = pouch.resting_next
        for held in self.working_charms:
            held.grown += held.charm.grows(round_) if held.charm.grows else 0
