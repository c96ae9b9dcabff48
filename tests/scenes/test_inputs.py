"""Held keys, other layouts, double taps and gamepads."""

from collections import defaultdict

import pygame
import pytest
from pygame.event import Event

from play.profile import Speed
from play.run.position import Phase
from scenes.party.invite import InviteSheet
from scenes.select import Select
from scenes.shell.launch import is_due
from tests.scenes.helpers import texts
from tools.gallery.driver import Driver
from tools.gallery.party import party
from tools.gallery.screens import GALLERY
from ui.screen import Window, first_size

A, B, X, START = (getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in ("A", "B", "X", "START"))
DPAD = [getattr(pygame, f"CONTROLLER_BUTTON_DPAD_{way}") for way in ("LEFT", "RIGHT", "UP", "DOWN")]


def hold(driver, key, text, repeats, scancode=0):
    """As the system sends it: one press, the text again and again, and the release."""
    driver.frame(Event(pygame.KEYDOWN, key=key, scancode=scancode))
    for _ in range(1 + repeats):
        driver.frame(Event(pygame.TEXTINPUT, text=text), seconds=0.1)
    driver.frame(Event(pygame.KEYUP, key=key))


def test_a_held_letter_acts_once_and_again_when_it_is_pressed_again(launch):
    driver = launch()
    made = party(4, driver)
    driver.press("to_table")
    hold(driver, pygame.K_s, "s", 20)
    assert len(made.now.unanswered) == 3
    hold(driver, pygame.K_s, "s", 0)
    assert len(made.now.unanswered) == 2


def test_backspace_repeats_while_it_is_down(launch, monkeypatch):
    driver, down = launch(), defaultdict(bool, {pygame.K_BACKSPACE: True})
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: down)
    driver.press("party", "new_party")
    driver.type("abcdefghij", enter=False)
    driver.key(pygame.K_BACKSPACE)
    driver.wait(0.2)
    assert driver.app.stack.top.text == "abcdefghi"
    driver.wait(0.6)
    down.clear()
    left = driver.app.stack.top.text
    driver.wait(1)
    assert 3 < len(left) < 8
    assert driver.app.stack.top.text == left


@pytest.mark.parametrize("letter", ["ь", "μ", "M"])
def test_a_shortcut_works_in_any_layout(launch, letter):
    driver = launch()
    hold(driver, ord(letter), letter, 0, pygame.KSCAN_M)
    assert driver.context.settings.muted


def test_a_latin_layout_keeps_its_own_letters_and_a_name_stays_russian(launch):
    driver = launch()
    hold(driver, pygame.K_m, "m", 0, pygame.KSCAN_SEMICOLON)
    driver.press("party", "new_party")
    hold(driver, ord("ь"), "ь", 0, pygame.KSCAN_M)
    assert (driver.context.settings.muted, driver.app.stack.top.text) == (True, "ь")


def test_ctrl_z_works_in_a_russian_layout(launch):
    driver = launch()
    made = party(2, driver)
    driver.frame(Event(pygame.KEYDOWN, key=ord("я"), scancode=pygame.KSCAN_Z, mod=pygame.KMOD_LCTRL))
    assert len(made.now.players) == 1


def test_at_a_party_i_opens_a_note_and_p_invites_phones(launch):
    driver = launch()
    party(2, driver)
    driver.press("to_table")
    driver.type("i", enter=False)
    assert driver.ui.note == driver.ui.notes.offered[0]
    driver.type("p", enter=False)
    assert driver.scene(InviteSheet)


def double_tap(driver, id_):
    at = driver.control(id_).rect.center
    for _ in range(2):
        driver.frame(*driver.tap(at))
        driver.frame(seconds=0.25)
    driver.wait(1)


def test_a_double_tap_on_borrow_stakes_nothing(launch):
    driver = launch()
    GALLERY["broke"](driver)
    double_tap(driver, "borrow")
    assert (driver.context.purse.gold, driver.table.sitting.betting) == (30, True)


def test_a_double_tap_repays_once_and_stops_at_the_other_tables(launch):
    driver = launch()
    GALLERY["broke"](driver)
    driver.press("borrow")
    purse = driver.context.purse
    purse.gold, purse.owed = 500, 90
    driver.press("pause", "leave_table")
    double_tap(driver, "repay")
    assert purse.owed == 60
    double_tap(driver, "other_tables")
    assert driver.scene(Select)


def test_a_coin_and_a_stepper_take_every_tap(launch):
    driver = launch("--game", "giants")
    driver.settle()
    double_tap(driver, "coin_1")
    assert driver.table.director.bet_picker.bet == 7


def steer(driver, id_):
    """By the arrows alone: a search over where each leads, and then the presses."""
    start = driver.ui.highlighted
    ways, queue = {start: []}, [start]
    for here in queue:
        for button in DPAD:
            driver.ui._focus_on(here)
            driver.ui.take(
                driver.app.inputs.gamepads.intent_of(Event(pygame.CONTROLLERBUTTONDOWN, button=button)), False
            )
            if driver.ui.highlighted not in ways:
                ways[driver.ui.highlighted] = [*ways[here], button]
                queue.append(driver.ui.highlighted)
    driver.ui._focus_on(start)
    for button in ways.get(id_, ()):
        driver.pad(button)
    return set(ways)


