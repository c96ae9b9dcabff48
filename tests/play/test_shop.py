"""The fence's stall, and the feats that stock it."""

import pytest

from play.run.arcade import Arcade
from play.run.build import SLOTS, Held
from play.run.characters import CHARACTERS
from play.run.charms import CHARMS
from play.run.dice import FIRST_POUCH
from play.run.feats import FEATS, locked_characters, locked_charms
from play.run.shop import CharmWare, InlayWare, Obstacle, Recarving, resale
from play.run.state import Phase
from rules.dice import Face, Setting
from rules.machine import Refused
from tests.helpers import next_night, play, seated
from tests.play.test_run import pay

FIVE = ["scales", "tankard", "cat", "bell", "coal"]


def at_the_fence(*charms, favours=20):
    run = seated("giants", *charms)
    pay(run)
    run.visit_fence()
    run.build.favours = favours
    return run.shop, run.build


def ever_offered(shop, build):
    seen = set()
    for _ in range(300):
        build.favours, shop.rerolls = 20, 0
        shop.reroll(build)
        seen |= {ware.id for ware in shop.wares if isinstance(ware, CharmWare)}
    return seen


def test_a_price_equal_to_the_players_means_is_affordable():
    shop, build = at_the_fence()
    ware = shop.wares[0]
    build.favours = ware.price - 1
    assert shop.obstacle(build, 0) is Obstacle.TOO_DEAR
    build.favours += 1
    shop.buy_charm(build, 0)
    assert (build.ids, build.favours, shop.obstacle(build, 0)) == ([ware.id], 0, Obstacle.GONE)


def test_a_full_row_takes_a_charm_only_in_anothers_place():
    shop, build = at_the_fence(*FIVE[:SLOTS])
    ware = shop.wares[0]
    assert shop.obstacle(build, 0) is Obstacle.NO_SLOT
    shop.buy_charm(build, 0, selling="tankard")
    assert (build.ids[1], len(build.ids)) == (ware.id, SLOTS)
    assert build.favours == 20 - ware.price + resale("tankard")


def test_nothing_owned_is_on_offer_and_all_else_comes_up():
    assert ever_offered(*at_the_fence(*FIVE[:SLOTS])) == set(CHARMS) - set(FIVE[:SLOTS])


def test_each_reroll_is_dearer_than_the_last():
    shop, build = at_the_fence()
    wares, price = shop.wares, shop.reroll_price
    shop.reroll(build)
    assert (build.favours, shop.reroll_price > price) == (20 - price, True)
    assert not set(wares[:3]) & set(shop.wares)
    build.favours = 0
    with pytest.raises(Refused):
        shop.reroll(build)


def test_a_face_is_recarved_and_set_and_keeps_both():
    shop, build = at_the_fence()
    shop.wares, build.dice = [InlayWare(Setting.GOLD, 3), Recarving(5, 2)], FIRST_POUCH
    with pytest.raises(Refused, match="cannot be worked"):
        shop.buy_work(build, 1, 0, 5)
    with pytest.raises(Refused, match="cannot be worked"):
        shop.buy_work(build, 1, 2, 1)  # no d4 carries a 5
    shop.buy_work(build, 0, 1, 1)
    shop.buy_work(build, 1, 1, 1)
    assert (build.dice[1], build.favours) == (FIRST_POUCH[1].with_face(1, Face(5, Setting.GOLD)), 15)


def test_a_third_of_the_charms_and_every_character_but_one_wait_for_a_feat():
    locked = locked_charms([])
    assert 0.28 < len(locked) / len(CHARMS) < 0.4
    assert len(locked_characters([])) == len(CHARACTERS) - 1
    run = Arcade(feats=["legend"]).begin(0)
    assert ever_offered(run.shop, run.build) == set(CHARMS) - set(locked) | {"axe"}
    with pytest.raises(Refused, match="locked"):
        Arcade().begin(0, character="seer")


def rounds(*lines, table="giants", charms=(), sleights=4):
    def route():
        run = seated(table, *charms)
        run.tonight.sleights = sleights
        for line in lines:
            yield run
            play(run, 1, line)
        yield run

    return route


def nights(count, last="4 2 3"):
    def route():
        run = seated("giants")
        for _ in range(count - 1):
            next_night(run)
        run.tonight.rounds_left = 1
        play(run, 1, last)
        yield run
        pay(run)
        assert run.phase is not Phase.OVER
        yield run

    return route


def whittling():
    run = seated("giants")
    for side in (1, 2, 3):
        yield run
        run.shop.wares = [Recarving(6, 0)]
        run.shop.buy_work(run.build, 0, 0, side)
    yield run


ROUTES = {
    "third_dawn": nights(3),
    "whittler": whittling,
    "brazen": rounds(*["8 1 5 risk:0 20 4"] * 2, sleights=0),
    "collared": rounds("8 1 5 risk:0 1", sleights=0),
    "fiddler": rounds("8 1 5 sleight:0 4", "8 1 5 sleight:0 2 sleight:1 6 stand"),
    "legend": rounds("7 3 4 split 1 2 1 2", "7 3 4 split 3 4 1 2 legendary 1 2 1 2 1 2 1 2"),
    "delver": rounds("5 3 4 deeper 9 5 5 walk", "5 3 4 deeper 9 5 5 deeper 11 6 6 walk", table="vaults"),
    "hot_hand": rounds(*["4 2 3"] * 5),
    "windfall": rounds("7 4 4", "7 3L 4L split 3L 4L 3 4 stand", table="jewel"),
    "clean_hands": nights(4),
    "last_candle": nights(1),
    "debt_cleared": nights(7),
}


@pytest.mark.parametrize("feat", FEATS)
def test_a_feat_is_done_by_what_it_names_and_not_a_step_sooner(feat):
    arcade, noticed = Arcade(), []
    for run in ROUTES[feat]():
        noticed.append(FEATS[feat] in arcade.notice_feats(run))
    assert noticed == [False] * (len(noticed) - 1) + [True]
    assert (feat in run.feats, arcade.notice_feats(run)) == (True, [])
    assert not set(FEATS[feat].charms) & set(locked_charms(arcade.feats))


def test_a_charm_that_is_sold_and_bought_again_has_not_grown():
    shop, build = at_the_fence("piggy")
    assert build.charms == [Held("piggy", 1)]
    shop.sell(build, "piggy")
    shop.wares = [CharmWare("piggy", 1)]
    shop.buy_charm(build, 0)
    assert build.charms == [Held("piggy", 0)]
