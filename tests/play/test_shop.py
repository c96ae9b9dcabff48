"""The fence's stall."""

import pytest

from play.run import fence, stock
from play.run.arcade import Arcade
from play.run.build import SLOTS, Held, Obstacle
from play.run.content.charms import CHARMS
from play.run.content.dice import named
from play.run.content.drinks import DRINKS
from play.run.feats import locked_wares
from play.run.shop import CharmWare, DieWare, DrinkWare, Goods, InlayWare, Recarving, resale
from rules.dice import Face, Setting
from rules.machine import Refused
from tests.helpers import D6
from tests.play.helpers import at_the_fence

FIVE = ["scales", "tankard", "cat", "bell", "coal"]


def on_offer(run):
    return {ware.id for ware in run.shop.wares if isinstance(ware, Goods)}


def ever_offered(run):
    seen = set()
    for night in range(2, 400):
        run.shop.restock(run.seed, night, run.resolved)
        seen |= on_offer(run)
    return seen


def test_a_price_equal_to_the_players_means_is_affordable():
    run = at_the_fence(favours=5, wares=[CharmWare("owl", 6)])
    assert fence.obstacle(run, 0) is Obstacle.TOO_DEAR
    run.build.favours += 1
    fence.buy(run, 0)
    assert (run.build.ids, run.build.favours, fence.obstacle(run, 0)) == (["owl"], 0, Obstacle.GONE)


def test_a_full_row_takes_a_charm_only_in_anothers_place():
    run = at_the_fence(*FIVE, wares=[CharmWare("owl", 6)])
    assert fence.obstacle(run, 0) is Obstacle.NO_SLOT
    fence.buy(run, 0, selling="tankard")
    assert (run.build.ids[1], len(run.build.ids), run.build.favours) == ("owl", SLOTS, 20 - 6 + 2)


def test_a_sale_pays_what_it_promised_however_many_favours_are_held():
    run = at_the_fence("ring", favours=25)
    promised = resale(run.build, "ring")
    fence.sell(run, "ring")
    assert run.build.favours == 25 + promised > 25


def test_a_pouch_holds_four_dice_to_eight():
    run = at_the_fence(wares=[DieWare(id_, 1) for id_ in ("midge", "moth", "mole", "eel")])
    for index in range(3):
        fence.buy(run, index)
    assert fence.obstacle(run, 3) is Obstacle.POUCH_FULL
    fence.buy(run, 3, selling=0)
    assert run.build.dice[0] == named("eel")
    for _ in range(4):
        fence.sell(run, 1)
    with pytest.raises(Refused):
        fence.sell(run, 1)
    assert [die.id for die in run.build.dice] == ["eel", "midge", "moth", "mole"]


def test_two_drinks_can_be_carried():
    run = at_the_fence(wares=[DrinkWare("ale", 2)] * 3)
    fence.buy(run, 0)
    fence.buy(run, 1)
    assert (run.build.drinks, fence.obstacle(run, 2)) == (["ale", "ale"], Obstacle.HANDS_FULL)
    run.shop.wares[2] = DrinkWare("gin", 2)
    fence.buy(run, 2, selling="ale")
    assert (run.build.drinks, run.build.favours, run.deeds.charms_sold) == (["ale", "gin"], 20 - 6 + 1, 0)


def test_nothing_owned_or_locked_is_on_offer_and_all_else_comes_up():
    run, everything = at_the_fence(*FIVE), {*CHARMS, *stock.DIE_RARITIES, *DRINKS}
    run.build.dice += (named("midge"),)
    assert ever_offered(run) == everything - {*FIVE, "midge"}
    locked = set(locked_wares([]))
    assert 0.35 < len(locked) / len(everything) < 0.5 and locked < everything
    assert ever_offered(Arcade(feats=["legend"]).begin(0)) == everything - locked | {"axe"}


@pytest.mark.parametrize("locked", [[], list(locked_wares([]))])
def test_each_reroll_is_dearer_than_the_last_and_repeats_no_ware(locked):
    run = at_the_fence(favours=21)
    run.shop.locked, seen = locked, on_offer(run)
    for price in range(1, 7):
        assert run.shop.reroll_price == price
        fence.reroll(run)
        assert len(on_offer(run) - seen) == 5
        seen |= on_offer(run)
    with pytest.raises(Refused):
        fence.reroll(run)


def test_the_player_chooses_the_number_that_is_carved_and_the_face_keeps_its_setting():
    run = at_the_fence(wares=[InlayWare(Setting.GOLD, 3), Recarving(2), Recarving(2)])
    fence.buy_work(run, 0, 0, 1, Face(1, Setting.GOLD))
    fence.buy_work(run, 1, 0, 1, Face(5, Setting.GOLD))
    assert (run.build.dice[0], run.build.favours) == (D6.with_face(1, Face(5, Setting.GOLD)), 15)
    assert [face.number for face in Recarving(2).results(run.build.dice[0], 2)] == [1, 3, 4, 6]
    with pytest.raises(Refused, match="cannot be worked"):
        fence.buy_work(run, 2, 2, 1, Face(5))  # no d4 carries a 5


def test_a_charm_that_is_sold_and_bought_again_has_not_grown():
    run = at_the_fence("piggy", wares=[CharmWare("piggy", 1)])
    assert run.build.charms == [Held("piggy", 1)]
    fence.sell(run, "piggy")
    fence.buy(run, 0)
    assert run.build.charms == [Held("piggy", 0)]
