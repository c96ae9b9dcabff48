"""Measurements of the game as a process of its own: how long it takes to launch, and its cost when idle."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from saves.storage.disk import Disk, data_folder
from saves.store import Store
from saves.writer import Inline
from tools import ROOT

BARE = "import pymunk; pygame.display.init(); w = pygame.Window(size=(1280, 720)); w.get_surface(); w.flip()"
GAME = "import runpy; runpy.run_path('main.py')"
LOSE_FOCUS = "pygame.time.set_timer(pygame.WINDOWFOCUSLOST, 1000, 1)"


def _command(program: str, statement: str, flips: int = 1) -> list[str]:
    """Return a command that runs the program, and the statement once its window has been flipped so often."""
    spy = f"""import os, pygame
class Window(pygame.Window):
    flips = 0
    def flip(self):
        super().flip()
        Window.flips += 1
        if Window.flips == {flips}:
            {statement}
pygame.Window = Window
"""
    return [sys.executable, "-c", spy + program]


def launch(home: Path) -> None:
    store = Store(Disk(data_folder()), Inline())
    store.profile.settings.window = (1280, 720)  # that of the bare program, whatever the desktop's
    store.save()
    store.close()

    def seconds(program: str) -> float:
        began = time.perf_counter()
        subprocess.run(_command(program, "os._exit(0)"), cwd=ROOT, check=True)
        return time.perf_counter() - began

    bare, game = map(median, zip(*((seconds(BARE), seconds(GAME)) for _ in range(11)), strict=True))
    print(f"Launch to the title {game:.2f} s, bare program {bare:.2f} s: {game / bare:.2f}x")


def _processor_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def idle(home: Path) -> None:
    for state, statement in (("waiting", "pass"), ("unfocused", LOSE_FOCUS)):
        # The first flip shows the title, and the second the table.
        command = _command(GAME, f"{statement}; print(flush=True)", flips=2)
        command += ["--game", "giants", "--size", "1920x1080"]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as game:
            assert game.stdout and game.stdout.readline(), "the game stopped before it showed the table"
            time.sleep(3)
            before = _processor_seconds(game.pid)
            time.sleep(6)
            share = (_processor_seconds(game.pid) - before) / 6
            print(f"At a table, {state}, 1920x1080: {share:.1%} of a core")
            game.terminate()
