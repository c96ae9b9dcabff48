"""Touching the dice in a run: what is offered, what it costs, and what comes back."""

import pytest

from play import promises
from play.round import Round
from play.run.state import FINE, Run
from play.terms import Terms
from play.touch_choices import flick_odds, ready_touch
from rules.felt import Felt
from rules.machine import LetLie, Refused, Roll, Touch
from rules.touches import Sleights
from saves.format.codec import decode, encode
from tests.helpers import D6, die_of, in_reach, next_night, play, seated


def offered(run, slot=0):
    """For each source and side: the sleights, the tips, and the chance in 20 of being caught."""
    options = [option for option in run.round.prompt.options if option.touch.slot == slot]
    return {(o.touch.source, o.touch.side): (o.cost, o.tips, o.caught_to) for o in options}


def option_for(run, *touch):
    return next(option for option in run.round.prompt.options if option.touch == Touch(*touch))


@pytest.mark.parametrize(
    ("charms", "moves", "asked"),
    [
        ([], "7 4 4", False),
        ([], "7 1 2", True),
        (["cherries"], "7 4 4", False),
        (["cherries"], "7 4 5", True),
        (["wedge"], "7 4 4", True),
        ([], "1", True),
    ],
)
def test_the_table_asks_just_when_the_whole_payout_can_rise(charms, moves, asked):
    run = seated("giants", *charms)
    play(run, 10, f"{moves} ?")
    assert in_reach(run) == asked


def test_a_winning_hand_of_two_loose_threes_can_be_tipped_to_the_gold_of_two_fours_for_nothing():
    run = seated("giants", dice=(die_of("1 2 3l 4 4g 6"),) * 2)
    run.tonight.sleights = 0
    play(run, 10, "4 3 3 ?")
    nets = {
        side: promises.if_turned(run.round, option_for(run, "loose", 0, 0, side), side).net for side in (4, 5)
    }
    assert nets == {4: 20, 5: 40}
    play(run, 0, "loose:0:5 loose:1:5")
    assert run.round.net == 10 * (2 + 2 + 2)


def test_each_tip_costs_a_sleight_and_a_risk_is_open_beside_it():
    run = seated("giants")
    play(run, 10, "9 1 4 ?")
    assert offered(run) == {
        ("sleight", None): (1, 0, 0),
        ("risk", None): (0, 0, 5),
        **{("sleight", side): (side - 1, side - 1, 0) for side in (2, 3, 4)},
        **{("risk", side): (0, side - 1, 5 + 2 * (side - 1)) for side in (2, 3, 4, 5, 6)},
    }
    with pytest.raises(Refused, match="not on offer"):
        run.touch(Touch("sleight", 0, 0, 6))
    play(run, 0, "sleight:0:4 ?")
    assert run.tonight.sleights == 0


def test_a_tip_goes_to_the_next_number_that_the_die_carries():
    run = seated("giants", dice=(die_of("1 1 1 5 5 6"), D6))
    play(run, 10, "8 2 3 ?")
    assert offered(run)["sleight", 4] == (1, 1, 0)
    play(run, 0, "sleight:0:4 stand")
    assert run.round.facts.wins[0].total == 8


def test_no_die_is_tipped_back_to_a_face_that_it_has_shown():
    run = seated("giants", "wedge", dice=(die_of("1l 2l 3l 4l 5l 6l"), D6))
    play(run, 10, "9 2 3 loose:0:3 loose:0:4 ?")
    assert {side for _, side in offered(run)} == {None, 1, 5, 6}


def test_a_die_in_the_light_multiplies_a_win_and_can_be_touched_only_at_a_risk():
    run = seated("giants", "thimble", dice=(die_of("1 2 3l 4 5 6"), D6))
    play(run, 10, "8 3L 4 ?")
    assert {source for source, _ in offered(run)} == {"risk"}
    play(run, 0, "thimble:1:5 stand")
    assert run.round.net == 10 * (3 + 2) * 2
    play(run, 100, "4 3L 4L")
    assert run.round.net == 800


def test_the_shadow_pays_for_one_touch_of_a_die():
    run = seated("giants")
    play(run, 10, "9 2S 4 ?")
    assert [offered(run)[way][0] for way in (("shadow", None), ("shadow", 3), ("sleight", 4))] == [0, 0, 1]
    play(run, 0, "shadow:0:3 ?")
    assert offered(run)["sleight", 4] == (1, 1, 0)


def test_a_flicked_die_is_where_it_stops_again():
    run = seated("giants")
    play(run, 10, "7 1 4 sleight:0 4L")
    assert run.round.net == 60


def test_a_flicks_odds_count_special_faces():
    run = seated("giants", dice=(die_of("1 2 3g 4r 5 6"), D6))
    play(run, 10, "3 2 4 ?")
    assert flick_odds(run.round, option_for(run, "sleight", 0, 0)) == (2, 0, 6, 30)


def test_two_tips_that_help_only_together_are_offered_if_both_can_be_had():
    for sleights, asked in ((2, True), (1, False)):
        run = seated("jewel", character="smith", dice=(die_of("1 2 3 4"),) * 2)
        run.tonight.sleights = sleights
        play(run, 10, "8 3 3 ?")
        assert in_reach(run) == asked


@pytest.mark.parametrize(("flick", "spent"), [("sleight:red 4", 2), ("risk:red 20 4", 0)])
@pytest.mark.parametrize("house", [1, 10])
def test_the_red_die_can_be_flicked_on_its_one_or_before_the_throw(house, flick, spent):
    run = seated("giants")
    play(run, 10, f"{house} {flick} ?")
    assert (run.round.state.number, run.tonight.sleights) == (4, 3 - spent)
    play(run, 0, "3 4")
    assert run.round.net == 20


