"""Gamepads side by side, audio devices that come and go, and the screensaver."""

from unittest.mock import Mock

import pygame
import pytest
from pygame.event import Event

from cli.errors import BadInput
from tests.scenes.helpers import texts
from tools.gallery.party import campaign
from tools.gallery.screens import GALLERY
from ui.inputs import Inputs
from ui.intents import Arrow
from words.shell.gamepad import UNMAPPED

LEFT, RIGHT, DOWN = (getattr(pygame, f"CONTROLLER_BUTTON_DPAD_{way}") for way in ("LEFT", "RIGHT", "DOWN"))


def test_one_push_is_one_move_beside_a_gamepad_that_trembles():
    inputs = Inputs()
    tilts = [tilt for step in range(18) for tilt in ((0, 25_000 + step), (1, 327 * (-1) ** step))]
    events = [Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=0, value=to) for pad, to in tilts]
    assert [intent for event in events if (intent := inputs.intent_of(event, 1))] == [Arrow(1, 0)]
    inputs.intent_of(Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=1), 1)
    assert inputs.repeated(1) == Arrow(1, 0)
    inputs.intent_of(Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0), 1)
    assert inputs.repeated(1) is None


def test_a_gamepad_that_the_browser_cannot_map_gets_a_word(launch):
    driver = launch()
    driver.frame(Event(pygame.CONTROLLERDEVICEADDED, name="Odd", mapped=False))
    assert driver.context.notices == [UNMAPPED]


def test_the_shoulders_go_round_the_tabs_and_the_mouse_wheel_does_not(launch):
    driver = launch()
    driver.press("record")

    def after(button):
        driver.pad(button)
        return texts(driver)

    first = after(pygame.CONTROLLER_BUTTON_X)
    driver.frame(Event(pygame.MOUSEWHEEL, y=1))
    assert texts(driver) == first
    assert after(pygame.CONTROLLER_BUTTON_LEFTSHOULDER) != first
    assert after(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER) == first


@pytest.mark.parametrize(("size", "row_ends"), [((640, 360), "key_j"), ((360, 640), "key_g")])
def test_the_letter_grid_wraps(size, row_ends, launch):
    driver = launch()
    driver.press("party", "new_party")
    driver.resize(size)
    while driver.ui.highlighted != "key_a":
        driver.key(pygame.K_TAB)
    driver.pad(LEFT)
    assert driver.ui.highlighted == row_ends
    driver.pad(RIGHT)
    assert driver.ui.highlighted == "key_a"
    tops = []
    for _ in range(8):
        driver.pad(DOWN)
        tops.append(driver.control(driver.ui.highlighted).rect.top)
    assert tops != sorted(tops)


@pytest.fixture
def speaker(monkeypatch):
    """An audio device, which is plugged in for as long as this list holds anything."""
    plugged, init = [True], pygame.mixer.init

    def open_device(*options):
        if not plugged:
            raise pygame.error("no such device")
        init(*options)

    monkeypatch.setattr(pygame.mixer, "init", open_device)
    return plugged


def sounds(driver):
    driver.wait(4)
    driver.context.sounds.play("coins")
    return bool(pygame.mixer.get_init() and pygame.mixer.get_busy() and pygame.mixer.music.get_busy())


def test_sound_returns_with_its_device(speaker, launch):
    driver = launch()
    speaker.clear()
    driver.frame(Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0))
    assert not sounds(driver)
    speaker.append(True)
    assert sounds(driver)


def test_unmuting_finds_a_device_that_came_unannounced(speaker, launch):
    speaker.clear()
    pygame.mixer.quit()
    driver = launch()
    speaker.append(True)
    assert not sounds(driver)
    driver.press("mute", "mute")
    assert sounds(driver)


def test_a_window_that_cannot_be_opened_is_no_crash(launch, monkeypatch):
    monkeypatch.setattr(pygame, "Window", Mock(side_effect=pygame.error("Couldn't create window")))
    with pytest.raises(BadInput, match="display"):
        launch()


def test_the_screensaver_stays_away_only_while_a_partys_table_is_open(launch):
    driver = launch()
    GALLERY["betting"](driver)
    assert pygame.display.get_allow_screensaver()
    driver = launch()
    campaign(2, "giants", driver)
    driver.press("to_table", "pause")
    assert not pygame.display.get_allow_screensaver()
    driver.press("leave_table")
    assert pygame.display.get_allow_screensaver()


def test_detail_goes_while_frames_are_often_late_but_not_for_one(launch):
    driver = launch()

    def fine_after(*seconds):
        for work in seconds:
            driver.app._adapt_detail(work)
        return driver.ui.canvas.fine

    assert fine_after(*[0.004] * 300, 0.2)
    assert not fine_after(*([0.004] * 5 + [0.02]) * 20)
    assert fine_after(*[0.004] * 300)
