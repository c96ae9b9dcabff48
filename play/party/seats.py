"""Who is at a party's table, in what order, and how skilled."""

from dataclasses import replace

from play.party import bets
from play.party.ledger import Action
from play.party.standing import MOST_PLAYERS, Check, Player
from play.party.state import Party
from play.round import Round
from rules.machine import Refused


def check_seat(party: Party, name: str) -> None:
    known = party.now.named(name)
    if known and known.seated:
        raise Refused(f"{known.name} is already at the table")
    if len(party.now.seated) >= MOST_PLAYERS:
        raise Refused(f"the table seats {MOST_PLAYERS}")


def join(party: Party, name: str, gold: int) -> None:
    """Seat a player, from the next round. One who comes back keeps their winnings in the results."""
    check_seat(party, name)
    known, colour = party.now.named(name), party.now.free_colour(0)
    # A row's number is never used twice, even if this is undone.
    id_ = known.id if known else max([party.rows, *(player.id + 1 for player in party.now.players)])
    with party.acting("joining", id_):
        if not known:
            party.now = replace(party.now, players=(*party.now.players, Player(id_, name, colour)))
        party.now = party.now.changing(id_, seated=True, colour=colour)
        party.write(id_, Action.JOIN, change=gold - party.now.player(id_).gold)


def leave(party: Party, id_: int) -> None:
    if party.now.player(id_).playing:
        raise Refused("wait until their round is over")
    with party.acting("leaving", id_):
        bets.take_back(party, id_)
        party.now = party.now.changing(id_, seated=False)
        party.write(id_, Action.LEAVE)


def check_name(party: Party, id_: int, name: str) -> None:
    if (other := party.now.named(name)) and other.id != id_:
        raise Refused(f"there is a {other.name} in this party already")


def rename(party: Party, id_: int, name: str) -> None:
    check_name(party, id_, name)
    if (old := party.now.player(id_).name) != name:
        with party.acting("new name", id_):
            party.now = party.now.changing(id_, name=name)
            party.write(id_, Action.RENAME, f"was {old}")


def recolour(party: Party, id_: int) -> None:
    with party.acting("new colour", id_):
        party.now = party.now.changing(id_, colour=party.now.free_colour(party.now.player(id_).colour))


def move(party: Party, id_: int, places: int) -> None:
    """Later in the order of play, or with a negative number earlier. The last seat is beside the first."""
    with party.acting("change of seat", id_):
        order = [player.id for player in party.now.seated]
        place = (order.index(id_) + places) % len(order)
        order.remove(id_)
        order.insert(place, id_)
        absent = (player for player in party.now.players if not player.seated)
        party.now = replace(party.now, players=(*map(party.now.player, order), *absent))


def set_skill(party: Party, id_: int, sleights: int, check: Check | None) -> None:
    """The skill applies from the player's next round, or in this one if they have yet to throw."""
    with party.acting("skill", id_):
        player = party.now.player(id_)
        if (player.sleights, player.check) == (sleights, check):
            return
        party.now = party.now.changing(id_, sleights=sleights, check=check)
        if (round_ := player.round) and not round_.over and len(round_.moves) <= 1:
            terms = party.now.player(id_).terms(round_.terms.rules)
            party.now = party.now.changing(id_, round=Round(round_.game, round_.bet, terms, round_.moves))
        against = f"; check d20{check.bonus:+} against {check.difficulty}" if check else "; no check"
        party.write(id_, Action.SKILL, f"sleights {sleights}{against}")
