"""Places, rivals, things, contests, a crooked house and rulings, through their commands."""

from collections import Counter
from fractions import Fraction

import pytest

from play.forecast import loaded_odds
from play.party import bets, corrections, money, options, seats, sheets
from play.party.apply import apply
from play.party.coins import Coin
from play.party.command import MASTER, WATCHER, Actor
from play.party.ledger import Action
from play.party.lines import lines_of, without_secrets
from play.party.moves import Cheat, Throw
from play.party.refusal import Reason
from play.party.standing import Check
from play.party.story import contests, crooked, places, rivals, rulings, scores, tactics, things
from play.party.story.values import Cheating, Load, Rival, Ruling, Temperament
from play.terms import Terms
from remote.views import Room, views_for
from rules.house import PRESETS, HouseRules
from rules.machine import Touch
from rules.odds import finish
from tests.party.helpers import (
    assert_the_books_balance,
    id_of,
    new_ledger,
    party_of,
    play_on,
    play_round,
    purses,
    recap,
    refused,
    stacked,
    table_of,
)
from words.party import ledger as ledger_words
from words.party import rivals as rival_words
from words.party import rulings as ruling_words
from words.party import sheets as sheet_words
from words.party import table as table_words
from words.party.powers import undoable
from words.party.sheets import whole_sheet


def give(party, *commands):
    for command in commands:
        apply(party, MASTER, command)
    assert_the_books_balance(party)


@pytest.fixture
def party():
    return party_of(A=100, B=100)


def with_rival(party, temperament=Temperament.CAUTIOUS, cheating=Cheating.NEVER):
    give(party, rivals.SeatRival("R", 200, Rival(temperament, "sharp", cheating)))
    return id_of(party, "R")


def with_horse(party, worth=2000):
    give(party, things.AddThing("a horse", worth, id_of(party, "A")))
    return party.now.things[-1].id


def stake_and_play(party, thing, moves):
    give(party, bets.StakeThing(id_of(party, "A"), thing), bets.Answer(id_of(party, "B"), 0))
    with stacked(party, 7):
        give(party, bets.Begin())
    play_on(party, moves)


def own_panel(party, name="A"):
    actor = Actor(id_of(party, name))
    return views_for(party, Room(), [actor])[actor]["panels"][0]


def public_lines(party):
    return [ledger_words.line(line) for line in lines_of(without_secrets(reversed(party.ledger)))]


def test_each_place_keeps_its_game_rules_limits_bank_die_and_rivals(party):
    give(party, places.NamePlace("Rat", "Meg", "cooper"), options.SetLimits(2, 20), money.SetBank(500))
    give(party, options.SetRules(PRESETS["The house wins"]), crooked.LoadDie(Load(10)))
    with_rival(party)
    rat = party.now
    give(party, places.AddPlace("Eel"), options.ChangeGame("vaults"), options.SetLimits(1, None))
    assert (party.now.rivals, party.now.bank, party.now.load) == ([], None, None)
    play_round(party, (10, 10), "1 1")
    give(party, money.ChangeCoin(Coin.SILVER), places.GoToPlace(rat.place.id))
    now = party.now
    assert (now.place, now.game, now.bank, now.load) == (rat.place, "giants", 50000, Load(10))
    assert (now.rules.house, now.rules.least, now.rules.most) == (rat.rules.house, 20, 200)
    assert [(rival.name, rival.gold) for rival in now.rivals] == [("R", 2000)]
    refused(Reason.PLACE_TAKEN, party, places.AddPlace("eel"))


@pytest.mark.parametrize(
    ("temperament", "bets_made"),
    [("cautious", [10, 9]), ("shrewd", [20, 18]), ("reckless", [50, 37]), ("stubborn", [13, 26])],
)
def test_a_rival_bets_by_temperament_and_throws_unprompted(party, temperament, bets_made):
    id_, made = with_rival(party, Temperament(temperament)), []
    for _ in range(2):
        shown = tactics.wager(party.now, party.now.player(id_))
        play_round(party, (5, 0), "7 1 2, 4 4")
        made.append(party.now.player(id_).round.bet)
        assert made[-1] == shown
    assert (made, party.now.player(id_).gold) == (bets_made, 200 - sum(bets_made))


