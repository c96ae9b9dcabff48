"""Who holds which seat, and who is asking for one."""

import json
from collections.abc import Callable
from dataclasses import replace

from play.party.state import Party
from remote.invitation import Invitation, SeatKey, new_secret
from remote.server import Connection
from rules.machine import Refused
from words.party import phone as words


class Seating:
    def __init__(self, party: Party, invitation: Invitation, keep: Callable[[Invitation], None]) -> None:
        self._party, self.invitation, self._keep = party, invitation, keep
        self.requests: dict[int, Connection] = {}
        self.free_for_all = False
        """While this is true, a free seat goes to whoever asks for it."""

    @property
    def held(self) -> frozenset[int]:
        """A player who has left keeps their seat's key for when they come back, but holds nothing."""
        seated = {player.id for player in self._party.now.members}
        return frozenset(seat.player for seat in self.invitation.seats if seat.player in seated)

    def change(self, invitation: Invitation) -> None:
        self.invitation = invitation
        self._keep(invitation)

    def claim(self, connection: Connection, player: int) -> bool:
        """Give the seat, or else ask for it and return False. Raises `Refused` if another was first."""
        wanted = self._party.now.player(player)
        if (
            wanted not in self._party.now.members
            or player in self.held
            or self.requests.get(player, connection) is not connection
        ):
            raise Refused(words.seat_taken(wanted.name))
        self.withdraw(connection)
        if self.free_for_all:
            self._give(connection, player)
        else:
            self.requests[player] = connection
        return self.free_for_all

    def approve(self, player: int, yes: bool) -> None:
        if connection := self.requests.pop(player, None):
            if yes:
                self._give(connection, player)
            else:
                connection.send(json.dumps({"type": "notice", "text": words.TURNED_DOWN}))

    def withdraw(self, connection: Connection) -> None:
        self.requests = {player: asker for player, asker in self.requests.items() if asker is not connection}

    def free(self, player: int) -> None:
        seats = tuple(seat for seat in self.invitation.seats if seat.player != player)
        self.change(replace(self.invitation, seats=seats))

    def _give(self, connection: Connection, player: int) -> None:
        seat = SeatKey(player, new_secret())
        self.change(replace(self.invitation, seats=(*self.invitation.seats, seat)))
        connection.key = seat.key
        connection.send(json.dumps({"type": "seat", "key": seat.key}))
