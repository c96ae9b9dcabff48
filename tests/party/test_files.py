"""A party's files: pages, the list, one-file exports, deleting, and the commands."""

import base64
import json
import shutil
import zlib
from types import SimpleNamespace

import pytest

from play.party import money
from play.party.apply import apply
from play.party.command import MASTER
from play.party.corrections import Undo
from play.party.state import Party
from saves import backup, pages
from saves.format.codec import decode
from saves.party_files import FULL_ENOUGH
from saves.storage.browser import Browser
from saves.store import RETRY_SECONDS
from tests.helpers import FIXTURES, command
from tests.party.helpers import assert_the_books_balance, new_ledger, table_of
from tests.saves.helpers import edit, failing_writes, files, opened, party_of_two
from tools.gallery.party import play_round

OLD = FIXTURES / "format-1" / "parties"


@pytest.fixture
def long(home, monkeypatch):
    """A store, and its party with several pages."""
    monkeypatch.setattr(pages, "FEWEST_ROWS", 40)
    store = opened(home)
    party = party_of_two(store)
    for player in party.now.players:
        apply(party, MASTER, money.Adjust(player.id, 10_000))
    for _ in range(30):
        play_round(party)
        store.save()
    assert len(party.pages) >= 3
    return store, party


def rows_of(store, party):
    return store.parties.ledger(party).all_rows()


def test_a_long_ledger_is_whole_after_reopening_and_every_undo_still_works(home, long):
    store, party = long
    rows = rows_of(store, party)
    store.close()
    store = opened(home)
    party = store.parties.open("party1").value
    assert (rows_of(store, party), len(rows)) == (rows, party.rows)
    assert list(store.parties.ledger(party).newest_first()) == rows[::-1]
    assert len(json.loads((home / "party1.json").read_bytes())["ledger"]) < len(rows) / 2
    while party.past:
        apply(party, MASTER, Undo())
    assert_the_books_balance(party, rows_of(store, party))


def test_a_page_that_could_not_be_written_is_still_read_and_is_written_later(home, long):
    store, party = long
    with failing_writes():
        for _ in range(12):
            play_round(party)
            store.save()
        assert len(rows_of(store, party)) == party.rows
    store.close()
    store = opened(home)
    assert len(rows_of(store, store.parties.open("party1").value)) == party.rows


def test_a_lost_page_costs_that_page_and_is_told_of(home, long):
    _, party = long
    (home / "ledgers" / f"{party.pages[1].name}.json").write_text("{")
    done = command("ledger", "tuesday")
    assert len(done.stdout.splitlines()) == 1 + party.rows - party.pages[1].rows
    assert f"{party.pages[1].rows} rows" in done.stderr


def page_of(home, party):
    return home / "ledgers" / f"{party.pages[1].name}.json"


def test_rows_that_an_export_lacked_are_owned_up_to_after_its_import(home, long):
    store, party = long
    store.close()
    page_of(home, party).unlink()
    store = opened(home)
    contents = backup.unpack(backup.pack(store).data)
    backup.restore(store, contents.profile, contents)
    assert f"{party.pages[1].rows} rows" in command("ledger", "tuesday").stderr


def test_rows_that_were_taken_from_a_page_are_owned_up_to(home, long):
    edit(page_of(home, long[1]), lambda tree: tree.update(rows=tree["rows"][3:]))
    assert "3 rows" in command("ledger", "tuesday").stderr


def test_rows_that_nothing_counted_are_owned_up_to(home, long):
    edit(home / "party1.json", lambda tree: tree.update(pages=tree["pages"][1:]))
    assert "lacks at least" in command("ledger", "tuesday").stderr


@pytest.mark.parametrize("reopened", [False, True])
def test_a_party_whose_folder_is_deleted_under_it_is_written_again(home, long, reopened):
    store, party = long
    if reopened:
        store.close()
        store = opened(home)
        party = store.parties.open("party1").value
    shutil.rmtree(home, ignore_errors=True)
    store.update(RETRY_SECONDS)
    done = command("ledger", "tuesday")
    assert (len(done.stdout.splitlines()), done.stderr) == (1 + party.rows, "")
    assert (home / "save.json").exists()


def test_a_compressed_page_expands_no_further_than_the_limit(monkeypatch):
    monkeypatch.setattr("saves.storage.browser.MOST_BYTES", 1000)
    stored = base64.b64encode(zlib.compress(b" " * 10**6)).decode()
    assert len(Browser(SimpleNamespace(read=lambda _: json.dumps(stored))).read("ledgers/a.json")) == 1001


def test_a_detail_that_looks_like_a_formula_stays_text(home):
    shutil.copytree(OLD, home)
    edit(home / "party1.json", lambda tree: tree["ledger"][0].update(detail="=1+1"))
    assert ",'=1+1," in command("ledger", "party1.json").stdout


