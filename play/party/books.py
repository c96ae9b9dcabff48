"""A party's books: where it stands, its ledger, and what can be undone. Only a command changes them."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from play.fields import Count, Positive
from play.party.coins import rounded
from play.party.details import Deed, Detail, Lapsed, Skilled
from play.party.ledger import Action, Entry, LedgerPage
from play.party.recap import Closing, Evening
from play.party.refusal import Reason, Refusal
from play.party.standing import Standing

UNDO_DEPTH = 30
EVENING_GAP = 8 * 60 * 60
"""After so many seconds of nothing, the next change begins an evening. Midnight does not."""


def clock() -> int:
    return int(time.time())


def today() -> str:
    return time.strftime("%Y-%m-%d", time.localtime(clock()))


@dataclass(frozen=True)
class UndoStep:
    """Something that can be undone."""

    what: Deed
    player: Count | None
    before: Standing
    """The standing before the change. It has only the players who changed, so an undo touches no others."""
    order: tuple[Count, ...]
    """Every player's id."""
    rows: tuple[Count, ...]
    """The numbers of the rows that it wrote, and of those that it voided."""
    voided: tuple[Count, ...] = ()

    def undone(self, now: Standing) -> Standing:
        players = {player.id: player for player in (*now.players, *self.before.players)}
        if not players.keys() >= set(self.order):
            raise ValueError("it could be undone to other players")
        return replace(self.before, players=tuple(players[id_] for id_ in self.order))


