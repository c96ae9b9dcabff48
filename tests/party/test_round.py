"""Bets, turns and corrections."""

import pytest

from play.party import bets, corrections, options, seats
from play.party.apply import apply
from play.party.command import MASTER
from play.party.corrections import Undo
from play.party.moves import Cheat
from play.party.refusal import Reason
from play.party.standing import Check
from rules.house import parse_rules
from rules.machine import Touch
from tests.party.helpers import id_of, party_of, play_on, play_round, purses, refused, stacked, table_of, turn


def die(party, name, index):
    return id_of(party, name), corrections.dice_of(party.now.named(name).round)[index].move


def test_the_house_rolls_once_for_all_and_each_throws():
    party = party_of(A=30, B=30, C=30)
    play_round(party, (10, 0, 5), "6, 4 4")
    assert (turn(party).name, turn(party).round.state.number) == ("C", 6)
    play_on(party, "1 2")
    assert (purses(party), party.now.house, party.now.current) == ([50, 30, 25], -1500, 2)


def test_bets_come_in_any_order_and_change_until_the_house_rolls():
    party = party_of(A=30, B=30)
    for name, wager in (("B", 30), ("B", 0), ("A", 5), ("B", 20)):
        apply(party, MASTER, bets.Answer(id_of(party, name), wager))
    assert purses(party) == [25, 10]
    with stacked(party, 6):
        apply(party, MASTER, bets.Begin())
    refused(Reason.BETTING_CLOSED, party, bets.Answer(id_of(party, "A"), 6))


def test_same_again_repeats_sitting_out_and_leaves_a_bet_that_the_purse_cannot_cover():
    party = party_of(A=30, B=30, C=30)
    play_round(party, (20, 0, 5), "1")
    apply(party, MASTER, bets.SameAgain(tuple(player.id for player in party.now.players)))
    assert [player.wager for player in party.now.players] == [None, 0, 5]
    assert not bets.are_in(party)


def test_rules_and_limits_changed_between_two_bets_hold_from_the_next_round():
    party = party_of(A=100, B=100)
    apply(party, MASTER, bets.Answer(id_of(party, "A"), 10))
    for pays in ("1,3,3,5", "1,9,3,5"):
        apply(party, MASTER, options.SetRules(parse_rules([f"giant_pays={pays}"])))
    apply(party, MASTER, options.SetLimits(20, None))
    play_round(party, (10, 10), "6, 4 4, 4 4")
    assert purses(party) == [120, 120]
    assert "from 20" in refused(Reason.OUTSIDE_LIMITS, party, bets.Answer(id_of(party, "A"), 10))
    play_round(party, (20, 0), "6, 4 4")
    assert purses(party) == [300, 120]
    noted = [(row["action"], row["detail"]) for row in table_of(party) if not row["player"]]
    assert noted == [("rules", "giant_pays=1,9,3,5"), ("limits", "from 20")]


def test_a_reroll_for_the_first_leaves_the_seconds_mimic_and_the_thirds_lock():
    party = party_of("vaults", A=30, B=30, C=30)
    play_round(party, (10, 10, 10), "7 1 4, 2 3")
    apply(party, MASTER, corrections.ChangeDie(*die(party, "A", 1), 5))
    assert [player.round.moves for player in party.now.players] == [(7, 5, 3), (1,), (4,)]
    play_on(party, "walk")
    assert (purses(party), turn(party).name) == ([40, 20, 20], "C")


def test_undoing_a_throw_leaves_the_next_players_mimic():
    party = party_of("vaults", A=30, B=30)
    play_round(party, (10, 10), "7 1, 2 3")
    apply(party, MASTER, Undo())
    assert [player.round.moves for player in party.now.players] == [(7,), (1,)]


def test_a_round_can_be_corrected_while_the_next_is_being_bet_on():
    party = party_of(A=30, B=30)
    play_round(party, (10, 10), "8, 1 5, 5 5")
    apply(party, MASTER, bets.Answer(id_of(party, "B"), 55))
    apply(party, MASTER, corrections.ChangeDie(*die(party, "A", 0), 4))
    assert purses(party) == [60, 5]
    assert (
        refused(Reason.SHORT, party, corrections.ChangeDie(*die(party, "B", 0), 1))
        == "B's purse would be 35 short"
    )
    assert purses(party) == [60, 5]


def test_the_roll_that_all_have_seen_stands_through_an_undo_and_a_new_bet():
    party = party_of(A=30, B=30)
    play_round(party, (10, 30), "1")
    apply(party, MASTER, Undo())
    assert (purses(party), party.betting) == ([20, 0], True)
    assert [row["voided"] for row in table_of(party) if row["action"] == "settle"] == ["1", "1"]
    apply(party, MASTER, bets.Answer(id_of(party, "B"), 5))
    with stacked(party):
        apply(party, MASTER, bets.Begin())
    assert [player.round.moves for player in party.now.players] == [(1,), (1,)]


def test_the_houses_die_is_corrected_for_everyone_and_their_dice_stand():
    party = party_of(A=30, B=30, C=30)
    play_round(party, (10, 10, 10), "9, 4 4, 3 4")
    apply(party, MASTER, corrections.ChangeHouseDie(7))
    assert [player.round.moves for player in party.now.players] == [(7, 4, 4), (7, 3, 4), (7,)]
    assert (purses(party), turn(party).name) == ([60, 20, 20], "B")
    apply(party, MASTER, Undo())
    assert (purses(party), turn(party).name) == ([20, 20, 20], "C")


@pytest.mark.parametrize(("d20", "purse"), [(9, 20), (10, 60)])
def test_a_check_decides_whether_a_sleight_is_caught(d20, purse):
    party = party_of(A=30, B=30)
    apply(party, MASTER, seats.SetSkill(id_of(party, "A"), 3, Check(5, 15)))
    play_round(party, (10, 0), "7, 2 3")
    apply(party, MASTER, Cheat(id_of(party, "A"), Touch("sleight", 0, 0), d20, 5))
    assert (purses(party)[0], party.now.named("A").sleights) == (purse, 2)
    (row,) = [row for row in table_of(party) if row["action"] == "sleight"]
    assert f"check {d20}+5 against 15: {'caught' if purse == 20 else 'unseen'}" in row["detail"]
    apply(party, MASTER, Undo())
    assert party.now.named("A").sleights == 3
