"""The title's room, picking a table, a boss's entrance, and looking words up."""

from dataclasses import replace

import pygame
import pytest

from play.run.content.bosses import BOSSES
from play.run.content.charms import CHARMS
from play.run.content.twists import TWISTS
from play.run.night import Offer
from play.run.position import Phase
from play.run.schedule import NIGHTS
from play.run.shop import CharmWare
from scenes.common import room
from scenes.run.tables import Tables
from scenes.table.scene import Table
from sprites.canvas import Canvas
from sprites.theme import STRONG
from tests.scenes.helpers import SIZES, faults
from tools.gallery.run import in_run, under
from tools.gallery.screens import GALLERY
from ui import entries
from words.common import glossary
from words.run import nights as night_words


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
        assert " ".join(meanings.split()) in " ".join(text.text for text in driver.ui.canvas.audit)


def test_a_finger_reads_a_table_before_it_sits_there(launch):
    driver = launch()
    driver.context.settings.reduced_motion = True
    in_run(2, Phase.TABLES, driver)
    for id_ in ("table_0", "table_1"):
        driver.touch(id_)
        driver.wait(1)
        driver.scene(Tables)
        assert driver.ui.note.rect == driver.control(id_).rect
        assert night_words.TAP_AGAIN in driver.ui.note.text
    driver.touch("table_1")
    assert driver.table.sitting.tonight.tables == [1]


def test_a_tap_elsewhere_puts_a_tables_note_away(launch):
    driver = launch()
    in_run(2, Phase.TABLES, driver)
    driver.touch("table_0")
    driver.frame(*driver.tap((1, 1)))
    assert driver.ui.note is driver.ui.being_read is None


@pytest.mark.parametrize("width", [886, 960, 1180])
def test_the_longest_name_of_a_boss_is_whole_beside_a_long_debt(width, launch):
    driver, boss = launch(), max(BOSSES.values(), key=lambda boss: len(boss.name))
    in_run(6, Phase.TABLES, driver, under(boss.id))
    assert list(faults(driver, (width, 390))) == []
    assert night_words.short_name(boss) in "".join(text.text for text in driver.ui.canvas.audit)


def test_a_note_has_its_terms_in_bold_and_its_entries_apart(launch, monkeypatch):
    canvas, lines, write = launch().ui.canvas, [], Canvas.text

    def note(canvas, text, rect, type_, *args, **options):
        lines.append((text, type_.face, rect.top, rect.bottom))
        return write(canvas, text, rect, type_, *args, **options)

    monkeypatch.setattr(Canvas, "text", note)
    entries.draw_entries(canvas, canvas.bounds, "Pays 3:1.\n" + glossary.explained("pair pot"), 15)
    pair, pot = (line for line in lines if line[1] == STRONG.face)
    assert (pair[0], pot[0]) == ("Pair:", "Pot:")
    assert pot[2] - pair[3] > 3


@pytest.mark.parametrize("size", [size for size in SIZES if size[0] > size[1]])
def test_the_titles_buttons_leave_the_bar_in_sight(size, launch, monkeypatch):
    driver, views = launch(), []
    GALLERY["title-continue"](driver)
    monkeypatch.setattr(room, "paint_view", lambda canvas, view, night: views.append(view))
    driver.resize((700, 400))
    driver.resize(size)
    view = views[-1]
    keeper_and_dwarf = pygame.FRect(view.at((870, 178)), (290 * view.zoom, 310 * view.zoom))
    assert [control.id for control in driver.ui.controls if control.rect.colliderect(keeper_and_dwarf)] == []


def test_every_twist_fits_the_smallest_placard_beside_its_sign(launch):
    driver = launch()
    in_run(NIGHTS, Phase.TABLES, driver)
    run = driver.context.profile.arcade.run
    for twist in TWISTS.values():
        run.nights[-1] = replace(run.night, offers=(Offer(twist.game, twist.id, twist.terms),) * 3)
        assert [*faults(driver, (640, 360)), *faults(driver, (360, 640))] == []
