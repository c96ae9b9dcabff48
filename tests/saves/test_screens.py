"""What the player sees of the saves, through the real scenes."""

import shutil

import pytest

from rules.house import PUBLISHED
from saves.store import RETRY_SECONDS
from scenes.run.start import RunStart
from scenes.shell.fork_choice import ForkChoice
from scenes.shell.takeover import TakeoverScreen
from scenes.title import Title
from tests.saves.helpers import edit, failing_writes, files, opened, party_of_two, save_gold, saved_gold
from tools.gallery.screens import GALLERY


def shown(driver):
    driver.ui.canvas.audit = []
    driver.frame()
    return " ".join(text.text for text in driver.ui.canvas.audit)


@pytest.fixture
def other(home):
    store = opened(home)
    save_gold(store, 185)
    return store


def test_a_second_window_cannot_play_until_it_takes_over_and_stops_when_it_is_taken_from(launch, other):
    driver = launch("--game", "giants")
    assert "open in another window" in shown(driver)
    save_gold(other, 200)
    driver.after_frame = lambda: other.update(0)
    driver.press("play_here")
    assert driver.table.sitting.gold == 200
    driver.play("7")
    other.ownership.take_over()
    driver.wait(1)
    assert "moved to another window" in shown(driver)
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
            assert "the disk is full" in shown(driver)
            *texts, mark = driver.ui.canvas.audit
            assert all(thing.rect.bottom <= mark.rect.top for thing in (*texts, *driver.ui.controls))
    driver.wait(RETRY_SECONDS + 1)
    assert "Not saved" not in shown(driver)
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


def test_a_fork_is_offered_until_it_is_answered(launch, home, other):
    other.close()
    shutil.copy(home / "save.json", home / "save-2.json")
    edit(home / "save.json", lambda tree: tree["purse"].update(gold=31))
    driver = launch()
    assert {"31", "185"} <= set(shown(driver).split())
    driver.press("later")
    driver = launch()
    assert driver.scene(ForkChoice)
    driver.press("use", "free_play")
    assert "185 gold" in shown(driver)
    assert launch().scene(Title)


def test_damage_is_told_in_plain_words(launch):
    driver = launch()
    GALLERY["damaged"](driver)
    text = shown(driver)
    assert "Lost: your round at Giants and Halflings; your run." in text
    assert "Your stake of 5 is back" in text
    assert "one move earlier: the music setting" in text
