"""Data folders, backups and exports that were written in formats 2 and 3 open whole."""

import json
import shutil

import pytest

from play.party.apply import apply
from play.party.command import MASTER
from play.party.corrections import Undo
from saves import backup
from tests.helpers import FIXTURES, command
from tests.party.helpers import assert_the_books_balance
from tests.saves.helpers import files, opened

FOLDERS = sorted(f"{folder.parent.name}/{folder.name}" for folder in FIXTURES.glob("format-[23]/*"))


def printed(*argv):
    done = command(*argv)
    assert done.stderr == ""
    return done.stdout


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_profile_needs_no_repair_and_stats_prints_what_it_did(folder, home):
    shutil.copytree(FIXTURES / folder, home)
    assert (
        json.loads(printed("stats", "--json")).items()
        >= json.loads((home / "stats.txt").read_bytes()).items()
    )


@pytest.mark.parametrize("folder", [folder for folder in FOLDERS if "/part" in folder])
def test_parties_print_what_they_did(folder, home):
    shutil.copytree(FIXTURES / folder, home)
    listed = json.loads((home / "parties.txt").read_bytes())
    assert listed
    for then, now in zip(listed, json.loads(printed("parties", "--json")), strict=True):
        assert now.items() >= then.items()
        assert printed("ledger", then["name"]) == (home / then["file"]).with_suffix(".csv").read_text("utf-8")


@pytest.mark.parametrize("file", ["backup-1.json", "backup-2.json", "backup-3.json", "party-2.json"])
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


@pytest.mark.parametrize("folder", [folder for folder in FOLDERS if folder.startswith("format-3")])
def test_a_game_of_format_3_goes_on_in_the_window(folder, home, launch):
    shutil.copytree(FIXTURES / folder, home)
    driver, before = launch(), files(home)
    driver.press("continue")
    for _ in range(5):
        driver.press(driver.ui.highlighted)
    assert not driver.context.store.trouble and not list(home.glob("*.damaged.*"))
    assert files(home) != before
