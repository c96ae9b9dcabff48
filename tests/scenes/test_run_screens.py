"""Every screen of a run but the table, through real events. No price or debt is pinned here."""

import pygame
import pytest

from play.profile import Profile
from play.run.bosses import BOSSES
from play.run.build import SLOTS, Held
from play.run.characters import CHARACTERS
from play.run.charms import CHARMS
from play.run.feats import FEATS, locked_characters, locked_charms
from play.run.prospects import prospects
from play.run.schedule import NIGHTS
from play.run.shop import CharmWare, Recarving, resale
from play.run.state import Phase
from play.terms import Terms
from saves.format.codec import decode
from scenes.run.fence import Fence
from scenes.run.pawn import Pawn
from scenes.run.pouch import Pouch, Tab
from tests.helpers import FIXTURES, die_of
from tests.scenes.test_layout import faults
from tools.gallery.run import run_at, show
from words.run import hindsight

SMALLEST = [(640, 360), (360, 640)]
OLD_RUNS = sorted(FIXTURES.glob("format-*/run-*/save.json"))


def read(driver):
    driver.ui.canvas.audit = []
    driver.frame()
    return "\n".join(text.text for text in driver.ui.canvas.audit)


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


def test_the_collection_hints_at_a_locked_charm_and_does_not_name_it(launch):
    driver = launch()
    id_, feat = next(iter(locked_charms([]).items()))
    driver.press("run", "collection", f"tab_{CHARMS[id_].rarity}", f"charm_{id_}")
    assert feat.text in read(driver)
    assert CHARMS[id_].name not in read(driver)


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
    assert (run.build.ids[1], run.build.favours) == ("scales", resale(sold))


def test_a_face_is_picked_and_then_recarved(launch):
    driver, run = at_fence(launch)
    run.shop.wares[3] = Recarving(6, 1)
    driver.press("ware_3", "die_1")
    assert driver.control("face_1_6").action is driver.control("buy").action is None
    driver.press("face_1_1")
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
    assert (run.build.ids, run.build.favours) == ([b, c], 9 + resale(a))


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
    driver.press("new_feats", "done", "see_fence", "next_night", "table_0")
    run.purse, run.tonight.rounds_left, driver.context.profile.arcade.feats = run.debt, 0, list(FEATS)
    driver.press("pouch", "done", "pay_up")
    assert run.phase is Phase.PAID
    assert "new_feats" not in [control.id for control in driver.ui.controls]


def test_hindsight_names_only_what_was_left_undone():
    run = run_at(2, Phase.OVER)
    run.tonight.sleights, run.build.favours, run.pawned, run.tonight.eye = 0, 0, True, None
    run.build.charms = [Held("scales"), Held("tankard")]
    assert "sleight in hand" not in " ".join(hindsight.lines(run))
    run.tonight.sleights = run.sleights_held
    assert "sleight in hand" in " ".join(hindsight.lines(run))


def test_every_charm_and_boss_fits_the_smallest_fence(launch):
    driver, run = at_fence(launch)
    ids, bosses, night = list(CHARMS), list(BOSSES.values()), run.night
    for size in SMALLEST:
        for turn in range(0, len(ids), 3):
            run.shop.wares[:3] = [CharmWare(id_, 10) for id_ in (ids * 2)[turn : turn + 3]]
            run.nights[1] = bosses[turn // 3 % len(bosses)].over(night)
            assert not list(faults(driver, size))


@pytest.mark.parametrize("path", OLD_RUNS, ids=lambda path: path.parent.name)
def test_a_run_from_the_first_release_fits_its_screens(path, launch):
    driver, run = launch(), decode(Profile, path.read_bytes()).arcade.run
    run.build.charms[:1] = [Held("unheard_of")]
    show(run, driver, Pouch(driver.context, run, Tab.CHARMS))
    assert not all_faults(driver)
    driver.press("done")
    for onward in ("see_fence", "play_on", "next_night", "reckoning", None):
        if onward is None or onward in [control.id for control in driver.ui.controls]:
            assert not all_faults(driver)
            driver.press(*filter(None, [onward]))


def test_the_right_arrow_goes_from_one_table_to_the_other(launch):
    driver = launch("--size", "1280x720")
    driver.press("run", "daily")
    driver.key(pygame.K_RIGHT)
    assert driver.ui.highlighted == "table_1"