@pytest.mark.parametrize("typed", ["Zoë", "Zoe\u0308"])
def test_a_name_is_found_however_its_accents_are_written(home, typed):
    shutil.copytree(OLD, home)
    edit(home / "party1.json", lambda tree: tree.update(name="Zoe\u0308"))
    assert command("ledger", typed).returncode == 0


def test_one_file_holds_everything(long):
    store, party = long
    copy = decode(Party, store.parties.as_one_file(party, store.parties.ledger(party)))
    assert (copy.pages, copy.now, copy.ledger) == ([], party.now, rows_of(store, party))
    copy.undo()
    assert_the_books_balance(copy)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_deleting_a_party_spares_the_pages_that_a_copy_needs(home, long, encoding):
    store, party = long
    (home / "copy.json").write_text((home / "party1.json").read_text(), encoding)
    store.delete_party(party)
    copy = store.parties.open("copy").value
    assert len(rows_of(store, copy)) == party.rows
    store.delete_party(copy)
    assert (store.parties.listed(), list((home / "ledgers").iterdir())) == ([], [])


def test_a_new_ledger_frees_the_pages(home, long):
    store, party = long
    names = [page.name for page in party.pages]
    new_ledger(party)
    store.release_pages(party, names)
    assert list((home / "ledgers").iterdir()) == []


def test_the_warning_comes_well_before_the_limit(long, monkeypatch):
    store, party = long
    size = len(store.parties.as_one_file(party, store.parties.ledger(party)))
    assert store.parties.fullness(party) < FULL_ENOUGH
    monkeypatch.setattr("saves.format.codec.MOST_BYTES", int(1.15 * size))
    assert store.parties.fullness(party) > FULL_ENOUGH


@pytest.mark.parametrize("name", ["party1 (1).json", "tuesday.json", "PARTY1.JSON", "a.b.json", "notes.txt"])
def test_a_party_file_of_any_name_is_listed_and_saved_in_place(home, name):
    home.mkdir()
    shutil.copy(OLD / "party2.json", home / name)
    for other, source in (
        ("save (1).json", "save.json"),
        ("x.format-1.json", "party1.json"),
        ("y.csv", "party1.csv"),
    ):
        shutil.copy(OLD / source, home / other)
    store = opened(home)
    (listed,) = store.parties.listed()
    assert (listed.name, len(listed.seated)) == ("Löwenbräu Night", 4)
    store.parties.open(listed.document).value.name = "Renamed"
    store.save()
    assert json.loads((home / name).read_bytes())["name"] == "Renamed"
    store.close()
    assert [party.name for party in opened(home).parties.listed()] == ["Renamed"]


def test_an_unreadable_party_is_listed_with_the_reason(home):
    home.mkdir()
    (home / "cut.json").write_bytes((OLD / "party1.json").read_bytes()[:30_000])
    (home / "later.json").write_text('{"version": 99}')
    faults = [party.fault for party in opened(home).parties.listed()]
    assert faults == ["it is cut short or is not JSON", "it is from a newer version of the game (format 99)"]


@pytest.mark.parametrize("name", ["party1.json", "party2.json"])
def test_a_first_release_party_adds_up_and_can_be_undone_to_where_it_stood(name):
    old = json.loads((OLD / name).read_bytes())
    party = decode(Party, (OLD / name).read_bytes())
    assert [(row["player"].lstrip("'"), int(row["change"])) for row in table_of(party)] == [
        (row["player"], row["change"]) for row in old["ledger"]
    ]
    assert_the_books_balance(party)
    for past in reversed(old["past"]):
        apply(party, MASTER, Undo())
        assert [player.gold for player in party.now.players] == [
            p["gold"] for p in past["standing"]["players"]
        ]
        assert_the_books_balance(party)


def test_the_commands_print_and_write_nothing(home):
    shutil.copytree(OLD, home)
    before = files(home)
    listed = json.loads(command("parties", "--json").stdout)
    assert [(party["name"], party["players"][1]["gold"]) for party in listed] == [
        ("Tuesday Table", 1211),
        ("Löwenbräu Night", 1237),
    ]
    assert "Kel'thar: 1,211 silver" in command("parties").stdout
    printed = command("ledger", "TUESDAY", "table").stdout.splitlines()
    old = (OLD / "party1.csv").read_text(encoding="utf-8").splitlines()
    assert [line.rsplit(",", 3)[0] for line in printed] == old
    assert (files(home), list(home.glob(".*"))) == (before, [])


@pytest.mark.parametrize(("name", "why"), [("nobody", "no party"), ("tuesday table", "ambiguous")])
def test_an_unknown_or_ambiguous_name_gets_one_line(home, name, why):
    shutil.copytree(OLD, home)
    shutil.copy(home / "party1.json", home / "again.json")
    done = command("ledger", name)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert why in done.stderr
    assert command("ledger", "again.json").returncode == 0
