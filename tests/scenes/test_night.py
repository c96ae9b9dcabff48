"""A night of the run at the real table: sleights by mouse, touch and keyboard, and the count-up."""

from itertools import count

import pygame
import pytest
from pygame.event import Event

from play.chance import Chance
from play.run.state import Phase
from rules.dice import HOUSE, PLAIN, Face, Setting, carved
from rules.machine import LetLie, Touch
from scenes.table.acting.tray import Place
from sprites import dice
from tests.helpers import seated
from tests.scenes.test_account import continue_run
from tests.scenes.test_table import faces, texts
from words.run.night import LAST_CHANCE, THRIFT


@pytest.fixture
def night(launch):
    def begin(moves, *charms, table="giants", **how):
        driver, run = launch(), seated(table, *charms, **how)
        continue_run(driver, run)
        driver.settle()
        if moves:
            driver.table.director.bet_picker.set(5)
            driver.play(moves)
        return driver, run

    return begin


def spot(driver, slot):
    tray = driver.table.presenter.tray
    return tray.spot(*next(p for p in tray.pieces if (p.die.hand, p.die.slot) == (0, slot)).at)


def drag(driver, slot, by, ending=None):
    x, y = spot(driver, slot)
    driver.frame(driver.mouse(pygame.MOUSEBUTTONDOWN, (x, y)))
    driver.frame(driver.mouse(pygame.MOUSEMOTION, (x + by, y)))
    driver.frame(ending or driver.mouse(pygame.MOUSEBUTTONUP, (x + by, y)))


def test_the_table_says_beforehand_what_each_sleight_would_do_and_space_lets_the_dice_lie(night):
    driver, run = night("8 2 5")
    shown = texts(driver)
    assert {"Flick the 2", "3 in 6 to win", "Tip 2 to 3", "Win 15", "Let it lie", "Lose 5"} <= set(shown)
    driver.key(pygame.K_SPACE)
    assert (run.round.moves[-1], run.round.net) == (LetLie(), -5)


@pytest.mark.parametrize(
    "flick_the_second",
    [
        lambda driver: drag(driver, 1, 90),
        lambda driver: (driver.frame(*driver.tap(spot(driver, 1))), driver.click("flick")),
        lambda driver: (driver.click("other_die"), driver.click("flick")),
        lambda driver: (driver.type("d", enter=False), driver.type("z", enter=False)),
    ],
)
def test_any_die_is_flicked_across_the_felt_by_mouse_touch_or_keys(night, flick_the_second):
    driver, run = night("8 2 5")
    driver.stack(6)
    flick_the_second(driver)
    assert run.round.moves[3:] == (Touch("sleight", 0, 1), 6)
    tray = driver.table.presenter.tray
    driver.until(lambda: tray.rolling)
    (piece,) = [piece for piece in tray.pieces if piece.place is Place.FLYING]
    assert max(abs(piece.path.at(frame).x - piece.path.at(0).x) for frame in range(60)) > 2
    assert driver.table.presenter.hands == {}
    driver.settle()
    assert (faces(driver), driver.ui.highlighted) == ([8, 2, 6], "stand")


@pytest.mark.parametrize(("by", "ending"), [(12, None), (90, Event(pygame.WINDOWLEAVE))])
def test_a_slip_or_a_lost_pointer_spends_no_sleight(night, by, ending):
    driver, run = night("8 2 5")
    drag(driver, 0, by, ending)
    assert run.round.moves == (8, 2, 5)
    assert {piece.place for piece in driver.table.presenter.tray.pieces} == {Place.HOME}


def test_a_flick_gives_nothing_away_while_it_rolls(night):
    def seen(side):
        driver, _ = night("8 2 5")
        driver.stack(side)
        driver.click("flick")
        driver.until(lambda: driver.table.presenter.tray.rolling)
        return texts(driver)

    assert seen(4) == seen(1)


@pytest.mark.parametrize(("side", "highlighted"), [(4, "bet"), (1, "let_lie")])
def test_quitting_never_takes_a_flick_back(night, launch, side, highlighted):
    driver, run = night("8 2 5")
    driver.stack(side)
    driver.click("flick")
    driver.frame(Event(pygame.QUIT))
    again = launch()
    again.press("continue")
    assert (again.table.sitting, faces(again), again.ui.highlighted) == (run, [8, side, 5], highlighted)
    assert run.tonight.sleights == run.character.sleights - 1


@pytest.mark.parametrize(("roll", "said"), [(1, "Caught by the watcher's 1"), (20, "On the Knee")])
def test_a_risk_rolls_the_dealers_die_on_the_felt(night, roll, said):
    driver, _ = night("8 2 5", character="daredevil")
    assert any("If caught" in text for text in texts(driver))
    tray = driver.table.presenter.tray
    driver.stack(roll)
    driver.click("tip_0")
    driver.until(lambda: any(piece.die[:2] == (20, HOUSE) and piece.face == roll for piece in tray.pieces))
    driver.settle()
    assert driver.table.presenter.headline.startswith(said)
    assert len(tray.pieces) == 3


