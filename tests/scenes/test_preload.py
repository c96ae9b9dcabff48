"""A new screen is drawn whole in the frame of the press, from what idle frames have loaded."""

from itertools import count
from pathlib import Path

import pygame
import pytest

from scenes.common.gaming_table import theatre_picture
from scenes.common.incremental import IncrementalTask
from scenes.shell.preload import PICTURES
from sprites import art
from sprites.cache import SurfaceCache


@pytest.fixture
def decoded(monkeypatch):
    """Empties the caches of pictures, and then lists the name of each file that is decoded."""
    names, load = [], pygame.image.load
    theatre_picture.cache_clear()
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
    assert not {*PICTURES, "giant-body"} & set(decoded)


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
