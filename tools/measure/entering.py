"""How long a player waits from a press until the whole new screen is drawn."""

import gc
import os
from itertools import chain
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from tools.gallery.driver import Driver
from tools.gallery.screens import GALLERY, ROUNDS
from tools.measure.timing import time_frames

TARGET = 0.15
AT_THE_TITLE = 3
"""How many seconds the player spends at the title first. The game preloads once its dice have stopped."""


class Change(NamedTuple):
    """A change of screen. One frame takes the press, saves, and draws and presents all of the new screen."""

    seconds: float
    before: str
    after: str
    route: str


def walk(driver: Driver, route: str) -> list[Change]:
    """Follow one of the gallery's routes, and time each frame that shows another screen than the last."""
    stack, changes = driver.app.stack, []
    shown = stack.top

    def took(seconds: float) -> None:
        nonlocal shown
        if stack.top is not shown:
            changes.append(Change(seconds, type(shown).__name__, type(stack.top).__name__, route))
            shown = stack.top

    for _ in range(AT_THE_TITLE * 20):
        driver.frame(seconds=1 / 20)
    time_frames(driver, took)
    GALLERY[route](driver)
    driver.frame()
    return changes


def _launch_and_walk(home: Path, route: str) -> list[Change]:
    driver = Driver(home / route, "--size", "1920x1080")
    gc.freeze()  # as the game does once it is up
    changes = walk(driver, route)
    driver.close()
    return changes


def entering(home: Path) -> None:
    """Each route has a process of its own, so that it finds nothing loaded by another."""
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    routes = [(home, route) for route in GALLERY if route not in ROUNDS or route.endswith("-roll")]
    with get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        changes = list(chain(*pool.starmap(_launch_and_walk, routes, chunksize=1)))
    alike: dict[str, list[Change]] = {}
    for change in sorted(changes, reverse=True):
        alike.setdefault(f"{change.before} to {change.after}", []).append(change)
    print(f"From a press to the whole new screen, along {len(routes)} routes at 1920x1080")
    for name, group in alike.items():
        usual, worst = group[len(group) // 2], group[0]
        print(
            f"    {name:36} median {1000 * usual.seconds:3.0f} ms of {len(group):2},"
            f" worst {1000 * worst.seconds:3.0f} ms in {worst.route}"
        )
    late = sum(change.seconds > TARGET for change in changes)
    print(f"    {late} of {len(changes)} changes took over {1000 * TARGET:.0f} ms")