@dataclass
class Books:
    name: str
    now: Standing = field(default_factory=Standing)
    evenings: list[Evening] = field(default_factory=lambda: [Evening(today())])
    active_at: Count = field(default_factory=lambda: clock())
    pages: list[LedgerPage] = field(default_factory=list)
    sealed: Count = 0
    """How many rows came before those in `ledger`."""
    lost_rows: Count = 0
    """How many rows were already missing when the party was exported."""
    past: list[UndoStep] = field(default_factory=list)
    ledger: list[Entry] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._voided: list[int] = []
        standing = self.now
        standing.check_whole()
        if not self.evenings or any(row.evening > self.evening for row in self.ledger):
            raise ValueError("it lacks an evening")
        for past in reversed(self.past):
            standing = past.undone(standing)
            standing.check_whole()
            if not all(self.sealed <= row < self.rows for row in (*past.rows, *past.voided)):
                raise ValueError("it could undo rows that it lacks")

    @property
    def rows(self) -> int:
        return self.sealed + len(self.ledger)

    @property
    def evening(self) -> Positive:
        return len(self.evenings)

    @property
    def played_tonight(self) -> bool:
        return self.now.number > self.evenings[-1].after_round

    @property
    def at_rest(self) -> bool:
        """Nothing is on the table, and no ruling is awaited."""
        return not (self.now.halted or any(p.playing or p.wager is not None for p in self.now.players))

    @property
    def evening_is_over(self) -> bool:
        """The next change will begin another."""
        return self.at_rest and (self.now.cashed_out or clock() - self.active_at >= EVENING_GAP)

    @property
    def just_cashed_out(self) -> bool:
        """Until tomorrow only the game master may begin another evening, or a stray tap would."""
        return self.now.cashed_out and clock() - self.active_at < EVENING_GAP

    @property
    def final_rows(self) -> int:
        """How many of the first rows in `ledger` no undo or correction can reach."""
        reached = min((row for past in self.past for row in (*past.rows, *past.voided)), default=self.rows)
        oldest = self.past[0].before.number if self.past else self.now.number
        rows = enumerate(self.ledger[: reached - self.sealed])
        correctable = (
            index
            for index, row in rows
            if row.moves is not None and row.round >= oldest and row.evening == self.evening
        )
        return next(correctable, reached - self.sealed)

    @contextmanager
    def acting(self, what: Deed, player: int | None = None, correcting: bool = False) -> Iterator[None]:
        """One change, which is undone as one."""
        if not correcting:
            self.arrive()
        before, first, self._voided = self.now, self.rows, []
        yield
        if short := next((player for player in self.now.players if player.gold < 0), None):
            raise Refusal(Reason.SHORT, name=short.name, gold=-short.gold)
        if self.now != before or self.rows > first:
            changed = tuple(each for each in before.players if each not in self.now.players)
            order, rows = tuple(each.id for each in before.players), tuple(range(first, self.rows))
            past = UndoStep(what, player, replace(before, players=changed), order, rows, tuple(self._voided))
            self.past = [*self.past[1 - UNDO_DEPTH :], past]

    @contextmanager
    def following(self, players: set[int]) -> Iterator[None]:
        """A change that nobody chose, which is undone with these players' last."""
        first = self.rows
        yield
        for index, past in reversed(list(enumerate(self.past))):
            changed = {player.id for player in past.before.players}
            if changed >= players:
                self.past[index] = replace(past, rows=(*past.rows, *range(first, self.rows)))
            elif changed & players:  # undoing that would take this back for only some of them
                self.past = self.past[index + 1 :]
            if changed & players:
                return

    def write(
        self, id_: int, action: Action, detail: Detail | None = None, change: int = 0, **facts: Any
    ) -> None:
        """Change a player's purse, and say why. `facts` are further fields of the row."""
        self.now = self.now.changing(id_, gold=self.now.player(id_).gold + change)
        player = self.now.player(id_)
        self._append(id_, player.name, action, detail, change, player.gold, **facts)

    def credit(self, id_: int, net: int) -> None:
        """Count gold as won from the house, or lost to it. It is `write` that moves the gold."""
        player, won = self.now.player(id_), net * self.now.coin.worth
        self.now = self.now.changing(id_, won=player.won + won, won_tonight=player.won_tonight + won)

    def credit_round(self, id_: int, net: int) -> None:
        """Credit gold that the dice have moved, which also counts against any loaded die."""
        self.credit(id_, net)
        if self.now.load:
            won = self.now.player(id_).won_against_load + net * self.now.coin.worth
            self.now = self.now.changing(id_, won_against_load=won)

    def note(self, action: Action, detail: Detail) -> None:
        """A row about the whole table."""
        self._append(None, "", action, detail, 0, 0)

    def void(self, player: int, round_: int, from_moves: int) -> None:
        """Mark the rows of a player's round, from so many moves on."""
        rows = [
            number
            for number, row in enumerate(self.ledger, self.sealed)
            if row.round == round_ and row.player == player and not row.voided
            if row.moves is not None and row.moves >= from_moves
        ]
        self._mark(rows, voided=True)
        self._voided += rows

    def undo(self) -> None:
        if not self.past:
            raise Refusal(Reason.NOTHING_TO_UNDO)
        past, since = self.past.pop(), self.now
        self.now = past.undone(since)
        self._mark(past.voided, voided=False)
        self._mark(past.rows, voided=True)  # last, since a change may void rows of its own
        purses = {player.id: player.gold for player in self.now.players}
        facts = {"round": self.ledger[past.rows[0] - self.sealed].round} if past.rows else {}
        for player in since.players if past.rows else ():
            gold = purses.get(player.id, 0)
            if gold != player.gold or player.id == past.player:
                change = gold - player.gold
                self._append(
                    player.id, player.name, Action.UNDO, past.what, change, gold, voided=True, **facts
                )
        if past.rows and past.player is None and purses == {each.id: each.gold for each in since.players}:
            self._append(None, "", Action.UNDO, past.what, 0, 0, voided=True, **facts)

    def check_at_rest(self) -> None:
        if not self.at_rest:
            raise Refusal(Reason.RULING_FIRST if self.now.halted else Reason.ROUND_UNDER_WAY)

    def check_no_contest(self) -> None:
        if self.now.contest:
            raise Refusal(Reason.CONTEST_UNDER_WAY)

    def begin_evening(self) -> None:
        """Sleights and bans lapse, allowances are given, and nothing earlier can be undone or corrected."""
        self.check_at_rest()
        self.active_at, self.past, self.now = clock(), [], replace(self.now, cashed_out=False)
        if not self.played_tonight:  # it was only prepared
            self.evenings[-1] = replace(self.evenings[-1], date=today())
            return
        for player in self.now.players:
            if player.sleights:
                self.write(player.id, Action.SKILL, Lapsed(player.sleights))
        self.evenings[-1] = replace(self.evenings[-1], closing=Closing.of(self.now))
        self.evenings.append(Evening(today(), self.now.number))
        fresh = self.now.with_nothing_to_refund().changing_all(
            won_tonight=0, round=None, banned_from=(), called_out_at=(), parted_with=()
        )
        players = tuple(replace(player, sleights=player.allowance) for player in fresh.players)
        self.now = replace(fresh, players=players, skilled_tonight=False)
        for player in players:
            if player.allowance:
                self.write(player.id, Action.SKILL, Skilled(player.allowance, player.check, player.allowance))

    def arrive(self) -> None:
        """Note that the party is here, which may begin an evening."""
        if self.evening_is_over:
            self.begin_evening()
        elif clock() - self.active_at < EVENING_GAP:
            self.active_at = clock()

    def _mark(self, rows: Iterable[int], voided: bool) -> None:
        for row in rows:
            self.ledger[row - self.sealed] = replace(self.ledger[row - self.sealed], voided=voided)

    def _append(
        self,
        player: int | None,
        name: str,
        action: Action,
        detail: Detail | None,
        change: int,
        purse: int,
        **facts: Any,
    ) -> None:
        now = self.now
        house = rounded(now.house, now.coin)
        row = Entry(
            now.current, now.game, player, name, action, detail, change, purse, house, now.coin, self.evening
        )
        self.ledger.append(replace(row, **facts))
