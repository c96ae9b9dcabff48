from itertools import combinations, pairwise
from math import dist
from random import Random

import pytest

from physics.solids import FOOTPRINT, solid
from physics.spin import dot, minus, turned
from physics.toss import Flick
from physics.tray import MOST_FRAMES, Flight, Obstacle, Thrown
from physics.tumble import LEAD, REGRIP_FRAMES

SIDES = (4, 6, 8, 10, 12, 20)


def thrown(size, dice, flick, resting, random):
    """Each die is its sides, the face that it is to show, and where it starts."""
    in_hand = [Thrown(sides, at, solid(sides).resting(1)) for sides, _, at in dice]
    flight = Flight(size, in_hand, Flick(flick), list(map(Obstacle, resting)), random)
    for path, (_, face, _) in zip(flight.paths, dice, strict=True):
        path.face = face
    return flight


def paths_of(flight):
    return [[path.pose(frame) for frame in range(path.last + 1)] for path in flight.paths]


@pytest.mark.parametrize("sides", SIDES)
def test_the_solids_have_flat_faces_numbered_as_real_dice(sides):
    shape = solid(sides)
    assert [face.number for face in shape.faces] == list(range(1, sides + 1))
    for face in shape.faces:
        assert all(abs(dot(minus(shape.corners[i], face.centre), face.normal)) < 1e-9 for i in face.corners)
        assert sides == 4 or dot(face.normal, shape.faces[-face.number].normal) == pytest.approx(-1)


@pytest.mark.parametrize("size", [(21.6, 7.2), (12.5, 9.0), (21.6, 14.0)])
@pytest.mark.parametrize("flick", [(0, 0), (330, 0), (-1e6, -1e6), (0, -30), (4, 40)])
def test_any_flick_leaves_every_die_flat_on_the_felt_showing_its_face(size, flick):
    random = Random(f"{size}{flick}")
    for count in (1, 2, 3, 8, 8):
        start = random.choice([(0, 0), (size[0] / 2, size[1] / 2), (99, 99)])
        resting = [(size[0] / 2, size[1] / 2)]
        dice = [(sides := random.choice(SIDES), random.randint(1, sides), start) for _ in range(count)]
        paths = paths_of(thrown(size, dice, flick, resting, random))
        assert LEAD + REGRIP_FRAMES < len(paths[0]) < MOST_FRAMES
        for (sides, face, _), path in zip(dice, paths, strict=True):
            shape = solid(sides)
            assert all(1 < pose.x < size[0] - 1 and 1 < pose.y < size[1] - 1 for pose in path)
            assert path[-1].height == 0
            assert dot(turned(path[-1].spin, shape.faces[face - 1].normal), shape.up) == pytest.approx(1)
            assert turned(path[-1].spin, shape.faces[face - 1].top)[1] < -0.9
        ends = [path[-1][:2] for path in paths] + resting
        assert all(dist(a, b) > 1.95 * FOOTPRINT for a, b in combinations(ends, 2))


def test_a_die_never_snaps_to_its_face():
    random = Random(3)
    for sides in SIDES * 5:
        die = (sides, random.randint(1, sides), (10, 7))
        (path,) = paths_of(thrown((20, 8), [die], (20, -20), [], random))
        turns = [abs(sum(a * b for a, b in zip(p.spin, q.spin, strict=True))) for p, q in pairwise(path)]
        assert min(turns[LEAD + REGRIP_FRAMES :]) > 0.96  # under 33 degrees a frame
        assert min(turns[-4:]) > 0.9995


def test_a_harder_throw_hits_the_rail_harder():
    def loudest(speed):
        die = (6, 1, (3, 4))
        flight = thrown((7, 8), [die], (speed, 0), [], Random(1))
        flight.simulate()
        return max(impact.strength for impact in flight.impacts if impact.surface == "wood")

    assert loudest(50) > 1.5 * loudest(17)


def test_a_throw_shown_before_its_end_is_known_is_the_same_throw():
    def flight():
        return thrown((20, 8), [(6, 3, (10, 7))] * 2, (30, -30), [], Random(1))

    path, whole = flight().paths[0], paths_of(flight())[0]
    assert path.at(0) == whole[0]
    assert len(path.poses) < len(whole) * 0.7
    assert [path.pose(frame) for frame in range(len(whole))] == whole
