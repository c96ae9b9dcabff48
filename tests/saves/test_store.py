"""Writing: when it happens, when it must not, and what becomes of a write that fails."""

import errno
import shutil
from dataclasses import replace

import pytest

from play.party.apply import apply
from play.party.command import MASTER
from play.party.options import SetRules
from play.party.seats import Join
from play.party.state import Party
from rules.house import PRESETS
from saves.format import codec
from saves.store import RETRY_SECONDS
from saves.trouble import Trouble
from tests.helpers import FIXTURES
from tests.saves.helpers import (
    edit,
    failing_writes,
    files,
    opened,
    party_of_two,
    save_gold,
    saved_gold,
    tree_in,
)


@pytest.mark.parametrize(
    ("code", "trouble"),
    [(errno.ENOSPC, Trouble.FULL), (errno.EROFS, Trouble.DENIED), (errno.EIO, Trouble.WRITE_FAILED)],
)
@pytest.mark.parametrize(
    "retry", [lambda s: s.update(RETRY_SECONDS), lambda s: s.close()], ids=["wait", "close"]
)
def test_every_document_is_tried_again(home, code, trouble, retry):
    store = opened(home)
    save_gold(store, 40)
    party = party_of_two(store)
    with failing_writes(code):
        apply(party, MASTER, Join("Pip", 5))
        save_gold(store, 41, 42)
        store.update(RETRY_SECONDS)
    assert (store.trouble, saved_gold(home)) == (trouble, 40)
    retry(store)
    assert (store.trouble, saved_gold(home)) == (None, 42)
    assert len(tree_in(home / "party1.json")["ledger"]) == 3


def test_one_unsaved_party_is_trouble_though_the_profile_is_saved(home):
    store = opened(home)
    party = party_of_two(store)
    with failing_writes():
        apply(party, MASTER, Join("Pip", 5))
        store.save()
    save_gold(store, 9)
    assert (store.trouble, saved_gold(home)) == (Trouble.FULL, 9)


def test_a_folder_that_cannot_be_made_is_used_once_it_can(home):
    home.write_text("a file is in the way")
    store = opened(home / "saves")
    save_gold(store, 5)
    assert store.trouble
    assert store.parties.listed() == []
    home.unlink()
    store.update(RETRY_SECONDS)
    assert saved_gold(home / "saves") == 5
    assert not opened(home / "saves").ownership.owner


def test_a_change_to_a_party_is_saved_without_naming_it(home):
    store = opened(home)
    apply(party_of_two(store), MASTER, SetRules(PRESETS["Let it ride"]))
    store.save()
    assert tree_in(home / "party1.json")["now"]["rules"]["house"]["vault_payout"] == "let_it_ride"


def test_opening_changes_nothing(home):
    store = opened(home)
    party_of_two(store)
    party_of_two(store, "Friday")
    store.close()
    edit(home / "party1.json", lambda tree: None)  # the same, but spaced as the game would not
    before = files(home)
    store = opened(home)
    assert store.parties.listed()
    assert store.parties.open("party1").value
    store.save()
    store.update(RETRY_SECONDS)
    store.close()
    assert files(home) == before


def test_a_newer_save_is_never_touched_and_nothing_is_saved_beside_it(home):
    home.mkdir()
    (home / "save.json").write_text('{"version": 99}')
    before = files(home)
    store = opened(home)
    assert store.trouble is Trouble.NEWER
    save_gold(store, 5, 6)
    store.update(RETRY_SECONDS)
    store.close()
    assert files(home) == before


def test_a_save_that_could_not_be_opened_is_not_written_over_once_it_can_be(home):
    (home / "save.json").mkdir(parents=True)
    store = opened(home)
    (home / "save.json").rmdir()
    save_gold(store, 5)
    store.close()
    assert (store.trouble, files(home)) == (Trouble.UNOPENABLE, {})


@pytest.mark.parametrize("gold", [-1, 10**5000, 2.5], ids=["negative", "too long", "half"])
def test_what_could_not_be_read_back_is_not_written(home, gold):
    store = opened(home)
    save_gold(store, 40, gold)
    assert (store.trouble, saved_gold(home)) == (Trouble.INVALID, 40)
    save_gold(store, 41)
    assert (store.trouble, saved_gold(home)) == (None, 41)


def test_nor_is_a_bad_ledger_entry_or_too_long_a_ledger(home, monkeypatch):
    store = opened(home)
    party = party_of_two(store)
    before = files(home)
    party.ledger.append(replace(party.ledger[0], round=-1))
    store.save()
    assert store.trouble is Trouble.INVALID
    monkeypatch.setattr(codec, "MOST_BYTES", len(before["party1.json"]))
    party.ledger[-1] = party.ledger[0]
    store.save()
    assert (store.trouble, files(home)) == (Trouble.TOO_LARGE, before)


def test_format_1_files_are_kept_for_good_before_they_are_rewritten(home):
    shutil.copytree(FIXTURES / "format-1" / "parties", home)
    old = files(home)
    store = opened(home)
    party = store.parties.open("party1").value
    store.save()
    assert files(home) == old
    for number in range(3):
        party.name = f"Take {number}"
        save_gold(store, number)
    store.close()
    save_gold(opened(home), 7, 8, 9)
    kept = {name: data for name, data in files(home).items() if "format" in name}
    assert kept == {"save.format-1.json": old["save.json"], "party1.format-1.json": old["party1.json"]}


def test_parties_are_saved_apart_and_never_over_one_that_cannot_be_read(home):
    home.mkdir()
    (home / "party1.json").write_text("{")
    store = opened(home)
    for name in ("../李", "=1+1"):
        store.add_party(Party(name))
    store.close()
    assert [party.name for party in opened(home).parties.listed()] == [None, "../李", "=1+1"]
    assert (home / "party1.json").read_text() == "{"
