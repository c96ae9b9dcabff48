"""The parchment under the felt."""

import pytest

from rules.machine import Reach
from sprites.theme import PINE, WINE
from tests.helpers import seated


def headline_colour(driver):
    driver.ui.canvas.audit = []
    driver.frame()
    (colour,) = [
        text.colour for text in driver.ui.canvas.audit if text.text == driver.table.presenter.headline
    ]
    return colour


@pytest.mark.parametrize(("moves", "colour"), [("5 3 4", PINE), ("5 1 2", WINE), ("5 1 1", WINE)])
def test_only_a_win_is_told_in_green_even_after_another_win(moves, colour, launch):
    driver = launch("--game", "giants")
    driver.play("5 3 4")
    driver.play(moves)
    assert headline_colour(driver) == colour


@pytest.mark.parametrize(("faces", "colour"), [((4, 4), PINE), ((1, 3), WINE)])
def test_dice_that_may_still_be_touched_are_told_as_they_lie(faces, colour, launch):
    driver = launch()
    driver.context.profile.arcade.run = run = seated("giants", "clover")  # which pays more for a 7
    driver.frame()
    driver.press("continue")
    driver.stack(5, *faces)
    driver.press("bet", "roll")
    assert isinstance(run.round.prompt, Reach)
    assert headline_colour(driver) == colour
