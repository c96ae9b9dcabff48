"""Every feat is its sentence: done by what it names, and not by the nearest thing to that."""

import pytest

from play.run import bar, fence
from play.run.arcade import Arcade
from play.run.build import Held
from play.run.content.characters import CHARACTERS
from play.run.content.dice import FIRST_POUCH, named
from play.run.feats import FEATS, locked_characters, locked_wares
from play.run.shop import Recarving
from rules.dice import Face
from rules.machine import Refused
from tests.helpers import D6, die_of, next_night, play, seated
from tests.play.helpers import WIN, at_the_fence

RISKED = "8 1 5 risk:0 20 4"
DEEP = "5 3 4 deeper 9 5 5 deeper 11 6 6"
RUBIES = (die_of("1 2r 3g 4 5 6"), die_of("1 2 3r 4 5 6"))


def rounds(*lines, table="giants", charms="", bet=0, **options):
    def route():
        run = seated(table, *charms.split(), **options)
        for line in lines:
            play(run, bet or run.fair_bet, line)
        return run

    return route


def paid(night=1, last=WIN, left=1, times=1, bet=10, stakes=0, challenge="", pacts=(), **options):
    def route():
        run = seated("giants", *options.pop("charms", "").split(), **options)
        run.nights[:] = [run.night] * max(7, night)
        for _ in range(night - 1):
            next_night(run)
        run.tonight.rounds_left, run.stakes, run.challenge_id = left, stakes, challenge
        run.build.pacts = list(pacts)
        play(run, bet, last)
        run.purse = times * run.debt
        run.face_dawn()
        return run

    return route


def holding(charms="", dice=FIRST_POUCH, grown=0):
    def route():
        run = seated("giants", dice=dice)
        run.build.charms = [Held(id_, grown) for id_ in charms.split()]
        return run

    return route


def repeating(times, deed):
    def route():
        run = seated("giants") if deed is _drink else at_the_fence()
        for time in range(times):
            deed(run, time)
        return run

    return route


def _carve(run, time):
    run.shop.wares = [Recarving(0)]
    fence.buy_work(run, 0, time, 1, Face(3))


def _sell(run, time):
    run.build.charms = [Held("owl")]
    fence.sell(run, "owl")


def _drink(run, time):
    run.build.drinks = ["nightcap"]
    bar.drink(run, "nightcap")


def named_dice(ids):
    return tuple(map(named, ids.split()))