def choose(driver, *ids):
    for id_ in ids:
        steer(driver, id_)
        assert driver.ui.highlighted == id_
        driver.pad(A)
        driver.settle()


@pytest.mark.parametrize(
    "name",
    ["title", "select", "betting", "night-sleight", "run-start", "run-tables", "run-fence", "run-fence-work",
     "run-pouch", "run-seed", "settings", "house-rules", "party-bet", "party-ledger", "faces"],
)  # fmt: skip
def test_the_arrows_reach_every_control(launch, name):
    driver = launch("--size", "960x540")
    GALLERY[name](driver)
    driver.settle()
    assert steer(driver, "") == {control.id for control in driver.ui.controls}


def test_a_name_is_typed_by_gamepad_whose_buttons_show_until_the_mouse_is_used(launch):
    driver = launch()
    choose(driver, "party", "new_party", "key_b", "key_o", "key_x")
    driver.pad(X)
    assert {"Erase", "Start"} <= lettered(driver)
    driver.pad(START)
    assert "Bo" in texts(driver)
    driver.frame(*driver.tap((1, 1)))
    assert "Choose" not in lettered(driver)


def test_the_focus_returns_to_the_ware_that_was_looked_at(launch):
    driver = launch()
    GALLERY["run-fence"](driver)
    choose(driver, "ware_1")
    driver.pad(B)
    driver.settle()
    assert driver.ui.highlighted == "ware_1"


def test_explain_begins_at_the_focus_and_the_pad_points_at_the_rest(launch):
    driver = launch("--size", "1280x720")
    GALLERY["run-fence"](driver)
    steer(driver, "dice")
    driver.pad(pygame.CONTROLLER_BUTTON_Y)
    assert driver.ui.note.rect == driver.control("dice").rect
    driver.pad(pygame.CONTROLLER_BUTTON_DPAD_UP)
    assert driver.ui.note.rect.bottom <= driver.control("dice").rect.top
    driver.pad(B)
    assert (driver.ui.notes.reading, driver.ui.highlighted) == (None, "dice")


def lettered(driver):
    """The legend is drawn as passing text, which the audit leaves out."""
    seen, canvas = [], type(driver.ui.canvas)
    text = canvas.text
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            canvas, "text", lambda self, words, *a, **k: seen.append(words) or text(self, words, *a, **k)
        )
        driver.frame()
    return set(seen)


def test_a_whole_run_is_played_by_gamepad_with_a_sleight(launch):
    driver = launch()
    driver.context.settings.speed = Speed.FAST
    choose(driver, "run", "begin")
    run, tipped = driver.context.profile.arcade.run, False
    while run.phase is not Phase.OVER:
        tipped |= driver.ui.highlighted.startswith("face_") and driver.ui.highlighted != "face_dawn"
        choose(
            driver,
            "light"
            if run.lesson is None and any(c.id == "light" for c in driver.ui.controls)
            else driver.ui.highlighted,
        )
    assert tipped


def test_a_stick_moves_once_and_repeats_only_while_it_is_pushed(launch):
    driver = launch("--game", "giants")
    driver.settle()

    def tilt(*values):
        driver.frame(*(Event(pygame.CONTROLLERAXISMOTION, axis=0, value=value) for value in values))

    tilt(-9000, -25000, -19000, -30000)
    assert driver.ui.highlighted == "amount"
    driver.wait(0.6)
    tilt(0)
    reached = driver.ui.highlighted
    driver.wait(1)
    assert driver.ui.highlighted == reached != "amount"
    driver.pad(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    assert driver.table.director.bet_picker.bet == 6


@pytest.mark.parametrize("hertz", [60, 75, 90, 100, 110, 120, 144, 165, 240])
def test_no_screens_rate_leaves_a_browser_under_sixty_frames(hertz):
    assert hertz / next(turns for turns in range(1, 9) if is_due(turns / hertz + 1e-9, 60)) >= 60


@pytest.mark.parametrize(
    ("desktop", "remembered", "size"),
    [
        ((1920, 1080), None, (1280, 720)),
        ((3840, 2160), None, (2560, 1440)),
        ((1366, 768), None, (1256, 707)),
        ((1920, 1080), (900, 1000), (900, 1000)),
        ((1920, 1080), (2560, 1440), (1280, 720)),
    ],
)
def test_the_first_window_suits_the_desktop(desktop, remembered, size):
    assert first_size(desktop, remembered) == size


def test_the_window_opens_as_it_was_left(home):
    driver = Driver(home)
    driver.frame(Event(pygame.WINDOWRESIZED, x=700, y=500))
    driver.close()
    driver = Driver(home)
    assert driver.context.screen.surface().size == (700, 500)
    driver.close()


def test_a_click_lands_where_the_pointer_is_in_points_and_the_surface_in_pixels(launch, monkeypatch):
    driver = launch()
    monkeypatch.setattr(Window, "pointer_scale", 2)
    x, y = driver.control("mute").rect.center
    driver.frame(*driver.tap((x / 2, y / 2)))
    assert driver.context.settings.muted
