"""Evenings, coins, loans, the bank, and what is written about them."""

from itertools import product

import pytest

from play.party import bets, books, corrections, money, options, seats, skill_odds
from play.party.apply import apply
from play.party.coins import Coin, parse_change, parse_money
from play.party.command import MASTER
from play.party.ledger import Action
from play.party.lines import lines_of
from play.party.options import BeginEvening
from play.party.refusal import Reason, Refusal
from play.terms import Terms
from rules.house import parse_rules
from rules.machine import Refused
from rules.odds import finish
from tests.party.helpers import (
    assert_the_books_balance,
    id_of,
    new_ledger,
    party_of,
    play_round,
    purses,
    recap,
    refused,
    table_of,
)
from words.house.handout import handout
from words.party import ledger as ledger_words

HOUR = 3600


@pytest.mark.parametrize(
    ("text", "coin", "amount"),
    [
        ("40", "gold", 40), ("40 gp", "gold", 40), ("40GP", "silver", 400), ("3 gp 5 sp", "silver", 35),
        ("3gp, 5sp and 2 cp", "copper", 352), ("2.5 gold", "silver", 25), ("1,200 gold pieces", "gold", 1200),
        ("1 pp 2 ep", "gold", 11), ("30 sp", "gold", 3), ("1 000", "gold", 1000),
    ],
)  # fmt: skip
def test_amounts_as_players_write_them(text, coin, amount):
    assert parse_money(text, Coin(coin)) == amount


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("3 gp 5 sp", "needs silver"), ("3 gp 5 cp", "needs copper"), ("2.5", "needs silver"),
        ("0.001 gp", "smaller"),
        ("gp", "such as"), ("3 gp 5", "such as"), ("3 apples", "such as"), ("1,23 gp", "whole"),
        ("-3 gp", "least"),
        ("0 gp", "least"), (".", "such as"), ("3 gp!", "such as"), ("", "no amount"),
    ],
)  # fmt: skip
def test_an_amount_that_is_not_whole_gold_is_refused_with_the_reason(text, reason):
    with pytest.raises(Refused, match=reason):
        parse_money(text, Coin.GOLD)


def test_a_sign_makes_an_adjustment_a_change():
    assert [parse_change(text, Coin.GOLD, 133600) / 100 for text in ("+50", "-50", "40 gp", "− 3 gp")] == [
        1386,
        1286,
        40,
        1333,
    ]


def test_a_change_of_coin_is_exact_or_refused_and_history_keeps_its_coin():
    party = party_of(A=30, B=30)
    play_round(party, (10, 5), "6, 4 4, 1 2")
    before = table_of(party)
    apply(party, MASTER, money.ChangeCoin(Coin.SILVER))
    assert (purses(party), table_of(party)[:-2]) == ([500, 250], before)
    assert [(row["change"], row["coin"]) for row in table_of(party)[-2:]] == [
        ("450", "silver"),
        ("225", "silver"),
    ]
    apply(party, MASTER, money.Adjust(id_of(party, "B"), 255))
    why = refused(Reason.NOT_WHOLE, party, money.ChangeCoin(Coin.GOLD))
    assert why == "B's purse of 255 silver is not whole gold"
    assert purses(party) == [500, 255]


def test_loans_are_set_off_and_cannot_be_overpaid():
    party = party_of(A=30, B=30)
    a, b = (player.id for player in party.now.players)
    apply(party, MASTER, money.Pay(Action.LOAN, a, b, 20, "the ferry"))
    apply(party, MASTER, money.Pay(Action.LOAN, b, a, 5))
    assert (purses(party), money.owed(party.now, b, a)) == ([15, 45], 15)
    for action, gold in ((Action.REPAY, 16), (Action.TRANSFER, 46)):
        with pytest.raises(Refusal):
            apply(party, MASTER, money.Pay(action, b, a, gold))
    apply(party, MASTER, money.Pay(Action.REPAY, b, a, 15))
    assert (party.now.loans, table_of(party)[2]["detail"]) == ((), "to B: the ferry")


def test_a_broken_bank_pays_the_round_and_closes_the_table():
    party = party_of(A=30, B=30)
    apply(party, MASTER, money.SetBank(25))
    play_round(party, (10, 10), "6, 4 4, 4 4")
    assert (purses(party), party.can_bet) == ([50, 50], False)
    apply(party, MASTER, money.SetBank(100))
    assert party.can_bet


def test_an_evening_outlasts_midnight_and_the_next_begins_by_itself(monkeypatch):
    now = [1_800_000_000]
    monkeypatch.setattr(books, "clock", lambda: now[0])
    party = party_of(A=30, B=30)
    apply(party, MASTER, seats.SetSkill(id_of(party, "A"), 2, None))
    now[0] += 30 * HOUR  # prepared the day before
    for _ in range(5):
        play_round(party, (0, 1), "6, 4 4")
        now[0] += 7 * HOUR
    assert (party.evening, party.now.named("A").sleights) == (1, 2)
    now[0] += 2 * HOUR
    play_round(party, (0, 5), "1")
    a, b = party.now.players
    assert (party.evening, a.sleights, b.won, b.won_tonight) == (2, 0, 500, -500)
    assert len({row["date"] for row in table_of(party)}) == 2