@pytest.mark.parametrize(("temperament", "after"), [("cautious", ""), ("reckless", "1 2 1 2")])
def test_a_rival_stands_or_splits_by_temperament(party, temperament, after):
    id_ = with_rival(party, Temperament(temperament))
    play_round(party, (5, 0), f"7 3 4 {after}")
    assert party.now.player(id_).round.moves[3] == ("split" if after else "stand")


def test_a_rival_bets_to_catch_up_in_a_contest_but_within_its_limit(party):
    id_ = with_rival(party, Temperament.SHREWD)
    give(party, contests.OpenContest(10, 2, most=60))
    play_round(party, (10, 0), "7 1 2, 4 4")
    assert tactics.wager(party.now, party.now.player(id_)) == 30 + 19 + 1
    refused(Reason.OUTSIDE_LIMITS, party, bets.Answer(id_of(party, "A"), 61))


def test_a_rivals_unseen_cheating_looks_honest_and_gives_nobody_a_cup():
    seen = []
    for cheating, faces in ((Cheating.DEFTLY, "7 2 4 20 5"), (Cheating.NEVER, "7 5 4")):
        party = party_of(A=100, B=100)
        with_rival(party, cheating=cheating)
        party.now = party.now.changing(id_of(party, "R"), sleights=int(cheating is Cheating.DEFTLY))
        play_round(party, (5, 0), f"{faces}, 4 4")
        seen.append((views_for(party, Room(), [WATCHER])[WATCHER], public_lines(party), recap(party)))
        assert not party.now.uses_cups
        assert any("unseen" in row["detail"] for row in table_of(party)) == (cheating is Cheating.DEFTLY)
    assert seen[0] == seen[1]


def test_a_rival_has_a_line_for_every_occasion_and_never_the_same_twice_running(party):
    id_, said = with_rival(party), []
    for _ in range(2):
        play_round(party, (5, 0), "7 1 2, 1 2")
        said.append(rival_words.remark(party.now, party.now.player(id_)))
    assert (said[0].occasion, said[0].text != said[1].text) == (rival_words.Occasion.LOST, True)
    spoken = set(rival_words.Occasion) - {rival_words.Occasion.SAT_OUT}
    assert all(set(rival_words._LINES[temperament]) == spoken for temperament in Temperament)


@pytest.mark.parametrize(
    ("moves", "purse", "kept"),
    [
        ("7, 4 4", 160, True),
        ("7, 1 1", 100, True),
        ("7, 1 2", 100, False),
        ("1", 100, False),
        ("7, 3 4, split, 1 1 1 2", 80, True),
        ("7, 3 4, split, 1 2 1 2", 80, False),
    ],
)
def test_a_staked_thing_wins_gold_or_is_lost(party, moves, purse, kept):
    a, horse = id_of(party, "A"), with_horse(party)
    give(party, bets.StakeThing(a, horse), bets.Answer(id_of(party, "B"), 0))
    refused(Reason.THING_AT_STAKE, party, things.RemoveThing(horse))
    house, _, rest = moves.partition(",")
    with stacked(party, int(house)):
        give(party, bets.Begin())
    play_on(party, rest)
    assert (purses(party)[0], party.now.thing(horse).owner) == (purse, a if kept else None)
    assert ("A loses a horse to the house." in recap(party)) != kept


def test_a_correction_gives_a_lost_thing_back_unless_it_has_moved_on(party):
    a, b, horse = id_of(party, "A"), id_of(party, "B"), with_horse(party)
    give(party, bets.StakeThing(a, horse), bets.Answer(a, 5))
    assert (purses(party)[0], party.now.thing(horse).owner) == (95, a)
    stake_and_play(party, horse, "2 4")
    give(party, corrections.ChangeDie(a, 1, 5))
    assert (purses(party)[0], party.now.thing(horse).owner) == (160, a)
    give(party, things.HandOver(horse, a, b))
    refused(Reason.THING_MOVED, party, corrections.ChangeDie(a, 1, 1))