def test_the_red_die_is_out_of_reach_once_the_player_has_thrown():
    run = seated("giants")
    play(run, 10, "7 3 4 split ?")
    assert isinstance(run.round.prompt, Roll)
    assert not run.round.prompt.touches


@pytest.mark.parametrize(
    ("bet", "held"), [(200, [2, 3, 3]), (749, [2, 3, 3]), (750, [1, 1, 1]), (1, [1, 1, 1])]
)
def test_a_sleight_comes_back_after_each_fair_bet_that_is_not_bold_up_to_three(bet, held):
    run, seen = seated("giants"), []
    run.tonight.sleights = 1
    for _ in held:
        play(run, bet, "7 1 1")
        seen.append(run.tonight.sleights)
    assert seen == held


@pytest.mark.parametrize(("bet", "net"), [(749, 749 * 2), (750, 750 * 2 * 3), (1000, 1000 * 2 * 3)])
def test_a_bold_bet_trebles_a_win_and_still_rests_the_dice(bet, net):
    run = seated("giants", dice=(D6,) * 4)
    play(run, bet, "4 2 3")
    assert (run.round.net, run.tonight.resting) == (net, (0, 1))


def test_a_small_bet_grows_no_charm_and_earns_nothing_from_silver():
    run = seated("giants", "ivy", dice=(die_of("1 2 3s 4 5 6"), D6))
    run.tonight.sleights = 0
    play(run, 1, "4 3 3")
    assert (run.tonight.sleights, run.build.charms[0].grown) == (0, 0)


def test_a_sleight_from_a_silver_face_can_be_used_in_the_next_vault():
    run = seated("vaults", dice=(die_of("1 2 3s 4 5 6"), D6))
    run.tonight.sleights = 0
    play(run, 500, "5 3 4 deeper 9 4 4 ?")
    assert offered(run)["sleight", None] == (1, 0, 0)


@pytest.mark.parametrize("favours", [5, 0])
def test_each_risk_is_worse_than_the_last_and_being_caught_always_costs_the_fine(favours):
    run = seated("giants")
    run.build.favours, rounds = favours, run.tonight.rounds_left
    play(run, 10, "8 1 5 risk:0 6 4")
    assert run.round.net == 30
    play(run, 10, "8 1 5 risk:0 7")
    assert run.round.settlement.by_source() == {"caught": -10}
    assert (run.tonight.rounds_left, run.build.favours) == (rounds - 3, favours - FINE)


@pytest.mark.parametrize(
    ("game", "moves", "net"), [("giants", "7 3 4 split 3 3 4 4", -20), ("vaults", "5 3 4 deeper 9 4 5", -10)]
)
def test_being_caught_loses_every_hand_and_the_whole_pot(game, moves, net):
    run = seated(game, "tankard")
    play(run, 10, f"{moves} risk:0 1")
    assert (run.round.over, run.round.net) == (True, net)


def test_a_flicks_face_and_landing_are_in_the_save_that_its_step_makes():
    run = seated("giants")
    play(run, 10, "9 1 4 sleight:0 2L ?")
    loaded = decode(Run, encode(run))
    assert loaded == run
    assert [(lying.side, lying.zone) for lying in loaded.round.state.thrown] == [(2, "light"), (4, "open")]


def test_letting_the_dice_lie_costs_nothing():
    run = seated("giants")
    play(run, 10, "8 3 4 ?")
    run.touch(LetLie())
    assert (run.round.net, run.tonight.sleights) == (-10, 3)


@pytest.mark.parametrize(
    ("moves", "needed", "ready"),
    [
        ("8 3 4", -10, None),
        ("8 3S 4", -10, ("shadow", 0, 0, 4)),
        ("4 2S 4", -10, None),
        ("8 3 4", 0, ("sleight", 0, 0, 4)),
        ("9 1L 4L", 1, ("risk", 0, 0, 5)),
        ("1", 0, ("sleight", -1, 0)),
    ],
)
def test_the_touch_that_is_ready_is_a_free_win_or_the_best_way_out_of_ruin(moves, needed, ready):
    run = seated("giants")
    play(run, 10, f"{moves} ?")
    option = ready_touch(run.round, run.gold, lambda net: net < needed)
    assert (option and option.touch) == (ready and Touch(*ready))


def test_a_free_tip_of_one_die_and_a_risky_one_of_the_other_are_offered_if_only_both_would_win():
    run = seated("giants", dice=(D6, die_of("1 2 3l 4")))
    run.tonight.sleights = 0
    play(run, 10, "10 4 2S shadow:1:4 risk:0:6 20 stand")
    assert run.round.net == 50


def test_a_partys_sleights_cost_two_for_a_tip_and_leave_the_red_die_alone():
    terms = Terms(effects=(Sleights(4),))
    assert Round("giants", 10, terms, (1,)).over
    assert not Round("giants", 10, terms, (8,)).prompt.touches
    options = Round("giants", 10, terms, (8, 3, 4)).prompt.options
    assert {(option.tips, option.cost, option.caught_to) for option in options} == {
        (0, 1, 0),
        (1, 2, 0),
        (2, 4, 0),
    }


def test_each_free_touch_shrinks_the_shadow_until_dawn():
    run, radii = seated("giants"), []
    for moves in ("8 3S 4 sleight:1:5 stand", *["8 3S 4 shadow:0:4 stand"] * 4):
        play(run, 1, moves)
        radii.append(run.terms(1).first(Felt).shadow_radius)
    next_night(run)
    assert [*radii, run.terms(1).first(Felt).shadow_radius] == [28, 26, 24, 22, 22, 28]
