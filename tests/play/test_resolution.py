"""Charms that act on other charms and on dice, and the ways in which a build might be broken."""

from random import Random

import pytest

from play.run import fence
from play.run.build import Held
from play.run.content.charms import CHARMS
from play.run.content.dice import named
from play.run.powers import Moment
from play.run.resolution import Status
from rules.felt import RADIUS, Felt
from tests.helpers import D6, die_of, next_night, play, seated
from tests.play.helpers import LOSS, WIN, at_the_fence

SET = (die_of("1 2g 3 4 5r 6"), die_of("1 2 3r 4g 5 6"))


def lines(run, moves=WIN, bet=100):
    play(run, bet, moves)
    return [(line.source, line.after) for line in run.round.settlement.lines[1:]]


def fairly(run, *rounds):
    for moves in rounds:
        play(run, run.fair_bet, moves)
    return run


@pytest.mark.parametrize(
    ("row", "paying"),
    [
        ("parrot scales", "parrot scales"),
        ("scales parrot", "scales"),
        ("scales tankard monkey", "tankard scales monkey"),
        ("monkey scales", "scales"),
        ("parrot monkey scales", "scales"),
        ("parrot scales monkey", "parrot scales monkey"),
        ("parrot key", ""),
    ],
)
def test_a_copy_pays_on_a_line_of_its_own_and_a_ring_of_copies_ends(row, paying):
    assert [source for source, _ in lines(seated("giants", *row.split()))] == paying.split()


@pytest.mark.parametrize("charm", sorted(set(CHARMS) - {"parrot", "monkey"}))
def test_a_copy_does_all_that_any_charm_does_now(charm):
    run = fairly(seated(CHARMS[charm].games[0], "parrot", charm, "piggy"))
    run.build.charms[1].grown = 2
    copy, original = run.resolved.charms[:2]
    assert (copy.original, len(copy.powers)) == (charm, len(original.powers))
    for ours, theirs in zip(copy.powers, original.powers, strict=True):
        assert repr(ours).replace("'parrot'", repr(charm)) == repr(theirs)


def test_a_copy_of_a_sealed_charm_does_nothing_and_a_sealed_charm_does_not_grow():
    run = fairly(seated("giants", "whetstone", "monkey", "piggy", boss="bailiff"), "8 1 5 sleight:0 4")
    assert [each.status for each in run.resolved.charms] == [Status.SEALED, Status.ALONE, Status.WORKING]
    assert run.build.charms[0].grown == 0
    run = seated("giants", "piggy", boss="bailiff")
    next_night(run)
    assert run.build.charms[0].grown == 0


def test_a_copy_of_a_growing_charm_pays_its_growth_and_adds_none():
    run = fairly(seated("giants", "parrot", "whetstone"), "8 1 5 sleight:0 4")
    assert run.build.charms == [Held("parrot"), Held("whetstone", 1)]
    assert lines(run) == [("parrot", 220), ("whetstone", 242)]


def test_a_copy_has_uses_of_its_own():
    run = seated("giants", "parrot", "horseshoe")
    play(run, 1, "1 1 6 4 4")
    assert run.round.net > 0
    assert [each.uses_left for each in run.resolved.charms] == [0, 0]


def test_a_copy_has_the_drawback_too_and_outlives_the_original():
    assert seated("giants", "parrot", "ring").tonight.rounds_left == 8 - 2
    assert fairly(seated("giants", "parrot", "mayfly"), LOSS).build.ids == ["parrot"]


def test_the_rat_eats_only_the_neighbour_that_it_had_and_what_is_eaten_does_no_more():
    run = seated("giants", "parrot", "rat", "corkscrew", "scales")
    assert (run.build.charms, run.build.drinks) == ([Held("parrot"), Held("rat", 1), Held("scales")], [])
    assert lines(run) == [("parrot", 500), ("rat", 1250), ("scales", 1750)]
    assert seated("giants", "scales", "rat").build.charms == [Held("scales"), Held("rat")]


def test_a_charm_that_goes_in_mid_round_has_paid_for_that_round_and_no_later_one():
    run = seated("vaults", "mayfly", "scales")
    play(run, 10, "5 3 4 deeper 9 1 2")
    assert run.build.ids == ["scales"]
    assert [source for source, _ in lines(run, "5 3 4 walk")] == ["scales"]


