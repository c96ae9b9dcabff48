import pytest
from hypothesis import given
from hypothesis import strategies as st

from play.payouts import Cut, Rebate
from play.promises import TWO_ONES, strip
from play.round import Round
from play.terms import Terms
from rules.catalogue import GAMES
from rules.count import Bonus
from rules.effects import AmbushTo, Grant, MoreOdds, MoveHazard, Perk, SnakePays
from rules.house import READINGS, BadRule, HouseRules, parse_rules
from rules.machine import Choice, HandSettled, Kind, Refused, Roll
from rules.outlook import chances
from rules.sleights import HouseReroll
from tests.helpers import round_of

pays = st.integers(0, 20)
any_rules = st.builds(
    HouseRules,
    **{name: st.sampled_from(readings) for name, readings in READINGS.items()},
    vault_pays=st.tuples(*[pays] * 5),
    giant_pays=st.tuples(*[pays] * 4),
    pickpocket_pays=st.tuples(pays, pays),
)
any_effect = st.one_of(
    st.builds(AmbushTo, st.integers(1, 3)),
    st.builds(MoveHazard, st.integers(-2, 4)),
    st.builds(SnakePays, st.integers(-1, 12)),
    st.builds(MoreOdds, st.integers(0, 5), st.lists(st.sampled_from(Kind), max_size=3).map(tuple)),
    st.builds(Grant, st.sampled_from(Perk)),
    st.builds(HouseReroll, st.integers(1, 3)),
    st.builds(Cut, st.integers(0, 90)),
    st.builds(Bonus, st.integers(0, 200)),
    st.builds(Rebate, st.just(1), st.integers(1, 4)),
)


@given(
    st.sampled_from(list(GAMES)),
    any_rules,
    st.lists(any_effect, max_size=6),
    st.randoms(use_true_random=True),
)
def test_every_round_ends_loses_no_more_than_its_stake_and_is_accounted_for(game, rules, effects, random):
    for _ in range(20):
        round_ = Round(game, 7, Terms(rules, tuple(effects)))
        while not round_.over:
            prompt = round_.prompt
            legal = prompt.dice[0].rolls if isinstance(prompt, Roll) else [o.choice for o in prompt.options]
            round_ = round_.after(random.choice(legal))[0]
            assert len(round_.moves) < 200
        lines = round_.settlement.lines
        assert [line.before for line in lines] == [0, *(line.after for line in lines)][:-1]
        assert round_.net >= round_.gold(round_.state.net) >= -7 * round_.state.bets
        assert round_.net == round_.gold(round_.state.net) or round_.terms.only(Bonus)
        assert Round(game, 7, round_.terms, round_.moves).state == round_.state


@pytest.mark.parametrize(
    ("game", "text", "results"),
    [
        ("giants", "7", "PLLLLWWWWLL"),
        ("giants", "2", "PWWWWWWWWLL"),
        ("pickpocket", "9", "PLLLLPWWWLL"),
        ("vaults", "5", "DLLDWWWLLLL"),
        ("vaults", "6 3 3 6 3 3 6 3 3 crowbar 13", "DLLLLLLLLLDWWW"),
    ],
)
def test_the_strip_of_totals(game, text, results):
    cells = strip(round_of(game, text))
    assert cells[0].total == TWO_ONES
    assert "".join(cell.outcome.result.name[0] for cell in cells) == results


def test_chances_of_the_next_hand():
    odds = {kind: str(chance) for kind, chance in chances(round_of("giants", "7").state).items()}
    assert odds == {
        Kind.SNAKE: "1/36",
        Kind.SHORT: "7/18",
        Kind.KNEE: "1/6",
        Kind.TOPPLED: "1/3",
        Kind.MAW: "1/12",
    }


def test_keep_offers_hands_from_the_left_and_stops_at_four():
    round_ = round_of("giants", "7 3 4 split 4 3", rules=["split=keep"])
    assert round_.prompt.hand == 0
    assert round_.after(Choice.STAND)[0].prompt.hand == 1
    assert round_of("giants", "7 3 4 split 4 3 split 4 3 split 4 3", rules=["split=keep"]).net == 120


def test_the_snake_is_never_a_split():
    with pytest.raises(Refused, match="round is over"):
        round_of("giants", "2 1 1 split")


def test_legendary_settles_only_its_own_four_hands():
    steps = round_of("giants", "7 3 4 split 6 1 5 5 legendary 1 2 1 2 1 2 1 2").steps()
    settled = [event.outcome.net for step in steps for event in step.events if isinstance(event, HandSettled)]
    assert settled == [-1] * 4


@pytest.mark.parametrize(("text", "net"), [("1 6 4 4", 20), ("1 1", -10), ("6 4 4", 20)])
def test_the_house_rolls_its_1_again_once(text, net):
    assert round_of("giants", text, effects=[HouseReroll(1)]).net == net


@pytest.mark.parametrize(
    "setting",
    [
        "split",
        "split=",
        "split=both",
        "luck=1",
        "giant_pays=1,2,3",
        "giant_pays=1,2,3,21",
        "giant_pays=1,2,3,-1",
        "pickpocket_pays=5.0,1",
        "giant_cut=91",
        "giant_cut=-1",
        "giant_cut=" + "9" * 5000,
        "snake_pays=3",
    ],
)
def test_bad_rules_are_refused(setting):
    with pytest.raises(BadRule):
        parse_rules([setting])


@pytest.mark.parametrize(
    ("bet", "text", "net"),
    [(10, "6 4 4", 14), (1, "6 4 4", 2), (10, "6 1 2", -10), (7, "7 3 4 split 5 5 1 2", 10)],
)
def test_the_cut_is_of_net_winnings_and_rounds_down(bet, text, net):
    assert round_of("giants", text, bet, ["GIANT_CUT = 33"]).net == net
