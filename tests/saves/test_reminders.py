"""What a player is told while their saves are at risk."""

from types import SimpleNamespace

import pytest

from saves.storage.disk import Disk
from scenes.party.lobby import Lobby
from tests.scenes.helpers import texts
from tools.gallery.party import campaign
from words.party.lobby import NEARLY_FULL_ADVICE
from words.shell import imports as words


@pytest.fixture
def as_in_a_browser(monkeypatch):
    def become(forgets=False):
        asked = []
        tavern = SimpleNamespace(forgets=lambda: forgets, persist=lambda: asked.append("persist"))
        monkeypatch.setattr("ui.page.IN_BROWSER", True)
        monkeypatch.setattr("ui.page.tavern", lambda: tavern)
        return asked

    return become


def test_a_browser_is_asked_to_keep_the_saves_once_there_is_something_to_keep(launch, as_in_a_browser):
    driver, asked = launch(), as_in_a_browser(forgets=True)
    driver.press("settings", "backup")
    assert words.FORGETS in texts(driver)
    driver.press("done", "done")
    assert not asked
    driver.press("run")
    assert asked


@pytest.mark.parametrize(
    "way_out",
    [("pause", "leave_table", "done"), ("game_master", "cash_out", "end_evening", "confirm_cash_out")],
)
def test_a_game_master_in_a_browser_is_reminded_to_back_up(way_out, launch, as_in_a_browser, home):
    driver = launch()
    campaign(2, "giants", driver)
    as_in_a_browser()
    driver.press("to_table", *way_out)
    assert words.BROWSERS_FORGET in texts(driver)
    driver.press("export_all")
    assert list(home.glob("exports/tavern-dice-backup-*.json"))


def test_a_game_master_on_the_desktop_is_not(launch):
    driver = launch()
    campaign(2, "giants", driver)
    driver.press("to_table", "pause", "leave_table", "done")
    driver.scene(Lobby)


@pytest.mark.parametrize(("crowded", "advice"), [(True, words.crowded(True)), (False, NEARLY_FULL_ADVICE)])
def test_the_advice_depends_on_who_has_filled_the_storage(
    crowded, advice, launch, as_in_a_browser, monkeypatch
):
    campaign(2, "giants", launch())
    driver = launch()
    monkeypatch.setattr(Disk, "fullness", lambda self: 0.9)
    monkeypatch.setattr(Disk, "crowded", lambda self: crowded)
    as_in_a_browser()
    driver.press("continue")
    assert advice in texts(driver)
    assert all(text.whole for text in driver.ui.canvas.audit)
