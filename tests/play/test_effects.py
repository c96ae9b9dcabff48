"""Every twist, boss, character and level of stakes does what its sentence says."""

import re
from dataclasses import replace

import pytest

from play.run.build import Held
from play.run.content.bosses import BOSSES, QUILL, TOLLS
from play.run.content.challenges import CHALLENGES
from play.run.content.characters import CHARACTERS
from play.run.content.charms import CHARMS
from play.run.content.dice import NAMED_DICE
from play.run.content.drinks import DRINKS
from play.run.content.pacts import PACTS
from play.run.content.stakes import STAKES
from play.run.content.twists import TWISTS
from play.run.night import ROUNDS_AT_EACH
from play.run.position import Phase
from play.run.prospects import prospects
from play.run.resolution import USUAL
from play.run.shop import CharmWare, DieWare
from play.run.state import Run
from play.settlement import CAUGHT
from play.terms import HOUSE_CUT
from rules.catalogue import GAMES
from rules.dice import Setting
from rules.felt import Felt
from rules.machine import Kind, Reach, Refused, Zone
from rules.touches import RISK, SUPPLY
from tests.helpers import D6, begun, die_of, play, seated, to_fence
from tests.play.helpers import PUSH, WIN
from words.run import nights as night_words

TWIST_ROUNDS = {
    "ride": ("5 3 4 deeper 9 5 5 walk", 30 + 40 * 2),
    "nest": ("2", -10),
    "rust": ("5 6 6 deeper 5 6 6 walk", 30 + 60 * 2),
    "knuckles": ("6 3 3 6 3 3 6 3 3 barehanded 2 2 2", 200 * 8),
    "deep": ("5 3 4 deeper 9 5 5 walk", 20 + 100 * 2),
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
        ("nest", [4, 8, 13, 20, 16]),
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
    assert run.tonight.sleights == 3 - 2


def bailiff(run):
    assert "thimble" not in [effect.source for effect in run.terms(1).effects]
    assert run.build.ids == ["thimble"]


def cooper(run):
    assert played(run, "7 6 4").net == -10
    assert run.build.dice == (D6, D6)


def assayer(run):
    run.build.dice = (die_of("1 2g 3 4"), die_of("1 2 3r 4"))
    assert played(run, WIN).net == 20
    assert run.build.dice[0].faces[1].setting is Setting.GOLD


def snuffer(run):
    assert list(run.terms(1).first(Felt).radii) == [Zone.SHADOW]


def potboy(run):
    felt = run.terms(1).first(Felt)
    assert (list(felt.radii), felt.landing(felt.shadow).zone) == ([Zone.LIGHT], Zone.OPEN)


def usurer(run):
    play(run, 1, PUSH)
    assert run.debt == 4400


BOSS_CHECKS = {
    check.__name__: check
    for check in (
        taxman,
        sexton,
        witchfinder,
        duchess,
        miser,
        constable,
        bailiff,
        cooper,
        usurer,
        assayer,
        snuffer,
        potboy,
    )
}


@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_rules_the_night(boss):
    BOSS_CHECKS[boss](seated("giants", "thimble", boss=boss, debt=4000))
    with pytest.raises(AssertionError):
        BOSS_CHECKS[boss](seated("giants", "thimble", debt=4000))


def test_a_runs_own_nights_are_under_their_bosses():
    nights = [night for number in range(20) for night in begun(f"S{number}").nights]
    assert {night.boss for night in nights} == {None, QUILL.id, *BOSSES}
    for night in nights:
        offer = night.offers[1]
        marks = {
            "taxman": any(effect.source == "taxman" for effect in offer.terms.effects),
            "sexton": night.rounds < nights[0].rounds,
            "duchess": night.least_share,
            "miser": offer.limit,
            "usurer": night.interest,
            "quill": night.tour,
        }
        assert {boss for boss, marked in marks.items() if marked} == {night.boss} & marks.keys()
        assert set(TWISTS[offer.twist].terms.effects) <= set(offer.terms.effects)
        assert offer.terms.rules == TWISTS[offer.twist].rules


def test_quill_takes_the_player_round_all_three_games():
    run = begun("TOUR")
    run.nights[0], games = run.nights[-1], []
    run.tonight.rounds_left, run.purse = run.night.rounds, 1000
    for table in (2, 0, 1):
        if games:
            run.move_on()
            with pytest.raises(Refused, match="has been played"):
                run.sit(2)
        run.sit(table)
        while run.can_bet:
            games.append(played(run, "1", bet=run.limits.least).game)
    assert sorted(games) == sorted(list(GAMES) * ROUNDS_AT_EACH)
    assert not run.must_move_on


def sharp(run):
    assert run.tonight.rounds_left == 8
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
    assert run.resolved.figures.work_price < 0
    play(run, 0, "")
    assert [played(run, moves).net for moves in ("1 4 3 3", "1")] == [20, -10]


def daredevil(run):
    play(run, 1, "8 3 4 ?")
    assert isinstance(run.round.prompt, Reach)
    flick = next(option for option in run.round.prompt.options if option.touch.source == RISK)
    assert flick.caught_to < USUAL.eye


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
def test_each_level_of_stakes_changes_one_rule_more(level):
    def rules(level):
        run = begun("S", level)
        tonight, light = run.tonight, run.terms(1).first(Felt).light_radius
        run.build.charms = [Held("scales")]
        pawns, stake = len(run.pawnable), run.purse
        run.phase = Phase.PAID
        to_fence(run)
        prices = sum(ware.price for ware in run.shop.wares if isinstance(ware, CharmWare))
        bosses = sum(night.boss is not None for night in run.nights)
        return [
            prices,
            bosses,
            -tonight.sleights,
            tonight.eye,
            -light,
            (-pawns, -stake),
            -tonight.rounds_left,
        ]

    harder = [now > before for now, before in zip(rules(level), rules(level - 1), strict=True)]
    assert harder == [level == each for each in range(1, 8)]


def at_quills(*tolls):
    run = begun("TOUR")
    run.build.charms, run.build.dice = [Held("scales"), Held("cat")], (D6, die_of("1 2g 3r 4"))
    offers = (replace(offer, toll=toll) for offer, toll in zip(run.nights[-1].offers, tolls, strict=True))
    run.nights[0] = replace(run.nights[-1], offers=tuple(offers), debt=50)
    run.tonight.rounds_left = run.night.rounds
    return run


TAKEN = {
    "toll_charm": lambda run: "scales" not in [effect.source for effect in run.terms(1).effects],
    "toll_die": lambda run: run.dice == (D6, die_of("1 2 3 4")),
    "toll_sleights": lambda run: run.tonight.sleights == run.sleights_held == 1,
    "toll_candle": lambda run: Zone.LIGHT not in run.terms(1).first(Felt).radii,
    "toll_tankard": lambda run: Zone.SHADOW not in run.terms(1).first(Felt).radii,
}


@pytest.mark.parametrize("toll", TOLLS)
def test_quill_takes_a_toll_at_its_table_and_keeps_it(toll):
    run = at_quills("", toll, "")
    run.purse, taken = 100, []
    for table in range(3):
        run.sit(table)
        taken.append([each for each in TOLLS if TAKEN[each](run)])
        play(run, run.limits.least, "1")
        if table < 2:
            run.move_on()
    assert taken == [[], [toll], [toll]]


def test_quill_is_not_paid_until_all_three_tables_have_been_played_and_raises_at_the_last():
    run = at_quills("", "", "")
    run.purse = 10**6
    for table in range(3):
        run.sit(table)
        assert not run.can_pay and not run.may_move_on
        if table < 2:
            with pytest.raises(Refused, match="every table"):
                run.face_dawn()
        play(run, 1, "1")
        assert (run.can_pay, run.may_move_on) == (False, table < 2)
        if table < 2:
            run.move_on()
    assert (run.debt, run.tonight.rounds_left) == (100 * (10**6 - 2), 2)
    run.purse = run.debt
    assert run.can_pay
    assert len({offer.toll for offer in begun("ANY").nights[-1].offers} & TOLLS.keys()) == 3


def test_a_toll_names_the_charm_or_the_die_that_it_would_take():
    run = at_quills("toll_charm", "toll_die", "toll_candle")
    run.build.dice += (NAMED_DICE["heretic"].die, NAMED_DICE["hangman"].die)
    tolls = [night_words.toll(run, offer) for offer in run.night.offers]
    assert tolls == ["Toll: Crooked Scales", "Toll: the Hangman", "Toll: the candle"]


def test_no_two_characters_share_a_pouch():
    assert len({who.dice for who in CHARACTERS.values()}) == len(CHARACTERS)


def _first_stall(run):
    run.phase = Phase.PAID
    to_fence(run)
    return run.shop.wares


def _dearer(run):
    plain = Run.begin(run.seed)
    plain.build = run.build
    return _first_stall(run)[0].price - _first_stall(plain)[0].price


def _sleight_returns(run):
    run.sit(0)
    run.tonight.sleights = 0
    play(run, run.fair_bet, "1")
    return run.tonight.sleights


CHALLENGE_CHECKS = {
    "lights_out": lambda run: Zone.LIGHT not in run.terms(1).first(Felt).radii,
    "honest_work": lambda run: run.sleights_held == 0,
    "glass_house": lambda run: run.tonight.rounds_left == 5 and {die.id for die in run.dice} == {"glass"},
    "small_change": lambda run: not any(isinstance(ware, DieWare) for ware in _first_stall(run)),
    "rat_catcher": lambda run: not _sleight_returns(run) and _dearer(run) < 0,
    "pub_crawl": lambda run: _dearer(run) == 5,
}


@pytest.mark.parametrize("checked", CHALLENGES)
def test_a_challenge_has_a_rule_of_its_own(checked):
    kept = [
        id_ for id_, each in CHALLENGES.items() if CHALLENGE_CHECKS[checked](Run.begin("C", challenge=each))
    ]
    assert kept == [checked]


def test_no_two_sources_share_an_id():
    sources = [
        HOUSE_CUT,
        CAUGHT,
        SUPPLY,
        RISK,
        *Setting,
        *Kind,
        *Zone,
        *CHARMS,
        *TWISTS,
        *BOSSES,
        *TOLLS,
        *CHARACTERS,
    ]
    sources += [*NAMED_DICE, *DRINKS, *PACTS, *CHALLENGES, *(level.id for level in STAKES)]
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
