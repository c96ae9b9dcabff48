"""Everything as one file, out and in again."""

import json

import pygame
import pytest
from pygame.event import Event

from play.party import seats
from saves import backup
from tests.helpers import FIXTURES
from tests.saves.helpers import files, opened, party_of_two, save_gold
from tests.saves.test_screens import shown


@pytest.fixture
def theirs(tmp_path):
    """Another device's backup: 500 gold, and parties for Tuesday and Friday, the last played."""
    store = opened(tmp_path / "other")
    seats.join(party_of_two(store), "Pip", 7)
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
    assert all(words in shown(driver) for words in ("77 gold", "500 gold", "replaced: Tuesday", "added: 1"))
    driver.press("cancel")
    assert files(home) == before


def test_importing_keeps_a_backup_that_takes_it_back(launch, driver, theirs, home):
    drop(driver, theirs)
    driver.press("confirm_import", "done")
    driver = launch()
    assert summary(driver.context.store) == (500, [("Monday", 2), ("Tuesday", 3), ("Friday", 2)])
    assert driver.context.settings.window is None
    driver.press("continue")
    assert driver.table.sitting.name == "Friday"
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
    "newer version": lambda text: text.replace('"version":2', '"version":9'),
    "a party in it cannot be read": lambda text: text.replace('"gold":7,', '"gold":-7,'),
    "part of it is missing": lambda text: json.dumps({backup.MARK: 1}),
    "not a Tavern Dice save": lambda text: '{"name": "something else"}',
}


@pytest.mark.parametrize("why", SPOILERS)
def test_a_wrong_or_damaged_file_is_refused_with_the_cause(driver, theirs, home, why):
    before = files(home)
    theirs.write_text(SPOILERS[why](theirs.read_text()))
    drop(driver, theirs)
    assert why in shown(driver)
    assert files(home) == before