def test_the_best_result_takes_the_pot_and_its_things_after_a_tie_is_played_off():
    party = party_of(A=100, B=100, C=5)
    a, b, horse = id_of(party, "A"), id_of(party, "B"), with_horse(party)
    give(party, things.AddThing("a secret", 50000, None))
    give(party, contests.OpenContest(10, 1, party.now.things[1].id), contests.BuyIn(a, horse))
    assert (purses(party), list(scores.results(party.now).values())) == ([100, 90, 5], [0, 0])
    play_round(party, (5, 5, 5), "2, 4 4, 4 4, 4 4")
    refused(Reason.CONTEST_BEGUN, party, contests.Withdraw(b))
    assert party.can_bet
    play_round(party, (5, 6, 10), "2, 4 4, 4 4, 4 4")
    refused(Reason.BETTING_CLOSED, party, bets.Answer(a, 5))
    give(party, contests.EndContest(awarded=True))
    assert (purses(party), [thing.owner for thing in party.now.things]) == ([110, 111, 20], [b, b])
    assert "B wins the contest, and takes 10 gold, a secret and a horse." in recap(party)


@pytest.mark.parametrize(("awarded", "after"), [(True, [109, 108, 88]), (False, [105, 105, 95])])
def test_a_contest_that_is_ended_early_is_shared_or_given_back(awarded, after):
    party = party_of(A=100, B=100, C=100)
    give(party, contests.OpenContest(7, 5))
    play_round(party, (5, 5, 5), "2, 4 4, 4 4, 6 6")
    give(party, contests.EndContest(awarded))
    assert (purses(party), party.now.house) == (after, -500)


def test_a_loaded_die_falls_as_its_odds_say(party):
    give(party, crooked.LoadDie(Load(1, 4)))
    rolls = Counter(party.roll_house_die(10) for _ in range(13_000))
    assert 3800 < rolls[1] < 4200 and all(880 < rolls[face] < 1120 for face in range(2, 11))
    expected = finish(loaded_odds("pickpocket", Terms(HouseRules()), Load(1, 4).weight_of)).expected
    assert Fraction(str(expected)) == (10 * Fraction(1, 20) - 3) / 13
    with stacked(party, 12):  # one of the three extra sides
        give(party, bets.Answer(id_of(party, "A"), 5), bets.Answer(id_of(party, "B"), 0), bets.Begin())
    assert party.now.players[0].round.moves == (1,)


def test_a_failed_look_at_a_loaded_die_reads_as_an_honest_die_does():
    seen = []
    for load, roll in ((Load(), 11), (None, 11)):
        party = party_of(A=100, B=100)
        give(party, crooked.LoadDie(Load(2)), corrections.Undo(), crooked.LoadDie(load))
        assert "load" not in undoable(party).lower()
        give(party, crooked.CallOut(id_of(party, "A"), 3, roll))
        refused(Reason.CALLED_OUT_ALREADY, party, crooked.CallOut(id_of(party, "A")))
        seen.append((views_for(party, Room(), [WATCHER])[WATCHER], public_lines(party), recap(party)))
        assert any(row["action"] == "load" for row in table_of(party))
    assert seen[0] == seen[1]


def test_a_house_that_is_found_out_stops_play_and_gives_back_what_its_die_took(party):
    play_round(party, (7, 7), "1")
    give(party, crooked.LoadDie(Load()))
    play_round(party, (10, 10), "7, 1 2, 4 4")
    give(party, crooked.CallOut(id_of(party, "A"), 3, 12))
    refused(Reason.RULING_FIRST, party, bets.Answer(id_of(party, "B"), 5))
    give(party, crooked.ReplaceDie(refund=True))
    assert (purses(party), party.now.load, party.can_bet) == ([93, 123], None, True)


@pytest.fixture
def caught(party):
    """A has won 30, and is then caught on a bet of 10, while B has yet to throw."""
    a = id_of(party, "A")
    give(party, seats.SetSkill(a, 3, Check(2, 15), allowance=3))
    play_round(party, (10, 0), "9, 5 5")
    play_round(party, (10, 10), "7, 2 4")
    give(party, Cheat(a, Touch("sleight", 0, 0), check=4))
    return party


