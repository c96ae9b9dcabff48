"""Starting and resuming a party's invitation. `remote` is imported only then, and never in a browser."""

from dataclasses import replace
from typing import TYPE_CHECKING

from rules.machine import Refused
from saves.storage import names
from scenes.party.game_master import GameMaster
from ui import page
from words.overlays.entry import complaint
from words.party import invite as words

if TYPE_CHECKING:
    from remote.host import Host
    from remote.invitation import Invitation


def open_invitation(gm: GameMaster) -> "Host":
    """Begin to host, or raise `Refused`."""
    gm.context.stop_hosting()
    return _host(gm, _kept_invitation(gm))


def resume_invitation(gm: GameMaster) -> None:
    """Host this party if its invitation was left open, and no longer any other."""
    parties = gm.context.store.parties
    if gm.host or page.IN_BROWSER or not parties.is_open(gm.party):
        return
    gm.context.stop_hosting()
    if names.invitation_of(parties.document_of(gm.party)) not in parties.files():
        return
    try:
        if (kept := _kept_invitation(gm)).open:
            _host(gm, kept)
    except Refused as refused:
        gm.context.tell(f"{words.CANNOT}. {complaint(refused)}")


def _kept_invitation(gm: GameMaster) -> "Invitation":
    from remote import invitation

    store = gm.context.store
    return invitation.read(store.storage, store.parties.document_of(gm.party))


def _host(gm: GameMaster, kept: "Invitation") -> "Host":
    """An invitation that was left open listens where it did before."""
    from remote import addresses
    from remote.host import Host

    context, request = gm.context, gm.context.request
    resumed = kept.open and request.command != "host"
    bind = request.bind or (kept.bind if resumed else addresses.EVERYWHERE)
    wanted = replace(kept, bind=bind, public_url=request.public_url or kept.public_url)
    host = context.host = Host(context.store, gm.party, wanted, request.port, context.tell)
    if kept.seats and request.port is None and host.invitation.port != kept.port:
        context.tell(words.moved(host.invitation.port))
    return host
