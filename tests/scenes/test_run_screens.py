"""Every screen of a run but the table, through real events. No price or debt is pinned here."""

from datetime import date
from random import Random
from types import SimpleNamespace

import pygame
import pytest

from play.profile import Profile
from play.run import visits
from play.run.arcade import daily_character
from play.run.build import SLOTS, Held
from play.run.content.bosses import BOSSES
from play.run.content.characters import CHARACTERS
from play.run.content.charms import CHARMS
from play.run.content.dice import NAMED_DICE, named
from play.run.content.drinks import DRINKS
from play.run.content.patrons import GIFT, SCENES
from play.run.feats import FEATS, locked_characters, locked_wares
from play.run.position import Phase
from play.run.prospects import prospects
from play.run.schedule import NIGHTS
from play.run.shop import CharmWare, DieWare, DrinkWare, Recarving
from play.terms import Terms
from saves.format.codec import decode
from scenes.run.fence import Fence
from scenes.run.patron import Patron
from scenes.run.pawn import Pawn
from scenes.run.pouch import Pouch, Tab
from scenes.run.wares import GoodsOffer
from tests.helpers import FIXTURES, die_of, seated
from tests.play.helpers import any_run
from tests.scenes.helpers import faults, read
from tools.gallery.run import run_at, show
from ui.scene import Pop, Push
from words.run import guide

SMALLEST = [(640, 360), (360, 640)]
OLD_RUNS = sorted(FIXTURES.glob("format-*/run-*/save.json"))


@pytest.fixture
def today(monkeypatch):
    """The daily's seed and character come from the date."""
    day = date(2027, 3, 1)
    monkeypatch.setattr("scenes.run.set_runs.date", SimpleNamespace(today=lambda: day))
    return day


def answer(driver):
    """Give the patron the answer that is ready."""
    driver.press(driver.ui.highlighted, "choose", "go_on")


def all_faults(driver):
    return [f"{size}: {fault}" for size in SMALLEST for fault in faults(driver, size)]


def at_fence(launch, night=2, favours=9):
    driver, run = launch(), run_at(night, Phase.FENCE)
    run.build.favours = favours
    run.shop.wares[0] = CharmWare("scales", 9)
    show(run, driver)
    return driver, run


def test_a_run_waits_while_something_else_is_played(launch):
    driver = launch()
    driver.press("run", "begin", "bet")
    run = driver.context.profile.arcade.run
    driver = launch()
    driver.press("free_play", "giants", "bet")
    driver = launch()
    driver.press("run")
    driver.press(driver.ui.highlighted)
    assert driver.table.sitting == run


def test_what_is_locked_says_why_and_cannot_be_begun(launch):
    driver = launch()
    arcade, (who, feat) = driver.context.profile.arcade, next(iter(locked_characters([]).items()))
    driver.press("run", f"character_{who}", "begin")
    assert feat.text in read(driver)
    driver.press("character_sharp", "stakes_up", "begin")
    assert arcade.run is None
    assert driver.control("begin").why_not in driver.context.notices
    arcade.feats, arcade.unlocked = [feat.id], 1
    driver.press("back", "run", f"character_{who}", "begin")
    assert (arcade.run.character, arcade.run.stakes) == (CHARACTERS[who], 1)


def test_the_collection_hints_at_a_locked_charm_and_names_only_what_has_been_met(launch):
    driver = launch()
    driver.context.profile.arcade.met = ["mask", "foot"]
    driver.press("run", "collection", "charm_mask")
    assert locked_wares([])["mask"].text in read(driver)
    for id_, shown in (("mask", False), ("thimble", False), ("foot", True)):
        driver.press(f"charm_{id_}")
        assert (CHARMS[id_].name in read(driver)) == shown


def test_a_ware_is_looked_at_first_and_exact_change_buys_it(launch):
    driver, run = at_fence(launch)
    driver.press("ware_0", "cancel")
    assert run.build.favours == 9
    driver.press("ware_0", "buy")
    assert (run.build.ids[-1], run.build.favours) == ("scales", 0)
    driver.press("reroll")
    assert driver.context.notices
    assert run.shop.rerolls == 0


def test_a_full_row_swaps_in_place(launch):
    driver, run = at_fence(launch, SLOTS + 1)
    sold = run.build.ids[1]
    driver.press("ware_0")
    assert driver.control("buy").action is None
    driver.press(f"charm_{sold}", "buy")
    assert (run.build.ids[1], run.build.favours) == ("scales", 2)


def test_a_face_is_picked_and_then_recarved(launch):
    driver, run = at_fence(launch)
    run.shop.wares[3] = Recarving(1)
    driver.press("ware_3", "die_1")
    assert driver.control("buy").action is None
    driver.press("face_1_1", "number_down")
    assert run.build.dice[1].faces[0].number == 1
    driver.press("buy")
    assert run.build.dice[1].faces[0].number == 6


