"""Measure the real game against its targets: `python -m tools.benchmark [PART...]`.

The parts are frames, frames_4k, entering, odds, launch, idle, memory, assets and parties. It needs Linux and
a display of 3840×2160; under Xvfb, set SDL_FRAMEBUFFER_ACCELERATION=0, or a software OpenGL does
every flip.
"""

import gc
import os
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import chain
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame

from rules.house import CUTS, PRESETS, PUBLISHED
from saves.storage.disk import Disk, data_folder
from saves.store import Store
from saves.writer import Background, Inline
from sprites import art
from tools import ROOT
from tools.gallery.driver import FRAME, Driver
from tools.gallery.night import COUNT_UP, at_counting_table
from tools.gallery.screens import GALLERY, ROUNDS, sit
from tools.measure.party import parties
from ui.scene import Scene

SPY = """import os, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        {}
pygame.Window = Window
"""
EXIT_AT_FLIP = SPY.format("os._exit(0)")
UNFOCUSED = SPY.format("pygame.time.set_timer(pygame.WINDOWFOCUSLOST, 1000, 1); del Window.flip")
BARE = "import pymunk; pygame.display.init(); w = pygame.Window(size=(1280, 720)); w.get_surface(); w.flip()"
GAME = "import runpy; runpy.run_path('main.py')"
SLOWEST_RULES = PUBLISHED.but(
    split="keep",
    pickpocket_snake="scores",
    vault_payout="let_it_ride",
    vault_pays=(2, 6, 18, 20, 19),
    giant_pays=(17, 18, 19, 20),
    pickpocket_pays=(20, 6),
    **dict.fromkeys(CUTS, 37),
)
"""The most states for the solver: pay tables under which different wins seldom come to the same net."""


def _spread(seconds: list[float]) -> str:
    ms = sorted(1000 * each for each in seconds)
    return f"median {median(ms):5.2f} ms, 99% {ms[len(ms) * 99 // 100]:5.2f} ms, worst {ms[-1]:5.2f} ms"


def _open(home: Path, size: str) -> Driver:
    """The game as a player has it, on one core."""
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    driver = Driver(home, "--size", size, "--seed", "1", store=Store(Disk(home), Background()))
    gc.freeze()  # as the game does once it is up
    return driver


def _time_frames(driver: Driver, took: Callable[[float], None]) -> None:
    """From now on every frame is drawn at full detail, and timed."""
    frame = driver.app.frame

    def timed(events: list[pygame.event.Event], seconds: float) -> None:
        driver.ui.canvas.fine = True
        began = time.perf_counter()
        frame(events, seconds)
        took(time.perf_counter() - began)

    vars(driver.app)["frame"] = timed


def _paced(driver: Driver) -> list[float]:
    """Run at 60 Hz from now on. The list fills with each frame's work."""
    work: list[float] = []

    def took(seconds: float) -> None:
        work.append(seconds)
        time.sleep(max(0, FRAME - seconds))

    _time_frames(driver, took)
    driver.stride = FRAME
    return work


