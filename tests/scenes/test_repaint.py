"""Repainting only what has changed gives the same picture as repainting everything."""

import random
from functools import partial
from zlib import crc32

import pygame
import pytest

from play.party import options
from play.party.apply import apply
from play.party.command import MASTER
from play.real_dice import RealDice
from play.run.build import Held
from sprites import art
from tools.gallery.driver import Driver
from tools.gallery.night import at_table
from tools.gallery.party import skilled
from tools.gallery.screens import GALLERY
from ui import patches


def a_night(driver):
    """A charm is used up, others fire, and then the charms change while nothing else does."""
    at_table("temper", ("foot", "tankard", "scales"), "8 2 5", driver, boss="taxman")
    driver.stack(4)
    driver.press("other_die", "other_die", "flick")
    while driver.ui.highlighted != "bet":
        driver.press(driver.ui.highlighted)
    driver.press("half", "odds", "mute")
    charms = driver.table.sitting.build.charms
    for changed in (charms[::-1], [Held("piggy"), *charms[1:]]):
        driver.press("pause")
        charms[:] = changed
        driver.press("close")
    driver.key(pygame.K_TAB)
    driver.press("odds")
    driver.table.director.bet_picker.set(2)
    driver.play("7 3 4 let_lie split 4 1 2 2 let_lie")


def a_party(driver):
    skilled(driver)
    driver.press("to_table", "seat_2", "coin_5", "bet", "bet", "sit_out")
    driver.stack(7, 2, 4, 5, 5)
    driver.press("house_rolls", "roll", "let_lie", "roll", "undo_last")
    apply(driver.table.sitting.party, MASTER, options.SetRealDice(RealDice(players=True)))
    driver.settle()
    driver.press("face_4", "face_6", "face_1", "erase")
    driver.type("46")
    driver.settle()
    driver.press("same_again")


def film(story, home, size, whole):
    """Return each frame's checksum, controls and notes. An audited canvas paints every frame whole."""
    random.seed(1)
    driver, frames = Driver(home, "--size", size), []
    driver.ui.canvas.audit = [] if whole else None

    def note_frame():
        # Taking `canvas.surface` would mark all of it for repainting.
        pixels = crc32(driver.context.screen.surface().get_buffer())
        controls = [(control.id, control.action is None) for control in driver.ui.controls]
        frames.append((pixels, controls, [note.text for note in driver.ui.notes.offered]))

    driver.after_frame = note_frame
    story(driver)
    driver.close()
    return frames


@pytest.mark.parametrize(("story", "size"), [(a_night, "960x540"), (a_party, "390x844")])
def test_every_frame_is_as_a_whole_repaint_would_make_it(story, size, tmp_path, monkeypatch):
    monkeypatch.setattr("play.chance.urandom", bytes)
    monkeypatch.setattr("words.table.opponents.line", lambda who, cue: cue.name)
    # How smoothly a thing is drawn otherwise depends on the machine's speed, and on how often it is drawn.
    monkeypatch.setattr("scenes.shell.app.App._adapt_detail", lambda app, work: None)
    posed = partial(art.posed, smooth=False)
    monkeypatch.setattr(art, "posed", lambda image, angle, stretch, smooth: posed(image, angle, stretch))
    patched = film(story, tmp_path / "patched", size, whole=False)
    assert len({pixels for pixels, _, _ in patched}) > 50
    assert patched == film(story, tmp_path / "whole", size, whole=True)


@pytest.mark.parametrize("name", ["night-bet", "night-sleight", "giant-knee", "party-bet", "party-real-dice"])
def test_a_still_table_draws_no_part_again(launch, monkeypatch, name):
    driver, drawn, record = launch(), [], patches._record
    driver.context.settings.reduced_motion = True
    GALLERY[name](driver)
    driver.wait(2)
    monkeypatch.setattr(patches, "_record", lambda ui, part, *at: drawn.append(part) or record(ui, part, *at))
    driver.wait(0.4)
    assert drawn == []