def test_charms_are_dragged_stepped_and_sold(launch):
    driver, run = at_fence(launch, 4)
    a, b, c = run.build.ids
    start, end = (driver.control(f"charm_{id_}").rect.center for id_ in (a, c))
    for kind, at in ((pygame.MOUSEBUTTONDOWN, start), (pygame.MOUSEMOTION, end), (pygame.MOUSEBUTTONUP, end)):
        driver.frame(driver.mouse(kind, at))
    assert run.build.ids == [b, c, a]
    driver.scene(Fence)
    driver.press(f"charm_{a}", "earlier")
    assert run.build.ids == [b, a, c]
    driver.press("sell", "confirm_sell")
    assert (run.build.ids, run.build.favours) == ([b, c], 9 + 3)


def test_charms_keep_their_order_during_a_round(launch):
    driver, run = launch(), run_at(3, Phase.PLAY)
    run.bet(run.limits.least)
    show(run, driver, Pouch(driver.context, run, Tab.CHARMS))
    assert driver.control("later").action is None
    assert driver.control("later").why_not


def test_pawning_takes_the_chosen_charm_for_one_more_round(launch):
    driver, run, called = launch(), run_at(3, Phase.PLAY), []
    run.tonight.rounds_left, (kept, pawned) = 0, run.build.ids
    show(run, driver, Pawn(driver.context, run, lambda: called.append(True)))
    driver.press(f"charm_{pawned}", "confirm_pawn")
    assert (run.build.ids, run.tonight.rounds_left, called) == ([kept], 1, [True])


def test_a_table_of_the_tour_is_played_once(launch):
    driver, run = launch(), run_at(NIGHTS, Phase.TABLES)
    run.tonight.tables.append(0)
    show(run, driver)
    assert (driver.control("table_0").action, driver.ui.highlighted) == (None, "table_1")


def test_a_first_throw_is_figured_on_the_players_own_dice():
    dice = (die_of("3 3 3 3"), die_of("4 4 4 4"), die_of("5 5 5 5"))
    assert prospects("giants", Terms(), dice).wins == pytest.approx(0.8)  # Knees of 2 to 9, by the best pair


def test_dawn_is_exact_and_tells_only_of_tonights_feats(launch):
    driver, run = launch(), run_at(2, Phase.PAID)
    run.purse, run.feats = 1_234_567, list(FEATS)[:1]
    show(run, driver)
    assert f"{run.purse + run.dawns[-1].debt:,}" in read(driver)
    driver.press("new_feats", "done", "see_fence")
    answer(driver)
    driver.press("next_night", "table_0")
    run.purse, run.tonight.rounds_left, driver.context.profile.arcade.feats = run.debt, 0, list(FEATS)
    driver.press("pouch", "done", "pay_up")
    assert run.phase is Phase.PAID
    assert "new_feats" not in [control.id for control in driver.ui.controls]


