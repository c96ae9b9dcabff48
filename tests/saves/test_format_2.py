"""Data folders, backups and exports that were written in format 2 open whole."""

import json
import shutil

import pytest

from play.party.apply import apply
from play.party.command import MASTER
from play.party.corrections import Undo
from saves import backup
from tests.helpers import FIXTURES, command
from tests.party.helpers import assert_the_books_balance
from tests.saves.helpers import opened

FORMAT_2 = FIXTURES / "format-2"


def printed(*argv):
    done = command(*argv)
    assert done.stderr == ""
    return done.stdout


@pytest.mark.parametrize("folder", sorted(folder.name for folder in FORMAT_2.iterdir()))
def test_a_profile_needs_no_repair_and_stats_prints_what_it_did(folder, home):
    shutil.copytree(FORMAT_2 / folder, home)
    assert (
        json.loads(printed("stats", "--json")).items()
        >= json.loads((home / "stats.txt").read_bytes()).items()
    )


@pytest.mark.parametrize("folder", ["party", "parties"])
def test_parties_with_pages_of_old_rows_print_what_they_did(folder, home):
    shutil.copytree(FORMAT_2 / folder, home)
    listed = json.loads((home / "parties.txt").read_bytes())
    for then, now in zip(listed, json.loads(printed("parties", "--json")), strict=True):
        assert now.items() >= then.items()
        assert printed("ledger", then["name"]) == (home / then["file"]).with_suffix(".csv").read_text("utf-8")


@pytest.mark.parametrize("file", ["backup-1.json", "backup-2.json", "party-2.json"])
def test_an_export_is_imported_with_every_row_and_can_be_undone(file, home):
    store, contents = opened(home), backup.unpack((FIXTURES / file).read_bytes())
    if contents.profile:
        backup.restore(store, contents.profile, contents)
    else:
        backup.add_party(store, contents.parties[""])
    party = store.parties.open("party1").value
    assert party.past
    while party.past:
        ledger = store.parties.ledger(party)
        assert_the_books_balance(party, ledger.all_rows())
        assert ledger.lacking == 0
        apply(party, MASTER, Undo())
    store.close()
