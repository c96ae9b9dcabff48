"""A party's story, its short cuts and its typed rolls, through the real scenes."""

import pygame
import pytest

from play.party import bets, options, seats
from play.party.apply import apply
from play.party.command import MASTER
from play.party.standing import Check
from play.party.story.values import Load
from play.real_dice import RealDice
from scenes.party.lobby import Lobby
from scenes.table.parts.odds_helper import OddsSheet
from scenes.table.parts.summary import Summary
from tests.party.helpers import UNDO, assert_the_books_balance, keys, moves, play_round, purses
from tests.scenes.helpers import texts
from tools.gallery import story
from tools.gallery.party import party


@pytest.fixture
def three(launch):
    driver = launch()
    return driver, party(3, driver)


@pytest.fixture
def after_a_round(three):
    driver, made = three
    play_round(made, (5, 5, 5), "7, 4 4, 1 2, 1 2")
    driver.press("to_table")
    return three


def type_at(driver, text, gap):
    for key in keys(text):
        driver.frame(key, seconds=gap)
    driver.wait(0.6)


def in_the_vaults(driver, made, real):
    story.give(made, options.ChangeGame("vaults"), options.SetRealDice(real))
    driver.press("to_table", "bet", "bet", "bet")


@pytest.mark.parametrize("gap", [0.001, 0.25])
def test_rolls_typed_past_a_mimic_are_dropped_and_never_become_a_bet(three, gap):
    driver, made = three
    in_the_vaults(driver, made, RealDice(players=True))
    driver.stack(4, 1, 5)
    type_at(driver, "45\n55\n66\n", gap)
    assert moves(made) == [(4, 4, 5), (1,), (5,)]
    assert "order of throws has changed" in " ".join(driver.context.notices)
    assert driver.table.presenter.status.heading == "Krag"
    driver.wait(1.4)
    type_at(driver, "66\n12\n", gap)
    assert (moves(made)[2], [player.wager for player in made.now.players]) == ((5, 6, 6), [None] * 3)


@pytest.mark.parametrize("gap", [0.001, 0.25])
def test_rolls_typed_past_a_trapdoor_are_dropped(three, gap):
    driver, made = three
    in_the_vaults(driver, made, RealDice(players=True, house=True))
    type_at(driver, "7\n34\n5\n12\n", gap)
    driver.wait(1)
    assert moves(made) == [(7, 3, 4), (), ()]
    assert "not booked: 5" in " ".join(driver.context.notices)


def test_a_mimic_lights_the_seat_of_whoever_drew_it(three):
    driver, made = three
    story.give(made, options.ChangeGame("vaults"))
    driver.press("to_table", "sit_out", "bet", "sit_out")
    driver.stack(1)
    driver.click("house_rolls")
    driver.until(lambda: "Mimic" in driver.table.presenter.headline)
    assert driver.table.presenter.status.heading == "Brother Aldous"


def test_the_keys_on_screen_take_two_rolls_without_a_pause(three):
    driver, made = three
    apply(made, MASTER, options.SetRealDice(RealDice(players=True)))
    driver.press("to_table", "bet", "bet", "bet")
    driver.stack(6)
    driver.press("house_rolls")
    for id_ in ("face_4", "face_5", "enter_roll", "face_1", "face_2", "enter_roll"):
        driver.click(id_)
        driver.frame(seconds=0.05)
    driver.wait(1)
    assert moves(made) == [(6, 4, 5), (6, 1, 2), (6,)]


def test_one_spare_enter_stakes_nobody_and_a_second_means_it(after_a_round):
    driver, made = after_a_round
    driver.key(pygame.K_RETURN)
    assert ([player.wager for player in made.now.players], made.now.number) == ([None] * 3, 1)
    driver.wait(0.6)
    driver.key(pygame.K_RETURN)
    assert [player.wager for player in made.now.players] == [5, 5, None]


def test_the_felt_follows_an_undone_change_of_game(three):
    driver, made = three

    def felt():
        driver.wait(1)
        return driver.ui.canvas.surface.get_at(driver.table.presenter.tray.spot(0.02, 0.5))

    driver.press("to_table")
    before = felt()
    driver.press("game_master", "lobby", "game", "to_table")
    assert felt() != before
    driver.key(*UNDO)
    assert (made.game, felt()) == ("giants", before)


def test_undoing_the_players_away_goes_back_to_the_lobby(launch):
    driver = launch()
    party(2, driver)
    driver.press("to_table")
    driver.key(*UNDO)
    driver.frame()
    assert driver.scene(Lobby)


def test_a_late_bet_over_the_limit_is_asked_about(three):
    driver, made = three
    apply(made, MASTER, options.SetLimits(1, 5))
    play_round(made, (5, 0, 0), "6")
    driver.press("to_table", "seat_1")
    driver.type("50")
    driver.settle()
    assert (made.now.players[1].round, "A bet of 50 is over the highest bet of 5." in texts(driver)) == (
        None,
        True,
    )
    driver.press("confirm_bet")
    assert made.now.players[1].round.bet == 50


def test_a_die_is_mended_in_three_presses_and_the_notice_covers_none_of_it(after_a_round):
    driver, made = after_a_round
    driver.press("purse_1", "die_0", "face_6")
    assert (purses(made)[1], bool(driver.context.notices)) == (135, True)
    changed = (
        driver.table.presenter.tray.rect,
        driver.control("purse_1").rect,
        driver.control("seat_1").rect,
    )
    assert driver.table.notice_box.collidelist(changed) == -1


