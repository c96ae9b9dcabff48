from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from play.forecast import advise, game_odds, odds_at_bets
from play.round import Round
from play.run.content.twists import TWISTS
from play.terms import Terms
from rules.catalogue import GAMES
from rules.effects import Grant, MoveHazard, Perk
from rules.house import CUTS, MOST_CUT, MOST_ODDS, PAY_TABLES, PRESETS, READINGS, HouseRules, parse_rules
from rules.machine import Choice, Choose, Done
from rules.odds import Solver, finish
from rules.ratio import Ratio
from rules.touches import Sleights
from tests.helpers import round_of


def exact(ratio):
    return Fraction(ratio.numerator, ratio.denominator)


def expected(game, *rules):
    return exact(finish(game_odds(game, Terms(parse_rules(rules)))).expected)


@pytest.mark.parametrize(
    ("game", "rules", "value"),
    [
        ("vaults", (), "-131455363/932186880"),
        ("vaults", ("vault_payout=let_it_ride",), "2207546261/745749504"),
        ("giants", (), "752483/1399680"),
        ("giants", ("split=keep",), "37597/69984"),
        ("pickpocket", (), "1/20"),
    ],
)
def test_the_published_returns(game, rules, value):
    assert expected(game, *rules) == Fraction(value)


def by_icepool(score, cut):
    """The round of hands, worked out from the rules' text with none of the game's code."""

    def kept(net):
        return net * Fraction(100 - cut, 100) if net > 0 else net

    def against(target):
        hand = (2 @ icepool.d6).map(lambda total: score(total, target))
        legendary = (4 @ hand).map(kept).mean()

        def pair(a, b):
            stand = kept(score(a, target) + score(b, target))
            return max(stand, legendary) if target in (a, b) and target != 2 else stand

        split = icepool.map(pair, 2 @ icepool.d6, 2 @ icepool.d6).mean()

        def first(total):
            stand = kept(score(total, target))
            return max(stand, split) if total == target != 2 else stand

        return (2 @ icepool.d6).map(first).mean()

    return icepool.d10.map(lambda target: -1 if target == 1 else against(target)).mean()


@pytest.mark.parametrize(("pays", "cut"), [((1, 2, 3, 5), 0), ((1, 1, 1, 1), 0), ((4, 0, 9, 20), 35)])
def test_giants_agrees_with_icepool(pays, cut):
    def score(total, knee):
        odds = pays[(knee > 3) + (knee > 6) + (knee > 9)]
        return 0 if total == 2 else odds if knee <= total <= 10 else -1

    assert expected("giants", f"giant_pays={','.join(map(str, pays))}", f"giant_cut={cut}") == by_icepool(
        score, cut
    )


@pytest.mark.parametrize(("pays", "cut"), [((5, 1), 0), ((2, 9), 10)])
def test_pickpocket_agrees_with_icepool(pays, cut):
    def score(total, purse):
        return (
            0 if total == 2 else -1 if total > 10 else dict(enumerate((*pays, 0))).get(abs(total - purse), -1)
        )

    rules = (f"pickpocket_pays={pays[0]},{pays[1]}", f"pickpocket_cut={cut}")
    assert expected("pickpocket", *rules) == by_icepool(score, cut)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("preset", "least", "most"), [("Nearly fair", -0.02, 0.02), ("The house wins", -0.15, -0.03)]
)
def test_the_presets_are_what_they_claim(game, preset, least, most):
    for odds in finish(odds_at_bets(game, Terms(PRESETS[preset]), 5, 10, 100)):
        assert least <= exact(odds.expected) <= most
        assert exact(odds.win) + exact(odds.push) + exact(odds.lose) == 1


def test_a_cut_can_round_away_at_a_small_bet():
    rules = parse_rules(["pickpocket_cut=8"])
    assert exact(finish(game_odds("pickpocket", Terms(rules), 1)).expected) == Fraction(1, 20)
    assert exact(finish(game_odds("pickpocket", Terms(rules), 500)).expected) == expected(
        "pickpocket", "pickpocket_cut=8"
    )


def test_advice_allows_for_what_the_purse_can_cover():
    round_ = round_of("giants", "5 2 3")
    broke, one_split, rich = (finish(advise(round_, purse)) for purse in (9, 10, 30))
    assert list(broke.worth) == [Choice.STAND]
    assert exact(broke.worth[Choice.STAND]) == 20
    assert one_split.worth[Choice.SPLIT] < rich.worth[Choice.SPLIT]
    assert rich.best is Choice.SPLIT