def test_every_charm_and_boss_fits_the_smallest_fence(launch):
    driver, run = at_fence(launch)
    ids, bosses, night = list(CHARMS), list(BOSSES.values()), run.night
    for size in [*SMALLEST, (1280, 720)]:
        for turn in range(0, len(ids), 3):
            run.shop.wares[:3] = [CharmWare(id_, 10) for id_ in (ids * 2)[turn : turn + 3]]
            run.shop.wares[3] = DieWare(list(NAMED_DICE)[turn // 3 % (len(NAMED_DICE) - 1)], 5)
            run.shop.wares[4] = DrinkWare(list(DRINKS)[turn // 3 % len(DRINKS)], 2)
            run.nights[1] = bosses[turn // 3 % len(bosses)].over(night)
            assert not list(faults(driver, size))


@pytest.mark.parametrize("path", OLD_RUNS, ids=lambda path: path.parent.name)
def test_a_run_from_an_earlier_release_fits_its_screens(path, launch):
    driver, run = launch(), decode(Profile, path.read_bytes()).arcade.run
    run.build.charms[:1] = [Held("unheard_of")]
    show(run, driver, Pouch(driver.context, run, Tab.CHARMS))
    assert not all_faults(driver)
    driver.press("done")
    for onward in ("see_fence", "play_on", "next_night", "reckoning", None):
        if isinstance(driver.app.stack.top, Patron):
            answer(driver)
        if onward is None or onward in [control.id for control in driver.ui.controls]:
            assert not all_faults(driver)
            driver.press(*filter(None, [onward]))


def test_the_right_arrow_goes_from_one_table_to_the_other(launch, today):
    driver = launch("--size", "1280x720")
    driver.press("run", "daily", "begin")
    answer(driver)
    driver.key(pygame.K_RIGHT)
    assert driver.ui.highlighted == "table_1"


@pytest.mark.parametrize("size", SMALLEST)
def test_every_ware_fits_its_sheet_beside_a_full_build(launch, size):
    driver, run = at_fence(launch, SLOTS + 1)
    run.build.dice += tuple(map(named, ("glass", "tooth", "pippin")))
    wares = [*(CharmWare(id_, 1) for id_ in CHARMS), *(DieWare(id_, 1) for id_ in NAMED_DICE)]
    found = []
    for ware in (*wares, *(DrinkWare(id_, 1) for id_ in DRINKS)):
        run.shop.wares[0] = ware
        driver.app.stack.go(Push(GoodsOffer(driver.context, run, 0, ware, lambda: None)))
        found += [f"{ware.id}: {fault}" for fault in faults(driver, size)]
        driver.app.stack.go(Pop())
    assert not found


@pytest.mark.parametrize("size", SMALLEST)
def test_every_patrons_scene_fits(launch, monkeypatch, size):
    driver, run, random, found = launch(), run_at(4, Phase.PATRON), Random(3), []
    show(run, driver)
    for scene in (GIFT, *SCENES.values()) * 3:
        monkeypatch.setattr(visits, "scene_for", lambda run, scene=scene: scene)
        any_run(run, random)
        found += [f"{scene.id}: {fault}" for fault in faults(driver, size)]
    assert not found


def test_a_patrons_outcome_stands_if_the_game_is_quit_on_seeing_it(launch):
    driver, run = launch(), run_at(1, Phase.PATRON)
    show(run, driver)
    driver.press("answer_charm", "choose")
    driver.frame(pygame.event.Event(pygame.QUIT))
    saved = launch().context.profile.arcade.run
    assert (saved, saved.phase, len(saved.build.charms)) == (run, Phase.TABLES, 1)


def test_a_die_is_traded_in_and_another_sold(launch):
    driver, run = at_fence(launch)
    run.shop.wares[3] = DieWare("moth", 5)
    driver.press("ware_3", "die_2", "buy", "dice", "die_0", "sell", "confirm_sell")
    assert ([die.id for die in run.build.dice], run.build.favours) == (["", "moth", "", ""], 9 - 5 + 1 + 1)
    assert driver.control("sell").action is None


def test_a_drink_is_had_at_the_table_and_a_feat_is_noticed_at_once(launch):
    driver, run = launch(), seated("giants")
    run.build.drinks = ["nightcap", "brandy"]
    show(run, driver)
    driver.table.director.bet_picker.set(10)
    driver.play("10")
    driver.press("drinks")
    assert driver.control("drink_0").action is None
    driver.press("drink_1")
    driver.stack(5, 5)
    driver.press("roll")
    while not run.betting:
        driver.press("let_lie" if "let_lie" in [each.id for each in driver.ui.controls] else "stand")
    assert run.round.settlement.by_source()["brandy"] > 0
    run.streak = 4
    driver.wait(1)
    driver.play("4 3 3 let_lie")
    assert "hot_hand" in driver.context.profile.arcade.feats


def test_a_player_who_is_short_with_a_nightcap_is_offered_it_before_ruin(launch):
    driver, run = launch(), seated("giants")
    run.build.drinks, run.tonight.rounds_left = ["nightcap"], 0
    show(run, driver)
    driver.press(driver.ui.highlighted, "drink_0")
    assert driver.ui.highlighted == "bet"


def test_the_daily_shows_its_own_character_before_the_try_is_spent(launch, today):
    driver = launch()
    driver.press("run", "daily")
    assert CHARACTERS[daily_character(today)].name in read(driver)
    driver.press("cancel")
    assert driver.context.profile.arcade.dailies == []


def test_a_signed_score_is_there_after_a_restart_and_the_ended_run_is_not_asked_about(launch):
    driver = launch()
    arcade, run = driver.context.profile.arcade, run_at(3, Phase.OVER)
    run.number = arcade.runs = 1
    show(run, driver)
    driver.press("reckoning", "sign")
    driver.type("Wick")
    driver.frame(pygame.event.Event(pygame.QUIT))
    driver = launch()
    driver.press("run", "records")
    assert "Wick" in read(driver)
    driver.press("tab_history", "run_0", "again")
    assert (driver.context.profile.arcade.run.seed, driver.scene(Patron) is not None) == (run.seed, True)


def test_magpie_is_heard_on_the_smallest_upright_screen(launch):
    driver, run = launch("--size", "360x640"), run_at(2, Phase.FENCE)
    run.guided = True
    show(run, driver)
    assert guide.FENCE in read(driver)


@pytest.mark.parametrize("size", SMALLEST)
def test_every_charm_fits_the_pouch(launch, size):
    driver, run, ids, found = launch(), run_at(3, Phase.PLAY), list(CHARMS), []
    show(run, driver, Pouch(driver.context, run, Tab.CHARMS))
    for first in range(0, len(ids), SLOTS):
        run.build.charms = [Held(id_, 12) for id_ in ids[first : first + SLOTS]]
        found += faults(driver, size)
    assert not found


@pytest.mark.parametrize("count", [3, 5, 7])
def test_a_stall_of_any_release_shows_as_sold_only_what_was_sold(count, launch):
    driver, run = launch(), run_at(3, Phase.FENCE)
    run.shop.wares = [None, *run.shop.wares[1:count]]
    show(run, driver)
    assert read(driver).splitlines().count("Sold") == 1
