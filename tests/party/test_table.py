"""A party through the real scenes."""

import csv

import pygame
import pytest
from pygame.event import Event

from play.party import money, options, seats
from play.party.apply import apply
from play.party.command import MASTER
from play.party.standing import Check
from play.real_dice import RealDice
from scenes.overlays.menu import Menu
from scenes.party.corrections import correct
from scenes.party.game_master import GameMaster
from scenes.party.parties import Parties
from tests.helpers import FIXTURES
from tests.party.helpers import (
    UNDO,
    assert_the_books_balance,
    keys,
    moves,
    party_of,
    play_round,
    purses,
    turn,
)
from tests.scenes.helpers import faces, on_die, texts
from tools.gallery.party import campaign, party
from tools.gallery.screens import think


@pytest.fixture
def four(launch):
    driver = launch()
    return driver, party(4, driver)


@pytest.fixture
def real(four):
    """Everyone has bet 5 at a Knee of 6, with real dice."""
    driver, made = four
    apply(made, MASTER, options.SetRealDice(RealDice(players=True)))
    driver.press("to_table", "bet", "bet", "bet", "bet")
    driver.stack(6)
    driver.click("house_rolls")
    return four


def test_an_evening_for_four(launch, four, home):
    driver, made = four
    driver.press("to_table", "all_in", "bet", "seat_2", "all_in", "bet", "seat_0", "clear", "coin_5", "bet")
    driver.stack(7, 4, 4, 1, 2, 1, 5)
    driver.press("sit_out", "bet", "house_rolls", "roll", "roll", "roll")
    assert purses(made) == [45, 120, 0, 40]
    assert {"Round 1 · Knee 7", "Bet 8", "1+2", "−8"} <= set(texts(driver))
    driver.stack(3)
    driver.press("game_master", "correct", "seat_2", "die_0", "roll_again")
    assert purses(made) == [45, 120, 0, 60]
    driver.stack(6)
    driver.press("same_again")  # Krag is broke, and is passed over

    driver = launch()
    driver.press("continue")
    made = driver.table.sitting.party
    assert (turn(made).name, driver.table.presenter.number) == ("Zoë", 6)
    driver.stack(1, 1, 4, 4)
    driver.press("roll", "roll", "game_master", "adjust_purse", "seat_2")
    driver.type("+10")
    assert purses(made) == [45, 120, 10, 70]
    assert_the_books_balance(made)
    driver.press("pause", "leave_table")
    assert {"won 25 gold", "lost 8 gold"} <= set(texts(driver))
    driver.press("ledger", "export", "semicolons")
    driver.wait(30)
    assert {"open_file", "open_folder"} <= {control.id for control in driver.ui.controls}
    with next(home.rglob("*.csv")).open(encoding="utf-8-sig") as file:
        assert sum(int(row["change"]) for row in csv.DictReader(file, delimiter=";")) == 245


@pytest.mark.parametrize("a_frame", [1, 3, 99])
def test_rolls_typed_without_waiting_are_booked_in_seat_order(real, a_frame):
    (driver, made), typed = real, keys("45\n12\n56\n11\n")
    for start in range(0, len(typed), a_frame):
        driver.frame(*typed[start : start + a_frame])
    for _ in range(20):
        driver.frame()
    assert moves(made) == [(6, 4, 5), (6, 1, 2), (6, 5, 6), (6, 1, 1)]


@pytest.mark.parametrize(
    ("typed", "why"), [("456", "only 2 dice"), ("4", "has 2 dice"), ("47", "cannot show 7")]
)
def test_a_wrong_roll_is_refused_visibly_and_holds_up_those_behind_it(real, typed, why):
    driver, made = real
    driver.frame(*keys(f"{typed}\n12\n"))
    driver.wait(1)
    assert (moves(made)[0], any(why in text for text in texts(driver))) == ((6,), True)
    driver.key(pygame.K_BACKSPACE)
    driver.type("45")
    driver.wait(1)
    assert moves(made)[:2] == [(6, 4, 5), (6,)]


