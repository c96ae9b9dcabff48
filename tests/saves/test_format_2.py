"""Data folders and a backup that were written in format 2 open whole."""

import json
import shutil

import pytest

from saves import backup
from tests.helpers import FIXTURES, command
from tests.party.helpers import assert_the_books_balance
from tests.saves.helpers import opened

FORMAT_2 = FIXTURES / "format-2"


def printed(*argv):
    return json.loads(command(*argv, "--json").stdout)


@pytest.mark.parametrize("folder", sorted(folder.name for folder in FORMAT_2.iterdir()))
def test_a_profile_needs_no_repair_and_stats_prints_what_it_did(folder, home):
    shutil.copytree(FORMAT_2 / folder, home)
    assert backup.unpack((home / "save.json").read_bytes()).profile
    assert printed("stats").items() >= json.loads((home / "stats.txt").read_bytes()).items()


def test_a_party_with_a_page_of_old_rows_prints_what_it_did(home):
    shutil.copytree(FORMAT_2 / "party", home)
    (then,), (now,) = json.loads((home / "parties.txt").read_bytes()), printed("parties")
    assert now.items() >= then.items()
    ledger = command("ledger", then["name"]).stdout
    assert ledger == (home / "ledger.csv").read_text(encoding="utf-8")


def test_a_backup_is_restored_with_every_row_and_can_be_undone(home):
    store = opened(home)
    backup.restore(store, backup.unpack((FIXTURES / "backup-1.json").read_bytes()))
    party = store.parties.open("party1").value
    for _ in range(30):
        assert_the_books_balance(party, list(store.parties.ledger(party).oldest_first()))
        party.undo()
    store.close()