def test_a_loan_takes_three_presses_and_shows_at_both_seats(after_a_round):
    driver, _ = after_a_round
    driver.press("purse_1", "move_gold", "seat_1")
    driver.type("25")
    driver.settle()
    assert [seat.tags for seat in driver.table.presenter.status.seats] == [(), ("lent 25",), ("owes 25",)]


def test_one_player_takes_up_real_dice_in_two_presses(after_a_round):
    driver, made = after_a_round
    driver.press("purse_1", "real_dice")
    driver.stack(6, 4, 4, 4, 4)
    story.give(made, *(bets.Answer(player.id, 1) for player in made.now.players), bets.Begin())
    driver.settle()
    driver.press("roll")
    driver.type("12")
    driver.settle()
    driver.press("roll")
    assert moves(made) == [(6, 4, 4), (6, 1, 2), (6, 4, 4)]


def test_a_rogue_gets_a_standing_skill_in_four_presses_and_some_typing(after_a_round):
    driver, made = after_a_round
    driver.press("purse_0", "skill")
    type_at(driver, "3\n7\n15\n", 0.05)
    driver.press("allowance", "done")
    rogue = made.now.players[0]
    assert (rogue.sleights, rogue.check, rogue.allowance) == (3, Check(7, 15), 3)


def test_a_player_who_has_left_is_not_ranked(three):
    driver, made = three
    play_round(made, (5, 5, 5), "7, 4 4, 1 2, 1 1")
    apply(made, MASTER, seats.Leave(made.now.players[0].id))
    driver.press("standings")
    shown = [text for text in texts(driver) if text in ("1", "2", "3", "Zoë", "Krag", "Brother Aldous")]
    assert shown == ["1", "Krag", "2", "Brother Aldous", "Zoë"]


def test_an_evening_from_check_in_to_cash_out(three):
    driver, made = three
    driver.press("check_in", "here_2")
    type_at(driver, "85 gp 7 sp\n40\n", 0.02)
    driver.press("done", "scene", "tavern")
    driver.type("The Eel")
    driver.settle()
    driver.press("face", "usurer", "add_rival", "temperament_down", "seat", "load", "confirm_show", "load_it")
    driver.press("contest")
    type_at(driver, "1\n", 0.02)
    driver.press("begin", "done", "done", "to_table", "bet", "bet")
    assert (made.now.load, driver.table.presenter.opponent.who) == (Load(), "usurer")
    driver.stack(7, 1, 2, 4, 4, 1, 2)
    driver.press("house_rolls", "roll", "roll", "award")
    assert "Zoë wins!" in texts(driver)
    driver.press("purse_1", "call_out", "real_d20", "face_19", "rule", "refund")
    driver.press("game_master", "copy_round")
    assert "Zoë: Bet 5, 4+4. A hit: +15. Purse 90 gold." in pygame.scrap.get_text()
    driver.press("game_master", "cash_out", "end_evening", "confirm_cash_out")
    assert {"120 gp 7 sp", "30 gp"} <= set(texts(driver))
    assert_the_books_balance(made)


def test_a_caught_cheat_holds_the_table_until_the_ruling(launch):
    driver = launch()
    story.caught(driver)
    made = driver.table.sitting.party
    assert ("Zoë is caught cheating!" in texts(driver), driver.ui.highlighted) == (True, "rule")
    driver.press("rule", "ban")
    driver.stack(4, 4, 4, 4)
    driver.press("roll", "roll")
    assert (driver.table.presenter.status.seats[0].text, made.betting) == ("Banned", True)


def test_a_rivals_round_is_acted_out_before_any_figure_tells_it(launch):
    driver = launch()
    made = story.scene(2, 1, driver)
    driver.press("to_table", "sit_out", "sit_out")
    driver.stack(7, 4, 4)
    driver.click("house_rolls")
    seen = set()
    while driver.table.director.lanes.in_round:
        seen.add(driver.table.presenter.status.seats[2].tags)
        driver.frame(seconds=0.2)
    driver.frame()
    assert (seen, made.now.rivals[0].gold) == ({("has 90",), ("has 210",)}, 210)
    assert driver.table.presenter.opponent.in_view.name == "Lady Marrow"


def test_the_table_asks_for_no_bet_once_the_evening_is_over(after_a_round):
    driver, made = after_a_round
    driver.press("game_master", "cash_out", "end_evening", "confirm_cash_out", "done")
    type_at(driver, "be", 0.5)
    assert ("The evening is over" in texts(driver), made.evening) == (True, 1)
    driver.press("new_evening", "bet")
    assert (made.evening, made.now.players[0].wager) == (2, 5)


def test_the_odds_helper_keeps_off_the_last_rounds_summary(launch, monkeypatch):
    driver, boxes = launch("--size", "1280x720"), {}
    for part in (OddsSheet, Summary):
        monkeypatch.setattr(part, "draw", lambda self, ui, rect: boxes.update({type(self): rect}))
    play_round(party(3, driver), (5, 5, 5), "7, 4 4, 1 2, 1 2")
    driver.press("to_table", "odds")
    assert not boxes[OddsSheet].colliderect(boxes[Summary])
