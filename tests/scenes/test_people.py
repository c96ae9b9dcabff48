from itertools import pairwise

import pygame
import pytest

from play.run.content.bosses import BOSSES
from play.run.content.characters import CHARACTERS
from scenes.common.people import BLINK_EVERY, Mood, draw_person, draw_portrait, person_sprites
from sprites.canvas import Canvas
from words.table import opponents
from words.table.opponents import Cue

OPPONENTS = [*BOSSES, "quill", "dealer"]


@pytest.fixture
def canvas():
    pygame.display.init()
    if not pygame.display.get_surface():
        pygame.display.set_mode((1, 1))
    return Canvas(pygame.Surface((640, 360), pygame.SRCALPHA))


def picture(canvas, who, mood, time=0):
    canvas.surface.fill((0, 0, 0, 0))
    draw_person(canvas, who, mood, (320, 300), 1, time)
    return pygame.image.tobytes(canvas.surface, "RGBA")


@pytest.mark.parametrize("who", [*OPPONENTS, *CHARACTERS])
def test_everyone_has_each_of_their_moods_and_blinks(canvas, who):
    moods = [mood for mood in Mood if mood is not (Mood.GLUM if who in OPPONENTS else Mood.WATCHING)]
    assert {f"{who}-{mood.value}" for mood in moods} < set(person_sprites(who))
    assert len({picture(canvas, who, mood) for mood in Mood}) == len(Mood)
    assert picture(canvas, who, Mood.IDLE, BLINK_EVERY - 0.001) != picture(
        canvas, who, Mood.IDLE, BLINK_EVERY
    )


@pytest.mark.parametrize("who", [*OPPONENTS, *CHARACTERS])
def test_a_portrait_keeps_to_its_box(canvas, who):
    box = pygame.FRect(100, 100, 60, 60)
    for mood in Mood:
        draw_portrait(canvas, box, who, mood)
    assert canvas.pixels(box).inflate(2, 2).contains(canvas.surface.get_bounding_rect())


@pytest.mark.parametrize("who", ["stranger", "giant", ""])
def test_the_dealer_stands_in_for_anyone_unknown(who):
    assert person_sprites(who) == person_sprites("dealer")
    assert opponents.name(who) == opponents.name("dealer")
    assert opponents.line(who, Cue.CAUGHT) in opponents.LINES["dealer"][Cue.CAUGHT]


@pytest.mark.parametrize("who", OPPONENTS)
def test_everyone_has_short_lines_for_each_cue_and_never_repeats(who):
    for cue in Cue:
        assert max(map(len, opponents.LINES[who][cue])) <= (110 if cue is Cue.ENTRANCE else 60)
        assert all(a != b for a, b in pairwise(opponents.line(who, cue) for _ in range(20)))
