from itertools import combinations, pairwise
from math import dist
from random import Random

import pytest

from physics.solids import FOOTPRINT, solid
from physics.spin import dot, minus, turned
from physics.tray import MOST_FRAMES, Thrown, throw
from physics.tumble import RELABEL_FRAMES

SIDES = (4, 6, 8, 10, 12, 20)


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
        dice = [
            Thrown(sides := random.choice(SIDES), random.randint(1, sides), start, solid(sides).resting(1))
            for _ in range(count)
        ]
        flight = throw(size, dice, flick, resting, random)
        assert flight.frames < MOST_FRAMES
        for die, path in zip(dice, flight.paths, strict=True):
            shape = solid(die.sides)
            assert all(1 < pose.x < size[0] - 1 and 1 < pose.y < size[1] - 1 for pose in path)
            assert path[-1].height == 0
            assert dot(turned(path[-1].spin, shape.faces[die.face - 1].normal), shape.up) == pytest.approx(1)
            assert turned(path[-1].spin, shape.faces[die.face - 1].top)[1] < -0.9
        ends = [path[-1][:2] for path in flight.paths] + resting
        assert all(dist(a, b) > 1.95 * FOOTPRINT for a, b in combinations(ends, 2))


def test_a_die_never_snaps_to_its_face():
    random = Random(3)
    for sides in SIDES * 5:
        die = Thrown(sides, random.randint(1, sides), (10, 7), solid(sides).resting(1))
        (path,) = throw((20, 8), [die], (20, -20), [], random).paths
        turns = [abs(sum(a * b for a, b in zip(p.spin, q.spin, strict=True))) for p, q in pairwise(path)]
        assert min(turns[RELABEL_FRAMES:]) > 0.96  # under 33 degrees a frame
        assert min(turns[-4:]) > 0.9995


def test_a_harder_throw_hits_the_rail_harder():
    def loudest(speed):
        die = Thrown(6, 1, (3, 4), solid(6).resting(1))
        impacts = throw((7, 8), [die], (speed, 0), [], Random(1)).impacts
        return max(impact.strength for impact in impacts if impact.surface == "wood")

    assert loudest(50) > 1.5 * loudest(17)
