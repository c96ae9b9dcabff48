"""A party's links and who holds its seats. They are kept beside the party, and so out of its exports."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from secrets import compare_digest, token_urlsafe
from typing import Annotated, Self

from play.fields import LAST_PORT
from play.party.command import MASTER, WATCHER, Actor
from remote.addresses import EVERYWHERE, FIRST_PORT
from saves.format import codec
from saves.format.values import Damaged
from saves.storage import names
from saves.storage.interface import Storage

SECRET_BYTES = 16

Secret = Annotated[str, lambda secret: len(secret) > SECRET_BYTES and secret.isascii()]


def new_secret() -> str:
    return token_urlsafe(SECRET_BYTES)


@dataclass(frozen=True)
class SeatKey:
    player: int
    key: Secret


@dataclass(frozen=True)
class Invitation:
    players_link: Secret = field(default_factory=new_secret, repr=False)
    masters_link: Secret = field(default_factory=new_secret, repr=False)
    seats: tuple[SeatKey, ...] = field(default=(), repr=False)
    open: bool = False
    """An open invitation resumes when the party's table is opened again."""
    bind: str = EVERYWHERE
    port: Annotated[int, lambda port: 0 < port <= LAST_PORT] = FIRST_PORT
    address: str = ""
    """The machine's address that the game master has chosen for the links, if not the likeliest."""
    public_url: str = ""
    counts_down: bool = True
    """Whether the house rolls by itself once the bets are in."""

    def actor_for(self, link: str, key: str) -> Actor | None:
        if _same(link, self.masters_link):
            return MASTER
        if not _same(link, self.players_link):
            return None
        return next((Actor(seat.player) for seat in self.seats if _same(key, seat.key)), WATCHER)

    def renewed(self) -> Self:
        return replace(self, players_link=new_secret(), masters_link=new_secret(), seats=())


def read(storage: Storage, document: str) -> Invitation:
    """One that is missing or damaged gives way to a new one, which is closed."""
    with suppress(Damaged, OSError):
        return codec.decode(Invitation, storage.read(names.invitation_of(document)) or b"")
    return Invitation()


def write(storage: Storage, document: str, invitation: Invitation) -> None:
    storage.write(names.invitation_of(document), codec.encode(invitation), {}, None)


def _same(given: str, secret: str) -> bool:
    return given.isascii() and compare_digest(given, secret)
