"""What plays the one tune that loops: the mixer, or in a browser the page."""

import base64
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

import pygame


class Music(Protocol):
    def set_volume(self, volume: float) -> None: ...

    def loop(self, path: Path) -> None: ...


class MixerMusic:
    def set_volume(self, volume: float) -> None:
        pygame.mixer.music.set_volume(volume)

    def loop(self, path: Path) -> None:
        with suppress(pygame.error):
            pygame.mixer.music.load(str(path))
            pygame.mixer.music.play(-1)


class PageMusic:
    """See `web/sound.js` for the other half."""

    def __init__(self, page: Any) -> None:
        self._page = page

    def set_volume(self, volume: float) -> None:
        self._page.musicVolume(volume)

    def loop(self, path: Path) -> None:
        self._page.playTune(base64.b64encode(path.read_bytes()).decode())
