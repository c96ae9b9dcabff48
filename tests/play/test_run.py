from datetime import date
from itertools import pairwise
from random import Random as Choices

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from play.advice import advise
from play.profile import Profile
from play.round import Round, Terms
from play.run.arcade import Arcade
from play.run.charms import CHARMS, edited, fired
from play.run.nights import BOSS_NIGHTS, DEBTS, night, parse_seed
from play.run.state import SLOTS, Phase, Run
from play.run.twists import TWISTS
from rules.house import PUBLISHED
from rules.machine import Choice, HandRolled, Refused, Roll
from rules.odds import finish
from rules.outlook import TWO_ONES, strip
from saves.codec import decode, encode
from sprites import art
from tests.helpers import moves, play, random_step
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


@given(seeds, any_charms, st.integers(0, 1), st.randoms(use_true_random=True))
def test_the_strip_never_promises_more_than_the_dice_bring(seed, charms, table, random):
    run = Run.begin(seed)
    run.purse, run.charms = 1000, dict.fromkeys(charms, 1)
    run.sit(table)
    while run.can_bet or not run.betting:
        before = run.round
        _, events = random_step(run, random)
        if (
            before
            and isinstance(before.prompt, Roll)
            and not before.prompt.by_house
            and before.state.staked == 1
        ):
            faces = run.round.moves[len(before.moves) :][: len(before.state.hand_dice)]
            cell = {cell.total: cell for cell in strip(before.state)}[
                TWO_ONES if faces[:2] == (1, 1) else sum(faces)
            ]
            got = next(event.outcome for event in events if isinstance(event, HandRolled))
            assert got.result >= cell.outcome.result if cell.bendable else got == cell.outcome


def seated(game, *charms):
    run = next(run for n in range(99) if (run := Run.begin(f"S{n}")).night.offers[0].twist.game == game)
    run.purse, run.charms = 1000, dict.fromkeys(charms, 1)
    run.sit(0)
    return run


@pytest.mark.parametrize(
    ("charm", "game", "text", "net"),
    [
        ("flute", "giants", "7 1 1", 120),
        ("honey", "giants", "7 6 6", 30),
        ("twin", "giants", "7 3 4 split 1 2 1 2", 10),
        ("stilts", "giants", "7 4 4", 40),
        ("glove", "pickpocket", "7 4 5", 20),
        ("shears", "pickpocket", "7 3 4 stand", 100),
        ("pole", "vaults", "5 4 6 walk", 10),
        ("rope", "vaults", "6 3 3 4 3 3 walk", 30),
        ("chalk", "vaults", "5 3 4 deeper 9 1 2", 0),
        ("key", "vaults", "5 3 4 walk", 20),
    ],
)
def test_a_rule_charm_changes_the_round_and_is_seen_to(charm, game, text, net):
    round_ = Round(game, 10, Terms(edited(PUBLISHED, game, [charm])), moves(text))
    rounds = [step.round for step in round_.steps()]
    assert round_.net == net
    assert any(charm in fired(a, b, PUBLISHED, [charm]) for a, b in pairwise(rounds))


def test_an_idle_charm_does_not_fire():
    round_ = Round("giants", 10, Terms(edited(PUBLISHED, "giants", ["flute"])), moves("7 4 4"))
    assert not list(fired(round_.steps()[1].round, round_, PUBLISHED, ["flute"]))


def test_payout_charms_compound():
    run = seated("giants", "scales", "bell", "medal")
    assert run.bet(100).round.gold(1) == 390
    assert run.round.gold(-1) == -67


def test_streak_and_daring_charms_follow_the_night():
    run = seated("giants", "cat", "coal", "fang", "candle")

    def bonuses(bet=1):
        return {bonus.source: bonus.on_win for bonus in run.terms(bet).bonuses}

    assert bonuses() == {}
    assert bonuses(run.offer.limit) == {"fang": 60}
    play(run, 1, "1")
    assert bonuses() == {"cat": 70}
    for _ in range(5):
        play(run, 1, "4 4 4")
    assert bonuses() == {"coal": 200, "candle": 100}


def test_a_charms_uses_last_the_night():
    run = seated("giants", "lodestone")
    play(run, 1, "8 3 4")
    while not run.betting:
        run.choose(Choice.STAND)
    assert not run.terms(1).bends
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
    def best(rules):
        return finish(advise(Round(TWISTS[twist].game, 10, Terms(rules), moves(text)), 100)).best

    assert best(TWISTS[twist].rules) is choice
    assert best(PUBLISHED) is not choice


def test_there_are_enough_charms_and_twists_and_each_charm_has_an_icon():
    assert len(CHARMS) >= 20
    assert len(TWISTS) >= 10
    assert {f"charm-{name}" for name in CHARMS} == {name for name in art.boxes() if name.startswith("charm-")}


@given(seeds)
def test_a_night_offers_two_games_and_bosses_come_when_announced(seed):
    nights = [night(seed, 0, number) for number in range(1, 8)]
    assert all(len({offer.twist.game for offer in each.offers}) == 2 for each in nights)
    assert tuple(each.number for each in nights if each.boss) == BOSS_NIGHTS
    assert len({each.boss for each in nights if each.boss}) == len(BOSS_NIGHTS)


def test_falling_short_ends_the_run():
    run = seated("giants")
    run.purse = DEBTS[0] - 1
    run.face_dawn()
    assert (run.phase, run.purse, run.won) == (Phase.OVER, DEBTS[0] - 1, False)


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
    gold, charm = run.purse, run.night.stock[0]
    run.buy(charm)
    price = gold - run.purse
    run.sell(charm)
    assert (price, run.purse) == (run.night.price(charm), gold - price + price // 2)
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
