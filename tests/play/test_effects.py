"""Every twist, boss, character and level of stakes does what its sentence says."""

import re

import pytest

from play.run.bosses import BOSSES, QUILL
from play.run.characters import CHARACTERS
from play.run.charms import CHARMS
from play.run.night import ROUNDS_AT_EACH
from play.run.prospects import prospects
from play.run.shop import CharmWare
from play.run.stakes import STAKES
from play.run.state import Phase, Run
from play.run.twists import TWISTS
from play.settlement import CAUGHT
from play.terms import HOUSE_CUT
from rules.catalogue import GAMES
from rules.dice import Setting
from rules.machine import Kind, Reach, Refused
from rules.touches import RISK, SUPPLY
from tests.helpers import D6, play, seated

WIN, PUSH = "4 2 3", "7 1 1"
TWIST_ROUNDS = {
    "ride": ("5 3 4 deeper 9 5 5 walk", 50),
    "nest": ("2", -10),
    "rust": ("5 6 6 deeper 5 6 6 walk", 70),
    "knuckles": ("6 3 3 6 3 3 6 3 3 barehanded 2 2 2", 200),
    "deep": ("5 3 4 deeper 9 5 5 walk", 80),
    "hungry": ("7 5 5", -10),
    "temper": ("3", -10),
    "vipers": ("7 1 1", -10),
    "old": ("7 3 4 split 6 1", 30),
    "generous": ("7 4 4", 20),
    "crowd": ("7 4 5", 10),
    "curfew": ("9 5 5", -10),
    "accomplice": ("7 3 4 split 1 2 1 2", 30),
    "jewel": ("7 4 4", 0),
}


def played(run, moves, bet=10):
    play(run, bet, moves)
    assert run.round.over
    return run.round


@pytest.mark.parametrize("twist", TWISTS)
def test_a_twist_changes_its_table(twist):
    moves, net = TWIST_ROUNDS[twist]
    assert played(seated(twist), moves).net == net


@pytest.mark.parametrize(
    ("twist", "pays"),
    [
        ("nest", [3, 7, 12, 20, 16]),
        ("hungry", [3, 4, 5, 7]),
        ("temper", [1, 5, 7, 10]),
        ("vipers", [2, 3, 4, 12]),
        ("crowd", [5, 2, 1]),
        ("curfew", [7, 2, 0]),
        ("jewel", [8, 0, 0]),
    ],
)
def test_a_twist_with_a_sting_pays_better_for_it(twist, pays):
    assert [row.odds for row in seated(twist).bet(1).round.state.pay_table()] == pays


def taxman(run):
    assert played(run, WIN, 50).settlement.by_source() == {"toppled": 100, "taxman": -20}


def sexton(run):
    for _ in range(7):
        play(run, 1, PUSH)
    assert not run.can_bet


def witchfinder(run):
    play(run, 1, "8 3 4 ?")
    assert {option.touch.side for option in run.round.prompt.options} == {None}


def duchess(run):
    assert run.limits == (750, 1000)


def miser(run):
    assert run.limits.most == run.debt // 8


def constable(run):
    assert run.tonight.sleights == run.character.sleights - 2


def bailiff(run):
    assert "thimble" not in [effect.source for effect in run.terms(1).effects]
    assert run.build.ids == ["thimble"]


def cooper(run):
    assert played(run, "7 6 4").net == -10
    assert run.build.dice == (D6, D6)


def usurer(run):
    play(run, 1, PUSH)
    assert run.debt == 4400


BOSS_CHECKS = {
    check.__name__: check
    for check in (taxman, sexton, witchfinder, duchess, miser, constable, bailiff, cooper, usurer)
}


@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_rules_the_night(boss):
    BOSS_CHECKS[boss](seated("giants", "thimble", boss=boss, debt=4000))
    with pytest.raises(AssertionError):
        BOSS_CHECKS[boss](seated("giants", "thimble", debt=4000))


