"""Every charm does what its sentence says, by the sentence's own figure, and says that it did."""

from fractions import Fraction

import pytest

from play.run import bar
from play.run.content.charms import CHARMS, SPENT
from play.run.content.dice import named
from play.run.content.inlays import INLAYS
from rules.dice import Face, OwnDie, Setting
from rules.machine import DieTurned
from rules.sleights import HouseReroll
from rules.touches import Aimed
from sprites import art
from tests.helpers import D6, die_of, next_night, play, seated
from tests.play.helpers import BET, LOSS, PUSH, WIN, figure, promised

PAIR = "4 3 3"
DEEP = "5 3 4 deeper 9 5 5 deeper 11 6 6 deeper"
FLICKED, TIPPED = "8 1 5 sleight:0 4", "4 1 2 sleight:0:2 stand"

PAYING = [
    # The charm, its table, the rounds before, the round, and how many times its sentence applies.
    ("flute", "giants", [], "7 1 1", 1),
    ("flute", "giants", [], WIN, 0),
    ("flute", "vaults", [], "5 1 1 4 3 3 walk", 0),
    ("glove", "pickpocket", [], "7 4 5", 1),
    ("glove", "crowd", [], "7 4 5", 1),
    ("stilts", "giants", [], "7 4 4", 1),
    ("shears", "pickpocket", [], "7 3 4 stand", 1),
    ("shears", "jewel", [], "7 3 4 stand", 1),
    ("shears", "pickpocket", [], "7 4 4", 0),
    ("key", "vaults", [], "5 3 4 deeper 9 5 5 walk", 2),
    ("cherries", "giants", [], PAIR, 1),
    ("cherries", "giants", [], WIN, 0),
    ("cherries", "giants", [], "7 3 4 split 4 4 2 2", 1),
    ("acorn", "giants", [], "3 2 2", 2),
    ("acorn", "giants", [], PAIR, 0),
    ("crown", "vaults", [], "5 6 1 deeper 7 6 2 walk", 2),
    ("crown", "giants", [], "5 6 6", 0),
    ("mouse", "giants", [], PAIR, 1),
    ("mouse", "giants", [], "4 3 4", 0),
    ("clover", "giants", [], "4 3 4", 1),
    ("clover", "giants", [], WIN, 0),
    ("starfish", "giants", [], "4 5 5", 2),
    ("starfish", "giants", [], WIN, 0),
    ("owl", "giants", [], "4 2 4", 1),
    ("owl", "giants", [], PAIR, 0),
    ("needle", "giants", [], "7 3 4 stand", 1),
    ("needle", "giants", [], WIN, 0),
    ("ladder", "giants", [], "7 4 4", 1),
    ("ladder", "giants", [], "6 4 4", 0),
    ("feather", "giants", [], FLICKED, 1),
    ("feather", "giants", [], TIPPED, 0),
    ("wedge", "giants", [], TIPPED, 1),
    ("wedge", "giants", [], FLICKED, 0),
    ("halo", "giants", [], WIN, 1),
    ("halo", "giants", [], FLICKED, 0),
    ("dagger", "giants", ["spend"], "8 1 5 risk:0 20 4", 1),
    ("dagger", "giants", [], FLICKED, 0),
    ("monocle", "giants", ["spend", "two sleights"], WIN, 2),
    ("lantern", "vaults", [], "5 1 1 9 5 5 walk", 1),
    ("lantern", "vaults", [], "5 3 4 walk", 0),
    ("axe", "giants", [], "7 3 4 split 4 4 4 4", 1),
    ("axe", "giants", [], WIN, 0),
    ("tankard", "giants", [], WIN, 1),
    ("tankard", "giants", [], LOSS, 0),
    ("scales", "giants", [], WIN, 1),
    ("scales", "giants", [], LOSS, 0),
    ("coal", "giants", [WIN, PUSH, WIN], WIN, 2),
    ("coal", "giants", [WIN, LOSS], WIN, 0),
    ("cat", "giants", [LOSS, PUSH], WIN, 1),
    ("cat", "giants", [LOSS, "dawn"], WIN, 1),
    ("cat", "giants", [LOSS, WIN], WIN, 0),
    ("fang", "giants", ["just the bet"], WIN, 1),
    ("fang", "giants", [], WIN, 0),
    ("candle", "giants", [PUSH] * 6, WIN, 1),
    ("candle", "giants", [PUSH] * 5, WIN, 0),
    ("bell", "giants", [], WIN, 1),
    ("bell", "giants", [PUSH], WIN, 0),
    ("anvil", "giants", ["recarve"], WIN, 1),
    ("anvil", "giants", [], WIN, 0),
    ("piggy", "giants", ["dawn", "dawn"], WIN, 2),
    ("whetstone", "giants", [FLICKED, TIPPED], WIN, 2),
    ("ivy", "giants", [PAIR, WIN, PAIR], WIN, 2),
    ("ivy", "giants", [PAIR], PAIR, 2),
    ("skull", "giants", [LOSS, WIN, LOSS], WIN, 2),
    ("ring", "giants", [], WIN, 1),
    ("idol", "giants", [], WIN, 1),
    ("skull", "giants", ["spend", "8 1 5 risk:0 20 4"], WIN, 1),
    ("twin", "giants", [], WIN, 1),
    ("twin", "giants", ["1 2 3 4"], WIN, 0),
    ("chalk", "giants", ["1 2l 3 4"], WIN, 1),
    ("chalk", "giants", [], TIPPED, 0),
    ("fork", "giants", [], "7 3 4 split 4 5 1 2", 1),
    ("cloak", "giants", [], "4 2S 3S", 2),
    ("cloak", "giants", [], "4 2L 3", 0),
    ("moon", "giants", [], "4 2L 3", 1),
    ("moon", "giants", [], "4 2L 3L", 0),
    ("cue", "giants", [], "4 2B 3B", 2),
    ("cue", "giants", [], "4 2C 3C", 0),
    ("clapper", "giants", [], "4 2C 3C", 1),
    ("clapper", "giants", [], "4 2B 3B", 0),
    ("pipes", "giants", [], WIN, 1),
    ("pipes", "giants", [], "4 2 4", 0),
    ("pennant", "giants", ["1 2 3 4"], "4 4 6", 2),
    ("pennant", "giants", [], "4 4 5", 0),
    ("spectacles", "giants", [], "4 3 6", 1),
    ("crucible", "giants", ["1 2g 3 4"], WIN, 1),
    ("crucible", "giants", ["1 2r 3 4"], WIN, 0),
    ("spoon", "giants", ["1 2s 3 4"], WIN, 1),
    ("spoon", "giants", ["1 2g 3 4"], WIN, 0),
    ("loupe", "giants", ["1 2l 3 4"], WIN, 1),
    ("loupe", "giants", [], WIN, 0),
    ("caltrop", "giants", ["1 2 3 4"], WIN, 1),
    ("caltrop", "giants", [], WIN, 0),
    ("millstone", "giants", ["1 2 3 4 5 6 7 8"], WIN, 1),
    ("millstone", "giants", [], WIN, 0),
    ("marbles", "giants", ["named"], WIN, 2),
    ("marbles", "giants", [], WIN, 0),
    ("flask", "giants", ["drink", "drink"], WIN, 2),
    ("icicle", "giants", [], WIN, 1),
    ("mayfly", "giants", [PUSH], WIN, 1),
    ("mayfly", "giants", [LOSS], WIN, 0),
    ("can", "giants", [], WIN, 1),
    ("foot", "giants", [], "8 1L 5 risk:0 20 4", 1),
    ("thimble", "giants", [], "4 5 6 sleight:1:5", 1),
    ("thimble", "giants", [], WIN, 0),
    ("file", "giants", [], TIPPED, 1),
    ("mirror", "giants", [], PAIR, 1),
    ("mask", "giants", ["spend"], "8 1 5 risk:0 20 4", 1),
    ("jar", "giants", [], WIN, 4),
]
ELSEWHERE = {"parrot", "monkey", "rat", "bellows", "beads", "ticket", "prism", "hammer", "conch"}
ELSEWHERE |= {"shade", "lamp", "brush", "leech", "oil", "cockerel", "corkscrew"}
"""These act on other things, and `test_resolution` holds them to their sentences."""
BENDING = [
    # The charm, its table, the round, and its net in bets with the charm and without.
    ("honey", "giants", "7 6 6", 3, -1),
    ("honey", "pickpocket", "10 5 6", 1, -1),
    ("honey", "vaults", "5 4 6", -1, -1),
    ("twin", "giants", "7 3 4 split 1 2 1 2", 4, -2),
    ("fork", "giants", "7 2 2 split 4 5 4 5", 14, None),
    ("pole", "vaults", "5 4 6 walk", 1, None),
    ("pole", "vaults", "5 6 6", -1, -1),
    ("rope", "vaults", "6 3 3 4 3 3 walk", 3, 2),
    ("rope", "vaults", f"{DEEP} barehanded 6 3 3 barehanded 2 2 2", 11, 11),
    ("medal", "giants", LOSS, Fraction(-1, 2), -1),
]
TOUCHING = {
    "foot": "8 1 5 foot:0 4",
    "thimble": "8 3 4 thimble:0:4 stand",
    "file": "6 5 6 file:1:5",
    "mirror": "8 1 3 mirror:0:6",
    "lodestone": "9 1 4 lodestone:0:5 stand",
    "horseshoe": "1 6 4 4",
}
AT_DUSK = [
    ("sleeve", r"(\d) more sleights", lambda run: run.tonight.sleights),
    ("idol", r"(\d|a) sleights? fewer", lambda run: -run.tonight.sleights),
    ("mask", r"(\d+) points safer", lambda run: -5 * run.tonight.eye),
    ("nestegg", r"(\d+) more gold", lambda run: run.purse),
    ("hourglass", r"(\d) more round", lambda run: run.tonight.rounds_left),
    ("ring", r"(a) round fewer", lambda run: -run.tonight.rounds_left),
    ("tally", r"(\d) more favours?", lambda run: sum(earning.favours for earning in run.earnings)),
]


