"""A crooked house: loading its die, calling that out, and making it good."""

from dataclasses import dataclass, replace
from typing import ClassVar

from play.party import bets
from play.party.coins import rounded
from play.party.command import Command
from play.party.details import Deed, Did
from play.party.ledger import Action
from play.party.refusal import Reason, Refusal
from play.party.standing import Player, Standing
from play.party.state import Party
from play.party.story.checks import CheckCommand
from play.party.story.details import CalledOut, DieReplaced, Loaded
from play.party.story.things import hand
from play.party.story.values import Load, Thing


@dataclass(frozen=True)
class LoadDie(Command):
    """With no load, the die is honest again."""

    TAG: ClassVar = "load_die"
    load: Load | None

    def make(self, party: Party) -> None:
        if party.now.exposed:
            raise Refusal(Reason.RULING_FIRST)
        if self.load != party.now.load:
            with party.acting(Deed(Did.LOAD)):
                party.now = replace(party.now, load=self.load)
                party.note(Action.LOAD, Loaded(self.load))


@dataclass(frozen=True)
class CallOut(CheckCommand):
    """Ask to look at the house's die. Each player may do so once an evening in each place."""

    TAG: ClassVar = "call_out"

    def make(self, party: Party) -> None:
        bets.check_between_rounds(party)
        with party.acting(Deed(Did.CALL_OUT), self.player):
            now, player = party.now, party.now.player(self.player)
            if not may_call_out(now, player):
                raise Refusal(Reason.CALLED_OUT_ALREADY, name=player.name)
            roll, load = self.roll(party), now.load
            found = load.face if load and roll + self.bonus >= load.difficulty else None
            now = now.changing(player.id, called_out_at=(*player.called_out_at, now.place.id))
            party.now = replace(now, exposed=found is not None)
            party.write(player.id, Action.CALL_OUT, CalledOut(roll, self.bonus, found))


@dataclass(frozen=True)
class ReplaceDie(Command):
    """The ruling on a house that has been found out. It may have to give back what its die took."""

    TAG: ClassVar = "replace_die"
    refund: bool

    def make(self, party: Party) -> None:
        if not party.now.exposed:
            raise Refusal(Reason.NOTHING_TO_RULE)
        with party.acting(Deed(Did.RULING), correcting=True):
            owed = losses(party.now) if self.refund else {}
            for id_, gold in owed.items():
                party.credit(id_, gold)
                party.write(id_, Action.REFUND, change=gold, net=gold)
            for thing, player in things_lost(party.now).items() if self.refund else ():
                _give_back(party, thing, player.id)
            party.now = replace(party.now.with_nothing_to_refund(), load=None, exposed=False)
            party.note(Action.RULING, DieReplaced(sum(owed.values())))


def may_call_out(now: Standing, player: Player) -> bool:
    return player in now.members and now.place.id not in player.called_out_at


def losses(now: Standing) -> dict[int, int]:
    """What each player is down against the loaded die tonight, by their id."""
    lost = {player.id: -rounded(player.won_against_load, now.coin) for player in now.players}
    return {id_: gold for id_, gold in lost.items() if gold > 0}


def things_lost(now: Standing) -> dict[Thing, Player]:
    """The things that the loaded die has taken tonight and that the house still has, and whose they were."""
    return {thing: p for thing in now.owned_by(None) for p in now.players if p.id == thing.swindled_from}


def _give_back(party: Party, thing: Thing, id_: int) -> None:
    """The thing's loss no longer counts against the player's score."""
    now = party.now
    party.now = now.changing(id_, forfeited=now.player(id_).forfeited - now.bet_for(thing) * now.coin.worth)
    hand(party, thing, id_)