def test_a_runs_own_nights_are_under_their_bosses():
    nights = [night for number in range(20) for night in Run.begin(f"S{number}").nights]
    assert {night.boss for night in nights} == {None, QUILL.id, *BOSSES}
    for night in nights:
        offer = night.offers[1]
        marks = {
            "taxman": any(effect.source == "taxman" for effect in offer.terms.effects),
            "sexton": night.rounds < nights[0].rounds,
            "witchfinder": night.tips_barred,
            "duchess": night.least_share,
            "miser": offer.limit,
            "constable": night.fewer_sleights,
            "bailiff": night.seals_a_charm,
            "cooper": night.shaves_a_die,
            "usurer": night.interest,
            "quill": night.tour,
        }
        assert {boss for boss, marked in marks.items() if marked} == {night.boss} - {None}
        assert set(TWISTS[offer.twist].terms.effects) <= set(offer.terms.effects)
        assert offer.terms.rules == TWISTS[offer.twist].rules


def test_quill_takes_the_player_round_all_three_games():
    run = Run.begin("TOUR")
    run.nights[0], games = run.nights[-1], []
    run.tonight.rounds_left = run.night.rounds
    for table in (2, 0, 1):
        if games:
            run.move_on()
            with pytest.raises(Refused, match="has been played"):
                run.sit(2)
        run.sit(table)
        while run.can_bet:
            games.append(played(run, "1", bet=1).game)
    assert sorted(games) == sorted(list(GAMES) * ROUNDS_AT_EACH)
    assert not run.must_move_on


def sharp(run):
    assert run.sleights_held == int(re.search(r"(\d) sleights", CHARACTERS["sharp"].text)[1])


def seer(run):
    for _ in range(5):
        foreseen = run.foreseen
        run.bet(1)
        assert run.throw().round.moves == (foreseen,)
        run.latest = None


def smith(run):
    run.build.dice = run.character.dice
    play(run, 1, "7 1 1 ?")
    assert {option.touch.source for option in run.round.prompt.options} == {Setting.LOOSE}
    assert run.shop.work_discount


def daredevil(run):
    play(run, 1, "8 3 4 ?")
    assert isinstance(run.round.prompt, Reach)
    flick = next(option for option in run.round.prompt.options if option.touch.source == RISK)
    assert flick.caught_to < CHARACTERS["sharp"].eye


CHARACTER_CHECKS = {check.__name__: check for check in (sharp, seer, smith, daredevil)}


@pytest.mark.parametrize("character", CHARACTERS)
@pytest.mark.parametrize("checked", CHARACTERS)
def test_a_character_plays_as_no_other_does(character, checked):
    run = seated("giants", character=character)
    if character == checked:
        CHARACTER_CHECKS[checked](run)
    else:
        with pytest.raises(AssertionError):
            CHARACTER_CHECKS[checked](run)


@pytest.mark.parametrize("level", range(1, len(STAKES)))
def test_the_stakes_raise_the_debts_and_each_adds_a_rule(level):
    def rules(level):
        run = Run.begin("S", level)
        sleights = run.tonight.sleights
        run.phase = Phase.PAID
        run.visit_fence()
        prices = sum(ware.price for ware in run.shop.wares if isinstance(ware, CharmWare))
        return [prices, sum(night.boss is not None for night in run.nights), -sleights]

    harder = [now > before for now, before in zip(rules(level), rules(level - 1), strict=True)]
    assert harder == [level == 1, level == 2, level == 3]
    more = int(re.search(r"(\d+)% higher", STAKES[level].text)[1])
    assert Run.begin("S", level).nights[-1].debt == Run.begin("S").nights[-1].debt * (100 + more) // 100


def test_no_two_sources_share_an_id():
    sources = [HOUSE_CUT, CAUGHT, SUPPLY, RISK, *Setting, *Kind, *CHARMS, *TWISTS, *BOSSES]
    assert len(set(sources)) == len(sources)


def test_odds_come_first_then_the_charms_and_the_cut_last():
    round_ = played(seated("giants", "bell", "scales", "stilts", boss="taxman"), WIN, 100)
    lines = round_.settlement.lines
    assert [line.source for line in lines] == ["toppled", "stilts", "bell", "scales", "taxman"]
    assert [line.before for line in lines] == [0, *(line.after for line in lines[:-1])]


def test_a_table_does_not_advertise_odds_that_it_cannot_pay():
    assert prospects("giants", TWISTS["hungry"].terms, (D6, D6)).most_odds == 5
    assert prospects("giants", TWISTS["temper"].terms, (D6, D6)).least_odds == 5
    assert prospects("giants", seated("hungry", "honey").terms(1), (D6, D6)).most_odds == 7