def prepared(table, charms, before):
    run = seated(table, *charms, gold=10 * BET)
    for step in before:
        if step == "dawn":
            next_night(run)
        elif step in ("spend", "two sleights"):
            run.tonight.sleights = 0 if step == "spend" else 2
        elif step == "recarve":
            run.build.worked = 1
        elif step == "named":
            run.build.dice = (D6, D6, named("midge"), named("eel"))
        elif step == "drink":
            run.build.drinks = ["nightcap"]
            bar.drink(run, "nightcap")
        elif step.startswith("1 2"):
            run.build.dice = (die_of(step), D6)
        elif step == "just the bet":
            run.purse = BET
        else:
            play(run, run.fair_bet, step)
    return run


def played(run, moves):
    purse = run.purse = BET if run.purse == BET else 10 * BET
    play(run, BET, moves)
    assert run.round.over
    assert run.purse - purse == run.round.settlement.net
    return run.round


@pytest.mark.parametrize(("charm", "table", "before", "moves", "times"), PAYING)
def test_a_charm_pays_what_it_says_on_a_line_of_its_own(charm, table, before, moves, times):
    with_it, without = (played(prepared(table, held, before), moves) for held in ([charm], []))
    assert with_it.net == pytest.approx(promised(CHARMS[charm].text, without.net, times), abs=1)
    assert with_it.settlement.by_source().get(charm, 0) == with_it.net - without.net
    assert (with_it.net != without.net) == (times > 0)