@pytest.mark.parametrize(
    ("charms", "moves", "expected"),
    [
        ("hammer", "4 2 3", "gold gold ruby"),
        ("conch", "4 2 3", "gold gold ruby ruby"),
        ("conch", "4 5 4", "gold ruby"),
        ("prism", "4 2L 3", "gold gold ruby light light"),
        ("prism hammer conch", "4 2L 5", "gold gold gold gold light light light light"),
        ("parrot prism scales", "4 4L 5", "light scales light light"),
    ],
)
def test_a_die_is_counted_again_once_for_each_charm_and_no_repeat_is_repeated(charms, moves, expected):
    assert [
        source for source, _ in lines(seated("giants", *charms.split(), dice=SET), moves)
    ] == expected.split()


def test_the_bellows_double_what_charms_add_and_not_what_faces_do():
    run = seated("giants", "tankard", "bellows", dice=(SET[0], D6))
    assert lines(run) == [("gold", 400), ("tankard", 800), ("bellows", 1000)]


def test_the_beads_count_commons_and_the_ticket_sales():
    assert lines(seated("giants", "beads", "key", "foot", "halo"))[0] == ("beads", 340)
    run = at_the_fence("ticket", "key")
    fence.sell(run, "key")
    fence.sell(run, 0)
    run.leave_fence()
    run.sit(0)
    assert lines(run, "4 2 3", 10)[-1] == ("ticket", 34)


def test_the_can_waters_the_charm_before_it():
    run = seated("giants", "ivy", "can", "whetstone")
    run.build.charms[0].grown = run.build.charms[2].grown = 5
    next_night(run)
    assert [held.grown for held in run.build.charms] == [8, 0, 5]


def test_the_icicle_melts_as_it_says():
    run, paid = seated("giants", "icicle"), []
    for _ in range(4):
        paid.append(lines(run))
        next_night(run)
    assert paid == [[("icicle", 500)], [("icicle", 400)], [("icicle", 300)], []]


def test_the_brush_gilds_only_a_plain_lit_winner_at_a_fair_bet():
    run = seated("giants", "brush", dice=(D6, SET[1]))
    play(run, 1, "4 2L 3L")
    assert run.build.dice[0] == D6
    fairly(run, "4 4 5", "9 1L 2L", "4 2L 3L")
    assert run.build.dice == (die_of("1 2g 3 4 5 6"), SET[1])


def test_the_chalk_loosens_the_plain_face_that_a_win_was_tipped_to():
    run = fairly(seated("giants", "chalk", dice=(D6, SET[1])), "8 2 5 sleight:0:4", "8 5 2 sleight:1:4")
    assert run.build.dice == (die_of("1 2 3 4l 5 6"), SET[1])


def test_the_leech_eats_settings_once_they_have_paid():
    run = seated("giants", "leech", dice=SET)
    assert [source for source, _ in lines(run, WIN, 500)] == ["gold", "ruby"]
    assert run.build.dice == (die_of("1 2 3 4 5r 6"), die_of("1 2 3 4g 5 6"))
    assert lines(run) == [("leech", 440)]


def test_a_refit_changes_the_dice_as_thrown_and_has_the_last_word_over_a_boss():
    run = seated("giants", "oil", dice=SET)
    assert (run.dice[0], run.build.dice) == (die_of("1l 2g 3l 4 5r 6"), SET)
    assert seated("giants", "spectacles", boss="cooper").dice[0] == die_of("6 2 3 4 5 6")


def test_the_shade_lets_a_lit_die_be_touched_and_the_lamp_widens_the_light():
    def means(*charms):
        run = seated("giants", *charms)
        play(run, 1, "8 3L 4L ?")
        return {option.touch.source for option in run.round.prompt.options}

    assert (means(), means("shade")) == ({"risk"}, {"risk", "sleight"})
    assert lines(seated("giants", "lamp"), "4 2L 3S") == [("lamp", 300), ("light", 600)]
    felt = seated("giants", "lamp").terms(1).first(Felt)
    assert felt.light_radius > felt.shadow_radius == RADIUS
    assert abs(felt.light[0] - felt.shadow[0]) > felt.light_radius + felt.shadow_radius


def test_the_cockerel_wakes_winners_and_the_corkscrew_pours_at_dusk():
    run = seated("giants", "cockerel", "corkscrew", dice=(D6,) * 4)
    assert (fairly(run, WIN).tonight.resting, fairly(run, LOSS).tonight.resting) == ((), (0, 1))
    next_night(run)
    next_night(run)
    assert len(set(run.build.drinks)) == len(run.build.drinks) == 2


def test_any_build_resolves_at_every_moment():
    random = Random(20)
    for _ in range(150):
        dice = (named("pippin"), named("glass"), named("echo"), named("watchman"))
        run = seated("giants", *random.sample(list(CHARMS), 5), dice=dice)
        play(run, run.fair_bet, "4 2L 3S")
        for moment in Moment:
            run.respond(run.resolved.responses(moment))
        assert len(run.dice) == 4
