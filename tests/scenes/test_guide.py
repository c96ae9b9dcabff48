"""The guided first night, and the hints at each other game's first table."""

import pytest

from play.run.state import Phase
from rules.catalogue import GAMES
from rules.machine import Touch
from tests.scenes.test_table import texts
from words.games import GAME_WORDS
from words.run import guide


def hint(driver):
    return driver.table.hint


@pytest.mark.parametrize("attempt", range(4))
def test_following_the_pointer_teaches_a_bet_a_throw_the_debt_a_sleight_and_the_fence(launch, attempt):
    driver, pointed = launch(), []
    driver.press("run", "begin")
    run = driver.context.profile.arcade.run
    assert (run.offer.terms.effects, len(run.night.offers)) == ((), 1)
    while run.phase is Phase.PLAY:
        lesson = hint(driver)
        if lesson:
            driver.until(lambda: lesson.text in texts(driver))  # noqa: B023
            assert lesson.points_at != "tip_0" or driver.ui.highlighted == "tip_0"
            pointed.append(lesson.points_at)
        ids = [control.id for control in driver.ui.controls]
        driver.press(lesson.points_at if lesson and lesson.points_at in ids else driver.ui.highlighted)
    assert [each for each in pointed if each != "stand"] == [
        "bet",
        "strip",
        "gauge",
        "strip",
        "tip_0",
        "pay_up",
    ]
    assert any(isinstance(move, Touch) for move in run.round.moves)
    driver.press("see_fence")
    assert any(guide.FENCE in text for text in texts(driver))
    assert any(ware.price <= run.build.favours for ware in run.shop.wares[:3])
    driver.context.profile.taught = list(GAMES)
    driver.press("next_night", "table_0")
    assert hint(driver).text == guide.SECOND_NIGHT


def test_the_first_fence_has_a_charm_for_a_player_who_spent_every_sleight(launch):
    run = launch().context.profile.arcade.begin(0)
    run.purse, run.tonight.sleights, run.tonight.rounds_left = run.debt, 0, 0
    run.face_dawn()
    run.visit_fence()
    assert min(ware.price for ware in run.shop.wares[:3]) == run.build.favours == 2


def test_the_lesson_can_be_skipped_and_had_again_from_the_settings(launch):
    driver = launch()
    driver.press("run", "begin", "skip_lesson", "all_in")
    assert (hint(driver), driver.table.director.bet_picker.bet) == (None, 20)
    driver = launch()
    driver.press("run", "begin", "confirm_give_up")
    assert not driver.context.profile.arcade.run.guided
    driver = launch()
    driver.press("settings", "lessons", "done", "run", "begin", "confirm_give_up")
    assert hint(driver).text == guide.FIRST_BET


def test_a_daily_and_a_typed_seed_are_never_guided(launch):
    driver = launch()
    driver.press("run", "daily")
    arcade = driver.context.profile.arcade
    assert (arcade.run.guided, arcade.begin(0, "SEED").guided, arcade.guide_next) == (False, False, True)


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_taught_at_its_first_table_only(launch, game):
    driver, words = launch("--game", game), GAME_WORDS[game]
    driver.settle()
    assert words.introduction in texts(driver)
    driver.play("6")
    assert hint(driver).text.startswith(words.hint)
    driver.stack(*((3, 4) if game == "vaults" else (3, 3)))
    driver.press("roll")
    assert hint(driver).text in words.choice_hints.values()
    driver.press(driver.ui.highlighted)
    driver.play("1")
    driver = launch("--game", game)
    driver.settle()
    assert hint(driver) is None


def test_a_throw_that_no_total_can_win_says_so_in_the_hint_too(launch):
    driver = launch("--game", "vaults")
    driver.play("8")
    assert sum(text.startswith("No total wins") for text in texts(driver)) == 2
