"""The bots play legally, fairly and as their names say, and their model agrees with the games."""

import json
from copy import deepcopy
from itertools import product

import pytest

from play.chance import Chance
from play.round import Round
from play.run.build import Held
from play.run.characters import CHARACTERS
from play.run.charms import CHARMS
from play.run.dice import PLAIN_PAIR, with_face
from play.run.night import Offer
from play.run.shop import CharmWare
from play.run.state import Phase, Run
from play.run.twists import TWISTS
from rules.dice import Face, Setting
from rules.machine import HandRolled, LetLie, Reach, Result
from tools import balance
from tools.bots import BOTS, Sensible, act
from tools.bots.builds import BUILDS
from tools.bots.habits import PLAYERS
from tools.bots.table import Table
from tools.bots.tally import Tally, Trial, play


def offer_of(twist: str) -> Offer:
    return Offer(TWISTS[twist].game, twist, TWISTS[twist].terms)


def rounds_of(bot_name: str, seed: str) -> list[tuple[int, Round]]:
    """Each round of a run, with the purse that it was bet from."""
    run, bot, rounds, purse = Run.begin(seed), BOTS[bot_name](seed), [], 0
    while run.phase is not Phase.OVER:
        betting, gold = run.betting, run.gold
        act(bot, run)
        if betting:
            purse = gold
        elif run.betting and not run.night.boss:
            rounds.append((purse, run.round))
    return rounds


@pytest.mark.parametrize("trial", [*map(Trial, PLAYERS), *(Trial(character=c, stakes=3) for c in CHARACTERS)])
def test_every_bot_and_character_finishes_a_run(trial):
    tally = play(trial, ["FINISH"])
    assert tally.counts["won"] + tally.ended.total() == 1


def test_a_seed_always_plays_the_same():
    assert play(Trial(), ["SAME"]) == play(Trial(), ["SAME"])


def test_a_bot_decides_alike_whatever_the_dice_will_do():
    run, bot = Run.begin("FAIR"), Sensible("FAIR")
    while run.night_number < 3 and run.phase is not Phase.OVER:
        other, reaching = deepcopy(run), run.round and isinstance(run.round.prompt, Reach)
        other.chance = Chance(7)
        if reaching:
            options = run.round.prompt.options
            assert bot.touch(run, run.round, options) == bot.touch(other, other.round, options)
        elif run.can_bet:
            assert bot.bet(run) == bot.bet(other)
        act(bot, run)


@pytest.mark.parametrize("twist", ["temper", "crowd", "nest"])
def test_the_model_pays_what_the_table_pays(twist):
    run, offer = Run.begin("MODEL"), offer_of(twist)
    run.build.charms = [Held(id_) for id_ in ("cherries", "key", "starfish", "halo", "medal")]
    run.build.dice = with_face(
        with_face(PLAIN_PAIR, 0, 1, Face(5, Setting.RUBY)), 1, 3, Face(3, Setting.GOLD)
    )
    table = Table(run, offer, touches=True)
    gold = table.board(table.first).gold(table.terms.payouts(offer.game))[0]
    for pair, sides in enumerate(product(range(1, 7), repeat=2)):
        round_, events = Round(offer.game, 10_000, table.terms).after_each((6, *sides))
        if isinstance(round_.prompt, Reach):
            round_, events = round_.after(LetLie())
        if not round_.over and not round_.facts.depth:
            round_ = round_.after(round_.prompt.options[0].choice).round
        if next(e for e in events if isinstance(e, HandRolled)).outcome.result is not Result.DROP:
            assert gold[pair, 5] == pytest.approx(round_.net / 10_000, abs=0.01)


def test_it_plays_on_while_short_and_pays_up_when_well_ahead():
    run = Run.begin("BOLD")
    run.sit(0)
    run.tonight.rounds_left, run.purse = 1, run.debt - 1
    assert Sensible("BOLD").bet(run)
    run.purse = 3 * run.debt
    assert Sensible("BOLD").bet(run) is None


def test_a_charm_is_bought_for_what_it_does_and_not_for_its_price():
    run = Run.begin("SHOP")
    run.phase, run.build.favours = Phase.FENCE, 6
    run.build.dice = (tuple(Face(n) for n in (1, 2, 2, 2, 3, 4)),) * 2
    run.shop.wares = [CharmWare("crown", 6), CharmWare("acorn", 5)]
    Sensible("SHOP").shop(run)
    assert run.build.ids == ["acorn"]


def test_charms_that_add_are_put_before_those_that_multiply():
    run = Run.begin("ORDER")
    run.phase, run.build.charms = Phase.FENCE, [Held("scales"), Held("tankard")]
    Sensible("ORDER").shop(run)
    assert run.build.ids == ["tankard", "scales"]


def test_each_habit_is_kept():
    assert all(round_.bet == -(-purse // 2) for purse, round_ in rounds_of("flat_bet", "HABIT"))
    assert all(round_.bet == purse for purse, round_ in rounds_of("all_in", "HABIT"))
    assert not any(round_.facts.touches for _, round_ in rounds_of("no_sleights", "HABIT"))


def test_builds_share_no_charm():
    charms = [charm for build in BUILDS.values() for charm in build]
    assert len(set(charms)) == len(charms) and set(charms) <= CHARMS.keys()


def test_a_night_s_losses_are_a_share_of_the_runs_that_reach_it():
    tally = Tally()
    tally.counts["runs"] = 10
    tally.ended.update({1: 2, 7: 4})
    assert tally.shape["lost_by_night"] == [0.2, 0, 0, 0, 0, 0, 0.5]
    assert tally.shape["late_losses"] == pytest.approx(4 / 6)


def test_the_tool_prints_its_keys(capsys):
    balance.main(["--runs", "1", "--jobs", "1", "--json", "--bots", "--shape"])
    printed = json.loads(capsys.readouterr().out)
    assert list(printed["bots"]) == list(BOTS) and len(BOTS) == 9
    assert list(printed["shape"]) == [
        "lost_by_night",
        "late_losses",
        "decisions_per_round",
        "late_bets_at_most",
    ]