@pytest.mark.parametrize(("charm", "table", "moves", "net", "plain_net"), BENDING)
def test_a_charm_bends_the_rule_that_it_names(charm, table, moves, net, plain_net):
    round_ = played(prepared(table, [charm], []), moves)
    assert round_.net == net * BET
    assert (charm in round_.settlement.by_source()) == (net != plain_net)
    if plain_net is not None:
        assert played(prepared(table, [], []), moves).net == plain_net * BET


@pytest.mark.parametrize("charm", TOUCHING)
def test_a_charm_turns_dice_for_free_as_often_as_it_says_each_night(charm):
    run = prepared("giants", [charm], [])
    sleights, uses = (
        run.tonight.sleights,
        int(figure(r"(\d|once|twice)(?: times)? a night", CHARMS[charm].text)),
    )
    for _ in range(uses):
        round_ = played(run, TOUCHING[charm])
        turned = [e.source for step in round_.steps() for e in step.events if isinstance(e, DieTurned)]
        assert (round_.net > 0, turned, run.tonight.sleights) == (True, [charm], sleights)
    assert not run.terms(1).only(Aimed) + run.terms(1).only(HouseReroll)
    next_night(run)
    assert run.resolved.charm(charm).uses_left == uses


@pytest.mark.parametrize(("charm", "pattern", "measure"), AT_DUSK)
def test_a_charm_changes_the_night(charm, pattern, measure):
    with_it, without = (seated("giants", *held, debt=1) for held in ([charm], []))
    assert measure(with_it) - measure(without) == figure(pattern, CHARMS[charm].text)


