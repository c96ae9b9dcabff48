"""The one way to change a party."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from play.chance import Chance
from play.fields import conforms
from play.party.command import Actor, Command
from play.party.corrections import Correction
from play.party.moves import play_unprompted
from play.party.refusal import Reason, Refusal
from play.party.state import Party

IDS_KEPT = 32


def apply(party: Party, actor: Actor, command: Command) -> None:
    """Carry the command out whole, with whatever it leaves to the house and the rivals, or raise `Refusal`.

    A command that has been carried out already is passed over.
    """
    if not conforms(command, type(command)):
        raise Refusal(Reason.MALFORMED)
    if not actor.master and (actor.seat is None or not command.open_to(actor.seat)):
        raise Refusal(Reason.NOT_YOURS)
    who = "master" if actor.master else str(actor.seat)
    if command.id in party.done.get(who, ()):
        return
    if command.stamp != command.moment(party) and not (actor.master and command.stamp is None):
        raise Refusal(Reason.LATE)
    if party.just_cashed_out and not actor.master:
        raise Refusal(Reason.EVENING_OVER)
    with _all_or_nothing(party):
        if party.hosted:
            party.chance.seed, party.secretive = Chance().seed, True
        command.make(party)
        play_unprompted(party)
    party.revision += command.UPSETS
    party.corrections += isinstance(command, Correction)
    if command.id:
        party.done[who] = [*party.done.get(who, [])[1 - IDS_KEPT :], command.id]


@contextmanager
def _all_or_nothing(party: Party) -> Iterator[None]:
    """Whatever a party holds in a list or a dict is frozen, so shallow copies will do."""
    kept = {
        name: copy(value) if type(value) in (list, dict) else value for name, value in vars(party).items()
    }
    seed, position = party.chance.seed, party.chance.position
    try:
        yield
    except Exception:
        vars(party).update(kept)
        party.chance.seed, party.chance.position = seed, position
        raise
