"""Walking up to a table, a boss's entrance, and looking a ware's words up."""

import pygame
import pytest

from play.run.charms import CHARMS
from play.run.shop import CharmWare
from play.run.state import Phase
from scenes.common import room
from scenes.run.tables import Tables
from scenes.table.scene import Table
from tests.scenes.test_layout import faults
from tools.run_gallery import in_run
from words import glossary


def test_no_two_nights_look_alike_and_endless_play_has_weather():
    assert len({room.hour_of(night) for night in range(8)}) == 8
    assert room.hour_of(8) == room.hour_of(1)


@pytest.mark.parametrize(("key", "scene"), [(pygame.K_RETURN, Table), (pygame.K_ESCAPE, Tables)])
def test_the_walk_to_a_table_can_be_skipped_or_called_off(key, scene, launch):
    driver = launch()
    in_run(2, Phase.TABLES, driver)
    driver.click("table_1")
    driver.scene(Tables)
    driver.key(key)
    driver.wait(0.6)
    driver.scene(scene)


def test_a_table_is_taken_at_once_with_reduced_motion_even_as_a_boss_enters(launch):
    driver = launch()
    driver.context.settings.reduced_motion = True
    in_run(3, Phase.TABLES, driver)
    driver.click("table_0")
    driver.scene(Table)


def test_the_wordiest_ware_is_explained_in_its_note_and_on_its_sheet(launch):
    charm = max(CHARMS.values(), key=lambda charm: len(glossary.explained(charm.text)))
    driver, meanings = launch(), glossary.explained(charm.text)
    in_run(6, Phase.FENCE, driver, lambda run: run.shop.wares.__setitem__(0, CharmWare(charm.id, 5)))
    assert (driver.control("ware_0").rect, charm.name, meanings) in driver.ui.notes.offered
    driver.press("ware_0")
    for size in ((640, 360), (360, 640)):
        assert list(faults(driver, size)) == []
        assert meanings in [text.text for text in driver.ui.canvas.audit]
