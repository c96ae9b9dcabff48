"""One party's link to its chat, which is worked from the frame loop and never holds it up."""

from collections.abc import Callable

from chat.feed import Feed
from chat.poster import Poster
from chat.transport import Transport
from chat.webhook import Webhook
from play.party.state import Party
from saves.store import Store
from words.party import chat as words

DELAY = 4
"""A round is posted this many seconds late, so that the dice on the table stop first."""


class Channel:
    def __init__(
        self, store: Store, party: Party, webhook: Webhook, transport: Transport, tell: Callable[[str], None]
    ) -> None:
        self.party, self._store = party, store
        self.poster = Poster(webhook.address, transport, tell)
        self._feed = Feed(party, self._recap)

    def work(self, seconds: float) -> None:
        """Nothing is posted before it is saved."""
        for text in self._feed.news() if self._store.settled else ():
            self.poster.add(text, DELAY)
        self.poster.work(seconds)

    def _recap(self) -> str:
        party = self.party
        return words.recap(party, party.evening, self._store.parties.ledger(party).recap(party.evening))
