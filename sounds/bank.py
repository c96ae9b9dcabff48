"""Plays sounds by name. With no audio device it stays silent."""

import random
from contextlib import suppress
from enum import Enum
from functools import cache
from pathlib import Path

import pygame

from sounds.music import MixerMusic, Music

FOLDER = Path(__file__).parent
FADE_OUT, FADE_IN = 0.45, 0.7
"""Seconds. The mixer streams one tune at a time, so the old one goes before the new one comes."""
VOICES = 20
LOOK_EVERY = 3.0
"""An audio device that has gone is looked for again after this many seconds."""
MOST_AT_ONCE = 3
"""How many times one sound may start in one frame, so that eight dice landing together do not roar."""


class Tune(Enum):
    CALM = "tavern"
    SHORT = "tune-short"
    BOSS = "tune-boss"
    DAWN = "tune-dawn"

    @property
    def path(self) -> Path:
        return FOLDER / f"{self.value}.ogg"


EFFECTS = sorted(set(FOLDER.glob("*.ogg")) - {tune.path for tune in Tune})


@cache
def _sound(path: Path) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(str(path))


class SoundBank:
    def __init__(self, music: Music | None = None) -> None:
        self._music = music or MixerMusic()
        self.hushed = False
        """True while an animation is being skipped."""
        self._effects = 0.0
        self._started: list[str] = []
        self._tune: Tune | None = None
        self._fade = 0.0
        self._volume: float | None = None
        self.files: dict[str, list[Path]] = {}
        for path in EFFECTS:
            self.files.setdefault(path.stem.partition("-")[0], []).append(path)
        self._audible = False
        self._until_look: float | None = None

    def open(self) -> None:
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(44100, -16, 2, 512)
            pygame.mixer.set_num_channels(VOICES)
            self._audible, self._until_look = True, None

    def reopen(self) -> None:
        """Take whichever audio device is now the default."""
        self._audible, self._tune, self._fade, self._volume = False, None, 0.0, None
        _sound.cache_clear()
        pygame.mixer.quit()
        self.open()

    def lose_device(self) -> None:
        self._audible, self._until_look = False, 0.0

    def mix(self, music: float, effects: float, tune: Tune, seconds: float) -> None:
        """Set the volumes, from 0 to 1, and fade a step towards the tune. Call it once a frame."""
        self._effects = effects
        self._started.clear()
        self._look_for_device(seconds)
        if not self._audible:
            return
        if tune is self._tune:
            self._fade = min(1, self._fade + seconds / FADE_IN)
        else:
            self._fade = max(0, self._fade - seconds / FADE_OUT)
        volume = music * self._fade
        if volume != self._volume:
            self._volume = volume
            self._music.set_volume(volume)
        if music and not self._fade and tune is not self._tune:
            self._tune, self._volume = tune, None
            self._music.loop(tune.path)

    def _look_for_device(self, seconds: float) -> None:
        if self._until_look is None:
            return
        self._until_look -= seconds
        if self._until_look <= 0:
            self._until_look = LOOK_EVERY
            self.reopen()

    def preload(self, path: Path) -> None:
        """Decode one of the `EFFECTS` now, so that playing it need not."""
        if self._audible:
            _sound(path)

    def play(self, name: str, volume: float = 1.0, pan: float = 0.5) -> None:
        """Play one of the sound's variants. `pan` runs from 0 at the left to 1 at the right."""
        path = random.choice(self.files[name])
        if self.hushed or not self._audible or not self._effects:
            return
        if self._started.count(name) >= MOST_AT_ONCE:
            return
        self._started.append(name)
        if channel := _sound(path).play():
            level = volume * self._effects
            channel.set_volume(level * min(1, 1.6 - 1.2 * pan), level * min(1, 0.4 + 1.2 * pan))
