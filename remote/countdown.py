"""The short count between the last answer and the house's roll."""

from math import ceil

from play.party import bets
from play.party.state import Party

SECONDS = 3


class Countdown:
    """A changed answer starts it again. An undo or a correction stops it, until an answer changes."""

    def __init__(self, party: Party) -> None:
        self._party, self._revision = party, party.revision
        self._answers: object = None
        self._left: float | None = None
        self.shown: int | None = None
        """The whole seconds that are left, while it runs."""

    def ends(self, seconds: float, wanted: bool) -> bool:
        """Let time pass, and say whether the house should roll now."""
        party = self._party
        answers = (party.now.number, [(player.id, player.wager) for player in party.now.members])
        if self._revision != party.revision:
            self._left = None
        elif answers != self._answers:
            self._left = SECONDS
        elif self._left is not None:
            self._left = self._left - seconds if self.shown else SECONDS
        self._answers, self._revision = answers, party.revision
        if self._left is None or not wanted or not bets.are_in(party):
            self.shown = None
            return False
        self.shown = max(0, ceil(self._left)) or None
        return self._left <= 0
