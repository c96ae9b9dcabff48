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


def open_invitation(gm: GameMaster) -> "Host":
    """Begin to host, or raise `Refused`. One that was left open listens where it did before."""
    from remote import addresses, invitation
    from remote.host import Host

    context, request = gm.context, gm.context.request
    context.stop_hosting()
    kept = invitation.read(context.store.storage, context.store.parties.document_of(gm.party))
    resumed = kept.open and request.command != "host"
    bind = request.bind or (kept.bind if resumed else addresses.EVERYWHERE)
    wanted = replace(kept, bind=bind, public_url=request.public_url or kept.public_url)
    host = context.host = Host(context.store, gm.party, wanted, request.port, context.tell)
    if kept.seats and request.port is None and host.invitation.port != kept.port:
        context.tell(words.moved(host.invitation.port))
    return host


def resume_invitation(gm: GameMaster) -> None:
    """Host this party if its invitation was left open, and no longer any other."""
    store = gm.context.store
    if gm.host or page.IN_BROWSER or not store.parties.is_open(gm.party):
        return
    gm.context.stop_hosting()
    document = store.parties.document_of(gm.party)
    if names.invitation_of(document) not in store.parties.files():
        return
    from remote import invitation

    try:
        if invitation.read(store.storage, document).open:
            open_invitation(gm)
    except Refused as refused:
        gm.context.tell(f"{words.CANNOT}. {complaint(refused)}")
