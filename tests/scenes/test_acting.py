"""What the endings and the Cooper act out, and that everything has a picture of its own."""

from dataclasses import replace

import pygame
import pytest

from play.run.content.characters import CHARACTERS
from play.run.content.twists import PLAIN, TWISTS
from play.run.feats import FEATS
from play.run.position import Phase
from play.run.schedule import NIGHTS
from rules.dice import Setting
from scenes.run.card import twist_icon
from scenes.run.tableaux import Cellar, WalkingFree
from sprites import art, furniture
from sprites.canvas import Canvas
from tests.scenes.helpers import read
from tools.gallery.run import in_run, run_at, under
from tools.gallery.screens import GALLERY
from words.run import dawn as dawn_words


@pytest.fixture
def drawn(monkeypatch):
    """Each sprite's name, with where and how it was last drawn."""
    sprites, draw = {}, Canvas.sprite

    def note(canvas, name, at, *args, **pose):
        sprites[name] = (at, pose)
        draw(canvas, name, at, *args, **pose)

    monkeypatch.setattr(Canvas, "sprite", note)
    return sprites


@pytest.mark.parametrize("who", CHARACTERS)
def test_the_ruined_mop_and_are_glum(who, launch, drawn):
    driver, angles = launch(), set()
    cellar, canvas = Cellar(driver.context, who), driver.ui.canvas
    for time in (0, 1, 2):
        cellar.draw(canvas, canvas.bounds, time)
        angles.add(drawn["mop-handle"][1]["angle"])
    assert {f"{who}-mopping", f"{who}-glum", f"{who}-grip"} < set(drawn)
    assert len(angles) == 3


@pytest.mark.parametrize("who", CHARACTERS)
def test_the_free_walk_away_through_the_door(who, launch, drawn):
    driver = launch()
    leaving, canvas = WalkingFree(driver.context, who), driver.ui.canvas
    sill = leaving.draw(canvas, canvas.bounds, 0).view.origin[1]
    assert drawn[f"{who}-leaving-0"][0][1] > sill
    while leaving.moving:
        leaving.update(0.4)
        leaving.draw(canvas, canvas.bounds, 0)
    assert max(drawn[f"{who}-leaving-{frame}"][0][1] for frame in (0, 1)) < sill


def test_a_victory_leads_with_the_ledger_and_the_unlock(launch):
    driver = launch()
    GALLERY["run-won"](driver)
    run, text = driver.context.profile.arcade.run, read(driver)
    assert dawn_words.ledger_burnt(run) in text
    assert dawn_words.UNLOCKED in text
    assert dawn_words.FAVOURS_EARNED not in text
    assert dawn_words.playing_on(run) in text


def test_a_victory_that_unlocks_nothing_claims_nothing(launch):
    driver, run = launch(), run_at(NIGHTS, Phase.WON)
    arcade = driver.context.profile.arcade
    arcade.run, arcade.feats, arcade.unlocked = run, list(FEATS), 2
    driver.frame()
    driver.press("continue")
    driver.wait(8)
    assert dawn_words.UNLOCKED not in read(driver)


@pytest.mark.parametrize("calm", [False, True])
def test_the_cooper_is_seen_to_shave_the_die(calm, launch, drawn):
    driver = launch()
    driver.context.settings.reduced_motion, driver.stride = calm, 0.07
    in_run(2, Phase.TABLES, driver, under("cooper"))
    strokes = [name for name in drawn if name.startswith("cooper-stroke")]
    assert len(strokes) == 1 if calm else len(strokes) > 2
    assert "Your 6 is a 1 until dawn." in read(driver)


def test_each_twist_and_setting_has_its_own_picture():
    assert len({twist_icon(twist) for twist in (PLAIN, *TWISTS.values())}) == len(TWISTS) + 1
    assert twist_icon(replace(PLAIN, id="unheard_of")) == twist_icon(PLAIN)
    assert {f"{kind}-{setting}" for kind in ("inlay", "setting") for setting in Setting} < set(art.boxes())


@pytest.mark.parametrize("height", [24, 30])
def test_the_largest_pile_keeps_within_its_tray(height, launch):
    launch()
    canvas, zoom = Canvas(pygame.Surface((640, 360), pygame.SRCALPHA)), height / 44
    tray = pygame.FRect(100, 100, 74 * zoom, height)
    furniture.pile(canvas, (tray.centerx, tray.centery + 4), 10**12, zoom)
    assert tray.inflate(1, 1).contains(canvas.surface.get_bounding_rect(64))
