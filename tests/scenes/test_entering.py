"""A new screen is made over several frames, behind the old one."""

from itertools import count

import pygame
import pytest

from tools.gallery.screens import sit


def picture(driver):
    return pygame.image.tobytes(driver.context.screen.surface(), "RGB")


@pytest.mark.parametrize("pictures_a_frame", [0, 3, 20])
@pytest.mark.parametrize("way", ["giants", "rules"])
def test_a_screen_made_in_pieces_is_never_seen_in_pieces(launch, monkeypatch, way, pictures_a_frame):
    def enter(in_pieces):
        driver = launch("--seed", "1")
        driver.context.settings.reduced_motion = True
        monkeypatch.setattr("words.table.opponents.line", lambda *cue: "Sit down.")
        sit(driver, "giants") if way == "rules" else driver.press("free_play")
        stack, old = driver.app.stack, picture(driver)
        if in_pieces:
            asked = count(1)
            stack.entry_slice = 1e9
            with monkeypatch.context() as patch:  # a clock that runs out at every so many pictures
                patch.setattr(
                    "sprites.effort.perf_counter",
                    lambda: 0 if next(asked) // 3 % (pictures_a_frame + 1) else 1e12,
                )
                driver.ui.canvas.fine = True
                driver.click(way)
                assert stack.entering
                while stack.entering:
                    assert picture(driver) == old
                    assert not driver.ui.controls
                    driver.frame()
        else:
            driver.click(way)
        driver.wait(1)
        return picture(driver)

    same = enter(in_pieces=True) == enter(in_pieces=False)
    assert same
