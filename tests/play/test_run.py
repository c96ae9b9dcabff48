from dataclasses import replace
from datetime import date
from random import Random as Choices

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from play.forecast import advise
from play.profile import Profile
from play.round import Round
from play.run import visits
from play.run.arcade import Arcade
from play.run.build import SLOTS, Held
from play.run.content.characters import CHARACTERS
from play.run.content.charms import CHARMS
from play.run.content.stakes import STAKES
from play.run.content.twists import TWISTS
from play.run.feats import locked_wares
from play.run.position import Phase
from play.run.schedule import NIGHTS
from play.run.seeds import parse_seed
from play.run.state import Run
from play.terms import Terms
from rules.machine import Choice, Refused
from rules.odds import finish
from saves.format.codec import decode, encode
from tests.helpers import begun, moves, play, random_step, seated, to_fence
from tests.play.helpers import pay, shop, step

seeds = st.text("ABCDEFGH2345", min_size=1, max_size=6)
any_charms = st.lists(st.sampled_from(list(CHARMS)), max_size=SLOTS, unique=True)


@settings(max_examples=6)
@given(seeds, any_charms, st.sampled_from(list(CHARACTERS)), st.integers())
def test_any_run_stays_whole_and_resumes_exactly(seed, charms, character, choices):
    """A purse that would fall is topped up, so that late nights come up."""
    run = begun(seed, character=character)
    run.build.charms = list(map(Held, charms))
    loaded, randoms = decode(Run, encode(run)), (Choices(choices), Choices(choices))
    for _ in range(160):
        for each, random in zip((run, loaded), randoms, strict=True):
            if each.phase is Phase.PLAY and each.betting and not (each.can_bet or each.can_pawn):
                each.purse = max(each.purse, each.debt)
            step(each, random)
        loaded = decode(Run, encode(loaded))
        assert loaded == run
        assert type(run.purse) is int
        assert run.purse >= 0


@pytest.mark.parametrize("stakes", range(len(STAKES)))
def test_no_night_begins_won_or_lost_whatever_the_last_one_left(stakes):
    run = begun("FRESH", stakes)
    for _ in range(NIGHTS + 2):
        run.sit(0)
        assert run.can_bet
        assert 0 < run.purse < run.debt
        run.purse, run.tonight.rounds_left = 10**20, 0
        run.face_dawn()
        to_fence(run)
        run.build.charms = [Held("nestegg"), Held("ring")]
        run.leave_fence()


def test_an_empty_purse_leaves_nothing_but_the_dawn():
    run = seated("giants", "scales", gold=20)
    play(run, 20, "1")
    assert (run.can_bet, run.can_pawn, run.must_move_on) == (False, False, False)


def test_favours_are_earned_by_daring_and_none_by_keeping_a_sleight():
    def earned(rounds=0, sleights=0, times=1, risks=(), favours=0):
        run = seated("giants", debt=10_000)
        for bet in risks:
            play(run, bet or run.fair_bet, "8 1 5 risk:0 20 4")
        run.tonight.rounds_left, run.tonight.sleights, run.purse = rounds, sleights, times * run.debt
        run.build.favours, promised = favours, sum(earning.favours for earning in run.earnings)
        run.face_dawn()
        assert run.build.favours - favours == promised
        return promised

    assert earned() == earned(sleights=3) == earned(favours=25) == earned(risks=[1]) == 5
    assert [earned(rounds) for rounds in (1, 2, 5)] == [6, 7, 7]
    assert [earned(times=times) for times in (2, 4, 5, 20, 100, 10**6)] == [6, 6, 7, 8, 9, 9]
    assert [earned(risks=[0] * count) for count in (1, 3, 4)] == [6, 8, 8]


def test_a_charm_is_pawned_for_one_last_round_once_in_a_run():
    run = seated("giants", "scales", "tankard")
    run.tonight.rounds_left = 0
    run.pawn("scales")
    play(run, 1, "1")
    assert (run.build.ids, run.can_bet, run.can_pawn) == (["tankard"], False, False)


def test_the_charm_that_the_bailiff_holds_cannot_be_pawned():
    run = seated("giants", "scales", "tankard", boss="bailiff")
    run.tonight.rounds_left = 0
    with pytest.raises(Refused):
        run.pawn("scales")
    run.build.charms.pop()
    assert not run.can_pawn


