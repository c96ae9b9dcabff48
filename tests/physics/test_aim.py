"""Throws on a run's felt, in pymunk."""

from collections import Counter
from math import dist
from random import Random
from statistics import fmean

import pytest

from physics.solids import FOOTPRINT
from physics.spin import STILL
from physics.toss import Aim, Pop, careless
from physics.tray import Flight, Thrown
from play.run.lighting import SMALLEST_SHADOW, felt_for
from rules.felt import RADIUS
from rules.machine import Zone
from scenes.table.acting import lit_felt
from tools.bots import landings

IN_HAND = [Thrown(6, (9 + way * 1.3, 7.1), STILL) for way in (-1, 1)]
FELTS = [felt_for("AIM", 1, round_) for round_ in range(150)]


def ends(flight):
    flight.simulate()
    return [(path.poses[-1].x, path.poses[-1].y) for path in flight.paths]


def shares(toss, dice=lambda felt: IN_HAND):
    random, zones = Random(1), Counter()
    for felt in FELTS:
        props = [lit_felt.candle(felt), lit_felt.tankard(felt)]
        for end in ends(Flight(lit_felt.SIZE, dice(felt), toss(felt, random), props, random)):
            assert all(dist(end, prop.at) > FOOTPRINT + prop.radius - 0.05 for prop in props)
            zones[lit_felt.landing(felt, end).zone] += 1
    return {zone: zones[zone] / zones.total() for zone in Zone}


@pytest.mark.parametrize("zone", [Zone.LIGHT, Zone.SHADOW])
def test_an_aimed_die_stops_in_its_spot_six_times_in_ten_and_a_careless_one_about_two(zone):
    aimed = shares(lambda felt, random: Aim(lit_felt.centre(felt, zone)))
    assert aimed[zone] == pytest.approx(landings.AIMED, abs=0.07)
    assert shares(lambda felt, random: careless(random))[zone] == pytest.approx(landings.UNAIMED, abs=0.06)


def test_a_shadow_that_has_shrunk_is_hit_as_seldom_as_the_bots_take_it_to_be():
    random, zones = Random(1), Counter()
    for round_ in range(150):
        felt = felt_for("AIM", 1, round_, shadow=SMALLEST_SHADOW)
        toss, props = Aim(lit_felt.centre(felt, Zone.SHADOW)), list(lit_felt.props(felt).values())
        zones.update(
            lit_felt.landing(felt, end).zone
            for end in ends(Flight(lit_felt.SIZE, IN_HAND, toss, props, random))
        )
    taken = landings.shares(felt.radii, Zone.SHADOW)[Zone.SHADOW]
    assert zones[Zone.SHADOW] / zones.total() == pytest.approx(taken, abs=0.06)


def test_a_flicked_die_mostly_comes_down_where_it_lay():
    def in_the_shadow(felt):
        x, y = lit_felt.centre(felt, Zone.SHADOW)
        return [Thrown(6, (x + 0.8, y + 1), STILL)]

    assert shares(lambda felt, random: Pop(), in_the_shadow)[Zone.SHADOW] == pytest.approx(
        landings.STAYS, abs=0.12
    )


def test_light_and_shadow_move_change_sides_and_never_overlap():
    assert len(set(FELTS)) > 140
    assert {felt.light < felt.shadow for felt in FELTS} == {True, False}
    assert all(dist(felt.light, felt.shadow) > 2 * RADIUS for felt in FELTS)


@pytest.mark.parametrize("aim", [Zone.LIGHT, Zone.OPEN])
def test_dice_bank_and_clack_and_find_a_wide_light_as_often_as_the_bots_take_them_to(aim):
    random, landed = Random(1), []
    for round_ in range(150):
        felt = felt_for("AIM", 1, round_, light=RADIUS + 10)
        toss = careless(random) if aim is Zone.OPEN else Aim(lit_felt.centre(felt, aim))
        flight = Flight(lit_felt.SIZE, IN_HAND, toss, list(lit_felt.props(felt).values()), random)
        flight.simulate()
        landed += [lit_felt.landing_of(felt, path) for path in flight.paths]
    measured = [
        fmean(map(test, landed))
        for test in (lambda at: at.banked, lambda at: at.clacked, lambda at: at.zone is Zone.LIGHT)
    ]
    taken = [landings.banks(aim), landings.clacks(aim), landings.shares(felt.radii, aim)[Zone.LIGHT]]
    assert measured == pytest.approx(taken, abs=0.08)