def test_the_sleeve_brings_two_sleights_back():
    run = prepared("giants", ["sleeve"], ["spend", LOSS])
    assert run.tonight.sleights == 2


def test_there_are_enough_charms_and_each_has_a_test_and_an_icon():
    assert {case[0] for case in (*PAYING, *BENDING, *AT_DUSK)} | {*TOUCHING, *ELSEWHERE} == set(CHARMS)
    assert len(CHARMS) >= 75
    icons = {name for name in art.boxes() if name.startswith("charm-")}
    assert {charm.icon for charm in (*CHARMS.values(), SPENT)} == icons


def test_what_adds_comes_before_what_multiplies_in_whatever_order_the_charms_are_kept():
    run = prepared("giants", ["scales", "tankard"], [])
    first = played(run, WIN)
    run.build.move("tankard", 0)
    assert list(first.settlement.by_source()) == ["toppled", "tankard", "scales"]
    assert first.net == played(run, WIN).net == BET * (2 + 2) * 14 // 10


@pytest.mark.parametrize(
    ("charm", "touches", "times"),
    [
        ("feather", "sleight:0 2 sleight:0 1 sleight:0 4", 3),
        ("feather", "sleight:0 2 sleight:0 4 sleight:1 5", 9),
        ("wedge", "sleight:0:2 sleight:0:3 sleight:0:4", 1.75),
        ("dagger", "risk:0 20 2 risk:0 20 1 risk:0 20 4", 3),
    ],
)
def test_a_charm_that_pays_for_each_die_pays_once_however_often_it_is_touched(charm, touches, times):
    run = prepared("giants", [charm, "whetstone"], [])
    play(run, run.fair_bet, f"8 1 5 {touches}")
    assert run.round.net == run.round.bet * 3 * times
    assert run.build.charms[1].grown == 1 + (":1" in touches)


@pytest.mark.parametrize(("bet", "net"), [(11, 22), (15, 30), (16, 168)])
def test_the_fang_wants_three_quarters_of_the_purse_and_no_less(bet, net):
    run = seated("giants", "fang", gold=21)
    play(run, bet, WIN)
    assert run.round.net == net


@pytest.mark.parametrize(
    ("table", "charms", "moves"), [("giants", ["honey"], "7 12 12"), ("rust", [], "7 12 12 walk")]
)
def test_a_hazard_that_takes_nobody_spares_two_d12(table, charms, moves):
    run = seated(table, *charms, dice=(OwnDie.plain(12),) * 2)
    play(run, 10, moves)
    assert run.round.net > 0


@pytest.mark.parametrize("setting", [Setting.GOLD, Setting.RUBY])
@pytest.mark.parametrize(("moves", "times"), [(WIN, 1), (PAIR, 0), ("7 2 3", 0)])
def test_a_set_face_pays_in_a_winning_hand(setting, moves, times):
    run = prepared("giants", [], [])
    plain = played(run, moves).net
    run.build.dice = (D6.with_face(2, Face(2, setting)), D6)
    assert played(run, moves).net == promised(INLAYS[setting].text, plain, times)