@pytest.mark.parametrize(("choice", "second"), [("stand", (6, 1, 2)), ("split", (6,))])
def test_rolls_typed_past_a_choice_wait_for_it(real, choice, second):
    driver, made = real
    driver.frame(*keys("33\n"))
    driver.settle()
    driver.frame(*keys("12\n"))
    driver.wait(1)
    assert moves(made)[:2] == [(6, 3, 3), (6,)]
    driver.press(choice)
    assert moves(made)[:2] == [(6, 3, 3, choice), second]


def test_a_split_may_be_entered_a_hand_at_a_time(real):
    driver, made = real
    driver.frame(*keys("33\n"))
    driver.settle()
    driver.press("split")
    driver.frame(*keys("45\n12\n56\n"))
    driver.wait(2)
    assert moves(made)[:2] == [(6, 3, 3, "split", 4, 5, 1, 2), (6, 5, 6)]


def test_dice_typed_after_the_house_has_ended_the_round_do_not_become_bets(four):
    driver, made = four
    apply(made, MASTER, options.SetRealDice(RealDice(players=True, house=True)))
    driver.press("to_table", "bet", "bet", "bet", "bet", "house_rolls")
    for key in keys("1\n66\n25\n"):
        driver.frame(key, seconds=0.6)
    assert (made.now.number, [player.wager for player in made.now.players]) == (1, [None] * 4)
    assert "not booked: 25" in driver.context.notices[-1]


def test_a_correction_names_its_round_and_shows_the_bets_that_wait(four):
    driver, _ = four
    driver.press("to_table", "bet", "bet", "bet", "bet")
    driver.stack(1)
    driver.press("house_rolls", "bet", "game_master", "correct", "seat_0")
    assert {"5 in round 1", "5 in round 2"} <= set(texts(driver))
    driver.press("next_bet")
    driver.type("7")
    driver.settle()
    driver.press("game_master", "house_die", "face_6")
    assert "5, next 7" in texts(driver)
    assert driver.context.notices[0].startswith("Round 1: the d10 was 1")


def test_a_player_left_out_is_dealt_in_against_the_same_roll(four):
    driver, made = four
    driver.press("to_table", "sit_out", "bet", "bet", "bet")
    driver.stack(6)
    driver.press("house_rolls", "seat_0")
    driver.type("9")
    driver.settle()
    assert (moves(made), made.now.players[0].round.bet) == ([(6,)] * 4, 9)
    assert_the_books_balance(made)


def test_every_die_of_a_full_vaults_run_can_be_corrected(launch):
    driver, made = launch(), party_of("vaults", A=50, B=50)
    play_round(made, (5, 0), "2, 3 4, deeper 2, 3 4, deeper 2, 3 4, deeper, crowbar 2, 3 4 1")
    driver.app.stack.go(correct(GameMaster(driver.context, made), made.now.players[0].id))
    driver.settle()
    assert sum(control.id.startswith("die_") for control in driver.ui.controls) == 13


def test_a_broken_bank_is_refilled_at_the_table(four):
    driver, made = four
    apply(made, MASTER, money.SetBank(5))
    play_round(made, (5, 0, 0, 0), "6, 4 4")
    driver.press("to_table", "refill")
    driver.type("100")
    driver.settle()
    assert driver.control("bet").action


def test_bets_typed_without_waiting_answer_for_each_seat_in_turn(four):
    driver, made = four
    driver.press("to_table")
    driver.frame(*keys("10\ns3 gp\n7\n"))
    assert [player.wager for player in made.now.players] == [10, 0, 3, 7]


@pytest.mark.parametrize("id_", ["bet", "sit_out"])
def test_a_double_tap_is_one_answer(four, id_):
    driver, made = four
    driver.press("to_table")
    for _ in range(2):
        driver.click(id_)
        driver.frame(seconds=0.15)
    assert len(made.now.unanswered) == 3


