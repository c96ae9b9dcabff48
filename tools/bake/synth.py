"""A few instruments made of sine waves and noise."""

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
RATE = 32_000
_random = np.random.default_rng(7)


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def pitch(note: float) -> float:
    """The frequency of a MIDI note."""
    return float(440 * 2 ** ((note - 69) / 12))


def eased(wave: Wave, attack: float = 0.001, release: float = 0.02) -> Wave:
    """The wave starting from silence and ending in it, so that it cannot click."""
    time = clock(len(wave) / RATE)
    return wave * np.minimum(1, time / attack) * np.minimum(1, time[::-1] / release)


def noise(seconds: float, centre: float, octaves: float = 1.0) -> Wave:
    """A band of noise. It is filtered as a whole, so its end joins its start."""
    spectrum = np.fft.rfft(_random.standard_normal(round(seconds * RATE)))
    frequencies = np.fft.rfftfreq(round(seconds * RATE), 1 / RATE) + 1
    band = np.exp(-((np.log2(frequencies / centre) / octaves) ** 2))
    wave = np.fft.irfft(spectrum * band, round(seconds * RATE))
    return np.asarray(wave / np.abs(wave).max())


def struck(frequency: float, partials: tuple[float, ...], ring: float, grit: float = 0.4) -> Wave:
    """Something hit once. `ring` is how long it takes to fall to a third."""
    time = clock(ring * 6 + 0.03)
    wave = noise(len(time) / RATE, frequency * 2) * grit * np.exp(-time / min(ring, 0.006))
    for order, ratio in enumerate(partials, 1):
        if frequency * ratio < RATE * 0.45:
            wave += np.sin(2 * np.pi * frequency * ratio * time) * np.exp(-time * order**0.6 / ring) / order
    return eased(wave)


def knock(frequency: float, ring: float = 0.018) -> Wave:
    return struck(frequency, (1, 1.63, 2.41, 3.72), ring, 0.9)


def chime(frequency: float, ring: float = 0.07) -> Wave:
    return struck(frequency, (1, 1.51, 2.32, 2.76), ring, 0.25)


def bell(note: float, seconds: float) -> Wave:
    return struck(pitch(note), (1, 2, 2.38, 3, 4.02), seconds / 6, 0.2)


def lute(note: float, seconds: float = 1.0) -> Wave:
    time, frequency = clock(seconds), pitch(note)
    wave = np.zeros_like(time)
    for order in range(1, 11):
        strength = np.sin(order * 0.62) / order**1.25 * np.exp(-time * (2.6 + 1.3 * order))
        for course in (0.9988, 1.0012):
            wave += strength * np.sin(2 * np.pi * frequency * course * order * time)
    return eased(wave * 0.7, 0.003, 0.08)


def voice(
    start: float, end: float, seconds: float, harmonics: int, wobble: float = 0.004, rate: float = 5.5
) -> Wave:
    """A held tone that slides between two notes: a whistle, a horn or a growl, by its harmonics."""
    time = clock(seconds)
    frequency = np.geomspace(pitch(start), pitch(end), len(time)) * (
        1 + wobble * np.sin(2 * np.pi * rate * time)
    )
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    wave = np.sum([np.sin(order * phase) / order**1.15 for order in range(1, harmonics + 1)], axis=0)
    return eased(wave * 0.5, 0.025, seconds * 0.45)


def whoosh(seconds: float, centre: float) -> Wave:
    return eased(noise(seconds, centre), seconds * 0.4, seconds * 0.6)


def drum(note: float = 40, seconds: float = 0.4) -> Wave:
    time = clock(seconds)
    phase = 2 * np.pi * np.cumsum(pitch(note) * (1 + 1.4 * np.exp(-time * 35))) / RATE
    skin = noise(seconds, 350) * np.exp(-time * 40) * 0.6
    return eased((np.sin(phase) + skin) * np.exp(-time * 5 / seconds))


def together(*parts: tuple[float, Wave], loop: float | None = None) -> Wave:
    """Mix waves, each from its own moment. In a loop, what runs over the end comes in at the start."""
    length = round(loop * RATE) if loop else max(round(at * RATE) + len(wave) for at, wave in parts)
    mix = np.zeros(length)
    for at, wave in parts:
        mix[(round(at * RATE) + np.arange(len(wave))) % length] += wave
    return mix


def spaced(gap: float, waves: list[Wave]) -> Wave:
    return together(*((index * gap, wave) for index, wave in enumerate(waves)))


def between(low: float, high: float) -> float:
    return float(_random.uniform(low, high))