def test_the_last_vault_is_worth_the_same_from_inside_its_loop():
    before, again = (round_of("vaults", "6 3 3 6 3 3 6 3 3" + more) for more in ("", " crowbar 3 1 1 4"))
    assert finish(advise(before, 0)) == finish(advise(again, 0))


@given(st.integers(), st.integers(min_value=1), st.integers(), st.integers(min_value=1))
def test_ratios_behave_as_fractions(a, b, c, d):
    assert str(Ratio.of(a, b)) == str(Fraction(a, b))
    assert (Ratio.of(a, b) < Ratio.of(c, d)) == (Fraction(a, b) < Fraction(c, d))


def test_advice_names_a_best_option_only_from_a_whole_sum():
    terms = Terms(TWISTS["nest"].rules, TWISTS["nest"].terms.rule_effects)
    with_sleights = finish(advise(Round("vaults", 100, terms.adding(Sleights(1)), (5, 3, 3)), 1000))
    by_dice_alone = finish(advise(Round("vaults", 100, terms, (5, 3, 3)), 1000))
    assert with_sleights.worth == by_dice_alone.worth
    assert (with_sleights.best, by_dice_alone.best) == (None, Choice.DEEPER)


def test_a_pay_table_alone_can_tame_the_giant():
    assert round(float(expected("giants", "giant_pays=0,1,2,3")), 3) == -0.004


@pytest.mark.parametrize("game", GAMES)
def test_taking_like_hands_together_gives_the_odds_of_following_every_die(game, monkeypatch):
    terms = Terms(effects=(MoveHazard(1), Grant(Perk.SPLIT_PAYS), Grant(Perk.FALL_PAYS)))
    together = finish(game_odds(game, terms))
    monkeypatch.setattr(type(terms.start(game)), "likeness", None)
    assert finish(game_odds(game, terms)) == together


def by_every_die(start, worth, bets):
    """The chance of each net under best play, with no two dice, hands or states taken together."""

    @cache
    def stops(state):
        prompt = state.prompt()
        if isinstance(prompt, Done | Choose):
            return {state: Fraction(1)}
        die, chances = prompt.dice[0], Counter()
        for side in die.rolls:
            chances.update({stop: p / die.sides for stop, p in stops(state.after(side)[0]).items()})
        return chances

    def ends(state, but=None):
        onward, chances = {stop: p for stop, p in stops(state).items() if stop != but}, Counter()
        whole = sum(onward.values())
        for stop, share in onward.items():
            chances.update({net: p * share / whole for net, p in best(stop).items()})
        return chances

    @cache
    def best(state):
        if isinstance(prompt := state.prompt(), Done):
            return {prompt.net: 1}
        covered = (choice for choice, cost in prompt.options if state.bets + cost <= bets)
        options = (ends(state.after(choice)[0], but=state) for choice in covered)
        return max(options, key=lambda chances: sum(worth(net) * p for net, p in chances.items()))

    return ends(start)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("game", "split"),
    [
        ("vaults", "fresh"),
        *((game, split) for game in ("giants", "pickpocket") for split in READINGS["split"]),
    ],
)
def test_the_solver_agrees_with_the_plain_method(game, split, seed):
    random = Random(f"{game} {split} {seed}")
    rules = HouseRules(
        **{name: random.choice(readings) for name, readings in READINGS.items()},
        **{name: tuple(random.choices(range(MOST_ODDS + 1), k=size)) for name, size in PAY_TABLES.items()},
        **{name: random.randint(0, MOST_CUT) for name in CUTS},
    ).but(split=split)
    effects = (MoveHazard(random.randint(-2, 2)), *map(Grant, Perk))
    terms = Terms(rules, tuple(effect for effect in effects if random.random() < 0.3))
    # The plain method is slow, so a game of hands starts from one roll of the house's die.
    round_ = Round(game, random.randint(1, 20), terms, () if game == "vaults" else (random.randint(4, 9),))
    bets, goal = random.choice((2, 3, 4, 4, 4)), random.randint(1, 2 * MOST_ODDS)
    solver = Solver(round_.gold, bets)
    for worth in (round_.gold, lambda net: net >= goal):  # one who needs a big win splits far more
        spread = finish(solver.valuing(worth).spread(round_.state))
        chances = {net: Fraction(weight, sum(spread.values())) for net, weight in spread.items()}
        assert chances == dict(by_every_die(round_.state, worth, bets))
