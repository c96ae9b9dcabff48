"""Who is at a party's table, in what order, and how skilled."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

from play.party import bets, money
from play.party.command import Command, Gold, Name
from play.party.details import Deed, Did, Renamed, Skilled
from play.party.ledger import Action
from play.party.refusal import Reason, Refusal
from play.party.standing import MOST_PLAYERS, Check, Player
from play.party.state import Party
from play.round import Round
from rules.touches import MOST_SLEIGHTS

SleightCount = Annotated[int, lambda count: 0 <= count <= MOST_SLEIGHTS]


@dataclass(frozen=True)
class Join(Command):
    """Seat a player, from the next round. One who comes back keeps their winnings in the results."""

    name: Name
    gold: Gold
    odd_coins: Gold = 0

    def make(self, party: Party) -> None:
        check_seat(party, self.name)
        known, colour = party.now.named(self.name), party.now.free_colour(0)
        id_ = known.id if known else new_id(party)
        with party.acting(Deed(Did.JOIN), id_):
            if not known:
                party.now = replace(party.now, players=(*party.now.players, Player(id_, self.name, colour)))
            party.now = party.now.changing(id_, seated=True, colour=colour)
            money.set_purse(party, id_, Action.JOIN, self.gold, self.odd_coins)


@dataclass(frozen=True)
class Leave(Command):
    TAG: ClassVar = "leave"
    player: int

    def make(self, party: Party) -> None:
        player = _seated(party, self.player)
        if player.playing or player.accused:
            raise Refusal(Reason.RULING_FIRST if player.accused else Reason.ROUND_UNDER_WAY)
        with party.acting(Deed(Did.LEAVE), self.player):
            bets.take_back(party, self.player)
            party.now = party.now.changing(self.player, seated=False)
            party.write(self.player, Action.LEAVE)


@dataclass(frozen=True)
class Rename(Command):
    player: int
    name: Name

    def make(self, party: Party) -> None:
        check_name(party, self.player, self.name)
        if (old := party.now.player(self.player).name) != self.name:
            with party.acting(Deed(Did.RENAME), self.player):
                party.now = party.now.changing(self.player, name=self.name)
                party.write(self.player, Action.RENAME, Renamed(old))


@dataclass(frozen=True)
class Recolour(Command):
    player: int

    def make(self, party: Party) -> None:
        with party.acting(Deed(Did.RECOLOUR), self.player):
            colour = party.now.free_colour(party.now.player(self.player).colour)
            party.now = party.now.changing(self.player, colour=colour)


@dataclass(frozen=True)
class MoveSeat(Command):
    """Later in the order of play, or with a negative number earlier. The last seat is beside the first."""

    player: int
    places: int

    def make(self, party: Party) -> None:
        mover = _seated(party, self.player)
        id_ = mover.id
        with party.acting(Deed(Did.MOVE_SEAT), id_):
            order = [player.id for player in (party.now.rivals if mover.rival else party.now.members)]
            place = (order.index(id_) + self.places) % len(order)
            order.remove(id_)
            order.insert(place, id_)
            others = (player for player in party.now.players if player.id not in order)
            party.now = replace(party.now, players=(*map(party.now.player, order), *others))


@dataclass(frozen=True)
class SetSkill(Command):
    """The skill applies from the player's next round, or in this one if they have yet to throw."""

    TAG: ClassVar = "set_skill"
    player: int
    sleights: SleightCount
    check: Check | None
    allowance: SleightCount = 0

    def make(self, party: Party) -> None:
        id_ = self.player
        with party.acting(Deed(Did.SKILL), id_):
            player = party.now.player(id_)
            if (player.sleights, player.check, player.allowance) == (
                self.sleights,
                self.check,
                self.allowance,
            ):
                return
            party.now = party.now.changing(
                id_, sleights=self.sleights, check=self.check, allowance=self.allowance
            )
            party.now = replace(party.now, skilled_tonight=party.now.uses_cups)
            if (round_ := player.round) and not round_.over and len(round_.moves) <= 1 and not player.cup:
                terms = party.now.player(id_).terms(round_.terms.rules)
                party.now = party.now.changing(id_, round=Round(round_.game, round_.bet, terms, round_.moves))
            party.write(id_, Action.SKILL, Skilled(self.sleights, self.check, self.allowance))


def new_id(party: Party) -> int:
    """An id for a player or a thing. A row's number is never used twice, even if its change is undone."""
    return max([party.rows, *(player.id + 1 for player in party.now.players)])


def check_seat(party: Party, name: str) -> None:
    known = party.now.named(name)
    if known and known.seated:
        raise Refusal(Reason.ALREADY_SEATED, name=known.name)
    if known and known.rival:
        raise Refusal(Reason.NAME_TAKEN, name=known.name)
    if len(party.now.members) >= MOST_PLAYERS:
        raise Refusal(Reason.TABLE_FULL, seats=MOST_PLAYERS)


def check_name(party: Party, id_: int, name: str) -> None:
    if (other := party.now.named(name)) and other.id != id_:
        raise Refusal(Reason.NAME_TAKEN, name=other.name)


def _seated(party: Party, id_: int) -> Player:
    player = party.now.player(id_)
    if not player.seated:
        raise Refusal(Reason.NOT_SEATED, name=player.name)
    return player
