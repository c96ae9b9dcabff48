"""The guided first night, and the hints at each other game's first table."""

import pytest

from play.run.first_night import Lesson
from rules.catalogue import GAMES
from rules.dice import HOUSE
from rules.machine import Touch
from tests.helpers import to_fence
from tests.scenes.helpers import texts
from words.games import GAME_WORDS
from words.run import guide


def hint(driver):
    return driver.table.hint


@pytest.mark.parametrize("attempt", range(2))
def test_following_the_gold_button_teaches_one_idea_a_round_and_then_the_fence(launch, attempt):
    driver, taught = launch(), {}
    driver.press("run", "begin")
    run = driver.context.profile.arcade.run
    assert (run.offer.terms.effects, len(run.night.offers)) == ((), 1)
    while (lesson := run.lesson) is not None:
        if shown := hint(driver):
            driver.until(lambda: shown.text in texts(driver))
            taught.setdefault(lesson, []).append(shown.text)
        assert (driver.table.presenter.tray.felt is not None) <= (lesson >= Lesson.AIM)
        driver.press(driver.ui.highlighted)
        assert not run.betting or run.round.net > 0
    ideas = (guide.first_roll(5), guide.PICK, guide.TIP, guide.AIM, guide.RED_DIE)
    assert all(idea in taught[lesson] for lesson, idea in zip(Lesson, ideas, strict=True))
    assert [move.hand for move in run.round.moves if isinstance(move, Touch)][:1] == [HOUSE]
    run.purse = run.debt
    driver.frame()
    driver.press("pay_up")
    driver.press("see_fence", "answer_die", "choose", "go_on")
    assert any(guide.FENCE in text for text in texts(driver))
    assert any(ware.price <= run.build.favours for ware in run.shop.wares[:3])
    driver.context.profile.taught = list(GAMES)
    driver.press("next_night", "table_0")
    assert hint(driver).text == guide.SECOND_NIGHT


def test_the_first_fence_has_a_charm_for_a_player_who_was_fined(launch):
    run = launch().context.profile.arcade.begin(0)
    run.purse, run.tonight.sleights, run.tonight.rounds_left = run.debt, 0, 0
    run.build.favours = -2
    run.face_dawn()
    to_fence(run)
    assert min(ware.price for ware in run.shop.wares[:3]) == run.build.favours == 3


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
    driver.press("run", "daily", "begin")
    arcade = driver.context.profile.arcade
    assert (arcade.run.guided, arcade.begin(0, "SEED").guided, arcade.guide_next) == (False, False, True)


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_taught_at_its_first_table_only(launch, game):
    driver, words = launch("--game", game), GAME_WORDS[game]
    driver.settle()
    assert words.introduction in texts(driver)
    driver.play("6")
    assert hint(driver).text.startswith(words.hint_for(driver.table.sitting.round.terms))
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