@pytest.mark.parametrize(
    ("ruling", "purse"), [(Ruling.FINE, 105), (Ruling.FORFEIT, 100), (Ruling.BAN, 120), (Ruling.PARDON, 120)]
)
def test_being_caught_stops_play_until_a_ruling(caught, ruling, purse):
    a, b = (player.id for player in caught.now.players)
    assert table_words.rolled(caught.now.player(a).public_round, with_house=False) == "2+4"
    refused(Reason.RULING_FIRST, caught, Throw(b))
    refused(Reason.RULING_FIRST, caught, options.BeginEvening())
    give(caught, rulings.Sentence(a, ruling, 15))
    play_on(caught, "4 4")
    assert (purses(caught)[0], a in (p.id for p in caught.now.unanswered)) == (
        purse,
        ruling is not Ruling.BAN,
    )
    give(caught, corrections.ChangeBet(a, 9))
    assert not caught.now.halted


def test_a_ban_and_an_allowance_last_one_evening(caught):
    a = id_of(caught, "A")
    give(caught, rulings.Sentence(a, Ruling.BAN))
    play_on(caught, "4 4")
    refused(Reason.BANNED, caught, bets.Answer(a, 5))
    assert caught.now.player(a).sleights == 2
    give(caught, sheets.CashOut(), bets.Answer(a, 5))
    assert (caught.evening, caught.now.player(a).sleights) == (2, 3)


@pytest.mark.parametrize(("roll", "free"), [(9, True), (8, False)])
def test_a_cheat_has_one_chance_to_talk_their_way_out(caught, roll, free):
    a = id_of(caught, "A")
    refused(Reason.NO_PLEA, caught, rulings.Plead(a, 30).stamped(caught), Actor(a))
    give(caught, rulings.AllowPlea(a, 14), rulings.Plead(a, 5, roll))
    assert caught.now.halted != free
    refused(Reason.NO_PLEA, caught, rulings.AllowPlea(a, 1))


def test_odd_coins_are_kept_aside_and_come_back_on_the_sheet_with_the_loans(party):
    a, b = id_of(party, "A"), id_of(party, "B")
    apply(party, Actor(a), sheets.CheckIn(a, 85, 70).stamped(party))
    give(party, money.Pay(Action.LOAN, b, a, 25))
    play_round(party, (10, 0), "7, 4 4")
    refused(Reason.CHECK_IN_CLOSED, party, sheets.CheckIn(a, 999).stamped(party), Actor(a))
    assert [sheet_words.whole_sheet(party.now, player) for player in party.now.players] == [
        "A writes 140 gp 7 sp. Won 30 gold tonight. Owes B 25 gp.",
        "B writes 75 gp. Broke even tonight. Is owed 25 gp by A.",
    ]
    give(party, money.SettleLoans())
    assert (purses(party), party.now.loans) == ([115, 100], ())


def test_a_recap_stays_as_it_was_that_night():
    party = party_of(A=100, B=100, C=100)
    a, b, c = (player.id for player in party.now.players)
    give(
        party, places.NamePlace("The Eel", "", "dealer"), money.SetBank(500), money.Pay(Action.LOAN, a, b, 20)
    )
    play_round(party, (10, 5, 10), "7, 4 4, 1 2, 4 5")
    give(party, seats.Leave(c), money.ChangeCoin(Coin.SILVER))
    play_round(party, (5, 5), "2, 4 4, 6 6")
    told = recap(party)
    assert told.splitlines()[1:] == [
        "2 rounds of Giants and Halflings, at The Eel.",
        "1. A won 305 silver, and has 1,105 silver.",
        "2. B lost 55 silver, and has 1,145 silver.",
        "C won 300 silver, and left with 1,300 silver.",
        "The house lost 550 silver.",
        "Best round: A, 300 silver in round 1.",
        "The bank holds 4,450 silver.",
        "B owes A 200 silver.",
    ]
    new_ledger(party)
    assert recap(party) == told
    give(
        party, options.BeginEvening(), money.SettleLoans(), money.SetBank(None), money.ChangeCoin(Coin.COPPER)
    )
    assert recap(party, 1) == told
    new_ledger(party)
    assert recap(party, 1) == told


