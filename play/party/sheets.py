"""An evening's two ends: taking purses from the character sheets, and giving them back."""

from dataclasses import dataclass, replace
from typing import ClassVar

from play.party import bets, money, seats
from play.party.command import Command, Gold
from play.party.details import Deed, Did, KeptAside
from play.party.ledger import Action
from play.party.refusal import Reason, Refusal
from play.party.standing import Player
from play.party.state import Party


@dataclass(frozen=True)
class CheckIn(Command):
    """Seat a player with what is on their sheet. A seat may do so only until the evening's first round."""

    TAG: ClassVar = "check_in"
    player: int
    gold: Gold
    odd_coins: Gold = 0
    late: bool = False
    """The game master allows it, though play has begun."""

    def open_to(self, seat: int) -> bool:
        return seat == self.player and not self.late

    def make(self, party: Party) -> None:
        with party.acting(Deed(Did.CHECK_IN), self.player):
            player = party.now.player(self.player)
            if not (self.late or may_check_in(party, player)):
                raise Refusal(Reason.CHECK_IN_CLOSED)
            if player.playing:
                raise Refusal(Reason.ROUND_UNDER_WAY)
            if not player.seated:
                seats.check_seat(party, player.name)
                party.now = party.now.changing(
                    player.id, seated=True, colour=party.now.free_colour(player.colour)
                )
            bets.take_back(party, player.id)
            money.set_purse(party, player.id, Action.CHECK_IN, self.gold, self.odd_coins)


@dataclass(frozen=True)
class CashOut(Command):
    """End the evening. Any bets go back, and each purse is noted as it stands."""

    TAG: ClassVar = "cash_out"
    UPSETS: ClassVar = True

    def make(self, party: Party) -> None:
        party.check_no_contest()
        if party.now.cashed_out:
            return
        with party.acting(Deed(Did.CASH_OUT), correcting=True):
            bets.clear_table(party)
            party.now = replace(party.now, cashed_out=True)
            for player in party.now.members:
                party.write(
                    player.id, Action.CASH_OUT, KeptAside(player.odd_coins) if player.odd_coins else None
                )


def may_check_in(party: Party, player: Player) -> bool:
    """A contest's pot already holds some of an entrant's sheet."""
    entered = party.now.contest is not None and party.now.contest.entrant(player.id) is not None
    return player.seated and not entered and (party.evening_is_over or not party.played_tonight)
