import numpy as np
import pytest
import soundfile

from sounds.bank import EFFECTS, SoundBank, Tune


@pytest.mark.parametrize("path", EFFECTS, ids=lambda path: path.stem)
def test_an_effect_is_audible_and_neither_clips_nor_clicks(path):
    wave, _ = soundfile.read(path)
    assert 0.15 < np.abs(wave).max() < 0.95
    assert max(abs(wave[0]), abs(wave[-1]), abs(wave.mean())) < 0.02


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_loops_without_a_seam(tune):
    wave, rate = soundfile.read(tune.path)
    assert np.abs(wave).max() < 0.6
    assert abs(wave[0] - wave[-1]) < np.percentile(np.abs(np.diff(wave)), 99)
    assert np.std(wave[-rate // 50 :]) > 0.003  # the room does not fall silent at the join


def test_every_surface_has_variants():
    assert all(len(SoundBank().files[name]) >= 3 for name in ("felt", "wood", "die"))