def test_a_lost_thing_is_no_loss_of_gold_but_counts_in_a_contest_and_leaves_the_sheet():
    party = party_of(A=100, B=100)
    a, horse = id_of(party, "A"), with_horse(party)
    give(party, contests.OpenContest(0, 2), bets.StakeThing(a, horse), bets.Answer(id_of(party, "B"), 5))
    assert "No longer" not in whole_sheet(party.now, party.now.player(a))
    with stacked(party, 7, 1, 2):
        give(party, bets.Begin(), Throw(a))
    worth = party.now.bet_for(party.now.thing(horse))
    assert scores.results(party.now)[party.now.player(a)] == -worth
    sheet = "A writes 100 gp. Broke even tonight. No longer has a horse."
    assert (whole_sheet(party.now, party.now.player(a)), party.now.house) == (sheet, 0)
    assert_the_books_balance(party)


def test_a_banned_rival_has_nothing_to_say():
    party = party_of(A=100, B=100)
    give(party, rivals.SeatRival("Odo", 100, Rival(Temperament.RECKLESS, "sharp")))
    assert rival_words.loudest(party.now)
    banned = party.now.changing(id_of(party, "Odo"), banned_from=(party.now.place.id,))
    assert rival_words.loudest(banned) is None


@pytest.mark.parametrize(
    ("moves", "title"),
    [("1 2", "You lose a horse"), ("3 4, split, 1 2 1 2", "You lose a horse and 20"), ("4 4", "You win 60")],
)
def test_a_lost_thing_is_named_and_its_worth_is_not_offered_as_the_next_bet(party, moves, title):
    play_round(party, (3, 0), "7, 4 4")
    stake_and_play(party, with_horse(party), moves)
    assert (own_panel(party)["ending"]["title"], own_panel(party)["bet"]["suggestion"]) == (title, "3")


@pytest.mark.parametrize("refund", [True, False])
def test_a_refund_gives_back_the_thing_that_the_loaded_die_took_and_no_gold_for_it(party, refund):
    a, horse = id_of(party, "A"), with_horse(party)
    give(party, crooked.LoadDie(Load()), contests.OpenContest(0, 5))
    stake_and_play(party, horse, "1 2")
    play_round(party, (5, 0), "7, 1 2")
    give(party, crooked.CallOut(a, 0, 20))
    assert ruling_words.refund(party.now) == "5 gold and a horse"
    give(party, crooked.ReplaceDie(refund))
    after = (purses(party)[0], party.now.thing(horse).owner, scores.results(party.now)[party.now.player(a)])
    assert after == ((100, a, 0) if refund else (95, None, -25))
    assert ruling_words.refund(party.now) == ""


@pytest.mark.parametrize("since", ["honest", "corrected", "handed over", "new evening"])
def test_no_other_thing_is_refunded(party, since):
    a, b, horse = id_of(party, "A"), id_of(party, "B"), with_horse(party)
    give(party, crooked.LoadDie(None if since == "honest" else Load()))
    stake_and_play(party, horse, "2 4")
    commands = {
        "honest": [crooked.LoadDie(Load())],
        "corrected": [corrections.ChangeDie(a, 1, 5)],
        "handed over": [things.HandOver(horse, None, b), things.HandOver(horse, b, None)],
        "new evening": [options.BeginEvening()],
    }
    give(party, *commands[since], crooked.CallOut(a, 0, 20))
    assert ruling_words.refund(party.now) == ""


def test_a_phone_says_why_it_is_not_in_a_contest_and_a_ruling_what_a_fine_does_to_one():
    party = party_of(A=100, B=100, C=5)
    give(party, contests.OpenContest(10, 2))
    assert own_panel(party, "C")["forms"][0]["text"] == "It takes 10 gold, or a thing that is worth as much."
    notes = [ruling_words.fine_note(party.now, player) for player in party.now.players[1:]]
    assert notes == ["Lowers their score", "Up to 5 gold"]


def test_a_rival_does_not_greet_the_party_after_a_contest_or_the_evening(party):
    id_ = with_rival(party)
    give(party, contests.OpenContest(10, 1))
    play_round(party, (5, 5), "7 4 4, 1 2, 1 2")
    give(party, contests.EndContest(awarded=True))
    assert rival_words.remark(party.now, party.now.player(id_)).text == ""
    give(party, options.BeginEvening())
    assert rival_words.remark(party.now, party.now.player(id_)).text
    give(party, sheets.CashOut())
    assert rival_words.remark(party.now, party.now.player(id_)).text == ""
