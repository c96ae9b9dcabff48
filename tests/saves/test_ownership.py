"""Two copies on one folder. A copy that is not updated stands for one that has hung."""

import pytest

from play.party.apply import apply
from play.party.command import MASTER
from play.party.seats import Join
from saves.storage.disk_lock import FileLock
from saves.storage.ownership import PATIENCE, Access
from saves.store import RETRY_SECONDS
from saves.trouble import Trouble
from tests.saves.helpers import edit, failing_writes, files, opened, party_of_two, save_gold, saved_gold


def run(*stores, seconds=0.0):
    for _ in range(3):
        for store in stores:
            store.update(seconds)


def access(*stores):
    return [store.ownership.access for store in stores]


@pytest.fixture
def first(home):
    store = opened(home)
    save_gold(store, 40)
    return store


def test_a_second_copy_stays_out_and_writes_nothing(home, first):
    before, second = files(home), opened(home)
    save_gold(second, 7)
    run(first, second, seconds=PATIENCE)
    assert access(first, second) == [Access.OWNER, Access.OUTSIDE]
    second.close()
    assert files(home) == before
    assert access(opened(home)) == [Access.OUTSIDE]


def test_taking_over_and_back_loses_nothing(home, first):
    second = opened(home)
    party = party_of_two(first)
    with failing_writes():
        apply(party, MASTER, Join("Pip", 5))
        save_gold(first, 185)
    second.ownership.take_over()
    run(second, first)
    assert access(first, second) == [Access.DISPLACED, Access.OWNER]
    assert second.profile.purse.gold == 185
    apply(second.parties.open("party1").value, MASTER, Join("Zoë", 9))
    save_gold(second, 200)
    first.ownership.take_over()
    run(first, second)
    assert (first.profile.purse.gold, len(first.parties.open("party1").value.now.players)) == (200, 4)
    assert sorted(files(home)) == ["party1.bak", "party1.json", "save.bak", "save.json"]


def test_a_hung_copy_is_displaced_and_cannot_write_when_it_wakes(home, first):
    second = opened(home)
    second.ownership.take_over()
    run(second, seconds=PATIENCE)
    assert access(second) == [Access.OWNER]
    save_gold(first, 1)
    assert saved_gold(home) == 40
    run(first, second)
    assert access(first, second, opened(home)) == [Access.DISPLACED, Access.OWNER, Access.OUTSIDE]


@pytest.mark.parametrize("insist", [False, True])
def test_a_copy_that_cannot_save_holds_on_until_it_can_or_the_player_insists(home, first, insist):
    second = opened(home)
    with failing_writes():
        save_gold(first, 185)
        second.ownership.take_over()
        run(first, second, seconds=PATIENCE)
        assert access(first, second) == [Access.OWNER, Access.WOULD_LOSE]
    if insist:
        second.ownership.take_over()
    run(first, second, seconds=RETRY_SECONDS)
    assert access(first, second) == [Access.DISPLACED, Access.OWNER]
    assert (second.profile.purse.gold, first.unsaved) == ((40, True) if insist else (185, False))


def test_a_request_that_is_withdrawn_displaces_nobody(home, first):
    second = opened(home)
    second.ownership.take_over()
    run(second)
    second.ownership.stay_out()
    run(first, second, seconds=PATIENCE)
    assert access(first, second) == [Access.OWNER, Access.OUTSIDE]


def test_the_first_release_is_waited_for_and_then_kept_out(home):
    theirs = FileLock(home / ".save.lock")
    assert theirs.acquire()
    store = opened(home)
    store.ownership.take_over()
    run(store, seconds=PATIENCE)
    assert access(store) == [Access.FIRST_RELEASE]
    theirs.release()
    run(store)
    assert access(store) == [Access.OWNER]
    assert not theirs.acquire()


def test_a_file_written_without_the_lock_is_not_written_over(home, first):
    edit(home / "save.json", lambda tree: tree["purse"].update(gold=500))
    save_gold(first, 41)
    run(first)
    assert (access(first), saved_gold(home)) == ([Access.DISPLACED], 500)


def test_practice_opens_beside_the_owner_and_writes_nothing(home, first):
    before, guest = files(home), opened(home, practice=True)
    assert (access(guest), guest.trouble) == ([Access.GUEST], None)
    save_gold(guest, 7)
    assert guest.trouble is Trouble.NOT_OURS
    guest.close()
    assert files(home) == before


def test_practice_gives_way_unasked(home):
    practice = opened(home, practice=True)
    save_gold(practice, 7)
    real = opened(home)
    assert access(real) == [Access.CHECKING]
    run(real, practice)
    assert (access(practice, real), real.profile.purse.gold) == ([Access.GUEST, Access.OWNER], 7)
