"""Every charm, twist, boss and level of stakes does what its sentence says, and says that it did."""

import pytest

from play.run.bosses import BOSSES
from play.run.charms import CHARMS
from play.run.schedule import STAKES
from play.run.state import Run
from play.run.twists import TWISTS
from play.terms import HOUSE_CUT
from rules.machine import Kind
from rules.rescues import DieTurned
from tests.helpers import play, seated

DEEP = "5 3 4 deeper 9 5 5 deeper 11 6 6 deeper"
WIN, LOSS, PUSH = "4 3 3", "7 1 2", "7 1 1"

CHARM_ROUNDS = [
    # The charm, its table, the rounds before, the round, and the lines that a bet of 30 comes to.
    ("foot", "giants", [], "8 1 5 4", {"toppled": 90}),
    ("thimble", "giants", [], "8 3 4 stand", {"knee": 90}),
    ("file", "giants", [], "6 5 6", {"toppled": 60}),
    ("mirror", "giants", [], "8 1 3", {"toppled": 90}),
    ("lodestone", "giants", [], "8 2 4 stand", {"knee": 90}),
    ("horseshoe", "giants", [], "1 6 4 4", {"toppled": 60}),
    ("flute", "giants", [], "7 1 1", {"flute": 360}),
    ("flute", "vipers", [], "7 1 1", {"vipers": -30, "flute": 390}),
    ("honey", "giants", [], "7 6 6", {"honey": 90}),
    ("honey", "pickpocket", [], "10 5 6", {"honey": 30}),
    ("honey", "hungry", [], "10 5 5 stand", {"honey": 150}),
    ("twin", "giants", [], "7 3 4 split 1 2 1 2", {"twin": 90, "short": -60}),
    ("glove", "pickpocket", [], "7 4 5", {"glove": 60}),
    ("glove", "crowd", [], "7 4 5", {"crowd": 30, "glove": 60}),
    ("pole", "vaults", [], "5 4 6 walk", {"pole": 30}),
    ("rope", "vaults", [], "6 3 3 4 3 3 walk", {"rope": 30, "opened": 60}),
    ("chalk", "vaults", [], "5 3 4 deeper 9 1 2", {"opened": 30, "locked": -60, "chalk": 30}),
    ("chalk", "vaults", [], "5 3 4 deeper 1", {"opened": 30, "mimic": -60, "chalk": 30}),
    ("stilts", "giants", [], "7 4 4", {"toppled": 90, "stilts": 30}),
    ("shears", "pickpocket", [], "7 3 4 stand", {"lift": 150, "shears": 150}),
    ("shears", "jewel", [], "7 3 4 stand", {"lift": 600, "shears": 150}),
    ("key", "vaults", [], "5 3 4 walk", {"opened": 30, "key": 30}),
    ("key", "knuckles", [], "6 3 3 6 3 3 6 3 3 barehanded 2 2 2", {"opened": 600, "key": 30}),
    ("scales", "giants", [], WIN, {"toppled": 60, "scales": 18}),
    ("medal", "giants", [], LOSS, {"short": -30, "medal": 10}),
    ("coal", "giants", [WIN, PUSH, WIN], WIN, {"toppled": 60, "coal": 48}),
    ("cat", "giants", [LOSS], WIN, {"toppled": 60, "cat": 42}),
    ("cat", "giants", [LOSS, PUSH], WIN, {"toppled": 60, "cat": 42}),
    ("fang", "giants", [], WIN, {"toppled": 60, "fang": 36}),
    ("candle", "giants", [PUSH] * 6, WIN, {"toppled": 60, "candle": 60}),
    ("bell", "giants", [], WIN, {"toppled": 60, "bell": 120}),
]
IDLE_CHARMS = [
    ("flute", "giants", [], WIN),
    ("flute", "vaults", [], "5 1 1 4 3 3 walk"),
    ("honey", "vaults", [], "5 4 6"),
    ("honey", "pickpocket", [], "9 4 4"),
    ("pole", "vaults", [], "5 5 6"),
    ("rope", "vaults", [], f"{DEEP} barehanded 6 3 3 barehanded 2 2 2"),
    ("chalk", "vaults", [], "5 1 2"),
    ("scales", "giants", [], LOSS),
    ("medal", "giants", [], WIN),
    ("coal", "giants", [WIN, LOSS], WIN),
    ("cat", "giants", [LOSS, WIN], WIN),
    ("candle", "giants", [PUSH] * 5, WIN),
    ("bell", "giants", [PUSH], WIN),
]
TWIST_ROUNDS = {
    "ride": ("5 3 4 deeper 9 5 5 walk", 80),
    "nest": ("2", -10),
    "rust": ("5 6 6 deeper 5 6 6 walk", 30),
    "knuckles": ("6 3 3 6 3 3 6 3 3 barehanded 2 2 2", 200),
    "deep": ("5 3 4 deeper 9 5 5 walk", 100),
    "hungry": ("7 5 5", -10),
    "temper": ("3", -10),
    "vipers": ("7 1 1", -10),
    "old": ("7 3 4 split 6 1", 20),
    "generous": ("7 4 4", 30),
    "crowd": ("7 4 5", 10),
    "curfew": ("9 5 5", -10),
    "accomplice": ("7 3 4 split 1 2 1 2", 50),
    "jewel": ("7 4 4", 0),
}