def _legendary(home: Path, size: str) -> None:
    """Every frame of a run's Legendary, from the bet to the last coin of its count-up."""
    driver = _open(home, size)
    at_counting_table(driver)
    driver.stride = 0.05
    driver.wait(2)  # a player takes a moment to bet, and the game gets ready in it
    work = _paced(driver)
    driver.play(COUNT_UP)
    driver.until(lambda: not driver.app.stack.lively)
    floor: list[float] = []
    screen = driver.ui.canvas.surface
    picture = screen.copy()
    for _ in range(200):
        began = time.perf_counter()
        screen.blit(picture)
        driver.context.screen.flip()
        floor.append(time.perf_counter() - began)
        time.sleep(FRAME)
    driver.close()
    slow = sorted(work)[len(work) * 99 // 100]
    print(f"Legendary {size:9} {_spread(work)} ({len(work)} frames)")
    print(f"    floor {size:9} {_spread(floor)}")
    print(f"    99% is {slow / FRAME:.2f} of a frame, and {slow / median(floor):.1f}x the floor's median")


def frames(home: Path) -> None:
    _legendary(home, "1920x1080")


def frames_4k(home: Path) -> None:
    _legendary(home, "3840x2160")


class Entry(NamedTuple):
    """A screen along a route, in seconds."""

    screen: str
    route: str
    worst: float
    """Its worst frame, on entering or later."""
    shown_after: float
    """All the work from the press until it could be seen."""


def _walk(home: Path, route: str) -> list[Entry]:
    driver = Driver(home / route, "--size", "1920x1080")
    stack, work = driver.app.stack, list[float]()
    _time_frames(driver, work.append)
    gc.freeze()
    worst: dict[Scene, float] = {}
    shown_after: dict[Scene, float] = {}

    def after_frame() -> None:
        shown_after.setdefault(stack.top, sum(work))
        worst[stack.top] = max(worst.get(stack.top, 0), *work)
        work.clear()

    driver.after_frame = after_frame
    for _ in art.SCENERY:  # a player takes a moment over the title, and the game gets ready in it
        driver.until(lambda: not stack.lively)
        driver.frame()
    GALLERY[route](driver)
    driver.frame()
    driver.close()
    return [Entry(type(scene).__name__, route, worst[scene], shown_after[scene]) for scene in worst]


def entering(home: Path) -> None:
    """Each route has a process of its own, so that it finds nothing loaded by another."""
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    routes = [(home, route) for route in GALLERY if route not in ROUNDS or route.endswith("-roll")]
    with get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        entries = list(chain(*pool.starmap(_walk, routes, chunksize=1)))
    print(f"Along {len(routes)} routes at 1920x1080: each screen's worst frame, and longest wait to see it")
    listed = set()
    for screen, route, worst, _ in sorted(entries, key=lambda entry: -entry.worst):
        if screen not in listed:
            listed.add(screen)
            wait = max(entry.shown_after for entry in entries if entry.screen == screen)
            print(f"    {screen:18} {1000 * worst:4.0f} ms in {route:22} seen after {1000 * wait:4.0f} ms")


def odds(home: Path) -> None:
    """From opening the house rules until all three games have their odds. A browser takes longer."""
    driver = _open(home, "1280x720")
    driver.press("free_play")
    keep = PUBLISHED.but(split="keep")
    for name, rules in {**PRESETS, "Splits keep their dice": keep, "The slowest": SLOWEST_RULES}.items():
        driver.context.profile.rules = rules
        began = time.perf_counter()
        driver.click("house_rules")
        while driver.app.stack.top.lively:
            due = time.perf_counter() + FRAME
            driver.frame()
            time.sleep(max(0, due - time.perf_counter()))
        print(f"House-rules odds, {name}: {time.perf_counter() - began:.2f} s")
        driver.press("back")
    driver.close()


def launch(home: Path) -> None:
    store = Store(Disk(data_folder()), Inline())
    store.profile.settings.window = (1280, 720)  # that of the bare program, whatever the desktop's
    store.save()
    store.close()

    def seconds(program: str) -> float:
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", EXIT_AT_FLIP + program], cwd=ROOT, check=True)
        return time.perf_counter() - began

    bare, game = map(median, zip(*((seconds(BARE), seconds(GAME)) for _ in range(11)), strict=True))
    print(f"Launch to the title {game:.2f} s, bare program {bare:.2f} s: {game / bare:.2f}x")


def idle(home: Path) -> None:
    def used(pid: int) -> float:
        user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    for state, prelude in (("waiting", ""), ("unfocused", UNFOCUSED)):
        command = [sys.executable, "-c", prelude + GAME, "--game", "giants", "--size", "1920x1080"]
        with subprocess.Popen(command, cwd=ROOT) as game:
            time.sleep(3)
            before = used(game.pid)
            time.sleep(6)
            print(f"At a table, {state}, 1920x1080: {(used(game.pid) - before) / 6:.1%} of a core")
            game.terminate()


def memory(home: Path) -> None:
    def resident() -> str:
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return f"{pages * os.sysconf('SC_PAGE_SIZE') / 1e6:.0f} MB"

    driver = Driver(home, "--size", "1920x1080")
    sit(driver, "giants")
    driver.context.purse.gold = 10**6
    for goal in (200, 1000):
        while driver.context.profile.record.rounds < goal:
            driver.frame(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_SPACE), seconds=0.25)
        print(f"Memory at round {goal}: {resident()}")
    for count in range(1, 201):
        driver.resize((1920 - count % 50 * 16, 1080 - count % 50 * 7))
        if count % 100 == 0:
            print(f"Memory after {count} resizes: {resident()}")
    driver.close()


def assets(home: Path) -> None:
    folders = (ROOT / "sprites" / "baked", ROOT / "sprites" / "fonts")
    files = [*(path for folder in folders for path in folder.iterdir()), *ROOT.glob("sounds/*.ogg")]
    print(f"Assets: {sum(path.stat().st_size for path in files) / 1e6:.1f} MB")


PARTS = {
    part.__name__: part for part in (frames, frames_4k, entering, odds, launch, idle, memory, assets, parties)
}


def main(names: list[str]) -> None:
    if not set(names) <= PARTS.keys():
        sys.exit(__doc__)
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    if len(names) != 1:  # each in a process of its own, so that none inherits another's memory
        for name in names or PARTS:
            subprocess.run([sys.executable, "-m", "tools.benchmark", name], cwd=ROOT, check=True)
        return
    with TemporaryDirectory() as home:
        os.environ.update(XDG_DATA_HOME=home, TAVERN_DICE_HOME="")
        PARTS[names[0]](Path(home))


if __name__ == "__main__":
    main(sys.argv[1:])
