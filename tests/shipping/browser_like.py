"""Plays a round of each game from an unpacked web archive, under the web runtime's limits."""

import asyncio
import json
import os
import platform
import sys
import threading
import time
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pygame
import pymunk

ABSENT = """numpy statistics wave timeit graphlib runpy shelve sched cProfile pdb logging.config
    decimal fractions platformdirs fcntl"""
storage = {}
view = [780, 1688, 2, False]


def refuse(*_, **__):
    raise RuntimeError("the web runtime does not have this")


def write(order):
    assert order.isascii()
    order = json.loads(order)
    storage[order["name"]] = order["text"]
    return "done"


def plain_size(size, set_mode=pygame.display.set_mode):
    return set_mode(size)


assert (sys.version_info[:2], pygame.version.ver, pymunk.version) == ((3, 12), "2.5.7", "6.4.0")
sys.platform = "emscripten"
sys.modules.update(dict.fromkeys(ABSENT.split()))
threading.Thread.start = pygame.time.wait = pygame.time.delay = time.sleep = refuse
pygame.Window = pygame.display.toggle_fullscreen = pygame.mixer.music.fadeout = refuse
pygame.font.SysFont = pygame.font.match_font = refuse
pygame.display.set_mode = plain_size
page = SimpleNamespace(
    view=lambda: json.dumps(view),
    names=lambda: json.dumps(list(storage)),
    read=lambda name: json.dumps(storage.get(json.loads(name))),
    write=write,
    events=lambda depth: "[]",
    stopped=lambda: None,
    brought=lambda: "[]",
    pasted=lambda: '""',
    persist=lambda: None,
    playTune=lambda tune: None,
    musicVolume=lambda volume: None,
    claim=lambda: None,
    holder=lambda: "us",
    announce=lambda state: None,
    toggleFullscreen=lambda: True,
    download=lambda name, data: sys.exit(f"the game gave up, and offered {name}: {data}"),
)
platform.window = SimpleNamespace(tavern=page)

# In a browser `asyncio.run` returns at once, and the page then steps the game a frame at a time.
games, skipped, clock = [], [0.0], time.perf_counter
asyncio.run = games.append
time.perf_counter = lambda: clock() + skipped[0]
os.urandom = Random(1).randbytes  # so that the faces are the same each time
os.chdir(sys.argv[1])
sys.path.insert(0, sys.argv[1])
exec(compile(Path("main.py").read_text(encoding="utf-8"), "main.py", "exec"), {"__name__": "__main__"})
(game,) = games
game.send(None)
app = game.cr_frame.f_locals["game"].gi_frame.f_locals["app"]


def frame(*events):
    for event in events:
        pygame.event.post(event)
    skipped[0] += 0.25
    game.send(None)


def tap(id_):
    for _ in range(4):
        frame()
    x, y = next(control for control in app.ui.controls if control.id == id_).rect.center
    at = (round(x * app.ui.canvas.scale), round(y * app.ui.canvas.scale))
    kinds = (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    frame(*(pygame.event.Event(kind, pos=at, button=1) for kind in kinds))


tap("fullscreen")
tap("free_play")
assert pygame.display.get_caption()[0] == "Tavern Dice"
for name in ("vaults", "giants", "pickpocket"):
    tap(name)
    app.context.settings.odds_helper = True
    for _ in range(400):
        frame(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_SPACE))
        if name in app.context.profile.record.games:
            break
    view[:2] = view[1::-1]  # the phone is turned
    for id_ in ("pause", "leave_table", "other_tables"):
        tap(id_)
    assert app.ui.canvas.surface.size == tuple(view[:2])
tap("house_rules")
while app.stack.lively:
    frame()
print(storage["save.json"])
