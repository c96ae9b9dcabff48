from itertools import combinations
from math import dist
from random import Random

import pygame
import pytest

from physics.solids import solid
from physics.toss import Flick
from physics.tray import Flight, Thrown
from play.run.content.dice import NAMED_DICE
from sprites import dice, lettering
from sprites.named_dice import LOOKS
from sprites.theme import DICE_SETS, HOUSE_DICE, Pattern, Resin
from tests.helpers import contrast

PLAIN = Resin((255, 255, 255), (0, 0, 255))


def inked(picture):
    """The pixels that have a numeral at full strength."""
    mask = pygame.mask.from_threshold(picture, (0, 0, 255), (40, 40, 40, 255))
    cropped = pygame.Mask((96, 96))
    x, y = mask.centroid()
    cropped.draw(mask, (48 - x, 48 - y))
    return cropped


def likeness(a, b):
    return a.overlap_area(b, (0, 0)) / (a.count() + b.count() - a.overlap_area(b, (0, 0)))


def footed(one):
    wider = pygame.Surface((one.width * 1.35, one.height), pygame.SRCALPHA)
    wider.blit(one)
    wider.fill((0, 0, 255), (0, one.height * 0.86, wider.width, one.height))
    return wider


def written(number, underlined, height):
    """The number as the font itself draws it, but that a 1 has a foot."""
    font = pygame.font.Font(lettering.FONTS / "bold.ttf", 200)
    digits = [font.render(digit, True, (0, 0, 255)) for digit in str(number)]
    digits = [digit.subsurface(digit.get_bounding_rect()) for digit in digits]
    digits = [
        footed(digit) if name == "1" else digit for digit, name in zip(digits, str(number), strict=True)
    ]
    box = pygame.Rect(0, 0, sum(digit.width + 8 for digit in digits) - 8, digits[0].height)
    sheet = pygame.Surface((box.width, box.height * (1.2 if underlined else 1)))
    sheet.blit(digits[0])
    sheet.blit(digits[-1], (box.width - digits[-1].width, 0))
    if underlined:
        sheet.fill((0, 0, 255), (box.width * 0.15, box.height * 1.09, box.width * 0.7, box.height))
    return inked(pygame.transform.scale_by(sheet, height / sheet.height))


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20])
def test_the_numeral_drawn_uppermost_is_the_number_scored(sides, launch):
    """Each thrown die is read back from its pixels, against the font's own numerals."""
    launch()
    random = Random(sides)
    for first in range(1, sides + 1, 2):
        thrown = [Thrown(sides, (9, 6), solid(sides).resting(1))] * 2
        for face, path in enumerate(Flight((20, 8), thrown, Flick((9, -25)), [], random).paths, first):
            path.face = face
            top = max(dice.facets(sides, path.end.spin), key=lambda facet: facet.facing)
            slant = pygame.Vector2(0, -1).angle_to(top.top)
            picture = dice.render(sides, path.end.spin, 34 / top.face.room, PLAIN, 1)
            seen = inked(pygame.transform.rotate(picture, slant))
            boxes = seen.get_bounding_rects()
            height = boxes[0].unionall(boxes).height
            scores = {
                n: likeness(seen, written(n, n in (6, 9) and sides > 6, height)) for n in range(1, sides + 1)
            }
            assert max(scores, key=scores.get) == face


@pytest.mark.parametrize("resin", [HOUSE_DICE, *DICE_SETS.values(), *LOOKS.values()])
def test_numerals_stand_out(resin):
    assert contrast(resin.body, resin.numeral) >= 4.5
    assert resin.pattern is not Pattern.HALVED or contrast(resin.trim, resin.numeral) >= 4.5


def test_every_named_die_has_a_look_that_no_other_has_even_in_a_rough_frame():
    assert LOOKS.keys() == NAMED_DICE.keys()
    for one, other in combinations([HOUSE_DICE, *LOOKS.values()], 2):
        assert (
            dist(one.body, other.body) > 60
            or one.pattern is not other.pattern
            or dist(one.trim, other.trim) > 90
        )
    for resin in LOOKS.values():
        spin = solid(6).resting(2, 0.3)
        with_it, without = (dice.render(6, spin, 30, each, 1) for each in (resin, resin._replace(trim=None)))
        assert pygame.image.tobytes(with_it, "RGBA") != pygame.image.tobytes(without, "RGBA")


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20])
def test_a_smooth_die_is_as_large_as_a_rough_one_and_neither_is_cut_off(sides):
    rough, smooth = (
        dice.render(sides, solid(sides).resting(2, 0.2), 40, HOUSE_DICE, times) for times in (1, 2)
    )
    assert smooth.size == rough.size
    for picture in (rough, smooth):
        inked = picture.get_bounding_rect(128)
        assert min(inked.size) > 50
        assert picture.get_rect().inflate(-1, -1).contains(inked.inflate(-1, -1))
