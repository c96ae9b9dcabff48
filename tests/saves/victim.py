"""Runs the real program, holds Space down for it, and prints each result as it is shown."""

import runpy
import sys

import pygame

from scenes.app import App
from tools import ROOT

frame = App.frame
shown = None


def hurried(app, events, seconds):
    global shown
    frame(app, [*events, pygame.event.Event(pygame.KEYDOWN, key=pygame.K_SPACE)], 0.25)
    show = getattr(app.stack.top, "show", None)
    if show and show.round and show.round.over and show.round is not shown and not show.busy:
        shown = show.round
        print(app.tavern.profile.record.rounds, flush=True)


App.frame = hurried
sys.argv = ["tavern-dice", "--game", "giants", "--size", "640x360"]
runpy.run_path(str(ROOT / "main.py"))
