"""Windows will not move a file that another program, such as a virus scanner, has open."""

import sys
import threading
from pathlib import Path

import pytest

from saves.storage import disk
from saves.storage.interface import NotOurs
from saves.trouble import Trouble
from tests.saves.helpers import opened, save_gold, saved_gold


@pytest.fixture
def hold(monkeypatch):
    """Makes the next few calls of one of `Path`'s methods fail as they would on Windows."""
    monkeypatch.setattr(disk, "PAUSES", (0, 0, 0))

    def refuse(method, times, meanwhile=lambda: None):
        real, refusals = getattr(Path, method), iter(range(times))

        def held(*args, **options):
            if next(refusals, None) is None:
                return real(*args, **options)
            meanwhile()
            raise PermissionError(13, "Access is denied")

        monkeypatch.setattr(Path, method, held)

    return refuse


def test_a_save_waits_for_a_file_that_is_held_briefly(home, hold):
    store = opened(home)
    hold("replace", 3)
    save_gold(store, 41)
    assert (store.trouble, saved_gold(home)) == (None, 41)


def test_a_file_that_stays_held_is_trouble(home, hold):
    store = opened(home)
    save_gold(store, 40)
    hold("replace", 4)
    save_gold(store, 41)
    assert (store.trouble, saved_gold(home)) == (Trouble.DENIED, 40)
    assert not list(home.glob("*.tmp"))


def test_importing_and_deleting_wait_too(home, hold):
    store = opened(home)
    save_gold(store, 40)
    hold("rename", 2)
    store.storage.write_together({"other.json": b"{}"})
    hold("unlink", 2)
    store.storage.delete("other.json")
    assert [path.name for path in home.glob("*.json")] == ["save.json"]


def test_a_copy_that_is_displaced_while_it_waits_writes_nothing(home, hold):
    store = opened(home)
    save_gold(store, 40)
    hold("replace", 1, meanwhile=disk.Disk(home).lock.seize)
    with pytest.raises(NotOurs):
        store.storage.write("save.json", b"{}", {}, None)
    assert saved_gold(home) == 40


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere an open file can be replaced")
def test_a_save_outlasts_a_real_reader(home):
    store = opened(home)
    save_gold(store, 40)
    with (home / "save.json").open("rb") as reader:
        threading.Timer(0.2, reader.close).start()
        save_gold(store, 41)
    assert (store.trouble, saved_gold(home)) == (None, 41)
