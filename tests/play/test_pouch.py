"""Picking two dice, and their rest."""

import pytest

from play import promises
from play.run.content.dice import FIRST_POUCH
from rules.machine import Pick, Refused, Result
from tests.helpers import die_of, play, seated
from words.table import aiming


def sides(run):
    return [die.sides for die in run.round.prompt.dice]


def test_the_leftmost_fresh_pair_is_ready_and_a_thrown_die_rests_for_one_round():
    run = seated("giants", dice=FIRST_POUCH)
    play(run, 400, "7 ?")
    assert (run.round.prompt.fresh, sides(run)) == ((0, 1, 2, 3, 4), [6, 6])
    play(run, 0, "0+3 1 1")
    play(run, 400, "7 ?")
    assert (run.round.prompt.fresh, sides(run)) == ((1, 2, 4), [6, 4])
    with pytest.raises(Refused, match="cannot be picked"):
        run.throw((), Pick(0, 1))
    play(run, 0, "2+4 1 1")
    play(run, 400, "7 ?")
    assert run.round.prompt.fresh == (0, 1, 3)


def test_a_small_bet_wakes_no_dice():
    run = seated("giants", dice=FIRST_POUCH)
    play(run, 400, "7 3+4 1 1")
    play(run, 1, "7 0+1 1 1")
    play(run, 400, "7 ?")
    assert run.round.prompt.fresh == (0, 1, 2)


def test_each_vault_takes_a_fresh_pair_and_all_but_the_last_pair_wake_when_they_run_out():
    run = seated("vaults", dice=FIRST_POUCH)
    play(run, 400, "5 3 4 deeper 4 ?")
    assert run.round.prompt.fresh == (2, 3, 4)
    play(run, 0, "3+4 3 4 deeper 4 ?")
    assert run.round.prompt.fresh == (0, 1, 2)
    play(run, 0, "3 4 deeper crowbar 4 ?")
    assert (sides(run), run.round.prompt.dice[2].carving) == ([4, 8, 4], ())


def test_a_split_throws_the_same_pair_again():
    run = seated("giants", dice=FIRST_POUCH)
    play(run, 10, "7 2+4 3 4 split ?")
    assert (sides(run), run.round.prompt.fresh) == ([4, 12, 4, 12], ())


def test_a_split_that_keeps_its_dice_gives_each_hand_the_other_die_and_pays_the_kept_face():
    run = seated("old", dice=FIRST_POUCH)
    play(run, 10, "7 2+4 2 5 split ?")
    assert sides(run) == [12, 4]
    play(run, 0, "7 1")
    assert run.round.net == 10 * (4 + 2) - 10


def test_the_strip_the_chance_and_the_payouts_follow_the_pair():
    run = seated("giants", dice=(die_of("4 4 4 4"), die_of("2 2 3 3r 6 6"), die_of("1 1 1 1")))
    play(run, 10, "7 ?")
    cells = [(cell.total, cell.outcome.result) for cell in promises.strip(run.round)]
    assert cells == [(6, Result.LOSE), (7, Result.WIN), (10, Result.WIN)]
    assert aiming.to_roll(run.round) == "Roll 7 or 10 to win from 30 to 60 unlit · 67% chance"
    assert aiming.to_roll(run.round.after(Pick(1, 2)).round) == "Roll 7 to win 30 unlit · 33% chance"
