import csv
import io
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from play.chance import Chance
from play.party.ledger import Action, to_csv
from play.party.state import Party
from play.real_dice import RealDice
from rules.catalogue import GAMES
from rules.house import parse_rules
from rules.machine import Refused
from saves.codec import decode, encode
from tests.helpers import play, random_step
from words.party import ledger_line


def party_of(game="giants", **purses):
    party = Party("Us", chance=Chance(1))
    party.change_game(game)
    for name, gold in purses.items():
        party.join(name, gold)
    return party


def purses(party):
    return [player.gold for player in party.now.players]


def assert_the_books_balance(party):
    brought = sum(
        e.change for e in party.ledger if e.action in (Action.JOIN, Action.ADJUST) or e.detail == "adjustment"
    )
    players = party.now.players
    assert sum(p.gold + p.stake for p in players) + party.now.house == brought
    for player in players:
        assert sum(e.change for e in party.ledger if e.player == player.name) == player.gold >= 0
    assert party.ledger[-1].house == party.now.house


@given(st.randoms(use_true_random=True), st.booleans())
def test_gold_is_conserved_whatever_the_game_master_does(random, real):
    party = party_of(A=30, B=5, C=200)
    party.rules, party.real_dice = parse_rules(["giant_cut=15", "split=keep"]), RealDice(real, real)
    for count in range(150):
        someone = random.choice(party.now.players)
        rare = [
            party.undo,
            party.undo,
            party.sit_out,
            lambda: party.grant_reroll(0),
            lambda someone=someone: party.adjust(someone, random.randint(0, 99)),
            lambda someone=someone: party.leave(someone),
            lambda: party.join(random.choice("ABCDEFG"), 40),
            lambda: party.change_game(random.choice(list(GAMES))),
            lambda: party.set_limits(random.randint(1, 6), random.choice([None, 20])),
        ]
        with suppress(Refused):
            if random.random() < 0.3 or party.turn is None:
                random.choice(rare)()
            else:
                random_step(party, random)
        assert_the_books_balance(party)
        if count % 50 == 49:
            assert decode(Party, encode(party)) == party


def test_the_house_rolls_once_for_all_and_each_throws_in_turn():
    party = party_of(A=30, B=30, C=30)
    party.bet(10)
    party.sit_out()
    party.bet(5)
    party.throw([6])
    party.throw([4, 4])
    assert (party.turn.name, party.round.state.number) == ("C", 6)
    party.throw([1, 2])
    assert (purses(party), party.now.house, party.now.number) == ([50, 30, 25], -15, 2)


def test_a_kick_takes_every_bet():
    party = party_of(A=30, B=30)
    party.bet(30)
    play(party, 5, "1")
    assert (purses(party), party.turn.name) == ([0, 25], "B")


def test_in_vaults_each_makes_their_own_descent():
    party = party_of("vaults", A=30, B=30)
    party.bet(10)
    play(party, 10, "5 3 4 walk")
    assert (party.turn.name, party.round.state.number) == ("B", None)


def test_undoing_a_bet_takes_back_the_house_roll_and_draws_afresh():
    party = party_of(A=30, B=30)
    party.bet(10)
    party.bet(30)
    party.throw([7])
    party.chance.position = 9
    party.undo()
    assert (purses(party), party.turn.name, party.betting) == ([20, 30], "B", True)
    assert party.chance.position == 9
    assert (party.ledger[-1].action, party.ledger[-1].change) == (Action.UNDO, 30)


def test_a_reroll_changes_one_die_even_after_the_turn_has_passed():
    party = party_of(A=30, B=30)
    party.bet(10)
    play(party, 10, "8 1 5")
    party.grant_reroll(0, 4)
    assert party.throw().round.moves == (8, 4, 5)
    assert purses(party) == [60, 20]
    assert any(e.action is Action.REROLL and e.detail == "d6 from 1 to 4" for e in party.ledger)


def test_limits_hold_and_nobody_joins_in_mid_round():
    party = party_of(A=4, B=30, C=30)
    party.set_limits(5, 20)
    assert party.turn.name == "B"
    for refused in (lambda: party.bet(4), lambda: party.bet(21), lambda: party.join("b", 1)):
        with pytest.raises(Refused):
            refused()
    party.bet(5)
    with pytest.raises(Refused, match="between rounds"):
        party.join("D", 1)


def test_a_name_stays_text_in_a_spreadsheet():
    names = ["Zoë", "李", 'Bo, "the" Bold', "=1+1", "007", "TRUE"]
    data = to_csv(party_of(**dict.fromkeys(names, 5)).ledger, "gold")
    assert data.startswith(b"\xef\xbb\xbf")
    table = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [row["player"] for row in table] == [*names[:3], "'=1+1", "'007", "'TRUE"]
    assert sum(int(row["change"]) for row in table) == 30


def test_the_ledger_keeps_a_rounds_settlement():
    party = party_of(A=30, B=30)
    party.rules = parse_rules(["giant_cut=25"])
    party.bet(20)
    play(party, 5, "2 4 4")
    entry = decode(Party, encode(party)).ledger[-1]
    assert [(line.source, line.after) for line in entry.lines] == [("toppled", 20), ("cut", 15)]
    assert ledger_line(entry)[2] == "Settle: net +15 (A hit +20, The house's cut −5)"
