from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from play.chance import Chance
from play.free import TRAIL, FreePlay, Purse
from play.profile import Profile
from play.record import Record, Tally
from play.typed import parse_amount, parse_name
from rules.catalogue import GAMES
from rules.house import parse_rules
from rules.machine import Choice, Refused
from tests.helpers import play, random_step
from words.common.numbers import amount


@pytest.mark.parametrize(("text", "gold"), [("1", 20), ("2 1 1", 30), ("2 3 3", 40)])
def test_the_stake_leaves_once(text, gold):
    sitting = FreePlay(Purse(), "giants")
    play(sitting, 10, text)
    assert (sitting.gold, sitting.purse.hoard) == (gold, max(0, 30 - gold))


@pytest.mark.parametrize(
    ("gold", "bet", "text", "choice", "short"),
    [
        (30, 20, "7 3 4", Choice.SPLIT, 10),
        (30, 10, "7 3 4 split 3 4 1 2", Choice.LEGENDARY, 10),
        (40, 10, "7 3 4 split 3 4 1 2", Choice.LEGENDARY, 0),
    ],
)
def test_a_split_needs_a_purse_that_covers_it(gold, bet, text, choice, short):
    sitting = FreePlay(Purse(gold), "giants")
    play(sitting, bet, text)
    assert sitting.shortfall(choice) == short
    if short:
        with pytest.raises(Refused):
            sitting.choose(choice)
    else:
        sitting.choose(choice)
        assert sitting.gold == 0


@given(st.integers(), st.randoms(use_true_random=True), st.sampled_from([[], ["split=keep", "giant_cut=37"]]))
def test_gold_is_conserved_and_never_negative(seed, random, rules):
    purse, record = Purse(chance=Chance(seed)), Record()
    for _ in range(200):
        sitting = FreePlay(purse, random.choice(list(GAMES)), parse_rules(rules), record)
        if sitting.betting and purse.broke:
            purse.borrow()
        elif purse.can_repay and random.random() < 0.2:
            purse.repay()
        else:
            random_step(sitting, random)
        on_tables = sum(round_.stake for round_ in purse.rounds.values())
        assert purse.gold >= 0
        assert purse.gold + on_tables == 30 + purse.owed + purse.net
    assert purse.net == sum(tally.net for tally in record.games.values())


def test_loans_are_for_the_broke_and_are_counted():
    purse = Purse(1)
    with pytest.raises(Refused):
        purse.borrow()
    purse.gold = 0
    purse.borrow()
    assert not purse.can_repay
    purse.gold += 5
    purse.repay()
    assert (purse.gold, purse.loans, purse.owed) == (5, 1, 0)


def test_a_round_finishes_under_the_rules_it_began_with():
    purse = Purse()
    play(FreePlay(purse, "giants"), 10, "6")
    play(FreePlay(purse, "giants", parse_rules(["giant_pays=9,9,9,9"])), 0, "4 4")
    assert purse.gold == 50


def test_a_fortune_stays_exact():
    sitting = FreePlay(Purse(7), "giants")
    for _ in range(25):
        play(sitting, sitting.gold, "10 4 6 stand")
    assert sitting.gold == 7 * 6**25


@pytest.mark.parametrize(
    ("gold", "text"),
    [
        (99_999, "99,999"),
        (999_999, "999k"),
        (1_234_567, "1.23M"),
        (10**13 - 1, "9.99T"),
        (98 * 10**18, "9.8e19"),
        (-5, "−5"),
    ],
)
def test_large_amounts_are_shortened(gold, text):
    assert amount(gold) == text


@pytest.mark.parametrize(
    ("text", "bet"), [("1,000", 1000), ("1 000", 1000), (" 12 ", 12), ("١٢", 12), ("１２", 12), ("007", 7)]
)
def test_a_typed_bet_is_what_a_person_means(text, bet):
    assert parse_amount(text) == bet


@pytest.mark.parametrize(
    "text", ["", " ", "0", "-5", "−5", "2.5", "1.000", "1e3", "2,5", "1 2", "²", "ten", "9" * 5000]
)
def test_any_other_typed_bet_gets_a_short_reason(text):
    with pytest.raises(Refused, match=r"^.{8,40}$"):
        parse_amount(text)


def test_names_stay_text():
    assert [parse_name(name) for name in (" Zoe\u0308\n", "李", "=1+1", "{0}%s")] == [
        "Zoë",
        "李",
        "=1+1",
        "{0}%s",
    ]
    with pytest.raises(Refused, match="at most"):
        parse_name("a" * 200)


def test_the_generator_never_changes_and_is_fair():
    chance = Chance(1)
    assert [chance.roll(20) for _ in range(6)] == [11, 16, 8, 5, 16, 11]
    pairs = Counter((chance.roll(6), chance.roll(6)) for _ in range(36_000))
    assert sum((count - 1000) ** 2 / 1000 for count in pairs.values()) < 66.6  # chi-squared, 35 df, p = 0.001


def test_a_stake_on_another_table_is_not_charted_as_lost():
    purse = Purse()
    play(FreePlay(purse, "vaults"), 20, "5")
    play(FreePlay(purse, "giants"), 5, "6 4 4")
    assert (purse.gold, purse.on_tables, purse.trail, purse.peak) == (20, 20, [30, 40], 40)


def test_the_chart_knows_loans_from_rounds_as_it_moves_on():
    sitting = FreePlay(purse := Purse(), "giants")
    play(sitting, 30, "1")
    purse.borrow()
    play(sitting, 10, "6 4 4")
    purse.repay()
    assert (purse.trail, purse.loan_points) == ([30, 0, 30, 50, 20], [2, 4])
    for _ in range(TRAIL - 2):
        play(sitting, 1, "6 1 1")
    assert (purse.trail[:3], purse.loan_points) == ([30, 50, 20], [2])


def test_starting_afresh_keeps_the_peak_and_dodges_no_loss():
    profile = Profile()
    play(FreePlay(profile.purse, "giants", record=profile.record), 10, "6 4 4")
    play(FreePlay(profile.purse, "vaults", record=profile.record), 50, "8")
    profile.purse = profile.purse.afresh(profile.record)
    assert (profile.purse.gold, profile.purse.peak, profile.peak) == (30, 30, 50)
    assert profile.record.games["vaults"] == Tally(rounds=1, wins=0, net=-50)
