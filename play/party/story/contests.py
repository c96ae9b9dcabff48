"""A contest: everyone buys in, and the best result over so many rounds takes the pot."""

from dataclasses import dataclass, replace
from typing import ClassVar

from play.party import bets
from play.party.command import Command, Gold, SomeGold
from play.party.details import Deed, Did
from play.party.ledger import Action
from play.party.refusal import Reason, Refusal
from play.party.standing import FEWEST_PLAYERS, Standing
from play.party.state import Party
from play.party.story import scores
from play.party.story.details import ContestEnded, ContestOpened, Named
from play.party.story.things import free_thing
from play.party.story.values import Contest, ContestRounds, Entrant

USUAL_ROUNDS, USUAL_BUY_IN = 5, 10


@dataclass(frozen=True)
class OpenContest(Command):
    """Everyone who can pay is entered. Until the house rolls, each may withdraw or put up a thing instead."""

    TAG: ClassVar = "open_contest"
    UPSETS: ClassVar = True
    buy_in: Gold
    rounds: ContestRounds
    prize: int | None = None
    most: SomeGold | None = None

    def make(self, party: Party) -> None:
        party.check_no_contest()
        with party.acting(Deed(Did.CONTEST)):
            bets.clear_table(party)
            prize = "" if self.prize is None else free_thing(party, self.prize).name
            contest = Contest(self.buy_in, self.rounds, party.now.number, self.prize, self.most)
            party.now = replace(party.now, contest=contest)
            party.note(Action.CONTEST, ContestOpened(self.buy_in, self.rounds, prize, self.most))
            able = [p for p in party.now.seated if p.gold >= self.buy_in and not party.now.is_banned(p)]
            if len(able) < FEWEST_PLAYERS:
                raise Refusal(Reason.TOO_FEW_ENTRANTS, gold=self.buy_in)
            for player in able:
                _enter(party, player.id, None)


@dataclass(frozen=True)
class _Entry(Command):
    player: int

    def open_to(self, seat: int) -> bool:
        return seat == self.player

    def _withdraw(self, party: Party) -> None:
        contest = _open_contest(party)
        if scores.rounds_begun(party.now):
            raise Refusal(Reason.CONTEST_BEGUN)
        if entrant := contest.entrant(self.player):
            others = tuple(each for each in contest.entrants if each is not entrant)
            party.now = replace(party.now, contest=replace(contest, entrants=others))
            party.write(self.player, Action.WITHDRAW, change=entrant.gold)


@dataclass(frozen=True)
class BuyIn(_Entry):
    """Enter with gold, or with a thing that is worth as much, in the place of any earlier entry."""

    TAG: ClassVar = "buy_in"
    thing: int | None = None

    def make(self, party: Party) -> None:
        player = party.now.player(self.player)
        if not player.seated or party.now.is_banned(player):
            raise Refusal(Reason.BANNED if player.seated else Reason.NOT_SEATED, name=player.name)
        with party.acting(Deed(Did.BUY_IN), player.id):
            self._withdraw(party)
            _enter(party, player.id, self.thing)


@dataclass(frozen=True)
class Withdraw(_Entry):
    TAG: ClassVar = "withdraw"

    def make(self, party: Party) -> None:
        with party.acting(Deed(Did.BUY_IN), party.now.player(self.player).id):
            self._withdraw(party)


@dataclass(frozen=True)
class EndContest(Command):
    """Give the pot to the leader, or else call the contest off and give everything back.

    Leaders who are tied share the gold, and the things stay with their owners.
    """

    TAG: ClassVar = "end_contest"
    UPSETS: ClassVar = True
    awarded: bool

    def make(self, party: Party) -> None:
        contest = _open_contest(party)
        if self.awarded and not scores.rounds_begun(party.now):
            raise Refusal(Reason.CONTEST_NOT_BEGUN)
        with party.acting(Deed(Did.END_CONTEST), correcting=True):
            bets.clear_table(party)
            winners = scores.leaders(party.now) if self.awarded else []
            party.now = replace(party.now, contest=None)
            _pay_out(party, contest, [winner.id for winner in winners])
            things = contest.things if len(winners) == 1 else []
            for thing in things:
                party.now = party.now.giving(thing, winners[0].id)
            names = tuple(party.now.thing(thing).name for thing in things)
            party.note(Action.CONTEST, ContestEnded(tuple(each.name for each in winners), contest.pot, names))


def usual_buy_in(now: Standing) -> int:
    return max(USUAL_BUY_IN, now.rules.least)


def _open_contest(party: Party) -> Contest:
    if party.now.contest is None:
        raise Refusal(Reason.NO_CONTEST)
    return party.now.contest


def _enter(party: Party, id_: int, thing: int | None) -> None:
    now, contest, player = party.now, _open_contest(party), party.now.player(id_)
    put_up = None if thing is None else now.thing(thing)
    if put_up and put_up not in now.owned_by(id_):
        raise Refusal(Reason.NOT_THEIR_THING, name=player.name, thing=put_up.name)
    if put_up and now.bet_for(put_up) < contest.buy_in:
        raise Refusal(Reason.WORTH_TOO_LITTLE, thing=put_up.name, gold=contest.buy_in)
    entrant = Entrant(id_, player.score, 0 if put_up else contest.buy_in, thing)
    party.now = replace(now, contest=replace(contest, entrants=(*contest.entrants, entrant)))
    party.write(id_, Action.BUY_IN, Named(put_up.name) if put_up else None, -entrant.gold)


def _pay_out(party: Party, contest: Contest, winners: list[int]) -> None:
    """Any odd coins of a shared pot go to the earlier seats."""
    payouts = {entrant.player: 0 if winners else entrant.gold for entrant in contest.entrants}
    for place, id_ in enumerate(winners):
        payouts[id_] = contest.pot // len(winners) + (place < contest.pot % len(winners))
    for entrant in contest.entrants:  # all are credited first, so that no row shows the house a gain
        party.credit(entrant.player, payouts[entrant.player] - entrant.gold)
    for entrant in contest.entrants:
        paid = payouts[entrant.player]
        party.write(entrant.player, Action.PAYOUT, change=paid, net=paid - entrant.gold)