ROUTES = {
    # The way to the feat, and then ways that fall just short.
    "collared": [rounds("8 1 5 risk:0 1"), rounds(RISKED)],
    "fiddler": [
        rounds("8 1 5 sleight:0 2 sleight:1 6 stand", boss="taxman"),
        rounds("8 1 5 sleight:0 2 sleight:0 4"),
        rounds("9 1 5 sleight:0 2 sleight:1 4"),
    ],
    "brazen": [rounds(RISKED, RISKED), rounds(RISKED, "8 1 5 risk:0 1"), rounds(RISKED, RISKED, bet=1)],
    "legend": [
        rounds("7 3 4 split 3 4 1 2 legendary 1 2 1 2 1 2 1 2", bet=1),
        rounds("7 3 4 split 4 1 split 2 2", table="old", bet=1),
    ],
    "delver": [rounds(f"{DEEP} walk", table="vaults"), rounds("5 3 4 deeper 9 5 5 walk", table="vaults")],
    "safecracker": [
        rounds(f"{DEEP} deeper barehanded 2 2 2", table="vaults"),
        rounds(f"{DEEP} deeper barehanded 9 2 2", table="vaults"),
    ],
    "hot_hand": [rounds(*[WIN] * 5), rounds(*[WIN] * 4), rounds(WIN, "9 1 2", *[WIN] * 4)],
    "windfall": [rounds("10 5L 5L stand"), rounds("8 5L 5L")],
    "thousandfold": [
        rounds("10 5L 5L stand", charms="ring idol bell"),
        rounds("10 5L 5L stand", charms="ring bell scales"),
    ],
    "long_count": [
        rounds("4 2L 3L", charms="prism scales tankard", dice=RUBIES),
        rounds("4 2L 3L", charms="prism scales", dice=RUBIES),
    ],
    "plain_sight": [rounds("9 3L 4L risk:0:4 20 risk:1:6 20"), rounds("8 3L 4L risk:0:5 20")],
    "trick_shot": [rounds("4 2X 3X"), rounds("4 2X 3L"), rounds("4 2X 3B"), rounds("9 2X 3X")],
    "two_rubies": [rounds(WIN, dice=RUBIES), rounds("4 3 3", dice=RUBIES)],
    "snake_charmer": [rounds("7 1 1", charms="flute"), rounds("7 1 1")],
    "third_dawn": [paid(3), paid(2)],
    "clean_hands": [
        paid(4, "1 4 2 3", charms="horseshoe"),
        paid(3),
        paid(4, "8 1 5 foot:0 4", charms="foot"),
        paid(4, "8 1 5 risk:0 1", left=3),
    ],
    "last_candle": [paid(last="2 2 3", boss="taxman"), paid(left=2), paid(last="7 1 1")],
    "overkill": [paid(times=1001), paid(times=1000)],
    "comeback": [paid(last="9 1 2", bet=997), paid(last="9 1 2", bet=996)],
    "travelling_light": [paid(4, charms="owl cat"), paid(3), paid(4, charms="owl cat key")],
    "four_friends": [paid(5, dice=(D6,) * 4), paid(4, dice=(D6,) * 4), paid(5, dice=(D6,) * 5)],
    "good_as_your_word": [paid(left=4, pacts=["haste"]), paid(left=3, pacts=["haste"]), paid(charms="tally")],
    "whittler": [repeating(3, _carve), repeating(2, _carve)],
    "goldsmith": [
        holding(dice=(named("sovereign"), *FIRST_POUCH)),
        holding(dice=(named("sovereign"), RUBIES[0])),
    ],
    "collector": [
        holding(dice=named_dice("eel imp moth mole")),
        holding(dice=named_dice("eel imp moth moth")),
    ],
    "commoner": [holding("key foot cat file pipes"), holding("key foot cat file owl")],
    "green_fingers": [holding("ivy", grown=10), holding("ivy piggy", grown=9)],
    "huckster": [repeating(5, _sell), repeating(4, _sell)],
    "toper": [repeating(6, _drink), repeating(5, _drink)],
    "debt_cleared": [paid(7), paid(6)],
    "foreseen": [paid(7, character="seer"), paid(7), paid(6, character="seer")],
    "forged": [paid(7, character="smith"), paid(7)],
    "dared": [paid(7, character="daredevil"), paid(7)],
    "challenger": [paid(7, challenge="pub_crawl"), paid(7), paid(6, challenge="pub_crawl")],
    "high_roller": [paid(7, stakes=3), paid(7, stakes=2)],
    "ninth_dawn": [paid(9), paid(8)],
    "black_ink": [paid(7, stakes=7), paid(7, stakes=6)],
}


@pytest.mark.parametrize("feat", FEATS)
def test_a_feat_is_done_by_what_it_names_and_by_nothing_less(feat):
    done, *near_misses = ROUTES[feat]
    assert not any(FEATS[feat] in Arcade().notice(route()) for route in near_misses)
    arcade, run = Arcade(), done()
    assert FEATS[feat] in arcade.notice(run)
    assert (feat in run.feats, arcade.notice(run)) == (True, [])
    assert not set(FEATS[feat].wares) & set(locked_wares(arcade.feats))


def test_there_are_enough_feats_and_every_character_but_one_waits_for_one():
    assert len(FEATS) >= 30
    assert len(locked_characters([])) == len(CHARACTERS) - 1
    with pytest.raises(Refused, match="locked"):
        Arcade().begin(0, character="seer")
