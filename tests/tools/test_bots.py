"""The bots play legally, fairly and as their names say."""

import json
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from itertools import pairwise

import pytest

from play.chance import Chance
from play.round import Round
from play.run.content.characters import CHARACTERS
from play.run.content.charms import CHARMS
from play.run.content.dice import NAMED_DICE
from play.run.position import Phase
from play.run.shop import CharmWare
from rules.machine import Pick, Reach, Touch
from rules.pouch import Pouch
from tests.helpers import begun, die_of
from tools import ROOT, balance
from tools.bots import BOTS, Sensible, act
from tools.bots.builds import BUILDS
from tools.bots.habits import PLAYERS, wins_already
from tools.bots.tally import Tally, Trial, play


def rounds_of(bot_name: str, seed: str) -> list[tuple[int, Round]]:
    """Each round of a run, with the purse that it was bet from, until the debt is covered."""
    run, bot, rounds, purse = begun(seed), BOTS[bot_name](seed), [], 0
    while run.phase is not Phase.OVER:
        betting, gold, covered = run.betting, run.gold, run.gold >= run.debt
        act(bot, run)
        if betting:
            purse = 0 if covered else gold
        elif run.betting and purse and not run.night.boss:
            rounds.append((purse, run.round))
    assert rounds
    return rounds


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    """A bot imagines fewer throws here, which is quick, and good enough to play legally."""
    monkeypatch.setattr("tools.bots.worth.ROUNDS_AT_EACH", 2)
    monkeypatch.setattr("tools.bots.sensible.ROUNDS_IMAGINED", 8)


@pytest.mark.sweep
@pytest.mark.parametrize("trial", [*map(Trial, PLAYERS), *(Trial(character=c, stakes=3) for c in CHARACTERS)])
def test_every_bot_and_character_finishes_a_run(trial):
    tally = play(trial, ["FINISH"])
    assert tally.counts["won"] + tally.ended.total() == 1


def test_a_seed_always_plays_the_same():
    assert play(Trial(), ["SAME"]) == play(Trial(), ["SAME"])


def test_a_bot_decides_alike_whatever_the_dice_will_do():
    run, bot, compared = begun("FAIR"), Sensible("FAIR"), set()
    while run.night_number < 3 and run.phase is not Phase.OVER:
        other, reaching = deepcopy(run), run.round and isinstance(run.round.prompt, Reach)
        other.chance = Chance(7)
        if reaching:
            options = run.round.prompt.options
            assert bot.touch(run, run.round, options) == bot.touch(other, other.round, options)
            compared.add("touch")
        elif run.can_bet:
            assert bot.bet(run) == bot.bet(other)
            compared.add("bet")
        act(bot, run)
    assert compared == {"touch", "bet"}


def test_it_plays_on_while_short_and_pays_up_when_well_ahead():
    run = begun("BOLD")
    run.sit(0)
    run.tonight.rounds_left, run.purse = 1, run.debt - 1
    assert Sensible("BOLD").bet(run)
    run.purse = 3 * run.debt
    assert Sensible("BOLD").bet(run) is None


def test_a_charm_is_bought_for_what_it_does_and_not_for_its_price(monkeypatch):
    monkeypatch.undo()
    run = begun("SHOP")
    run.phase, run.build.favours = Phase.FENCE, 6
    run.build.dice = (die_of("1 2 2 2 3 4"),) * 5
    run.shop.wares = [CharmWare("crown", 6), CharmWare("acorn", 5)]
    Sensible("SHOP").shop(run)
    assert run.build.ids == ["acorn"]


def test_flat_bet_all_in_and_no_sleights_keep_their_habits():
    assert all(round_.bet == -(-purse // 2) for purse, round_ in rounds_of("flat_bet", "HABIT"))
    assert all(round_.bet == purse for purse, round_ in rounds_of("all_in", "HABIT"))
    assert not any(round_.facts.touches for _, round_ in rounds_of("no_sleights", "HABIT"))


def test_rescue_only_staller_and_any_dice_keep_their_habits():
    def greed(name):
        steps = (pair for _, round_ in rounds_of(name, "HABIT") for pair in pairwise(round_.steps()))
        touches = [
            (a.round, b.round) for a, b in steps if isinstance(b.round.moves[len(a.round.moves)], Touch)
        ]
        return sum(wins_already(before, after.facts.touches[-1]) for before, after in touches)

    assert greed("rescue_only") == 0 < greed("sensible")
    assert all(round_.bet in (1, purse) for purse, round_ in rounds_of("staller", "HABIT"))
    for _, round_ in rounds_of("any_dice", "HABIT"):
        picks = [move for move in round_.moves if isinstance(move, Pick)]
        assert picks[:1] in ([], round_.terms.first(Pouch).with_a_pair().picks[:1])


def test_no_bot_knows_a_charm_or_a_die_by_name():
    code = "".join(
        path.read_text() for path in (ROOT / "tools" / "bots").glob("*.py") if path.stem != "builds"
    )
    assert code
    assert not [id_ for id_ in (*CHARMS, *NAMED_DICE) if f'"{id_}"' in code]


def test_builds_share_no_charm():
    charms = [charm for build in BUILDS.values() for charm in build]
    assert len(set(charms)) == len(charms) and set(charms) <= {*CHARMS, *NAMED_DICE}


def test_a_night_s_losses_are_a_share_of_the_runs_that_reach_it():
    tally = Tally()
    tally.counts["runs"] = 10
    tally.ended.update({1: 2, 7: 4})
    assert tally.shape["lost_by_night"] == [0.2, 0, 0, 0, 0, 0, 0.5]
    assert tally.shape["late_losses"] == pytest.approx(4 / 6)


def test_the_tool_prints_its_keys(capsys, monkeypatch):
    monkeypatch.setattr(balance, "ProcessPoolExecutor", lambda jobs, context: ThreadPoolExecutor(jobs))
    balance.main(["--runs", "1", "--jobs", "1", "--json", "--bots", "--shape"])
    printed = json.loads(capsys.readouterr().out)
    assert list(printed["bots"]) == list(BOTS) and len(BOTS) == 13
    assert list(printed["shape"]) == [
        "lost_by_night",
        "late_losses",
        "decisions_per_round",
        "late_bets_at_most",
        "thoughtful_rounds",
        "ambush_losses",
        "rounds_per_night",
        "greedy_sleights",
        "charms_replaced",
        "late_win_lines",
    ]
