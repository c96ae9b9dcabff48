"""Every drink does what its sentence says, once, at the moment that the player chooses."""

import pytest

from play.run import bar
from play.run.content.drinks import DRINKS
from play.run.state import Run
from rules.machine import Refused
from saves.format.codec import decode, encode
from sprites import art
from tests.helpers import D6, die_of, play, seated


def finished(run, moves=""):
    play(run, 0, moves)
    return run.round.net


def means(run):
    return {option.touch.source for option in run.round.prompt.options}


def flicks_five_times(run):
    assert finished(run, "cider:0 1 " * 4 + "cider:0 4") == 300
    return run.tonight.sleights == 3


CHECKS = {
    # The round up to the drink, and what is true after it.
    "ale": ("8 1 5 ?", lambda run: run.tonight.sleights == run.round.state.sleights == 6),
    "brandy": ("4 3 3 ?", lambda run: finished(run) == 600),
    "mead": ("4", lambda run: finished(run, "3 3") == 1000),
    "stout": ("4 2 3L ?", lambda run: finished(run) == (2 + 2 + 2) * 400),
    "gin": ("9 1 4 ?", lambda run: "gin" in means(run) and finished(run, "gin:0:6") == 300),
    "cider": ("8 1 5 ?", lambda run: "cider" in means(run) and flicks_five_times(run)),
    "wormwood": ("8 3L 4L ?", lambda run: "sleight" in means(run) and run.tonight.sleights == 4),
    "coffee": ("8", lambda run: run.round.prompt.fresh == (0, 1, 2, 3) and run.tonight.sleights == 4),
    "grog": ("8 3 4 ?", lambda run: min(each.caught_to or 99 for each in run.round.prompt.options) == 1),
    "goldwater": (None, lambda run: run.purse == 2000),
    "nightcap": (None, lambda run: run.tonight.rounds_left == 9),
}


def carrying(*drinks, moves=None):
    run = seated("giants", dice=(die_of("1 2g 3 4 5 6"), D6, D6, D6))
    run.build.drinks, run.tonight.resting = list(drinks), (2, 3)
    if moves:
        play(run, 100, moves)
    return run


@pytest.mark.parametrize("id_", DRINKS)
def test_a_drink_does_what_it_says_only_once_it_is_drunk_and_a_saved_round_keeps_it(id_):
    moves, done = CHECKS[id_]
    assert not done(carrying(id_, moves=moves))
    run = carrying(id_, moves=moves)
    bar.drink(run, id_)
    assert run.build.drinks == []
    assert done(decode(Run, encode(run)))
    with pytest.raises(Refused):
        bar.drink(run, id_)
    assert DRINKS[id_].icon in art.boxes()


def test_a_drink_waits_for_its_moment_and_is_not_lost():
    for run in (carrying("brandy"), carrying("goldwater", moves="8")):
        with pytest.raises(Refused):
            bar.drink(run, run.drinks[0])
        assert len(run.drinks) == 1


def test_a_draught_lasts_for_its_round_but_grog_until_dawn():
    run = carrying("brandy", "grog", moves="4")
    bar.drink(run, "brandy")
    bar.drink(run, "grog")
    play(run, 0, "3 3")
    play(run, 100, "4 3 3")
    assert (run.round.net, run.tonight.eye) == (200, 5 - 8)


def test_two_of_one_drink_both_count():
    run = carrying("gin", "gin", moves="10 1 3 ?")
    bar.drink(run, "gin")
    bar.drink(run, "gin")
    assert finished(run, "gin:0:5 gin:1:5 stand") == 500


def test_coffee_holds_through_a_flick_of_the_red_die():
    run = carrying("coffee", moves="8")
    bar.drink(run, "coffee")
    play(run, 0, "sleight:red 5")
    assert run.round.prompt.fresh == (0, 1, 2, 3)
