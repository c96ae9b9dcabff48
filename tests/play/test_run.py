from contextlib import suppress
from datetime import date
from random import Random as Choices

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from play.forecast import advise
from play.profile import Profile
from play.round import Round
from play.run.arcade import Arcade
from play.run.build import MOST_FAVOURS, SLOTS, Held
from play.run.characters import CHARACTERS
from play.run.charms import CHARMS
from play.run.schedule import NIGHTS
from play.run.seeds import parse_seed
from play.run.shop import CharmWare, Obstacle
from play.run.stakes import STAKES
from play.run.state import Phase, Run
from play.run.twists import TWISTS
from play.terms import Terms
from rules.machine import Choice, Refused
from rules.odds import finish
from saves.format.codec import decode, encode
from tests.helpers import moves, play, random_step, seated

seeds = st.text("ABCDEFGH2345", min_size=1, max_size=6)
any_charms = st.lists(st.sampled_from(list(CHARMS)), max_size=SLOTS, unique=True)


def shop(run, random):
    build, stall = run.build, run.shop
    for index, ware in enumerate(stall.wares):
        with suppress(Refused):
            if isinstance(ware, CharmWare):
                stall.buy_charm(build, index, random.choice([None, *build.ids]))
            else:
                stall.buy_work(build, index, random.randrange(2), random.randint(1, 4))
    with suppress(Refused):
        stall.reroll(build)


def step(run, random):
    if run.phase is Phase.TABLES:
        run.sit(random.choice([at for at in range(len(run.night.offers)) if at not in run.tonight.tables]))
    elif run.phase in (Phase.PAID, Phase.WON):
        run.visit_fence()
    elif run.phase is Phase.FENCE:
        shop(run, random)
        run.leave_fence()
    elif run.must_move_on:
        run.move_on()
    elif run.can_pawn:
        run.pawn(random.choice(run.build.ids))
    elif run.betting and not run.can_bet:
        run.face_dawn()
    else:
        random_step(run, random)


def pay(run):
    if run.phase is Phase.TABLES:
        run.sit(0)
    run.purse = run.debt
    run.face_dawn()


@settings(max_examples=6)
@given(seeds, any_charms, st.sampled_from(list(CHARACTERS)), st.integers())
def test_any_run_stays_whole_and_resumes_exactly(seed, charms, character, choices):
    """A purse that would fall is topped up, so that late nights come up."""
    run = Run.begin(seed, character=character)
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
        assert run.build.favours <= MOST_FAVOURS


@pytest.mark.parametrize("stakes", range(len(STAKES)))
def test_no_night_begins_won_or_lost_whatever_the_last_one_left(stakes):
    run = Run.begin("FRESH", stakes)
    for _ in range(NIGHTS + 2):
        run.sit(0)
        assert run.can_bet
        assert 0 < run.purse < run.debt
        run.purse = 10**12
        run.face_dawn()
        run.visit_fence()
        run.build.charms = [Held("nestegg"), Held("ring")]
        run.leave_fence()
    assert run.build.favours == MOST_FAVOURS


def test_an_empty_purse_leaves_nothing_but_the_dawn():
    run = seated("giants", "scales", gold=20)
    play(run, 20, "1")
    assert (run.can_bet, run.can_pawn, run.must_move_on) == (False, False, False)


def test_rounds_left_over_earn_favours_and_sleights_earn_none():
    def earned(rounds, sleights):
        run = seated("giants")
        run.tonight.rounds_left, run.tonight.sleights = rounds, sleights
        pay(run)
        return run.build.favours

    assert 0 < earned(0, 0) == earned(0, 3) < earned(2, 3)


def test_a_charm_is_pawned_for_one_last_round_once_in_a_run():
    run = seated("giants", "scales", "tankard")
    run.tonight.rounds_left = 0
    run.pawn("scales")
    play(run, 1, "1")
    assert (run.build.ids, run.can_bet, run.can_pawn) == (["tankard"], False, False)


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

    assert best(TWISTS[twist].terms) is choice
    assert best(Terms()) is not choice


@given(seeds)
def test_a_night_offers_different_games_and_no_boss_comes_twice(seed):
    *nights, last = Run.begin(seed).nights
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
    for _ in range(NIGHTS):
        run.sit(0)
        run.purse = run.debt + 5
        arcade.face_dawn(run)
        won = run.phase is Phase.WON
        run.visit_fence()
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
    assert [ours.place(run) for run in runs] == [0, None, 0, None]
    assert runs[-1].seed == "ABC2"


def test_only_the_dates_that_were_tried_are_spent():
    arcade = Arcade()
    days = [date(2036, 1, 1), date(2026, 12, 25), date(2026, 12, 25), date(2036, 1, 1), date(2026, 12, 26)]
    assert [arcade.begin_daily(day).ranked for day in days] == [True, True, False, False, True]


def test_one_seed_brings_the_same_nights_and_wares_however_it_is_played_and_whatever_is_unlocked():
    def offered(rounds, feats):
        run, seen = Arcade(feats=feats).begin(0, "SAME"), []
        for _ in range(12):
            run.sit(rounds % 2)
            for _ in range(rounds):
                run.purse = 10**6
                run.bet(run.limits.least)
                while not run.betting:
                    random_step(run, Choices(1))
            pay(run)
            run.visit_fence()
            seen.append((run.night, list(run.shop.wares)))
            run.leave_fence()
        return seen

    assert offered(0, []) == offered(1, ["legend", "delver"])


def test_a_saved_run_does_not_follow_todays_tables(monkeypatch):
    run = seated("giants", "scales", "flute")
    pay(run)
    run.visit_fence()
    saved = encode(run)
    for name in ("flute", run.shop.wares[0].id):
        monkeypatch.delitem(CHARMS, name)
    monkeypatch.delitem(TWISTS, run.nights[2].offers[0].twist)
    loaded = decode(Run, saved)
    assert loaded == run
    assert loaded.shop.obstacle(loaded.build, 0) is Obstacle.GONE
    assert [effect.source for effect in loaded.terms(1).effects if effect.source][-2:] == ["light", "scales"]


def test_endless_play_goes_on_past_night_1000():
    run = Run.begin("LONG")
    for _ in range(1001):
        pay(run)
        run.visit_fence()
        run.leave_fence()
    assert decode(Run, encode(run)).night_number == 1002
