"""Bets, turns and corrections."""

import pytest

from play.party import bets, corrections, options, seats
from play.party.ledger import Action
from play.party.standing import Check
from rules.house import parse_rules
from rules.machine import Refused, Touch
from tests.party.helpers import id_of, party_of, play_on, play_round, purses, table_of


def die(party, name, index):
    return id_of(party, name), corrections.dice_of(party.now.named(name).round)[index]


def test_the_house_rolls_once_for_all_and_each_throws_in_turn():
    party = party_of(A=30, B=30, C=30)
    play_round(party, (10, 0, 5), "6, 4 4")
    assert (party.turn.name, party.round.state.number) == ("C", 6)
    play_on(party, "1 2")
    assert (purses(party), party.now.house, party.now.current) == ([50, 30, 25], -1500, 2)


def test_bets_come_in_any_order_and_change_until_the_house_rolls():
    party = party_of(A=30, B=30)
    for name, wager in (("B", 30), ("B", 0), ("A", 5), ("B", 20)):
        bets.answer(party, id_of(party, name), wager)
    assert purses(party) == [25, 10]
    bets.begin(party)
    with pytest.raises(Refused):
        bets.answer(party, id_of(party, "A"), 6)


def test_same_again_repeats_sitting_out_and_leaves_a_bet_that_the_purse_cannot_cover():
    party = party_of(A=30, B=30, C=30)
    play_round(party, (20, 0, 5), "1")
    bets.same_again(party)
    assert [player.wager for player in party.now.players] == [None, 0, 5]
    assert not bets.are_in(party)


def test_rules_and_limits_changed_between_two_bets_hold_from_the_next_round():
    party = party_of(A=100, B=100)
    bets.answer(party, id_of(party, "A"), 10)
    for pays in ("1,3,3,5", "1,9,3,5"):
        options.set_rules(party, parse_rules([f"giant_pays={pays}"]))
    options.set_limits(party, 20, None)
    play_round(party, (10, 10), "6, 4 4, 4 4")
    assert purses(party) == [120, 120]
    with pytest.raises(Refused, match="from 20"):
        bets.answer(party, id_of(party, "A"), 10)
    play_round(party, (20, 0), "6, 4 4")
    assert purses(party) == [300, 120]
    noted = [(row["action"], row["detail"]) for row in table_of(party) if not row["player"]]
    assert noted == [("rules", "giant_pays=1,9,3,5"), ("limits", "from 20")]


def test_a_reroll_for_the_first_leaves_the_seconds_mimic_and_the_thirds_lock():
    party = party_of("vaults", A=30, B=30, C=30)
    play_round(party, (10, 10, 10), "7, 2 3, 1, 4")
    corrections.change_die(party, *die(party, "A", 1), 5)
    assert [player.round.moves for player in party.now.players] == [(7, 5, 3), (1,), (4,)]
    play_on(party, "walk")
    assert (purses(party), party.turn.name) == ([40, 20, 20], "C")


def test_undoing_a_throw_leaves_the_next_players_mimic():
    party = party_of("vaults", A=30, B=30)
    play_round(party, (10, 10), "7, 2 3, 1")
    party.undo()
    assert [player.round.moves for player in party.now.players] == [(7,), (1,)]


def test_a_round_can_be_corrected_while_the_next_is_being_bet_on():
    party = party_of(A=30, B=30)
    play_round(party, (10, 10), "8, 1 5, 5 5")
    bets.answer(party, id_of(party, "B"), 55)
    corrections.change_die(party, *die(party, "A", 0), 4)
    assert purses(party) == [60, 5]
    with pytest.raises(Refused, match="B's purse would be 35 short"):
        corrections.change_die(party, *die(party, "B", 0), 1)
    assert purses(party) == [60, 5]


def test_the_roll_that_all_have_seen_stands_through_an_undo_and_a_new_bet():
    party = party_of(A=30, B=30)
    play_round(party, (10, 30), "1")
    party.undo()
    assert (purses(party), party.betting) == ([20, 0], True)
    assert [row["voided"] for row in table_of(party) if row["action"] == "settle"] == ["1", "1"]
    bets.answer(party, id_of(party, "B"), 5)
    bets.begin(party)
    drawn = party.chance.position
    assert (party.throw().round.moves, party.chance.position) == ((1,), drawn)


def test_the_houses_die_is_corrected_for_everyone_and_their_dice_stand():
    party = party_of(A=30, B=30, C=30)
    play_round(party, (10, 10, 10), "9, 4 4, 3 4")
    corrections.change_house_die(party, 7)
    assert [player.round.moves for player in party.now.players] == [(7, 4, 4), (7, 3, 4), (7,)]
    assert (purses(party), party.turn.name) == ([60, 20, 20], "B")
    party.undo()
    assert (purses(party), party.turn.name) == ([20, 20, 20], "C")


@pytest.mark.parametrize(("d20", "purse"), [(9, 20), (10, 60)])
def test_a_check_decides_whether_a_sleight_is_caught(d20, purse):
    party = party_of(A=30, B=30)
    seats.set_skill(party, id_of(party, "A"), 3, Check(5, 15))
    play_round(party, (10, 0), "7")
    party.throw([2, 3])
    party.touch(Touch("sleight", 0, 0), [d20, 5])
    assert (purses(party)[0], party.now.named("A").sleights) == (purse, 2)
    (row,) = [row for row in party.ledger if row.action is Action.SLEIGHT]
    assert f"check {d20}+5 against 15: {'caught' if purse == 20 else 'unseen'}" in row.detail
    party.undo()
    assert party.now.named("A").sleights == 3
