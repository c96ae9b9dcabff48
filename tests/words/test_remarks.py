"""Quill and Magpie answer to the night that was played."""

from dataclasses import replace

import pytest

from play.run.position import Phase
from tests.helpers import to_fence
from tools.gallery.run import run_at
from words.common import characters
from words.run import remarks


def dawn(purse, night=2, pawned=False, **tonight):
    """The first two nights' debts are made 40 and 60."""
    run = run_at(night, Phase.PLAY)
    run.nights[night - 1] = replace(run.night, debt=(40, 60, 200)[night - 1])
    run.purse, run.pawned = purse, pawned
    run.trail += [1, purse]
    for name, value in {"rounds_played": 5, "rounds_here": 5, "rounds_left": 0, **tonight}.items():
        setattr(run.tonight, name, value)
    run.face_dawn()
    return run


@pytest.mark.parametrize(
    ("purse", "night", "lines"),
    [
        (80, {}, remarks.PAID),
        (60, {}, remarks.PAID_EXACTLY),
        (62, {}, remarks.PAID_BY_A_HAIR),
        (500, {}, remarks.PAID_A_FORTUNE),
        (80, {"rounds_played": 1}, remarks.PAID_AT_ONCE),
        (80, {"caught": 1}, remarks.PAID_THOUGH_CAUGHT),
        (80, {"pawned": True, "rounds_here": 1}, remarks.PAID_BY_PAWNING),
        (80, {"pawned": True}, remarks.PAID),
        (30, {}, remarks.SHORT),
        (59, {}, remarks.SHORT_BY_A_COIN),
        (57, {}, remarks.SHORT_BY_A_HAIR),
        (0, {}, remarks.BROKE),
        (0, {"rounds_played": 1, "rounds_left": 7}, remarks.BROKE_EARLY),
    ],
)
def test_quill_answers_to_the_night(purse, night, lines):
    run = dawn(purse, **night)
    assert (remarks.quill_paid if run.dawns[-1].paid else remarks.quill_unpaid)(run) in lines


def test_quill_names_a_beaten_boss():
    run = dawn(300, night=3)
    assert run.night.boss in remarks.quill_paid(run).lower()


def test_magpie_has_heard_of_a_close_night():
    run = dawn(41, night=1)
    to_fence(run)
    run.build.favours = 7
    assert remarks.magpie_greets(run) in remarks.SAW_A_HAIR


def test_every_line_is_said_before_any_is_repeated_and_the_order_varies():
    lines = tuple("abcdef")
    rounds = [tuple(characters.pick(lines) for _ in lines) for _ in range(8)]
    assert all(sorted(said) == list(lines) for said in rounds)
    assert len(set(rounds)) > 1
