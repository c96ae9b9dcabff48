"""What the player sees of the saves, through the real scenes."""

import shutil

import pytest

from rules.house import PUBLISHED
from saves.store import RETRY_SECONDS
from scenes.run.start import RunStart
from scenes.shell.takeover import TakeoverScreen
from scenes.title import Title
from tests.helpers import FIXTURES
from tests.saves.helpers import edit, failing_writes, files, opened, party_of_two, save_gold, saved_gold
from tests.scenes.helpers import read
from tools.gallery.screens import GALLERY


@pytest.fixture
def other(home):
    store = opened(home)
    save_gold(store, 185)
    return store


def test_a_second_window_cannot_play_until_it_takes_over_and_stops_when_it_is_taken_from(launch, other):
    driver = launch("--game", "giants")
    assert "open in another window" in read(driver)
    save_gold(other, 200)
    driver.after_frame = lambda: other.update(0)
    driver.press("play_here")
    assert driver.table.sitting.gold == 200
    driver.play("7")
    other.ownership.take_over()
    driver.wait(1)
    assert "moved to another window" in read(driver)
    assert other.profile.purse.unfinished == ["giants"]


def test_staying_out_changes_nothing(launch, home, other):
    before, driver = files(home), launch()
    driver.press("quit")
    assert (driver.app.running, files(home)) == (False, before)


@pytest.mark.parametrize(
    "argv", ["--seed 1 --game giants", "--rule giant_cut=5 --game giants", "replay giants 10 7 2 4 --watch"]
)
def test_practice_opens_beside_the_owner(launch, home, other, argv):
    before, driver = files(home), launch(*argv.split())
    driver.wait(3)
    assert driver.table
    driver.close()
    assert files(home) == before


def test_practice_has_to_take_over_to_reach_the_daily(launch, other):
    driver = launch("--seed", "1")
    driver.press("run")
    assert driver.scene(TakeoverScreen)
    driver.press("practise", "run")
    driver.after_frame = lambda: other.update(0)
    driver.press("play_here")
    assert driver.scene(RunStart)
    assert not other.ownership.may_play


def test_the_mark_stays_until_all_is_saved_and_covers_nothing(launch, home):
    driver = launch("--game", "giants")
    with failing_writes():
        driver.play("6 4 4")
        driver.wait(20)
        for way in ("pause", "leave_table", "other_tables", "back"):
            driver.press(way)
            assert "the disk is full" in read(driver)
            *texts, mark = driver.ui.canvas.audit
            assert all(thing.rect.bottom <= mark.rect.top for thing in (*texts, *driver.ui.controls))
    driver.wait(RETRY_SECONDS + 1)
    assert "Not saved" not in read(driver)
    assert saved_gold(home) == 40


def test_a_partys_house_rules_are_saved_while_their_screen_is_still_open(launch, home):
    driver = launch()
    GALLERY["party-lobby"](driver)
    driver.press("house_rules", "presets", "preset_1")
    assert opened(home).parties.read("party1").value.now.rules.house != PUBLISHED


def test_looking_at_a_party_changes_no_file(launch, home):
    store = opened(home)
    party_of_two(store)
    party_of_two(store, "Friday")
    store.close()
    before, driver = files(home), launch()
    driver.press("party", "party_0", "to_table")
    driver.close()
    assert files(home) == before


def test_a_second_save_of_the_first_release_is_pointed_out_and_can_be_imported(launch, home):
    shutil.copytree(FIXTURES / "format-1" / "parties", home)
    for name in ("save", "party1"):
        shutil.copy(home / f"{name}.json", home / f"{name}-2.json")
    edit(home / "save-2.json", lambda tree: tree["purse"].update(gold=185))
    driver = launch()
    assert "save-2.json" in read(driver)
    driver.press("done", "settings", "backup", "import", "file_0", "confirm_import")
    driver = launch()
    assert driver.scene(Title)
    assert (driver.context.purse.gold, len(driver.context.store.parties.listed())) == (185, 3)


def test_damage_is_told_in_plain_words(launch):
    driver = launch()
    GALLERY["damaged"](driver)
    assert "Lost: your run.\nBrought back from one move earlier: your settings." in read(driver)
