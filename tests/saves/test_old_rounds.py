"""A run that an earlier release left in mid-round keeps its stake and dice, and goes on by today's rules."""

import json

import pytest

from play.profile import Profile
from rules.machine import HandRolled
from saves.format.codec import decode, encode
from tests.helpers import FIXTURES, in_reach, play
from tests.saves.helpers import opened

RUNS = sorted(FIXTURES.glob("format-[12]/run-*/save.json"))


def on_the_felt(run):
    """The numbers of the latest throw."""
    if in_reach(run):
        return [lying.number for lying in run.round.state.thrown]
    return list([event for event in run.round.events if isinstance(event, HandRolled)][-1].faces)


def tree_of(path):
    return json.loads((FIXTURES / path / "save.json").read_bytes())


@pytest.mark.parametrize("path", RUNS, ids=lambda path: f"{path.parent.parent.name}/{path.parent.name}")
def test_a_run_keeps_its_night_its_gold_and_its_stake_and_its_dice_join_a_pouch(path):
    old, profile = json.loads(path.read_bytes())["arcade"]["run"], decode(Profile, path.read_bytes())
    run = profile.arcade.run
    assert (run.night_number, run.purse, run.earlier_rules) == (old["night_number"], old["purse"], True)
    assert run.phase != "play" or run.purse + (run.round.stake if run.round else 0) == old["trail"][-1]
    assert len(run.build.dice) == 5
    if "build" in old:
        assert json.loads(encode(profile))["arcade"]["run"]["build"]["dice"][:2] == [
            {"faces": faces, "id": ""} for faces in old["build"]["dice"]
        ]
        assert [night.debt for night in run.nights] == [night["debt"] for night in old["nights"]]
    assert decode(Profile, encode(profile)) == profile


def test_a_round_under_way_is_settled_by_the_new_rules():
    run = decode(Profile, json.dumps(tree_of("format-1/run-in-mid-round")).encode()).arcade.run
    play(run, 0, "3 4 lodestone:1:6 walk")
    assert run.round.settlement.by_source() == {"rust": 540, "key": 2160, "scales": 1080}


@pytest.mark.parametrize(
    ("trick", "moves", "lying"),
    [
        ("raise", [8, 3, 4], [3, 5]),
        ("flip", [8, 1, 3], [6, 3]),
        ("shove", [8, 2, 4], [2, 6]),
        ("reroll", [8, 1, 5, 4], [4, 5]),
        ("house_reroll", [1, 4, 2, 3], [2, 3]),
    ],
)
def test_dice_that_a_format_1_charm_had_turned_lie_as_it_left_them(trick, moves, lying):
    tree = tree_of("format-1/run-in-mid-round")
    round_ = tree["arcade"]["run"]["latest"]
    round_["moves"], round_["terms"]["bends"] = moves, [{"source": "foot", "trick": trick, "uses": 1}]
    assert on_the_felt(decode(Profile, json.dumps(tree).encode()).arcade.run) == lying


def test_dice_that_had_been_touched_lie_as_they_were_left():
    tree = tree_of("format-2/run-in-reach")
    touch = {"type": "touch", "source": "risk", "hand": 0, "slot": 0, "side": None}
    tree["arcade"]["run"]["latest"]["moves"] = [
        7,
        1,
        1,
        touch,
        20,
        3,
        touch | {"source": "loose", "slot": 1, "side": 3},
    ]
    run = decode(Profile, json.dumps(tree).encode()).arcade.run
    assert on_the_felt(run) == [die.faces[2].number for die in run.dice[:2]]


def test_the_round_is_taken_up_even_if_another_part_of_the_file_is_damaged(home):
    tree = tree_of("format-2/run-in-reach") | {"settings": None}
    home.mkdir()
    (home / "save.json").write_text(json.dumps(tree))
    store = opened(home)
    assert store.profile.arcade.run.round.stake == 723
    store.close()
