"""A new screen is drawn whole in the frame of the press, from what idle frames have loaded."""

from itertools import count
from pathlib import Path

import pygame
import pytest

from rules.catalogue import GAMES
from scenes.common.incremental import IncrementalTask
from scenes.shell.preload import PICTURES
from sprites import art
from sprites.cache import SurfaceCache
from tools import bake_theatres


@pytest.fixture
def decoded(monkeypatch, preloading):
    """Empties the caches of pictures, and then lists the name of each file that is decoded."""
    names, load = [], pygame.image.load
    monkeypatch.setattr(art, "_originals", SurfaceCache(art._originals.budget))
    monkeypatch.setattr(pygame.image, "load", lambda path: names.append(Path(path).stem) or load(path))
    return names


def test_the_title_preloads_for_the_next_screen_once_its_dice_have_stopped(decoded, launch):
    driver = launch()
    driver.frame()
    assert driver.app.stack.lively
    assert "giants-backdrop" not in decoded
    driver.until(lambda: set(PICTURES) <= set(decoded))
    decoded.clear()
    driver.click("free_play")
    assert driver.control("giants").action
    assert not set(PICTURES) & set(decoded)


def test_a_task_takes_one_step_in_a_frame_that_has_no_time_left(monkeypatch):
    monkeypatch.setattr("scenes.common.incremental.perf_counter", count().__next__)

    def two_steps():
        yield
        return "done"

    task = IncrementalTask(two_steps())
    task.work(-1)
    assert task.answer is None
    task.work(-1)
    assert task.answer == "done"


@pytest.mark.parametrize("game", GAMES)
def test_a_baked_theatre_still_shows_its_games_stage(game, launch):
    launch()
    baked, painted = art.original(f"theatre-{game}"), bake_theatres.paint(game)
    alike = pygame.transform.threshold(None, baked, None, (24, 24, 24), None, 0, painted)
    assert alike > 0.95 * baked.width * baked.height