def test_recarved_dice_tumble_with_their_own_faces(night, monkeypatch):
    driver, _ = night("7", dice=(carved(4, 4, 4, 4, 4, 4), PLAIN))
    drawn, render = set(), dice.render
    monkeypatch.setattr(dice, "render", lambda *how: (drawn.add(how[5]), render(*how))[1])
    driver.press("roll")
    assert (dice.Mark(4),) * 6 in drawn


def test_a_win_is_counted_up_in_the_charms_order_with_rising_pitch(night, monkeypatch):
    driver, _ = night("4", "scales", "tankard", "bell")
    presenter, heard, nets = driver.table.presenter, [], {}
    monkeypatch.setattr(driver.context.sounds, "play", lambda name, *how: heard.append(name))
    driver.after_frame = lambda: presenter.receipt and nets.setdefault(presenter.receipt.net)
    driver.stack(2, 3)
    driver.stride = 0.1
    driver.press("roll")
    assert [name for name in heard if name.startswith("count")] == ["count1", "count2", "count3"]
    assert list(nets) == [line.after for line in presenter.round.settlement.lines[1:]]


def test_a_horseshoe_is_seen_to_turn_the_houses_die(night):
    driver, _ = night("", "horseshoe")
    driver.stack(1, 6)
    driver.click("bet")
    driver.until(lambda: "horseshoe" in driver.table.presenter.celebrations.flashes)
    assert faces(driver) == [1]
    driver.settle()
    assert faces(driver)[0] == 6


def test_once_the_debt_is_covered_the_gold_button_pays_it(night):
    driver, run = night("4 2 3", gold=20, debt=25)
    favours = sum(earning.favours for earning in run.earnings)
    assert (driver.ui.highlighted, f"Earn {favours} favours" in texts(driver)) == ("pay_up", True)
    driver.key(pygame.K_SPACE)
    assert (run.phase, run.build.favours) == (Phase.PAID, favours)


def test_with_nothing_left_to_bet_the_only_way_on_ends_the_run(night):
    driver, run = night("1", "scales", gold=5)
    driver.key(pygame.K_SPACE)
    assert run.phase is Phase.OVER


def test_the_seer_is_told_the_houses_roll_before_she_bets(night):
    driver, run = night("", character="seer")
    (said,) = [text for text in texts(driver) if text.startswith("You foresee")]
    driver.press("bet")
    assert f" {run.round.moves[0]}" in said[:20]


def test_the_gold_button_never_stakes_more_than_a_coin_on_a_loss_that_is_foreseen(launch):
    driver, run = launch(), seated("giants", character="seer")
    run.chance = next(Chance(seed) for seed in count() if Chance(seed).roll(10) == 1)
    continue_run(driver, run)
    assert {"Bet 1", "You foresee a 1: The Kick"} <= set(texts(driver))


def test_letting_the_dice_lie_says_when_it_takes_the_last_coin(night):
    assert "Lose your last coin" in texts(night("8 2 5", gold=5)[0])


def test_the_felt_is_cleared_before_the_seer_bets_on_the_next_roll(night):
    driver, run = night("", character="seer")
    driver.press("bet")
    while not run.betting:
        driver.press(driver.ui.highlighted)
    presenter = driver.table.presenter
    assert (presenter.tray.pieces, presenter.hands, presenter.headline) == ([], {}, "")


def test_the_bet_that_is_ready_is_all_in_only_when_nothing_else_can_pay_the_debt(night):
    driver, run = night("1", gold=9)
    assert (run.purse, driver.table.director.bet_picker.bet) == (4, 2)
    run.tonight.rounds_left = 2
    driver.play("1")
    assert (run.purse, driver.table.director.bet_picker.bet) == (2, 2)


def test_of_two_turns_that_win_alike_the_free_one_is_shown(night):
    loose = (*PLAIN[:3], Face(4, Setting.LOOSE), *PLAIN[4:])
    shown = texts(night("8 3 4", dice=(PLAIN, loose))[0])
    assert shown[shown.index("Tip 4 to 5") - 1] == "free"


def test_thrift_is_not_urged_on_a_player_whom_it_would_ruin(night):
    assert any(THRIFT in text for text in texts(night("8 2 5")[0]))
    assert any(LAST_CHANCE in text for text in texts(night("8 2 5", gold=5)[0]))


def test_no_pay_row_is_lit_while_a_miss_is_in_reach(night, monkeypatch):
    lit = []
    monkeypatch.setattr("scenes.table.parts.edges.PayTable.draw", lambda part, ui, rect: lit.append(part.lit))
    night("8 2 5")
    assert any(lit)
    assert lit[-1] == ()
