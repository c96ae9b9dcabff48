"""A thing that stands for a bet. The house advances its worth, and takes that back from a round's payout."""

from play.party.books import Books
from play.party.ledger import Action
from play.party.refusal import Reason, Refusal
from play.party.standing import Player
from play.party.story.details import Named
from play.round import Round


def advanced(player: Player, round_: Round | None) -> int:
    """The gold that the house has advanced on the player's thing, and not had back, at this point."""
    if player.staked is None or round_ is None or (round_.over and round_.pot >= round_.bet):
        return 0
    return round_.bet


def forfeited(player: Player, round_: Round | None) -> int:
    """As much of a round's loss as was paid with the player's thing, and not with gold."""
    return advanced(player, round_) if round_ and round_.over else 0


def _count_forfeit(books: Books, id_: int, gold: int) -> None:
    books.credit_round(id_, gold)
    total = books.now.player(id_).forfeited + gold * books.now.coin.worth
    books.now = books.now.changing(id_, forfeited=total)


def pawn(books: Books, id_: int, thing: int) -> None:
    pawned = books.now.thing(thing)
    books.now = books.now.giving(thing, None).changing(id_, pledge=thing)
    books.write(id_, Action.PAWN, Named(pawned.name), books.now.bet_for(pawned), moves=0)


def settle(books: Books, id_: int, round_: Round) -> None:
    """The round is over. The house keeps the thing unless the payout covers it."""
    player, place = books.now.player(id_), {"round": books.now.number, "moves": len(round_.moves)}
    if player.staked is None:
        return
    named = Named(books.now.thing(player.staked).name)
    if advanced(player, round_):
        books.now = books.now.giving(player.staked, None, swindled_from=id_ if books.now.load else None)
        _count_forfeit(books, id_, round_.bet)
        books.write(id_, Action.FORFEIT, named, net=round_.bet, **place)
    else:
        books.now = books.now.giving(player.staked, id_)
        books.write(id_, Action.REDEEM, named, -round_.bet, **place)


def rewind(books: Books, id_: int, kept: Round | None) -> None:
    """A correction is taking the player's round back to `kept`. With none, the bet becomes one of gold."""
    now, player = books.now, books.now.player(id_)
    if player.staked is None:
        return
    holder = None if advanced(player, player.round) else id_
    if not player.playing and player.staked not in (thing.id for thing in now.owned_by(holder)):
        raise Refusal(Reason.THING_MOVED)
    books.now = now.giving(player.staked, None if advanced(player, kept) else id_)
    _count_forfeit(books, id_, forfeited(player, kept) - forfeited(player, player.round))
    if kept is None:
        books.now = books.now.changing(id_, staked=None)
