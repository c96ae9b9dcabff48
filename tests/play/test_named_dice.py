"""Every named die does what its sentence says, and only for itself."""

from collections import Counter

import pytest

from play.run.content.dice import NAMED_DICE, named
from rules.dice import OwnDie, Setting
from tests.helpers import D6, die_of, play, seated
from tests.play.helpers import BET, promised

PAYING = [
    # The die, a round in which it is thrown first, and whether its sentence applies. The numbers are sides.
    ("midge", "4 3 3", 1),
    ("plodder", "4 2 3", 1),
    ("seven", "4 7 2", 1),
    ("seven", "4 6 2", 0),
    ("tooth", "4 2 3", 1),
    ("watchman", "4 2 3", 1),
    ("glass", "4 2 3", 1),
    ("moth", "4 2L 3", 1),
    ("moth", "4 2 3L", 0),
    ("mole", "4 2S 3", 1),
    ("mole", "4 2 3S", 0),
    ("cannonball", "4 2B 3", 1),
    ("cannonball", "4 2 3B", 0),
    ("castanet", "4 2C 3C", 1),
    ("castanet", "4 2 3", 0),
    ("imp", "8 1 5 risk:0 20 4", 1),
    ("imp", "8 5 1 risk:1 20 4", 0),
    ("abbess", "8 5 1 sleight:1 4", 1),
    ("abbess", "8 1 5 sleight:0 4", 0),
    ("flea", "8 1 5 sleight:0 7", 1),
    ("flea", "8 7 1 sleight:1 5", 0),
    ("hangman", "4 2 3", 1),
]
OF_FACES = {
    "deacon": lambda faces: all(face.number % 2 == 0 for face in faces),
    "heretic": lambda faces: all(face.number % 2 for face in faces),
    "eel": lambda faces: all(face.setting is Setting.LOOSE for face in faces),
    "sovereign": lambda faces: all(face.setting is Setting.GOLD for face in faces),
    "garnet": lambda faces: 2 * sum(face.setting is Setting.RUBY for face in faces) == len(faces),
    "shilling": lambda faces: sum(face.setting is Setting.SILVER for face in faces) > 1,
}


def with_die(id_, *others):
    return seated("giants", dice=(named(id_), *(others or [D6])), gold=2 * BET)


@pytest.mark.parametrize(("id_", "moves", "times"), PAYING)
def test_a_die_pays_what_it_says(id_, moves, times):
    run, plain = with_die(id_), seated("giants", dice=(OwnDie(named(id_).faces), D6), gold=2 * BET)
    for each in (run, plain):
        play(each, BET, moves)
    assert run.round.net == promised(NAMED_DICE[id_].text, plain.round.net, times) > 0


def test_there_are_enough_dice_and_each_is_tested_and_could_have_been_carved():
    assert {case[0] for case in PAYING} | {*OF_FACES, "pippin", "echo", "jackdaw"} == set(NAMED_DICE)
    assert len(NAMED_DICE) >= 20
    for id_ in NAMED_DICE:
        die = named(id_)
        numbers = Counter(face.number for face in die.faces)
        assert max(numbers) <= die.sides and max(numbers.values()) <= 2
        assert OF_FACES.get(id_, bool)(die.faces)


def test_a_die_that_is_left_in_the_pouch_pays_nothing_and_two_of_a_name_each_pay():
    run = with_die("midge", named("midge"), D6, D6)
    play(run, 100, "4 2+3 2 3")
    assert run.round.net == 200
    play(run, 100, "3 0+1 3 3")
    assert run.round.net == 225


def test_the_glass_eye_cracks_only_if_it_wins_after_a_touch_and_whatever_the_bet():
    run = with_die("glass")
    play(run, 1, "8 5 1 sleight:1 4")
    play(run, 1, "8 1 1 sleight:0 2")
    assert run.build.dice[0].id == "glass"
    play(run, 1, "8 1 5 sleight:0 4")
    assert (run.round.net, run.build.dice) == (9, (D6, D6))


def test_the_pippin_ripens_the_echo_repeats_and_the_jackdaw_steals():
    run = with_die("pippin")
    for moves in ("4 2 3", "4 2 3", "4 2 3", "4 3 3", "9 1 2"):
        play(run, run.fair_bet, moves)
    assert run.build.dice[0].faces == die_of("1 2r 3g 4 5 6").faces
    run = with_die("echo", die_of("1 2r 3 4"))
    play(run, 10, "4 5 2")
    assert run.round.net == 20 * 2 * 2 * 2
    run = with_die("jackdaw")
    for bet, moves in ((1, "4 2 3"), (BET, "4 2 3"), (BET, "9 1 2")):
        play(run, bet, moves)
    assert run.build.favours == 1


def test_the_watchman_never_rests_and_the_hangman_costs_two_sleights():
    run = with_die("watchman", D6, D6, D6)
    play(run, BET, "9 1 2")
    assert run.tonight.resting == (1,)
    assert with_die("hangman").tonight.sleights == 1
