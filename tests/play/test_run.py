from datetime import date
from random import Random as Choices

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from play.forecast import advise
from play.profile import Profile
from play.round import Round
from play.run.arcade import Arcade
from play.run.charms import CHARMS, SPENT
from play.run.schedule import DEBTS
from play.run.seeds import parse_seed
from play.run.state import SLOTS, Phase, Run
from play.run.twists import TWISTS
from play.terms import Terms
from rules.machine import Choice, Refused
from rules.odds import finish
from saves.codec import decode, encode
from sprites import art
from tests.helpers import moves, play, random_step, seated
from tools.bots import Random

seeds = st.text("ABCDEFGH2345", min_size=1, max_size=6)
any_charms = st.lists(st.sampled_from(list(CHARMS)), max_size=SLOTS, unique=True)


def step(run, random):
    if run.phase is Phase.TABLES:
        run.sit(random.randrange(2))
    elif run.phase in (Phase.PAID, Phase.WON):
        run.visit_fence()
    elif run.phase is Phase.FENCE:
        if run.charms and random.random() < 0.5:
            run.sell(random.choice(list(run.charms)))
        Random(run.seed).shop(run)
        run.leave_fence()
    elif run.betting and not run.can_bet:
        run.face_dawn()
    else:
        random_step(run, random)


@settings(max_examples=25)
@given(seeds, any_charms, st.sampled_from([30, 10**6]), st.integers())
def test_any_run_stays_whole_and_resumes_exactly(seed, charms, gold, choices):
    run = Run.begin(seed)
    run.purse, run.charms = gold, dict.fromkeys(charms, 1)
    loaded, randoms = decode(Run, encode(run)), (Choices(choices), Choices(choices))
    for _ in range(250):
        if run.phase is Phase.OVER:
            break
        step(run, randoms[0])
        step(loaded, randoms[1])
        loaded = decode(Run, encode(loaded))
        assert loaded == run
        assert type(run.purse) is int
        assert run.purse >= 0
        assert all(used <= CHARMS[name].uses for name, used in run.used.items())


def test_a_charms_uses_last_the_night():
    run = seated("giants", "lodestone")
    play(run, 1, "8 3 4")
    while not run.betting:
        run.choose(Choice.STAND)
    assert not run.terms(1).effects
    run.face_dawn()
    run.visit_fence()
    assert run.uses_left("lodestone") == 1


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


def test_there_are_enough_charms_and_twists_and_each_charm_has_an_icon():
    assert len(CHARMS) >= 20
    assert len(TWISTS) >= 10
    assert {charm.icon for charm in (*CHARMS.values(), SPENT)} == {
        name for name in art.boxes() if name.startswith("charm-")
    }


@given(seeds)
def test_a_night_offers_two_games_and_bosses_come_when_announced(seed):
    nights = Run.begin(seed).nights
    assert all(len({offer.game for offer in each.offers}) == 2 for each in nights)
    assert [number for number, each in enumerate(nights, 1) if each.boss] == [3, 5, 7]
    assert len({each.boss for each in nights if each.boss}) == 3


def test_falling_short_ends_the_run():
    run = seated("giants")
    run.purse = 99
    run.face_dawn()
    assert (run.phase, run.purse, run.won) == (Phase.OVER, 99, False)


def test_winning_unlocks_stakes_and_may_go_on():
    arcade = Arcade()
    run = arcade.begin(3)
    run.purse = sum(DEBTS) + 5
    for _ in DEBTS:
        run.sit(0)
        arcade.face_dawn(run)
        won = run.phase is Phase.WON
        run.visit_fence()
        run.leave_fence()
    assert (won, run.stakes, run.purse, arcade.unlocked) == (True, 0, 5, 1)
    run.sit(0)
    arcade.face_dawn(run)
    arcade.close()
    assert (arcade.wins, [score.score for score in arcade.scores]) == (1, [sum(DEBTS) + 5])


def test_the_fence_takes_gold_has_few_slots_and_buys_back_at_half():
    run = seated("giants")
    run.face_dawn()
    run.visit_fence()
    gold, charm = run.purse, next(iter(run.stock))
    run.buy(charm)
    price = gold - run.purse
    run.sell(charm)
    assert (price, run.purse) == (run.stock[charm], gold - price + price // 2)
    run.charms = dict.fromkeys([name for name in CHARMS if name != charm][:SLOTS], 1)
    with pytest.raises(Refused, match="slot"):
        run.buy(charm)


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


def test_one_seed_brings_the_same_nights_and_wares_however_it_is_played():
    def offered(rounds):
        run, seen = Run.begin("SAME"), []
        for _ in range(12):
            run.purse = 10**9
            run.sit(rounds % 2)
            for _ in range(rounds):
                run.bet(run.limits.least)
                while not run.betting:
                    random_step(run, Choices(1))
            run.face_dawn()
            run.visit_fence()
            seen.append((run.night, dict(run.stock)))
            run.leave_fence()
        return seen

    assert offered(0) == offered(3)


def test_a_saved_run_does_not_follow_todays_tables(monkeypatch):
    run = seated("giants", "scales", "flute")
    run.face_dawn()
    run.visit_fence()
    saved, ware = encode(run), next(name for name in run.stock if name not in run.charms)
    for name in ("flute", ware):
        monkeypatch.delitem(CHARMS, name)
    monkeypatch.delitem(TWISTS, run.nights[2].offers[0].twist)
    loaded = decode(Run, saved)
    assert loaded == run
    assert loaded.why_not_buy(ware) == "Not for sale"
    assert [effect.source for effect in loaded.terms(1).effects] == ["scales"]


def test_endless_play_goes_on_past_night_1000():
    run = Run.begin("LONG")
    for _ in range(1001):
        run.purse = run.night.debt
        run.sit(0)
        run.face_dawn()
        run.visit_fence()
        run.leave_fence()
    assert decode(Run, encode(run)).night_number == 1002
