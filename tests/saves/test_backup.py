"""Everything as one file, out and in again."""

import errno
import json
import os
import shutil
from contextlib import suppress
from pathlib import Path

import pygame
import pytest
from pygame.event import Event

from play.party import seats
from play.party.apply import apply
from play.party.command import MASTER
from saves import backup
from saves.storage.disk import Disk
from tests.helpers import FIXTURES
from tests.saves.helpers import edit, failing_writes, files, opened, party_of_two, save_gold
from tests.scenes.helpers import read


@pytest.fixture
def theirs(tmp_path):
    """Another device's backup: 500 gold, and parties for Tuesday and Friday, the last played."""
    store = opened(tmp_path / "other")
    apply(party_of_two(store), MASTER, seats.Join("Pip", 7))
    party_of_two(store, "Friday")
    store.profile.settings.window = (400, 400)
    save_gold(store, 500)
    path = tmp_path / "backup.json"
    path.write_bytes(backup.pack(store).data)
    store.close()
    return path


@pytest.fixture
def driver(launch):
    driver = launch()
    for name in ("Monday", "Tuesday"):
        party_of_two(driver.context.store, name)
    save_gold(driver.context.store, 77)
    return driver


def test_a_backup_in_the_downloads_is_offered(driver, theirs, downloads):
    theirs.rename(downloads / "tavern-dice-backup (1).json")
    driver.press("settings", "backup", "import", "file_0", "confirm_import")
    assert driver.context.purse.gold == 500


def drop(driver, path):
    driver.frame(Event(pygame.DROPFILE, file=str(path)))
    driver.settle()


def summary(store):
    return store.profile.purse.gold, [(party.name, len(party.seated)) for party in store.parties.listed()]


def test_importing_says_what_it_replaces_and_can_be_cancelled(driver, theirs, home):
    before = files(home)
    drop(driver, theirs)
    assert all(words in read(driver) for words in ("77 gold", "500 gold", "replaced: Tuesday", "added: 1"))
    driver.press("cancel")
    assert files(home) == before


def test_importing_keeps_a_backup_that_takes_it_back(launch, driver, theirs, home):
    drop(driver, theirs)
    driver.press("confirm_import", "done")
    driver = launch()
    assert summary(driver.context.store) == (500, [("Monday", 2), ("Tuesday", 3), ("Friday", 2)])
    assert driver.context.settings.window is None
    driver.press("continue")
    assert driver.table.sitting.party.name == "Friday"
    drop(driver, next(home.rglob("*before-import*")))
    driver.press("confirm_import", "done")
    assert summary(launch().context.store) == (77, [("Monday", 2), ("Tuesday", 2), ("Friday", 2)])


def test_the_settings_export_what_can_be_imported(driver, home):
    driver.press("settings", "backup", "export_all")
    contents = backup.unpack(next(home.rglob("tavern-dice-backup-*.json")).read_bytes())
    assert (contents.profile, len(contents.parties)) == (driver.context.profile, 2)


def test_a_first_release_save_can_be_imported_by_itself(driver):
    drop(driver, FIXTURES / "save-1.json")
    driver.press("confirm_import", "done")
    assert driver.context.profile.arcade.run
    assert len(driver.context.store.parties.listed()) == 2


SPOILERS = {
    "cut short": lambda text: text[:-50],
    "newer version": lambda text: text.replace('"version":3', '"version":9'),
    "a party in it cannot be read": lambda text: text.replace('"gold":7,', '"gold":-7,'),
    "part of it is missing": lambda text: json.dumps({backup.MARK: 1}),
    "far more parts": lambda text: '{"purse":[' + "{}," * 2_000_000 + "{}]}",
    "'gold' has a value": lambda text: text.replace('"gold":500', '"gold":' + "9" * 4300),
    "'rows' has a value": lambda text: text.replace(
        '"pages":[]', f'"pages":[{{"name":"a","rows":{10**200},"first_evening":1,"last_evening":1}}]'
    ),
}


@pytest.mark.parametrize("why", SPOILERS)
def test_a_wrong_or_damaged_file_is_refused_with_the_cause(driver, theirs, home, why):
    before = files(home)
    theirs.write_text(SPOILERS[why](theirs.read_text()))
    drop(driver, theirs)
    assert why in read(driver)
    assert files(home) == before


@pytest.mark.parametrize(
    "data",
    [b'{"name": "x"}', b'{"version": 1}', b'{"version": 7, "players": []}', b"\x89PNG\r\n\x1a\n\0\0", b"[]"],
)
def test_another_programs_file_is_called_that(driver, theirs, data):
    theirs.write_bytes(data)
    drop(driver, theirs)
    assert "This is not a Tavern Dice save." in read(driver)


def test_an_impossible_count_in_a_run_is_refused(driver, tmp_path):
    path = Path(shutil.copy(FIXTURES / "format-2" / "run-in-reach" / "save.json", tmp_path))
    edit(path, lambda tree: tree["arcade"]["run"]["tonight"].update(rounds_left=10**9))
    drop(driver, path)
    assert "'rounds_left' has a value" in read(driver)


def test_an_import_writes_even_what_the_game_thinks_it_has_saved(launch, driver, home, tmp_path):
    (path := tmp_path / "ours.json").write_bytes(backup.pack(driver.context.store).data)
    shutil.rmtree(home, ignore_errors=True)
    drop(driver, path)
    driver.press("confirm_import")
    assert "Imported" in read(driver)
    assert {"save.json", "party1.json", "party2.json"} <= files(home).keys()


def test_a_party_is_not_called_imported_until_it_is_written(driver, home):
    before = files(home)
    with failing_writes():
        drop(driver, FIXTURES / "party-2.json")
    assert "No space left" in read(driver)
    assert (files(home), len(driver.context.store.parties.listed())) == (before, 2)


class Killed(BaseException):
    pass


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "full"), Killed()], ids=["full", "killed"])
def test_an_import_that_stops_at_any_step_is_all_or_nothing(theirs, tmp_path, monkeypatch, error):
    outcomes = set()
    for steps in range(14):
        home, calls = tmp_path / f"home{steps}", iter(range(steps))
        store = opened(home)
        party_of_two(store)
        save_gold(store, 77)

        def failing(real, calls=calls):
            def call(*arguments):
                if next(calls, None) is None:
                    raise error
                return real(*arguments)

            return call

        contents = backup.unpack(theirs.read_bytes())
        with monkeypatch.context() as patch, suppress(type(error)):
            for owner, name in ((os, "fsync"), (Path, "rename"), (Path, "replace")):
                patch.setattr(owner, name, failing(getattr(owner, name)))
            if isinstance(error, Killed):
                patch.setattr("saves.storage.disk.rmtree", lambda *_, **__: None)
            backup.restore(store, contents.profile, contents)
        onlooker = summary(opened(home, practice=True))
        store.storage.lock.release()
        assert summary(opened(home)) == onlooker
        assert not list(home.glob(".batch*"))
        outcomes.add(repr(onlooker))
    assert outcomes == {repr((77, [("Tuesday", 2)])), repr((500, [("Tuesday", 3), ("Friday", 2)]))}


def test_an_export_that_is_cut_off_leaves_no_file(home, monkeypatch):
    seen = []
    monkeypatch.setattr(os, "fsync", lambda _: seen.append(list(home.glob("exports/*"))))
    assert Path(Disk(home).export("it.json", b"{}")).exists()
    assert seen and not any(seen)


def test_a_last_party_outside_the_folder_is_not_opened(home):
    shutil.copy(FIXTURES / "party-1.json", home.parent / "outside.json")
    assert opened(home).parties.open("../outside").value is None
