"""Reading the screen, and sitting down at a run's table."""

import re
from dataclasses import replace
from itertools import combinations

import pygame

from rules.catalogue import GAMES
from rules.machine import Zone
from scenes.table.scene import Table
from sprites.theme import TOUCH
from tests.helpers import contrast

SIZES = [(640, 360), (844, 390), (390, 844), (360, 640), (1280, 720), (1024, 768)]


def texts(driver):
    driver.ui.canvas.audit = []
    driver.frame(seconds=0)
    return [text.text for text in driver.ui.canvas.audit]


def read(driver):
    return "\n".join(texts(driver))


def faces(driver):
    pieces = sorted(driver.table.presenter.tray.pieces, key=lambda piece: piece.die[1:])
    return [piece.face for piece in pieces]


def on_die(driver, index=0):
    tray = driver.table.presenter.tray
    return tray.spot(*tray.in_hand[index].at)


def faults(driver, size):
    driver.resize(size)
    canvas = driver.ui.canvas
    canvas.audit = []
    driver.frame(seconds=0.001)
    controls, written, screen = driver.ui.controls, canvas.audit, canvas.bounds.inflate(1, 1)
    foot = pygame.FRect(canvas.bounds.bottomleft, (screen.width, canvas.foot + 1))
    assert written
    for control in controls:
        if not re.fullmatch("[a-z0-9_]+", control.id):
            yield f"{control.id!r} is not a snake_case id"
        if not screen.contains(control.rect):
            yield f"{control.id!r} is off the screen"
        if min(control.rect.size) * canvas.scale < TOUCH - 0.01:
            yield f"{control.id!r} is too small to tap: {control.rect.size}"
    for a, b in combinations(controls, 2):
        if a.id == b.id or a.rect.inflate(-0.1, -0.1).colliderect(b.rect):
            yield f"{a.id!r} overlaps {b.id!r}"
    for text in written:
        if not text.whole or not (screen.contains(text.rect) or foot.contains(text.rect)):
            yield f"{text.text!r} is clipped"
        if text.ground and contrast(text.colour, text.ground) < 4.5:
            yield f"{text.text!r} is faint"
    for a, b in combinations(written, 2):
        if a.rect.inflate(-1, -3).colliderect(b.rect.inflate(-1, -3)):
            yield f"{a.text!r} overlaps {b.text!r}"


def continue_run(driver, run):
    """Sit down at the run's table. Its dice all count as on the open felt, unless the test fills `zones`."""
    driver.context.profile.arcade.run = run
    driver.context.profile.taught = list(GAMES)
    driver.frame()
    driver.press("continue")
    driver.zones = []
    if isinstance(table := driver.app.stack.top, Table):
        toss = table.director.toss

        def zoned(landings):
            return lambda die: replace(landings(die), zone=driver.zones.pop(0) if driver.zones else Zone.OPEN)

        table.director.toss = lambda pieces, how, step: toss(
            pieces, how, lambda landings: step(zoned(landings))
        )