def test_ctrl_z_undoes_while_dice_are_in_the_air_and_the_knee_stands(four):
    driver, made = four
    driver.press("to_table", "bet", "bet", "bet", "bet")
    driver.stack(6, 4, 4)
    driver.press("house_rolls")
    driver.frame(*driver.tap(on_die(driver)))
    driver.key(*UNDO)
    assert (driver.table.presenter.busy, driver.table.presenter.number, faces(driver)) == (
        False,
        6,
        [None, None],
    )
    driver.key(*UNDO)
    driver.stack(9)
    driver.press("house_rolls")
    assert moves(made) == [(6,)] * 4


def test_a_real_check_and_a_real_flick_are_both_asked_for(real):
    driver, made = real
    driver.settle()
    apply(made, MASTER, seats.SetSkill(turn(made).id, 1, Check(2, 12, entered=True)))
    driver.frame()
    driver.type("12")
    driver.settle()
    driver.press("flick", "face_10", "face_6")
    assert (moves(made)[0][-2:], purses(made)[0]) == ((10, 6), 40)


def test_the_ledger_filters_by_player_and_evening(launch):
    driver = launch("--size", "1280x720")
    campaign(4, "giants", driver)
    driver.press("ledger", "player_up", "evening_up")
    think(driver)
    shown = texts(driver)
    assert (sum(text.startswith("Bet ") for text in shown), "Krag" in shown) == (3, False)


def test_unseating_and_deleting_ask_first(four):
    driver, made = four
    driver.press("seat_3", "leave_table", "cancel", "this_party", "delete", "cancel")
    assert len(made.now.seated) == 4
    driver.press("seat_3", "leave_table", "confirm_leave")
    assert len(made.now.seated) == 3
    driver.press("this_party", "delete", "confirm_delete")
    assert (driver.scene(Parties) is not None, driver.context.store.parties.listed()) == (True, [])


def test_an_exported_party_dropped_on_the_window_is_imported_under_its_own_name(four, home):
    driver, made = four
    driver.press("this_party", "export", "done", "done", "back")
    driver.frame(Event(pygame.DROPFILE, file=str(next(home.rglob("*party.json")))))
    driver.press("done", "party_1", "to_table")
    assert (driver.table.sitting.party.name, driver.table.sitting.party.now) == (
        "The Tuesday Table 2",
        made.now,
    )


def test_a_deleted_party_is_picked_back_from_the_exports(four):
    driver, made = four
    driver.press("this_party", "export", "done", "delete", "confirm_delete", "import", "file_0")
    assert [each.name for each in driver.context.store.parties.listed()] == [made.name]


def test_a_name_can_be_pasted_but_a_paste_at_the_table_does_nothing(four):
    driver, made = four
    pygame.scrap.put_text("李小龙\n")
    driver.press("this_party", "rename")
    driver.key(pygame.K_v, pygame.KMOD_LCTRL)
    driver.press("done", "to_table")
    before = made.now, texts(driver)
    pygame.scrap.put_text("12")
    driver.key(pygame.K_v, pygame.KMOD_LCTRL)
    assert (made.name, (driver.table.sitting.party.now, texts(driver))) == ("李小龙", before)


@pytest.mark.parametrize(("file", "why"), [("rounds.txt", "not a Tavern Dice save"), ("", "opened")])
def test_any_other_file_is_refused_with_the_reason(launch, file, why):
    driver = launch()
    driver.frame(Event(pygame.DROPFILE, file=str(FIXTURES / file)))
    assert driver.scene(Menu)
    assert any(why in text for text in texts(driver))


@pytest.mark.parametrize("name", ["Zoë", "李", "=1+1", "{0}%s", "W" * 24])
def test_a_players_name_stays_text_and_survives_a_save(launch, name):
    driver = launch()
    party(1, driver)
    driver.press("add_player")
    driver.type(name)
    driver.key(pygame.K_RETURN)
    driver = launch()
    driver.press("continue")
    assert name in texts(driver)


def test_too_long_a_name_is_refused_with_a_reason(four):
    driver, _ = four
    driver.press("add_player")
    driver.type("a" * 200)
    assert "A name has at most 24 letters." in texts(driver)