def played(run, before, moves, bet=30):
    for earlier in before:
        play(run, 1, earlier)
    run.purse = 61
    play(run, bet, moves)
    assert run.round.over
    assert run.purse - 61 == run.round.settlement.net
    return run.round


@pytest.mark.parametrize(("charm", "table", "before", "moves", "lines"), CHARM_ROUNDS)
def test_a_charm_does_what_it_says_and_announces_it(charm, table, before, moves, lines):
    round_ = played(seated(table, charm), before, moves)
    turned = [e.source for step in round_.steps() for e in step.events if isinstance(e, DieTurned)]
    assert round_.settlement.by_source() == lines
    assert charm in (*lines, *turned)


@pytest.mark.parametrize(("charm", "table", "before", "moves"), IDLE_CHARMS)
def test_a_charm_is_silent_when_its_sentence_does_not_apply(charm, table, before, moves):
    with_it, without = (played(seated(table, *held), before, moves) for held in ([charm], []))
    assert with_it.settlement == without.settlement


@pytest.mark.parametrize("twist", TWISTS)
def test_a_twist_changes_its_table(twist):
    moves, net = TWIST_ROUNDS[twist]
    assert played(seated(twist), [], moves, bet=10).net == net


@pytest.mark.parametrize(
    ("twist", "pays"),
    [
        ("nest", [4, 6, 8, 12, 9]),
        ("hungry", [1, 3, 4, 5]),
        ("temper", [1, 3, 5, 8]),
        ("vipers", [1, 2, 3, 12]),
        ("crowd", [7, 3, 1]),
        ("curfew", [11, 4, 0]),
        ("jewel", [20, 0, 0]),
    ],
)
def test_a_twist_with_a_sting_pays_better_for_it(twist, pays):
    assert [row.odds for row in seated(twist).bet(1).round.state.pay_table()] == pays


def taxman(run):
    assert played(run, [], WIN).settlement.by_source() == {"toppled": 60, "taxman": -12}


def sexton(run):
    for _ in range(6):
        play(run, 1, PUSH)
    assert not run.can_bet


def witchfinder(run):
    assert played(run, [], "8 3 4").net == -30


def duchess(run):
    assert run.limits == (20, 360)


BOSS_CHECKS = {check.__name__: check for check in (taxman, sexton, witchfinder, duchess)}


@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_rules_the_night(boss):
    BOSS_CHECKS[boss](seated("giants", "thimble", boss=boss))
    with pytest.raises(AssertionError):
        BOSS_CHECKS[boss](seated("giants", "thimble"))


def test_a_runs_own_nights_are_under_their_bosses():
    nights = [night for number in range(20) for night in Run.begin(f"S{number}").nights]
    assert {night.boss for night in nights} == {None, *BOSSES}
    for night in nights:
        offer = night.offers[1]
        marks = {
            "taxman": any(effect.source == "taxman" for effect in offer.terms.effects),
            "sexton": night.rounds == 6,
            "witchfinder": night.rescues_barred,
            "duchess": offer.least > 1,
        }
        assert {boss for boss, marked in marks.items() if marked} == {night.boss} - {None}
        assert set(TWISTS[offer.twist].terms.effects) <= set(offer.terms.effects)
        assert offer.terms.rules == TWISTS[offer.twist].rules


@pytest.mark.parametrize("stakes", STAKES)
def test_the_stakes_raise_the_debts(stakes):
    debts = {"Copper": (12, 15000), "Silver": (15, 19500), "Gold": (20, 25500), "Dragon": (26, 33000)}
    first, *_, last = Run.begin("S", list(STAKES).index(stakes)).nights
    assert (first.debt, last.debt) == debts[stakes]


def test_every_charm_has_a_round_above_and_no_two_sources_share_an_id():
    assert {charm for charm, *_ in CHARM_ROUNDS} == set(CHARMS)
    sources = [HOUSE_CUT, *Kind, *CHARMS, *TWISTS, *BOSSES]
    assert len(set(sources)) == len(sources)


@pytest.mark.parametrize(
    ("charm", "uses"),
    [("foot", 2), ("thimble", 3), ("file", 3), ("mirror", 1), ("lodestone", 1), ("horseshoe", 2)],
)
def test_a_rescue_works_as_often_as_it_says(charm, uses):
    moves = next(moves for name, _, _, moves, _ in CHARM_ROUNDS if name == charm)
    run = seated("giants", charm)
    for _ in range(uses):
        assert played(run, [], moves).net > 0
    assert run.terms(1).effects == ()


def test_the_black_cat_remembers_a_loss_that_ended_a_night():
    run = seated("giants", "cat")
    play(run, 1, LOSS)
    run.face_dawn()
    run.visit_fence()
    run.leave_fence()
    run.sit(0)
    assert played(run, [], WIN).net == 102


@pytest.mark.parametrize(("gold", "bet", "net"), [(61, 29, 58), (1000, 359, 718), (1000, 360, 1152)])
def test_the_fang_wants_half_the_purse_or_the_limit(gold, bet, net):
    run = seated("giants", "fang", gold=gold)
    play(run, bet, WIN)
    assert run.round.net == net


def test_payouts_follow_one_another_after_the_cut():
    round_ = played(seated("giants", "bell", "scales", "stilts", boss="taxman"), [], WIN)
    assert [(line.source, line.before, line.after) for line in round_.settlement.lines] == [
        ("toppled", 0, 60),
        ("stilts", 60, 90),
        ("taxman", 90, 72),
        ("scales", 72, 93),
        ("bell", 93, 279),
    ]
