"""Reaching in, and dice of the player's own."""

import pytest

from play.promises import strip
from play.run.dice import PLAIN_PAIR, with_face
from play.run.state import FINE, Run
from rules.dice import PLAIN, Face, Setting, carved
from rules.machine import LetLie, Reach, Refused, Result, Touch
from rules.sleights import FLICK_COST, TIP_COST
from saves.format.codec import decode, encode
from tests.helpers import play, seated
from words.table import prompts


def offered(run):
    prompt = run.round.prompt
    return {(o.touch.source, o.touch.slot, o.touch.side) for o in prompt.options if isinstance(prompt, Reach)}


@pytest.mark.parametrize(
    ("game", "moves"), [("giants", "7 4 4"), ("giants", "10 1 2"), ("giants", "1"), ("vaults", "8 2 3")]
)
def test_the_table_asks_only_when_a_sleight_could_better_the_hand(game, moves):
    run = seated(game)
    play(run, 10, f"{moves} ?")
    asked = isinstance(run.round.prompt, Reach)
    assert asked == (moves in ("10 1 2", "8 2 3"))  # two 1s push, and 8 is a trapdoor
    if asked:
        assert all(
            run.round.state.better_sides(run.round.state.die(o.touch)) for o in run.round.prompt.options
        )


def test_a_flick_and_a_tip_each_have_their_price():
    run = seated("giants")
    sleights = run.tonight.sleights = 5
    play(run, 10, "8 3 4 ?")
    assert offered(run) == {("sleight", 0, None), ("sleight", 0, 4), ("sleight", 1, None), ("sleight", 1, 5)}
    play(run, 0, "sleight:0 2 sleight:0 3 sleight:1:5 stand")
    assert (run.round.net, run.tonight.sleights) == (30, sleights - 2 * FLICK_COST - TIP_COST)


def test_a_tip_that_is_not_on_offer_is_refused():
    run = seated("giants")
    play(run, 10, "8 3 4 ?")
    with pytest.raises(Refused, match="not on offer"):
        run.touch(Touch("sleight", 0, 0, 6))


def test_a_tip_goes_to_the_next_number_that_the_die_carries():
    run = seated("giants", dice=(carved(1, 1, 1, 5, 5, 6), PLAIN))
    play(run, 10, "8 2 3 ?")
    assert ("sleight", 0, 4) in offered(run)
    play(run, 0, "sleight:0:4 stand")
    assert run.round.facts.wins[0].faces == (5, 3)


def test_the_strip_and_the_prompt_follow_recarved_dice():
    run = seated("giants", dice=(carved(4, 4, 4, 4, 4, 4), carved(2, 2, 3, 3, 6, 6)))
    play(run, 10, "7")
    cells = [(cell.total, cell.outcome.result) for cell in strip(run.round)]
    assert cells == [(6, Result.LOSE), (7, Result.WIN), (10, Result.WIN)]
    assert prompts.to_roll(run.round) == "Roll 7 or 10 to win 30"


def test_a_loose_face_tips_for_free_and_a_silver_one_returns_a_sleight():
    dice = with_face(with_face(PLAIN_PAIR, 0, 3, Face(3, Setting.LOOSE)), 1, 4, Face(4, Setting.SILVER))
    run = seated("giants", dice=dice)
    sleights = run.tonight.sleights
    play(run, 10, "8 3 4 loose:0:4 stand")
    assert (run.round.net, run.tonight.sleights) == (30, sleights + 1)


def test_with_none_left_each_risk_is_worse_than_the_last_and_being_caught_costs_more_than_the_hand():
    run = seated("giants")
    run.tonight.sleights, run.build.favours, rounds = 0, 5, run.tonight.rounds_left
    play(run, 10, "8 1 5 ?")
    first = run.round.prompt.options[0].caught_to
    play(run, 0, f"risk:0 {first + 1} 4")
    assert run.round.net == 30
    play(run, 10, "8 1 5 ?")
    second = run.round.prompt.options[0].caught_to
    play(run, 0, f"risk:0 {second}")
    assert second > first
    assert run.round.settlement.by_source() == {"caught": -10}
    assert (run.tonight.rounds_left, run.build.favours) == (rounds - 3, 5 - FINE)


def test_being_caught_loses_every_hand_and_the_whole_pot():
    for game, moves, net in (("giants", "7 3 4 split 3 3 4 4", -20), ("vaults", "5 3 4 deeper 9 4 5", -10)):
        run = seated(game)
        run.tonight.sleights = 0
        play(run, 10, f"{moves} risk:0 1")
        assert (run.round.over, run.round.net) == (True, net)


def test_a_flicks_face_is_in_the_save_that_its_step_makes():
    run = seated("giants")
    play(run, 10, "9 1 4 ?")
    before = decode(Run, encode(run))
    step = run.touch(Touch("sleight", 0, 0))
    assert isinstance(step.round.moves[-1], int)
    assert decode(Run, encode(run)) == run != before
    assert before.touch(Touch("sleight", 0, 0)) == step


def test_letting_the_dice_lie_costs_nothing():
    run = seated("giants")
    sleights = run.tonight.sleights
    play(run, 10, "8 3 4 ?")
    run.touch(LetLie())
    assert (run.round.net, run.tonight.sleights) == (-10, sleights)


def test_a_turn_that_helps_only_with_a_second_is_offered_if_both_can_be_had():
    run = seated("jewel", "file")
    run.tonight.sleights = 0
    play(run, 10, "3 2 3 ?")
    assert ("file", 1, 2) in offered(run)
    play(run, 0, "file:1:2 file:1:1 stand")
    assert run.round.net == 200
    play(run, 10, "3 2 3 ?")
    assert {source for source, _, _ in offered(run)} == {"risk"}


def test_a_die_cannot_be_rocked_between_two_loose_faces():
    loose = tuple(Face(number, Setting.LOOSE) for number in range(1, 7))
    run = seated("giants", dice=(loose, PLAIN))
    run.tonight.sleights = 0
    play(run, 10, "8 2 3 ?")
    for side in (3, 4, 5):
        assert [turn for turn in offered(run) if turn[0] == "loose"] == [("loose", 0, side)]
        play(run, 0, f"loose:0:{side} ?")
