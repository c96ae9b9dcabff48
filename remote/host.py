"""Hosts a party for its phones, from the frame loop: applies what they send, and sends each its view."""

import json
from collections.abc import Callable
from dataclasses import replace

from play.party.apply import apply
from play.party.bets import Begin
from play.party.command import MASTER, WATCHER, Actor
from play.party.moves import PlayOn
from play.party.refusal import Reason, Refusal
from play.party.sheets import CheckIn
from play.party.state import Party
from remote import addresses, invitation, messages, views
from remote.countdown import Countdown
from remote.invitation import Invitation
from remote.seating import Seating
from remote.server import Arrived, Connection, Left, Said, Server
from rules.machine import Refused
from saves.store import Store
from words.overlays.entry import complaint
from words.party import invite as invite_words
from words.party import phone as words
from words.party import refusals
from words.party import sheets as sheet_words

MOST_IN_A_FRAME = 24


class Host:
    def __init__(
        self,
        store: Store,
        party: Party,
        wanted: Invitation,
        exact_port: int | None,
        tell: Callable[[str], None],
    ) -> None:
        """Begin to listen, or raise `Refused`. `tell` shows a notice in the window."""
        port = wanted.port if exact_port is None else exact_port
        listener = addresses.listen(wanted.bind, port, exactly=exact_port is not None)
        self.party, self._store, self._tell = party, store, tell
        self._document = store.parties.document_of(party)
        self.seating = Seating(party, wanted, self._keep)
        self.seating.change(replace(wanted, open=True, port=listener.getsockname()[1]))
        self.addresses = addresses.reachable(wanted.bind)
        self.anyone_came = False
        self.warning = ""
        """The game master's link shows this, which is set while the chat is failing."""
        self.connected, self.watchers = frozenset[int](), 0
        """The seats whose phones are connected, and how many pages only watch, as of the last views."""
        self._countdown = Countdown(party)
        self._views: dict[Connection, str] = {}
        """Each connection, with the view that it was last sent."""
        self._replies: list[tuple[Connection, str]] = []
        self._histories: dict[Actor, tuple[object, str]] = {}
        self._published: object = None
        self._server = Server(listener, lambda: self.invitation)
        party.hosted = True
        apply(party, MASTER, PlayOn())

    @property
    def invitation(self) -> Invitation:
        return self.seating.invitation

    @property
    def count(self) -> int | None:
        return self._countdown.shown

    @property
    def waiting(self) -> bool:
        """Whether it has work for a frame, however seldom the window is being drawn."""
        if self._replies or self._published != self._state():
            return self._store.settled
        return not self._server.inbox.empty()

    @property
    def address(self) -> str:
        """The one of this computer's addresses that the links begin with, unless there is a public one."""
        return self.invitation.address if self.invitation.address in self.addresses else self.addresses[0]

    @property
    def base_url(self) -> str:
        return self.invitation.public_url or addresses.local_url(self.address, self.invitation.port)

    def link(self, master: bool) -> str:
        """The secret follows a #, so that no request carries it and no preview or log has it."""
        return f"{self.base_url}#{self.invitation.masters_link if master else self.invitation.players_link}"

    def renew(self) -> None:
        self.seating.requests.clear()
        self.seating.change(self.invitation.renewed())

    def close(self) -> None:
        """End the invitation. Its links and seats work again if it is opened again."""
        self.seating.change(replace(self.invitation, open=False))

    def stop(self) -> None:
        self.party.hosted = False
        self._server.stop(words.GAME_CLOSED if self.invitation.open else words.INVITATION_CLOSED)

    def work(self, seconds: float, free_for_all: bool) -> None:
        """Take in what has arrived, unless the last of it has yet to be saved and answered."""
        self.seating.free_for_all = free_for_all
        if self._countdown.ends(seconds, self.invitation.counts_down and bool(self.seating.held)):
            apply(self.party, MASTER, Begin())
        inbox = self._server.inbox
        for _ in range(0 if self._replies else min(inbox.qsize(), MOST_IN_A_FRAME)):
            match inbox.get():
                case Arrived(connection):
                    self._views[connection], self.anyone_came = "", True
                case Left(connection):
                    self._views.pop(connection, None)
                    self.seating.withdraw(connection)
                case Said(connection, text) if actor := self._actor_of(connection):
                    self._replies.append((connection, self._answer(connection, actor, text)))

    def publish(self) -> None:
        """Send the views that have changed, and then the replies, once all that they tell of is saved."""
        if not self._store.settled:
            return
        if (state := self._state()) != self._published:
            self._published = state
            self._replies[:0] = self._changed_views()
        if self._replies:
            self._server.send_all(self._replies)
            self._replies = []

    def _actor_of(self, connection: Connection) -> Actor | None:
        return self.invitation.actor_for(connection.link, connection.key)

    def _keep(self, changed: Invitation) -> None:
        try:
            invitation.write(self._store.storage, self._document, changed)
        except OSError as error:
            self._tell(invite_words.not_kept(error))

    def _state(self) -> object:
        """All that any view hangs on."""
        party = self.party
        table = (party.now, party.name, party.revision, party.rows, party.past[-1:])
        return (
            table,
            self.invitation,
            [*self._views],
            dict(self.seating.requests),
            self.count,
            self._store.trouble,
            self.warning,
        )

    def _changed_views(self) -> list[tuple[Connection, str]]:
        actors = {connection: self._actor_of(connection) for connection in self._views}
        self.connected = frozenset(each.seat for each in actors.values() if each and each.seat is not None)
        self.watchers = sum(each == WATCHER for each in actors.values())
        seating, warning = self.seating, words.UNSAVED if self._store.trouble else self.warning
        room = views.Room(seating.held, self.connected, frozenset(seating.requests), self.count, warning)
        built = views.views_for(self.party, room, {actor for actor in actors.values() if actor})
        texts = {actor: json.dumps(view) for actor, view in built.items()}
        changed = []
        for connection, actor in actors.items():
            if actor is None:
                connection.end(words.LINK_ENDED)
            elif texts[actor] != self._views[connection]:
                self._views[connection] = texts[actor]
                changed.append((connection, texts[actor]))
        return changed

    def _answer(self, connection: Connection, actor: Actor, text: str | bytes) -> str:
        """Every message gets one reply, in order."""
        try:
            message = messages.read(text)
            if isinstance(message, messages.AskHistory):
                return self._history(actor)
            refused, answer = False, self._obey(connection, actor, message)
        except Refusal as refusal:
            refused, answer = True, refusals.sentence_for(refusal)
        except Refused as error:
            refused, answer = True, complaint(error)
        return json.dumps({"type": "reply", "refused": refused, "text": answer})

    def _obey(self, connection: Connection, actor: Actor, message: messages.Message) -> str:
        """Returns anything that the sender should be told besides their view."""
        match message:
            case messages.Order():
                apply(self.party, actor, command := message.filled_in(self.party))
                if isinstance(command, CheckIn) and not actor.master:
                    self._tell(sheet_words.checked_in(self.party.now, self.party.now.player(command.player)))
            case messages.Claim(player) if not actor.master and actor.seat not in self.seating.held:
                if not self.seating.claim(connection, player):
                    self._tell(invite_words.asks_for(self.party.now.player(player).name))
                    return words.ASKED
            case messages.Free(player) if actor.master or actor.seat == player:
                self.seating.free(player)
            case messages.Approve(player, yes) if actor.master:
                self.seating.approve(player, yes)
            case _:
                raise Refusal(Reason.NOT_YOURS)
        return ""

    def _history(self, actor: Actor) -> str:
        """It is kept until the ledger changes, since it may take a page of old rows to read."""
        if actor == WATCHER:
            raise Refusal(Reason.NOT_YOURS)
        party = self.party
        if self._histories.get(actor, (None,))[0] != (key := (party.rows, party.revision)):
            rows = self._store.parties.ledger(party).newest_first()
            self._histories[actor] = key, json.dumps(views.history(party, actor, rows))
        return self._histories[actor][1]
