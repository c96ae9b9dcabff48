"""Runs the real program, holds Space down for it, and prints each result as it is shown."""

import runpy
import sys

import pygame

from scenes.shell.app import App
from tools import ROOT

frame = App.frame
shown = None


def hurried(app, events, seconds):
    global shown
    frame(app, [*events, pygame.event.Event(pygame.KEYDOWN, key=pygame.K_SPACE)], 0.25)
    presenter = getattr(app.stack.top, "presenter", None)
    if (
        presenter
        and presenter.round
        and presenter.round.over
        and presenter.round is not shown
        and not presenter.busy
    ):
        shown = presenter.round
        print(app.context.profile.record.rounds, flush=True)


App.frame = hurried
sys.argv = ["tavern-dice", "--game", "giants", "--size", "640x360"]
runpy.run_path(str(ROOT / "main.py"))
