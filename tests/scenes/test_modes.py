"""The party and the house rules through the real scenes."""

import csv

import pygame
import pytest

from rules.house import PRESETS
from tests.play.test_party import assert_the_books_balance, purses
from tests.scenes.test_table import faces, on_die, texts
from tools.gallery import party, think


def test_an_evening_for_four(launch, home):
    driver = launch()
    party(4, driver)
    driver.press("to_table", "all_in", "bet", "game_master", "undo")  # Zoë's mistake
    driver.stack(7, 4, 4, 1, 2, 1, 5)
    driver.press("bet", "sit_out", "all_in", "bet", "bet", "roll", "roll", "roll")
    assert purses(driver.table.sitting) == [45, 120, 0, 40]
    driver.stack(3)
    driver.press("game_master", "reroll", "die_0")
    assert purses(driver.table.sitting) == [45, 120, 0, 60]
    driver.stack(6)
    driver.press("bet", "bet", "bet")  # Krag is broke, and is passed over

    driver = launch()
    driver.press("continue")
    table = driver.table.sitting
    assert (table.turn.name, faces(driver)[0]) == ("Zoë", 6)
    driver.stack(1, 1, 6, 6, 4, 4)
    driver.press("roll", "roll", "roll", "game_master", "adjust_purse", "seat_2")
    driver.type("10")
    assert purses(table) == [45, 115, 10, 70]
    assert_the_books_balance(table)
    driver.press("pause", "leave_table", "export")
    assert {"won 25 gold", "lost 8 gold", "The house lost 27 gold."} <= set(texts(driver))
    with next(home.rglob("*.csv")).open(encoding="utf-8-sig") as file:
        ledger = list(csv.DictReader(file))
    assert sum(int(row["change"]) for row in ledger) == 240
    assert {"undo", "reroll", "adjust", "sit_out"} <= {row["action"] for row in ledger}


def test_an_undo_while_dice_are_still_in_the_air(launch):
    driver = launch()
    party(2, driver)
    driver.press("to_table")
    driver.stack(6)
    driver.press("bet", "bet")
    driver.frame(*driver.tap(on_die(driver)), *driver.tap(driver.control("game_master").rect.center))
    driver.press("undo")
    assert (driver.table.presenter.busy, faces(driver)) == (False, [6, None, None])


@pytest.mark.parametrize("name", ["Zoë", "李", "=1+1", "{0}%s", "W" * 24])
def test_a_players_name_stays_text_and_survives_a_save(launch, name):
    driver = launch()
    party(1, driver)
    driver.press("add_player")
    driver.type(name)
    driver.key(pygame.K_RETURN)
    driver = launch()
    driver.press("continue")
    assert name in texts(driver)


def test_too_long_a_name_is_refused_with_a_reason(launch):
    driver = launch()
    party(0, driver)
    driver.press("add_player")
    driver.type("a" * 200)
    assert "A name has at most 24 letters." in texts(driver)


def test_house_rules_reach_the_odds_the_felt_the_overlay_and_the_handout(launch, home, monkeypatch):
    driver = launch("--size", "1280x720")
    driver.press("free_play", "house_rules", "presets", "preset_3")
    assert driver.context.profile.rules == PRESETS["The house wins"]
    driver.press("presets", "preset_0", "giants")
    think(driver)
    assert "On average, four players betting 10 gold for 20 rounds take 430 gold from the house." in texts(
        driver
    )
    with monkeypatch.context() as hurried:  # or a quick machine has the answer within the frame
        hurried.setattr("scenes.house.screen.SLICE", 0)
        driver.click("knee_7_up")
        assert "…" in texts(driver)  # the frame did not wait for it
    driver.press("cut")
    driver.type("50")
    think(driver)
    assert any("At a bet of 1 the cut rounds down" in text for text in texts(driver))
    driver.press("handout", "done", "giants")
    assert "<td>4:1" in next(home.rglob("*.html")).read_text(encoding="utf-8")
    driver.play("7")
    assert {"4:1", "House keeps 50%", "Roll 7 to 10 to win 10", "Practice purse"} <= set(texts(driver))
    driver.press("rules")
    assert any("Knee 7–9 pays 4:1" in text for text in texts(driver))
    assert any("Jerry Holkins" in text for text in texts(driver))


def test_the_odds_helper_marks_the_best_option(launch):
    driver = launch("--game", "vaults", "--size", "1280x720")
    driver.settle()
    driver.press("odds")
    assert {"A Mimic", "12.5%"} <= set(texts(driver))
    driver.play("5 3 4")
    think(driver)
    assert {"Walk away (best)", "+5.00"} <= set(texts(driver))