def test_the_csv_keeps_its_columns_and_a_renamed_players_rows():
    names = ["Zoë", "李", 'Bo; "the" Bold', "=1+1", "007", "TRUE"]
    party = party_of(**dict.fromkeys(names, 5))
    apply(party, MASTER, seats.Rename(id_of(party, "Zoë"), "@Zed"))
    for separator in ",;":
        table = table_of(party, separator=separator)
        assert ",".join(table[0]) == "round,game,player,action,detail,change,purse,house,coin,date,net,voided"
        assert [row["player"] for row in table] == ["'@Zed", *names[1:3], "'=1+1", "'007", "'TRUE", "'@Zed"]


def test_a_round_is_one_line_with_its_settlement_in_the_details():
    party = party_of(A=30, B=30)
    apply(party, MASTER, options.SetRules(parse_rules(["giant_cut=25"])))
    play_round(party, (20, 0), "2, 4 4")
    line = next(lines_of(reversed(party.ledger)))
    assert (ledger_words.line(line), line.net) == ("Bet 20, Knee 2, 4+4", 15)
    assert ledger_words.row(line.rows[-1]) == "Settle: net +15 (A hit +20, The house's cut −5)"


def test_the_ledger_stays_in_order_and_adds_up_when_a_round_is_corrected_late():
    party = party_of(A=30, B=30)
    play_round(party, (10, 5), "6, 1 2, 1 2")
    apply(party, MASTER, bets.Answer(id_of(party, "A"), 15))
    apply(party, MASTER, corrections.ChangeHouseDie(2))
    lines = [line for line in lines_of(reversed(party.ledger)) if line.rows[0].name == "A"]
    assert [(line.change, line.purse) for line in lines] == [(-15, 25), (10, 40), (30, 30)]
    assert ledger_words.line(lines[0]) == "Bet 15 (in play)"


def test_a_change_of_rules_reads_as_words():
    party = party_of(A=30, B=30)
    apply(party, MASTER, options.SetRules(parse_rules(["split=keep", "pickpocket_pays=6,1", "giant_cut=10"])))
    assert (
        ledger_words.row(party.ledger[-1])
        == "House rules: Split: Keep; Pickpocket pays 6:1, 1:1; Giant cut 10%"
    )


def test_a_recap_pings_nobody():
    party = party_of(**{"@everyone": 30, "<@1> *x* http://a.b": 30})
    party.name = "@here"
    play_round(party, (10, 5), "6, 4 4, 1 2")
    text = recap(party)
    assert "1. ＠everyone won 20 gold, and has 50 gold." in text
    assert not any(mark in text for mark in ("@", "<", "*", "://"))


def test_a_new_ledger_carries_the_purses_and_the_winnings():
    party = party_of(A=30, B=30)
    play_round(party, (10, 5), "6, 4 4, 1 2")
    apply(party, MASTER, BeginEvening())
    new_ledger(party)
    assert [(row["change"], row["net"]) for row in table_of(party)] == [("50", "20"), ("25", "-5")]
    play_round(party, (10, 5), "1")
    assert_the_books_balance(party)
    assert not bets.are_in(party)


def test_one_sleight_in_one_round_gains_what_counting_by_hand_gives():
    """With every Knee a push but the highest, only turning a loss into a hit or the Snake gains."""
    terms = Terms(parse_rules(["giant_pays=0,0,0,0"]))

    def worth(knee, a, b):
        return 0 if a + b == 2 or knee <= a + b <= 10 else -1

    gains = [
        max(
            0,
            max(sum(worth(knee, kept, side) for side in range(1, 7)) / 6 for kept in (a, b))
            - worth(knee, a, b),
        )
        for knee, a, b in product(range(2, 11), range(1, 7), range(1, 7))
    ]
    assert finish(skill_odds.evening_gain("giants", terms, 10, [(1, 0)], 1)) == pytest.approx(
        10 * sum(gains) / 360
    )
    assert finish(skill_odds.evening_gain("giants", terms, 10, [(1, 20)], 5)) == 0


def test_the_handout_has_the_limits_and_follows_the_pay_table():
    page = handout(
        "Us", parse_rules(["giant_pays=5,3,1,0", "vault_pays=1,2,3,0,4"]), 5, 50, "silver"
    ).decode()
    assert "from 5 to 50 silver" in page
    assert "before vault 4" in page
    assert not any(claim in page for claim in ("pays more", "0:1"))
