"""The arcade run's moves: from dusk to a table, through its rounds to dawn, and on to the next dusk."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from play.chance import Chance
from play.record import streak_after
from play.round import Round, Step
from play.run import changes, dawn, first_night
from play.run.bet_size import BetSize
from play.run.build import Build, Held
from play.run.changes import Change
from play.run.content.challenges import Challenge
from play.run.content.characters import FIRST_CHARACTER, character_for
from play.run.dawn import Dawn
from play.run.night import ROUNDS_AT_EACH, Tonight
from play.run.position import BestThrow, Phase, Position
from play.run.powers import Moment, Rule
from play.run.resolution import Resolution, Response
from play.run.schedule import NIGHTS
from play.run.shop import Shop
from rules.dice import Die
from rules.machine import Refused
from rules.pouch import WithPouch
from rules.sleights import Caught
from rules.touches import Sleights
from rules.wrapper import layer

FINE = 2
"""The favours that being caught costs, besides the round and one more of the night's."""


@dataclass
class Run(Position):
    @classmethod
    def begin(
        cls,
        seed: str,
        stakes: int = 0,
        character: str = FIRST_CHARACTER,
        locked: Iterable[str] = (),
        challenge: Challenge | None = None,
    ) -> Self:
        """The run begins with the choice of a gift, unless a challenge has given it a build."""
        dice, tables = (Chance.named(f"{seed}/{use}") for use in ("dice", "tables"))
        who, shop = character_for(character), Shop(list(locked))
        build = (
            Build(list(map(Held, challenge.charms)), challenge.dice) if challenge else Build(dice=who.dice)
        )
        run = cls(seed, dice, tables, shop, build, Tonight(0, 0, None), who.id, stakes, phase=Phase.PATRON)
        if challenge:
            run.challenge_id = challenge.id
            run.leave_patron()
        return run

    def apply(self, deal: Iterable[Change]) -> None:
        for change in deal:
            self._apply(change)

    def respond(self, responses: Iterable[Response]) -> None:
        """Make the changes that hooks have asked for. A charm that has gone or been sealed does no more."""
        silenced = set[str]()
        for response in responses:
            by, change = response
            if silenced & {by.source, by.original} or not self._apply(change):
                continue
            self.news.append(response)
            if isinstance(change, changes.Destroy | changes.Seal):
                silenced.add(change.charm)

    def expect(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise Refused("that cannot be done at this point of the run")

    def guide(self) -> None:
        """Make a new run's first night a lesson, and sit down to it. Its gift comes after that night."""
        self.guided, self.nights[0] = True, first_night.plain(self.night)
        self.leave_patron()
        self.sit(0)

    def adopt(self, round_: Round) -> None:
        """Take up a round whose stake is already on the table, and pay it if it turns out to be over."""
        self.latest = round_
        if round_.over:
            self.purse += round_.pot
            self._book_end(round_)

    def sit(self, table: int) -> None:
        self.expect(Phase.TABLES)
        if table in self.tonight.tables:
            raise Refused("that table has been played")
        self.tonight.tables.append(table)
        self.phase, self.tonight.rounds_here = Phase.PLAY, 0
        if self.offer.toll:
            taken = self.resolved.responses(Moment.SITTING_DOWN)
            self.respond(each for each in taken if each.by.source == self.offer.toll)
            self.tonight.sleights = min(self.tonight.sleights, self.sleights_held)
        if len(self.tonight.tables) == len(self.night.offers):
            self._set_debt(max(self.night.debt, self.night.raises * self.purse))

    def move_on(self) -> None:
        """A table's unplayed rounds are given up with it."""
        if not self.may_move_on:
            raise Refused("there is no other table to go to")
        tonight = self.tonight
        unplayed = max(0, ROUNDS_AT_EACH - tonight.rounds_here)
        tonight.rounds_left = max(1, tonight.rounds_left - unplayed)
        self.phase, self.latest = Phase.TABLES, None

    def pawn(self, charm: str) -> None:
        if not self.can_pawn or charm not in (held.id for held in self.pawnable):
            raise Refused("that cannot be pawned now")
        self.apply([changes.Destroy(charm)])
        self.pawned, self.tonight.rounds_left, self.tonight.rounds_here = True, 1, 0

    def face_dawn(self) -> None:
        """End the night, early or not, and pay the debt or fall."""
        self.expect(Phase.PLAY)
        if not self.betting:
            raise Refused("the round has to finish first")
        debt, at = self.debt, max(0, len(self.trail) - 1)
        if self.purse < debt:
            self.dawns.append(Dawn(at, debt, paid=False))
            self.phase = Phase.OVER
            return
        if not self.can_pay:
            raise Refused("Quill is not paid until every table has been played")
        resolved = self.resolved
        self.dawns.append(Dawn(at, debt, True, self.earnings))
        self.apply(changes.Favours(earning.favours) for earning in dawn.for_daring(resolved))
        self.respond(resolved.responses(Moment.DAWN))
        self.purse -= debt
        self.phase = Phase.WON if self.night_number == NIGHTS else Phase.PAID

    def leave_dawn(self) -> None:
        self.expect(Phase.PAID, Phase.WON)
        self.spare, self.purse, self.build.pacts = self.spare + self.purse, 0, []
        self.phase, self.latest, self.tonight = Phase.PATRON, None, Tonight(0, 0, None)
        self.night_number += 1
        self._plan_ahead()

    def leave_patron(self) -> None:
        """The fence is next, except before the first night."""
        self.expect(Phase.PATRON)
        if self.night_number == 1:
            self._dusk()
            return
        self.phase, self.shop.rerolls = Phase.FENCE, 0
        self.shop.restock(self.seed, self.night_number, self.resolved)
        if self.guided and self.night_number == 2:
            self.shop.wares = first_night.within_means(self.shop.wares, self.build.favours)

    def leave_fence(self) -> None:
        self.expect(Phase.FENCE)
        self.shop.wares = []
        self._dusk()

    def retire(self) -> None:
        self.expect(Phase.WON)
        self.phase = Phase.OVER

    def _apply(self, change: Change) -> bool:
        tonight = self.tonight
        match change:
            case changes.Seal(charm):
                tonight.sealed = charm
            case changes.Wake(place):
                tonight.resting = tuple(other for other in tonight.resting if other != place)
            case changes.Rounds(count):
                tonight.rounds_left += count
            case changes.Gold(percent):
                self.purse += self.purse * percent // 100
                self.trail.append(self.purse)
            case changes.Debt(percent):
                self._set_debt(max(1, self.night.debt * percent // 100))
            case _:
                return self.build.apply(change)
        return True

    def _set_debt(self, debt: int) -> None:
        self.nights[self.night_number - 1] = replace(self.night, debt=debt)

    def _dusk(self) -> None:
        """Quill stakes the player afresh. Only a run from format 1 can have gold of its own by now."""
        self.phase, self.tonight = Phase.TABLES, Tonight(0, 0, None)
        self.chance = Chance.named(f"{self.seed}/dice/{self.night_number}")
        self.respond(self.resolved.responses(Moment.DUSK))
        resolved, tonight = self.resolved, self.tonight
        figures = resolved.figures
        tonight.rounds_left, tonight.sleights = max(1, self.night.rounds + figures.rounds), figures.sleights
        tonight.eye = None if Rule.NO_RISKS in resolved.rules else figures.eye
        self.purse = max(1, max(self.purse, self.night.stake) + figures.gold)
        self.last_bet = max(1, self.purse // 2)
        self.trail.append(self.purse)

    def _draw(self, round_: Round, die: Die) -> int:
        scripted = None if self.lesson is None else first_night.scripted_side(round_, self.lesson)
        return scripted or super()._draw(round_, die)

    def _book(self, step: Step, change: int) -> None:
        round_ = self.latest = step.round
        if not round_.moves:
            self.last_bet, self.tonight.bet_size = round_.bet, self.size_of(round_.bet)
        self.purse += change
        sleights = round_.terms.first(Sleights)
        for event in step.events:
            self.tonight.see(event, sleights.eye_step if sleights else 0)
            self.build.favours -= FINE * isinstance(event, Caught)
        if round_.over:
            self._book_end(round_)

    def _book_end(self, round_: Round) -> None:
        tonight, net = self.tonight, round_.net
        tonight.end_round(self.purse)
        self.streak = streak_after(self.streak, net)
        self.lost_last = net < 0 if net else self.lost_last
        self.last_bet = max(1, round_.bet * self.purse // max(1, self.purse - net))  # the same share
        self.trail.append(self.purse)
        if net > (self.best.net if self.best else 0):
            self.best = BestThrow(round_.game, self.night_number, round_.bet, net)
        resolved = self.resolved
        if tonight.bet_size is not BetSize.SMALL:
            self._recover(round_, resolved)
        self.respond(resolved.responses(Moment.ROUND))

    def _recover(self, round_: Round, resolved: Resolution) -> None:
        """What a fair bet earns: a sleight back, the dice that rested, and growth.

        A bold one forfeits that sleight, but not one that a charm brings back besides.
        """
        tonight, figures = self.tonight, resolved.figures
        returning = figures.returning - (tonight.bet_size is BetSize.BOLD)
        tonight.sleights += max(0, min(returning, figures.sleights - tonight.sleights))
        if pouch := layer(round_.state, WithPouch):
            tonight.resting = pouch.resting_next
        self.respond(resolved.responses(Moment.FAIR_ROUND))
