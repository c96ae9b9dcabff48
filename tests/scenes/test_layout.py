"""Every picture of the gallery at every supported size: nothing clipped, crowded or faint."""

import random

import pygame
import pytest

from play.chance import Chance
from play.profile import Speed
from play.run.build import SLOTS
from play.run.content.charms import CHARMS
from play.run.content.twists import TWISTS
from rules.machine import Choose, Reach
from tests.helpers import seated
from tests.scenes.helpers import SIZES, faults
from tools.gallery.screens import GALLERY

HUGE = [(1920, 1080), (3440, 1440), (3840, 2160)]
"""These lay out as 1280×720 does, or only wider, so a few pictures stand for the rest."""


@pytest.mark.parametrize("name", GALLERY)
def test_nothing_is_clipped_crowded_or_faint(name, launch):
    driver = launch()
    GALLERY[name](driver)
    sizes = SIZES + HUGE if name in ("title", "select", "giant-legendary", "run-fence") else SIZES
    found = [f"{size}: {fault}" for size in sizes for fault in faults(driver, size)]
    assert not found, "\n".join(found)


def test_the_audit_notices_text_that_cannot_fit(launch):
    driver = launch("--game", "giants")
    driver.settle()
    driver.table.presenter.headline = "far too many words " * 30
    assert any("clipped" in fault for fault in faults(driver, (640, 360)))


@pytest.mark.parametrize("name", ["betting", "title", "house-rules", "party-lobby", "run-fence", "amount"])
def test_tab_and_the_arrows_reach_every_control(name, launch):
    driver = launch()
    GALLERY[name](driver)
    ids = {control.id for control in driver.ui.controls}
    seen = set()
    for _ in ids:
        driver.key(pygame.K_TAB)
        seen.add(driver.ui.highlighted)
    assert seen == ids
    start = driver.ui.highlighted
    reached = set()
    for arrow in (pygame.K_UP, pygame.K_LEFT, pygame.K_DOWN, pygame.K_RIGHT):
        driver.key(arrow)
        reached.add(driver.ui.highlighted)
    assert reached - {start}


@pytest.mark.sweep
@pytest.mark.parametrize("twist", TWISTS)
def test_bold_rounds_with_any_twist_and_charms_are_acted_out_and_fit(twist, launch):
    """The boldest option every time and a flick in every round, so that deep vaults and risks come up."""
    driver, run = launch(), seated(twist, *random.sample(list(CHARMS), SLOTS), gold=50_000, debt=10**12)
    run.tonight.rounds_left, run.last_bet, run.pawned, run.chance = 2, 5000, True, Chance()
    driver.context.profile.arcade.run = run
    driver.context.settings.speed, driver.context.settings.odds_helper = Speed.FAST, True
    driver.frame()
    driver.press("continue")
    size = random.choice([(640, 360), (360, 640)])
    while driver.ui.highlighted != "face_dawn":
        assert list(faults(driver, size)) == []
        prompt, id_ = None if run.betting else run.round.prompt, driver.ui.highlighted
        if isinstance(prompt, Choose) and not run.shortfall(prompt.options[-1].choice):
            id_ = prompt.options[-1].choice
        elif isinstance(prompt, Reach) and not run.round.facts.touches:
            id_ = next((control.id for control in driver.ui.controls if "flick" in control.id), id_)
        driver.press(id_)
    assert (driver.table.presenter.status.purse, run.tonight.rounds_left) == (run.purse, 0)
