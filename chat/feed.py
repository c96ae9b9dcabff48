"""Follows a party's ledger, and works out what its chat has yet to be told. It reads only what is public."""

from collections.abc import Callable, Iterator

from play.party.ledger import Action, Entry
from play.party.state import Party
from words.party import chat as words
from words.party import rivals

ROUNDS_KEPT = TALES_KEPT = 32
"""No undo reaches further back than so many."""


class Feed:
    def __init__(self, party: Party, recap: Callable[[], str]) -> None:
        self._party, self._recap = party, recap
        self._seen = (party.rows, party.revision)
        self._finished = party.now.current - 1
        """The rounds up to this one ended before the feed began, and are posted only if they change."""
        self._rounds = {self._finished: self._rows_of(self._finished)}
        self._tales: dict[int, Entry] = {}
        """The rows whose tales have been told, by their numbers."""
        self._held: list[tuple[int, Entry]] = []
        """Tales that come in the middle of a round wait to be told after it."""

    def news(self) -> list[str]:
        party, (first, _) = self._party, self._seen
        if self._seen == (party.rows, party.revision):
            return []
        self._seen = (party.rows, party.revision)
        new = list(enumerate(party.ledger, party.sealed))[max(0, first - party.sealed) :]
        live = [(number, row) for number, row in new if not row.voided]
        outside_play = [(number, row) for number, row in live if row.moves is None]
        self._held += [(number, row) for number, row in outside_play if words.news(row)]
        posts = [*self._taken_back(), *self._new_rounds(), *([] if party.now.playing else self._new_tales())]
        if any(row.action is Action.CASH_OUT for _, row in live):
            posts += [self._recap(), words.cash_out(party)]
        return posts

    def _rows_of(self, number: int) -> list[Entry]:
        return words.rows_of_round(reversed(self._party.ledger), number)

    def _purses(self) -> dict[int, int]:
        return {player.id: player.means for player in self._party.now.players}

    def _taken_back(self) -> Iterator[str]:
        party = self._party
        for number in [number for number in self._rounds if number >= party.now.current]:
            if self._rounds.pop(number):
                yield words.round_taken_back(number)
        for number in list(self._tales):
            if self._voided(number):
                yield words.taken_back(words.news(self._tales.pop(number), self._purses()))

    def _new_rounds(self) -> Iterator[str]:
        """The next round may have begun since the last look."""
        now = self._party.now
        for number in range(max(self._finished, now.number - 1), now.current):
            rows, before = self._rows_of(number), self._rounds.get(number)
            purses = self._purses() if before else None
            if rows != before and (text := words.round_text(rows, purses)):
                self._rounds[number] = rows
                self._rounds.pop(number - ROUNDS_KEPT, None)
                yield words.corrected(text) if before else text + self._remark()
        self._finished = min(self._finished, now.current)

    def _remark(self) -> str:
        heard = rivals.loudest(self._party.now) if self._party.betting else None
        if heard is None:
            return ""
        rival, remark = heard
        return f"\n{rivals.says(words.for_chat(rival.name), words.for_chat(remark.text))}"

    def _new_tales(self) -> Iterator[str]:
        held, self._held = self._held, []
        for number, row in held:
            if not self._voided(number):
                self._tales = dict([*self._tales.items(), (number, row)][-TALES_KEPT:])
                yield words.news(row)

    def _voided(self, number: int) -> bool:
        return number >= self._party.sealed and self._party.ledger[number - self._party.sealed].voided
