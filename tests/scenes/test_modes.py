"""The house rules and the odds through the real scenes."""

import pygame

from rules.house import PRESETS
from tests.scenes.helpers import texts
from tools.gallery.screens import think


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
    assert any("the house's worst bet is 1" in text for text in texts(driver))
    driver.press("handout", "as_picture", "done", "handout", "as_page", "done", "done", "giants")
    assert pygame.image.load(next(home.rglob("*giants.png"))).width == 1720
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
