"""Taking a party's bets, in any order, until the house rolls."""

from dataclasses import replace

from play.party.ledger import Action
from play.party.standing import SITS_OUT, Player
from play.party.state import Party
from play.round import Round, Step
from rules.machine import Refused


def answer(party: Party, id_: int, wager: int) -> None:
    """A bet or `SITS_OUT`, in the place of any answer that the player has given."""
    player = party.now.player(id_)
    if not party.can_bet or not player.seated:
        raise Refused("no bet can be placed now")
    if wager == player.wager:
        return
    with party.acting(f"bet of {wager}" if wager else "sitting out", id_):
        _place(party, player, wager)


def repeaters(party: Party) -> list[Player]:
    """The players who have yet to answer, and who could answer as they did last time."""
    return [p for p in party.now.unanswered if p.last_wager is not None and _allowed(party, p, p.last_wager)]


def same_again(party: Party) -> None:
    if not party.can_bet or not repeaters(party):
        raise Refused("nobody has a bet to repeat")
    with party.acting("repeated bets"):
        for player in repeaters(party):
            _place(party, player, player.last_wager or SITS_OUT)


def are_in(party: Party) -> bool:
    now = party.now
    return party.can_bet and not now.unanswered and any(player.wager for player in now.players)


def begin(party: Party) -> Step:
    """Close the betting. Returns the first player's round, which waits for the house's roll."""
    if not are_in(party):
        raise Refused("the bets are not all in")
    with party.acting("start of the round"):
        now = party.now
        players = (
            replace(
                player,
                round=Round(now.game, player.wager, player.terms(now.in_force.house))
                if player.wager
                else None,
                wager=None,
                last_wager=player.wager,
                last_bet=player.wager or player.last_bet,
            )
            for player in now.players
        )
        party.now = replace(now, players=tuple(players), number=now.number + 1, agreed=None)
    assert party.round is not None
    return Step(party.round, ())


def take_back(party: Party, id_: int) -> None:
    """Give a player's answer back, as part of some other change."""
    wager, coming = party.now.player(id_).wager, party.now.number + 1
    if wager is None:
        return
    party.void(id_, coming, 0)
    party.now = party.now.changing(id_, wager=None)
    if wager:
        party.write(id_, Action.UNDO, f"bet of {wager}", wager, round=coming, voided=True)


def clear_table(party: Party) -> None:
    """Give every answer back, and put the last round away."""
    if party.now.playing:
        raise Refused("wait until the round is over")
    for player in party.now.players:
        take_back(party, player.id)
    party.now = replace(party.now.changing_all(round=None), agreed=None)


def _allowed(party: Party, player: Player, wager: int) -> bool:
    least, most = party.limits_for(player)
    return wager == SITS_OUT or least <= wager <= most


def _place(party: Party, player: Player, wager: int) -> None:
    if not _allowed(party, player, wager):
        least, most = party.limits_for(player)
        raise Refused(
            f"the bet must be from {least:,} to {most:,}" if least <= most else "the purse is too low"
        )
    take_back(party, player.id)
    party.now = replace(party.now.changing(player.id, wager=wager), agreed=party.now.in_force)
    party.write(player.id, Action.BET if wager else Action.SIT_OUT, change=-wager, moves=0)
