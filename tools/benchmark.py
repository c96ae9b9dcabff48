"""Measure the real game against its targets: `python -m tools.benchmark [PART...]`.

The parts are frames, launch, idle, memory and assets. It needs Linux and a display; under Xvfb,
set SDL_FRAMEBUFFER_ACCELERATION=0, or a software OpenGL does every flip.
"""

import gc
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pygame

from saves.disk import Disk
from saves.store import Store
from saves.writer import Background
from tools import ROOT
from tools.driver import FRAME, Driver
from tools.gallery import ROUNDS, sit

ROUNDS_TIMED = 3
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


def _spread(seconds: list[float]) -> str:
    ms = sorted(1000 * each for each in seconds)
    return f"median {median(ms):5.2f} ms, 99% {ms[len(ms) * 99 // 100]:5.2f} ms, worst {ms[-1]:5.2f} ms"


def _legendary(home: Path, size: str) -> None:
    """Every frame of whole Legendary rounds, from the bet to the last coin, at full detail."""
    driver = Driver(home, "--size", size, "--seed", "1", store=Store(Disk(home), Background()))
    sit(driver, "giants")
    driver.stride = 0.05
    driver.wait(2)  # a player takes a moment to bet, and the game gets ready in it
    gc.freeze()  # as the game does once it is up
    work: list[float] = []
    floor: list[float] = []
    frame = driver.app.frame

    def timed(events: list[pygame.event.Event], seconds: float) -> None:
        driver.ui.canvas.fine = True
        began = time.perf_counter()
        frame(events, seconds)
        work.append(time.perf_counter() - began)
        time.sleep(max(0, FRAME - work[-1]))

    vars(driver.app)["frame"], driver.stride = timed, FRAME
    for _ in range(ROUNDS_TIMED):
        driver.play(ROUNDS["giant-legendary"].removeprefix("giants"))
        driver.until(lambda: not driver.app.stack.lively)
    screen = driver.ui.canvas.surface
    picture = screen.copy()
    for _ in range(300):
        began = time.perf_counter()
        screen.blit(picture)
        driver.context.screen.flip()
        floor.append(time.perf_counter() - began)
        time.sleep(FRAME)
    driver.close()
    print(f"Legendary {size:9} {_spread(work)} ({len(work)} frames)")
    print(f"    floor {size:9} {_spread(floor)}")


def frames(home: Path) -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    for size in ("1920x1080", "1280x720"):
        _legendary(home, size)


def launch(home: Path) -> None:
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
            time.sleep(10)
            print(f"At a table, {state}, 1920x1080: {(used(game.pid) - before) / 10:.1%} of a core")
            game.terminate()


def memory(home: Path) -> None:
    def resident() -> str:
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return f"{pages * os.sysconf('SC_PAGE_SIZE') / 1e6:.0f} MB"

    driver = Driver(home, "--size", "1920x1080")
    sit(driver, "giants")
    driver.context.purse.gold = 10**6
    for goal in (200, 2000):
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


PARTS = {part.__name__: part for part in (frames, launch, idle, memory, assets)}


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
