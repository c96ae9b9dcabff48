"""Taking a party's bets, in any order, until the house rolls."""

from dataclasses import dataclass, replace
from typing import ClassVar

from play.party.command import Command, Gold, PlayerCommand, Stamp
from play.party.details import Deed, Did
from play.party.ledger import Action
from play.party.refusal import Reason, Refusal
from play.party.standing import SITS_OUT, Player
from play.party.state import Party
from play.party.story import pledges, tactics
from play.round import Round


@dataclass(frozen=True)
class Answer(PlayerCommand):
    """A bet or `SITS_OUT`, in the place of any answer that the player has given."""

    TAG: ClassVar = "answer"
    gold: Gold

    def make(self, party: Party) -> None:
        player = _bettor(party, self.player)
        if self.gold != player.wager or player.pledge is not None:
            with party.acting(Deed(Did.BET if self.gold else Did.SIT_OUT, self.gold), player.id):
                _place(party, player, self.gold)


@dataclass(frozen=True)
class StakeThing(PlayerCommand):
    """Bet a thing at its worth. A win is paid in gold, and a loss leaves the thing with the house."""

    TAG: ClassVar = "stake_thing"
    thing: int

    def make(self, party: Party) -> None:
        player, thing = _bettor(party, self.player), party.now.thing(self.thing)
        if thing not in party.now.owned_by(player.id):
            raise Refusal(Reason.NOT_THEIR_THING, name=player.name, thing=thing.name)
        bet = party.now.bet_for(thing)
        if thing not in party.now.stakeable(player):
            raise Refusal(Reason.WORTH_OUTSIDE_LIMITS, thing=thing.name, gold=bet)
        with party.acting(Deed(Did.BET, bet), player.id):
            take_back(party, player.id)
            pledges.pawn(party, player.id, thing.id)
            _write_answer(party, player.id, bet)


@dataclass(frozen=True)
class SameAgain(Command):
    """Repeat the last answer of each of these players who could give it again."""

    players: tuple[int, ...]

    def make(self, party: Party) -> None:
        again = [player for player in repeaters(party) if player.id in self.players]
        if not party.can_bet or not again:
            raise Refusal(Reason.NOTHING_TO_REPEAT)
        with party.acting(Deed(Did.SAME_AGAIN)):
            for player in again:
                _place(party, player, player.last_wager or SITS_OUT)


@dataclass(frozen=True)
class Begin(Command):
    """Close the betting. The house then rolls, unless its die is a real one."""

    TAG: ClassVar = "begin"

    def moment(self, party: Party) -> Stamp:
        return (party.revision, party.now.current)

    def make(self, party: Party) -> None:
        if not are_in(party):
            raise Refusal(Reason.BETS_MISSING)
        with party.acting(Deed(Did.BEGIN)):
            for rival in party.now.rivals:
                _write_answer(party, rival.id, tactics.wager(party.now, rival))
            now = party.now
            players = (
                replace(
                    player,
                    round=Round(now.game, player.wager, player.terms(now.in_force.house))
                    if player.wager
                    else None,
                    covered=False,
                    wager=None,
                    pledge=None,
                    staked=player.pledge,
                    last_wager=player.wager if player.pledge is None else None,
                    last_bet=player.wager if player.wager and player.pledge is None else player.last_bet,
                )
                for player in now.players
            )
            party.now = replace(now, players=tuple(players), number=now.number + 1, agreed=None)
        if (name := now.place.name) and name not in (evening := party.evenings[-1]).places:
            party.evenings[-1] = replace(evening, places=(*evening.places, name))


def repeaters(party: Party) -> list[Player]:
    """The players who have yet to answer, and who could answer as they did last time."""
    return [p for p in party.now.unanswered if p.last_wager is not None and _allowed(party, p, p.last_wager)]


def are_in(party: Party) -> bool:
    now = party.now
    wagers = (tactics.wager(now, player) if player.rival else player.wager for player in now.seated)
    return party.can_bet and not now.unanswered and any(wagers)


def take_back(party: Party, id_: int) -> None:
    """Give a player's answer back, as part of some other change."""
    player, coming = party.now.player(id_), party.now.number + 1
    if player.wager is None:
        return
    party.void(id_, coming, 0)
    party.now = party.now.changing(id_, wager=None, pledge=None)
    if player.pledge is not None:
        party.now = party.now.giving(player.pledge, id_)
    if player.wager:
        change = player.means - player.gold
        party.write(id_, Action.UNDO, Deed(Did.BET, player.wager), change, round=coming, voided=True)


def clear_table(party: Party) -> None:
    """Give every answer back, and put the last round away."""
    check_between_rounds(party)
    for player in party.now.players:
        take_back(party, player.id)
    party.now = replace(party.now.changing_all(round=None), agreed=None)


def check_between_rounds(party: Party) -> None:
    if party.now.halted or party.now.playing:
        raise Refusal(Reason.RULING_FIRST if party.now.halted else Reason.ROUND_UNDER_WAY)


def _bettor(party: Party, id_: int) -> Player:
    party.arrive()  # last night's ban lapses
    player = party.now.player(id_)
    if party.now.halted:
        raise Refusal(Reason.RULING_FIRST)
    if party.now.is_banned(player):
        raise Refusal(Reason.BANNED, name=player.name)
    if not party.can_bet or player not in party.now.members:
        raise Refusal(Reason.BETTING_CLOSED)
    return player


def _allowed(party: Party, player: Player, wager: int) -> bool:
    least, most = party.limits_for(player)
    return wager == SITS_OUT or least <= wager <= most


def _place(party: Party, player: Player, wager: int) -> None:
    if not _allowed(party, player, wager):
        least, most = party.limits_for(player)
        raise Refusal(
            Reason.OUTSIDE_LIMITS if least <= most else Reason.PURSE_TOO_LOW, least=least, most=most
        )
    take_back(party, player.id)
    _write_answer(party, player.id, wager)


def _write_answer(party: Party, id_: int, wager: int) -> None:
    party.now = replace(party.now.changing(id_, wager=wager), agreed=party.now.in_force)
    party.write(id_, Action.BET if wager else Action.SIT_OUT, change=-wager, moves=0)