@pytest.mark.parametrize(
    ("twist", "text", "choice"),
    [
        ("ride", "5 3 4", Choice.DEEPER),
        ("knuckles", "6 3 3 6 3 3 6 3 3", Choice.BAREHANDED),
        ("accomplice", "7 3 4", Choice.SPLIT),
    ],
)
def test_twists_make_the_poor_choices_right(twist, text, choice):
    def best(terms):
        return finish(advise(Round(TWISTS[twist].game, 10, terms, moves(text)), 100)).best

    terms = TWISTS[twist].terms
    assert best(Terms(terms.rules, terms.rule_effects)) is choice
    assert best(Terms()) is not choice


@given(seeds)
def test_a_night_offers_different_games_and_no_boss_comes_twice(seed):
    *nights, last = begun(seed).nights
    assert all(len({offer.game for offer in each.offers}) == 2 for each in nights)
    assert (last.boss, len({offer.game for offer in last.offers})) == ("quill", 3)
    bosses = [each.boss for each in nights if each.boss]
    assert len(set(bosses)) == len(bosses) > 1


def test_falling_short_ends_the_run():
    run = seated("giants", debt=100)
    run.purse = 99
    run.face_dawn()
    assert (run.phase, run.purse, run.won) == (Phase.OVER, 99, False)


def test_winning_unlocks_stakes_and_may_go_on():
    arcade = Arcade(guide_next=False)
    run = arcade.begin(3)
    run.leave_patron()
    for _ in range(NIGHTS):
        run.sit(0)
        run.purse, run.tonight.rounds_left = run.debt + 5, 0
        arcade.face_dawn(run)
        won = run.phase is Phase.WON
        to_fence(run)
        run.leave_fence()
    assert (won, run.stakes, arcade.unlocked) == (True, 0, 1)
    run.sit(0)
    run.purse = 0
    arcade.face_dawn(run)
    arcade.close()
    debts = sum(night.debt for night in run.nights[:NIGHTS])
    assert (arcade.wins, [score.score for score in arcade.scores]) == (1, [debts + 5 * NIGHTS])


def test_only_a_fresh_seed_or_a_first_daily_is_ranked():
    ours, theirs, today = Profile().arcade, Profile().arcade, date(2027, 3, 1)
    first = ours.begin_daily(today)
    assert first.seed == theirs.begin_daily(today).seed != theirs.begin_daily(date(2027, 3, 2)).seed
    runs = (first, ours.begin_daily(today), ours.begin(0), ours.begin(0, parse_seed(" ab-c 2")))
    assert [run.ranked for run in runs] == [True, False, True, False]
    assert runs[-1].seed == "ABC2"


def test_only_the_dates_that_were_tried_are_spent():
    arcade = Arcade()
    days = [date(2036, 1, 1), date(2026, 12, 25), date(2026, 12, 25), date(2036, 1, 1), date(2026, 12, 26)]
    assert [arcade.begin_daily(day).ranked for day in days] == [True, True, False, False, True]


def test_one_seed_brings_the_same_nights_patrons_faces_and_wares_but_for_what_is_held_or_locked():
    def offered(busy, locked):
        run, seen = begun("SAME", locked=locked), []
        for _ in range(9):
            run.sit(busy)
            first_roll, run.purse = replace(run.chance).roll(10), 10**6
            for _ in range(busy):
                run.bet(run.limits.least)
                while not run.betting:
                    random_step(run, Choices(1))
            pay(run)
            run.leave_dawn()
            patron = visits.scene_for(run)
            run.leave_patron()
            seen.append(((run.night, patron, first_roll), list(run.shop.wares), run.shop.barred(run.build)))
            if busy:
                run.build.favours = 50
                shop(run, Choices(2))
            run.leave_fence()
        return seen

    stood_in = 0
    for (night, wares, _), (other, others, barred) in zip(
        offered(0, ()), offered(1, locked_wares([])), strict=True
    ):
        assert night == other
        for ware, instead in zip(wares, others, strict=True):
            assert (ware != instead) == (getattr(ware, "id", "") in barred)
            stood_in += ware != instead
    assert stood_in > 5


def test_a_saved_run_does_not_follow_todays_tables(monkeypatch):
    run = seated("giants", "scales", "flute")
    pay(run)
    to_fence(run)
    saved = encode(run)
    for name in ("flute", run.shop.wares[0].id):
        monkeypatch.delitem(CHARMS, name)
    monkeypatch.delitem(TWISTS, run.nights[2].offers[0].twist)
    loaded = decode(Run, saved)
    run.shop.wares[0] = None
    assert loaded == run
    assert [effect.source for effect in loaded.terms(1).effects if effect.source][-1:] == ["scales"]


def test_endless_play_goes_on_past_night_100():
    run = begun("LONG")
    for _ in range(101):
        pay(run)
        to_fence(run)
        run.leave_fence()
    assert decode(Run, encode(run)).night_number == 102
