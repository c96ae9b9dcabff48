"""Scores, the grid of wins, the history and the collection, and what a defeat is put down to."""

from datetime import date

import pytest

from play.run import visits
from play.run.arcade import Arcade, daily_character
from play.run.content.characters import CHARACTERS
from play.run.history import PastRun
from play.run.schedule import NIGHTS
from tests.helpers import play, seated, to_fence
from words.run import ending, hindsight


def pay_nights(arcade, run, nights):
    for night in range(nights):
        if night:
            to_fence(run)
            run.leave_fence()
        run.sit(0)
        run.purse, run.tonight.rounds_left = run.debt, 0
        arcade.face_dawn(run)


def begin(arcade, stakes=0):
    arcade.guide_next = False
    run = arcade.begin(stakes)
    visits.give(run, "favours")
    return run


def fall(arcade, run):
    to_fence(run)
    run.leave_fence()
    run.sit(0)
    arcade.face_dawn(run)


def test_a_run_is_entered_as_it_ends_and_is_then_no_longer_in_progress():
    run = begin(arcade := Arcade())
    pay_nights(arcade, run, 2)
    assert (arcade.scores, arcade.history, arcade.run_in_progress) == ([], [], run)
    fall(arcade, run)
    assert ([score.score for score in arcade.scores], arcade.run_in_progress) == ([run.score], None)
    arcade.close()
    assert (len(arcade.scores), arcade.history) == (1, [PastRun.of(run)])


def test_a_win_is_entered_at_once_and_playing_on_raises_the_same_entry():
    run = begin(arcade := Arcade(unlocked=3), stakes=3)
    pay_nights(arcade, run, NIGHTS)
    assert ([score.nights for score in arcade.scores], arcade.won_at, arcade.unlocked) == (
        [7],
        {"sharp": [3]},
        4,
    )
    to_fence(run)
    run.leave_fence()
    pay_nights(arcade, run, 1)
    fall(arcade, run)
    assert ([score.nights for score in arcade.scores], [past.won for past in arcade.history]) == ([8], [True])


def test_a_challenge_is_recorded_by_itself_and_opens_no_stakes():
    arcade = Arcade()
    pay_nights(arcade, arcade.begin_challenge("lights_out"), NIGHTS)
    assert (arcade.won_at, arcade.unlocked, arcade.scores) == ({"lights_out": [0]}, 0, [])


def test_a_past_run_is_replayed_with_its_locks_and_its_seed_says_when_typing_it_would_not_do():
    run = begin(arcade := Arcade())
    pay_nights(arcade, run, 1)
    to_fence(run)
    arcade.close()
    arcade.feats, (past,) = ["fiddler", "windfall"], arcade.history
    again = arcade.begin_again(past)
    visits.give(again, "favours")
    pay_nights(arcade, again, 1)
    to_fence(again)
    assert (again.shop, again.nights, again.ranked) == (run.shop, run.nights, False)
    assert "from Records" in ending.seed(past) and "nothing is locked" in ending.about_seed(past)
    assert ending.seed(PastRun.of(arcade.begin(0, "TYPED"))) == "Seed TYPED"


def test_the_daily_has_its_own_character_whatever_is_locked():
    days = [date(2027, 1, day) for day in range(1, 5)]
    assert {Arcade().begin_daily(day).character_id for day in days} == set(CHARACTERS)
    assert Arcade().begin_daily(days[0]).character_id == daily_character(days[0])


def test_only_what_has_been_in_sight_is_met():
    run = begin(arcade := Arcade())
    pay_nights(arcade, run, 1)
    assert arcade.met == []
    to_fence(run)
    arcade.notice(run)
    assert arcade.met == [ware.id for ware in run.shop.wares[:5]]


@pytest.mark.parametrize(
    ("rounds", "cause"),
    [
        ([(700, "8 4 5"), (2500, "9 1 2")], "You held 3,100, enough to pay, and bet it away."),
        ([(10, "8 1 5 risk:0 1")], "Being caught"),
        ([(1000, "9 1 2")], "You bet everything with 7 rounds still to come, and lost."),
        ([(1000, "1")], "the house's die took it"),
        ([(10, "4 2 3")], "needed your purse to grow ×3.0 a round. At best it grew ×1.0."),
        ([(600, "8 4 5")], "You came within ×1.1"),
    ],
)
def test_a_defeat_is_put_down_to_its_cause(rounds, cause):
    run = seated("giants", debt=3000)
    for bet, moves in rounds:
        play(run, bet, moves)
    run.face_dawn()
    assert cause in hindsight.lines(run)[0]


def test_a_charm_that_the_bailiff_held_is_not_blamed_for_being_idle():
    def advice(boss):
        run = seated("giants", "key", boss=boss)
        play(run, 10, "9 1 2")
        run.face_dawn()
        return hindsight.lines(run)[1]

    assert advice(None) == "Skeleton Key did nothing at Giants."
    assert advice("bailiff").startswith("The Bailiff held Skeleton Key.")
