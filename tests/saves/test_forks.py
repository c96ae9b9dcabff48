import shutil

import pytest

from play.party.seats import join
from tests.saves.helpers import edit, failing_writes, files, opened, party_of_two, saved_gold


@pytest.fixture
def store(home):
    """A profile with 30 gold and a fork with 185; a party of two and a fork of three."""
    store = opened(home)
    party_of_two(store)
    store.close()
    shutil.copy(home / "save.json", home / "save-2.json")
    edit(home / "save-2.json", lambda tree: tree["purse"].update(gold=185))
    store = opened(home)
    party = store.parties.open("party1").value
    join(party, "Pip", 5)
    store.save()
    store.close()
    (home / "party1.json").rename(home / "party1-2.json")
    (home / "party1.bak").rename(home / "party1.json")
    shutil.copy(home / "party1.json", home / "party1-2.bak")
    return opened(home)


def fork_named(store, name):
    return next(fork for fork in store.forks() if fork.name == name)


def seats(store):
    return [(party.name, len(party.seated)) for party in store.parties.listed()]


def test_a_fork_is_offered_and_is_not_a_second_row(store):
    assert [(fork.name, fork.original) for fork in store.forks()] == [
        ("party1-2", "party1"),
        ("save-2", "save"),
    ]
    assert seats(store) == [("Tuesday", 2)]


@pytest.mark.parametrize(("answer", "gold", "players"), [("use_fork", 185, 3), ("decline_fork", 30, 2)])
def test_an_answer_holds_destroys_nothing_and_is_not_asked_again(home, store, answer, gold, players):
    before = {data for name, data in files(home).items() if name.endswith(".json")}
    for fork in store.forks():
        getattr(store, answer)(fork)
    store.close()
    store = opened(home)
    assert (store.forks(), store.profile.purse.gold, seats(store)) == ([], gold, [("Tuesday", players)])
    assert before <= set(files(home).values())


def test_both_parties_can_be_kept_under_two_names(store):
    store.keep_both(fork_named(store, "party1-2"))
    assert seats(store) == [("Tuesday", 2), ("Tuesday 2", 3)]


def test_a_fork_stays_on_offer_until_its_use_is_saved(home, store):
    with failing_writes():
        store.use_fork(fork_named(store, "save-2"))
        store.close()
    assert saved_gold(home) == 30
    assert fork_named(opened(home), "save-2")


def test_a_fork_of_a_party_that_is_gone_is_a_party(home, store):
    (home / "party1.json").unlink()
    assert seats(store) == [("Tuesday", 3)]


def test_using_a_fork_gives_no_daily_back(store):
    store.profile.arcade.dailies.append("2026-12-25")
    store.use_fork(fork_named(store, "save-2"))
    assert (store.profile.purse.gold, store.profile.arcade.dailies) == (185, ["2026-12-25"])
