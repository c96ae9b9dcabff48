"""Opening the game as a player has it, and timing its frames."""

import gc
import os
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from pygame.event import Event

from saves.storage.disk import Disk
from saves.store import Store
from saves.writer import Background
from tools.gallery.driver import Driver


def open_game(home: Path, *argv: str) -> Driver:
    """Open the game on one core, with its saves written in the background."""
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    driver = Driver(home, *argv, store=Store(Disk(home), Background()))
    gc.freeze()  # as the game does once it is up
    return driver


def time_frames(driver: Driver, took: Callable[[float], None]) -> None:
    """From now on, draw every frame at full detail and tell `took` how many seconds it lasted."""
    frame = driver.app.frame

    def timed(events: list[Event], seconds: float) -> None:
        driver.ui.canvas.fine = True
        began = perf_counter()
        frame(events, seconds)
        took(perf_counter() - began)

    vars(driver.app)["frame"] = timed
