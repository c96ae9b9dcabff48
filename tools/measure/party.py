"""What a party's actions and the list of parties cost, as ledgers grow."""

import shutil
from dataclasses import replace
from pathlib import Path
from statistics import median
from time import perf_counter

from play.party import money, seats
from play.party.apply import apply
from play.party.command import MASTER
from play.party.state import Party
from saves.storage.disk import Disk
from saves.store import Store
from saves.writer import Inline
from tools.gallery.party import PLAYERS, play_round

ACTIONS = 600
"""This many actions are enough to fill a page, so that the figures include sealing one."""


def party_with(rows: int, players: int = 4) -> Party:
    """Return a party of a few rounds, with their rows repeated before them until there are so many."""
    party = Party("Long")
    for name in list(PLAYERS)[:players]:
        apply(party, MASTER, seats.Join(name, 10**6))
    while party.rows < 190:
        play_round(party)
    older = [replace(party.ledger[index % party.rows], round=0) for index in range(rows - party.rows)]
    return replace(party, past=[], ledger=older + party.ledger)


def _action_cost(home: Path, rows: int) -> str:
    """Time an adjustment, from the command until it is on the disk."""
    store, seconds = Store(Disk(home), Inline()), []
    store.add_party(party := party_with(rows))
    play_round(party)
    for number in range(ACTIONS):
        if number % 50 == 0:
            play_round(party)
            store.save()
        began = perf_counter()
        apply(party, MASTER, money.Adjust(party.now.players[0].id, 10**6 + number))
        store.save()
        seconds.append(perf_counter() - began)
    store.close()
    began = perf_counter()
    Store(Disk(home), Inline()).parties.open("party1")
    opened = perf_counter() - began
    usual, worst = 1000 * median(seconds), 1000 * max(seconds)
    return f"median {usual:.1f} ms, worst {worst:.0f} ms; opened in {opened:.2f} s"


def parties(home: Path) -> None:
    for rows in (200, 2000, 200_000):
        print(f"An action at {rows:7,} rows: {_action_cost(home / str(rows), rows)}")
    folder = home / "2000"
    for number in range(2, 51):
        shutil.copy(folder / "party1.json", folder / f"party{number}.json")
    store, began = Store(Disk(folder), Inline()), perf_counter()
    print(f"The list of {len(store.parties.listed())} parties: {perf_counter() - began:.3f} s")
