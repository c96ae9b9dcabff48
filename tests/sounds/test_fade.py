from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest

from sounds.bank import SoundBank, Tune
from ui.stack import Stack


class Stream:
    """Stands in for `pygame.mixer.music`."""

    def __init__(self):
        self.volumes, self.loaded = [], []

    def set_volume(self, volume):
        self.volumes.append(volume)

    def load(self, path):
        assert self.volumes[-1] == 0
        self.loaded.append(path)

    def play(self, loops):
        assert loops == -1


@pytest.fixture
def stream(monkeypatch):
    mixer = SimpleNamespace(music=Stream(), init=lambda *_: None, set_num_channels=lambda _: None)
    monkeypatch.setattr(pygame, "mixer", mixer)
    return mixer.music


def listen(*spells):
    bank = SoundBank()
    bank.open()
    for tune, volume, frames in spells:
        for _ in range(frames):
            bank.mix(volume, 1, tune, 1 / 60)


def test_a_new_tune_comes_in_by_small_steps(stream):
    listen((Tune.CALM, 0.8, 60), (Tune.BOSS, 0.8, 90))
    assert stream.loaded == [str(Tune.CALM.path), str(Tune.BOSS.path)]
    assert max(abs(a - b) for a, b in pairwise(stream.volumes)) < 0.04
    assert stream.volumes[-1] == 0.8


def test_a_tune_that_is_wanted_again_in_time_does_not_start_over(stream):
    listen((Tune.CALM, 1, 60), (Tune.SHORT, 1, 10), (Tune.CALM, 1, 60))
    assert stream.loaded == [str(Tune.CALM.path)]
    assert stream.volumes[-1] == 1


def test_a_steady_volume_is_not_set_again(stream):
    listen((Tune.CALM, 0.8, 200))
    assert stream.volumes.count(0.8) == 1


def test_nothing_is_loaded_until_it_can_be_heard(stream):
    listen((Tune.CALM, 0, 60), (Tune.BOSS, 0, 60), (Tune.DAWN, 1, 60))
    assert stream.loaded == [str(Tune.DAWN.path)]


def test_an_overlay_keeps_the_tune_of_the_scene_beneath():
    table, menu = (
        SimpleNamespace(overlay=False, tune=Tune.BOSS),
        SimpleNamespace(overlay=True, tune=Tune.CALM),
    )
    assert Stack(None, table, menu).tune is Tune.BOSS
