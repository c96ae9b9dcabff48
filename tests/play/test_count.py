"""The count: each winning hand is paid by itself, and a cut comes last."""

from random import Random

import pytest

from play import promises
from rules.machine import Choice, Choose, Landing, LetLie, Reach, Zone
from tests.helpers import D6, die_of, play, seated
from tests.play import scorer
from tests.play.scorer import Shown

DICE = (die_of("1 2g 3l 4g 5r 6"), die_of("1 2 3r 4 4g 6"))
GOLD_4 = (die_of("1 2 3 4g 5 6"), D6)


def shown(slot, side, zone):
    face = DICE[slot].faces[side - 1]
    return Shown(face.number, face.setting, zone is Zone.LIGHT)


def thrown(run, random, hands):
    """Throw, touch at random and unseen, and return the hands as the test itself has followed them."""
    sides = [random.randint(1, 6) for _ in range(2 * hands)]
    zones = [random.choice(list(Zone)) for _ in sides]
    run.throw(sides, None, lambda die: Landing(zones[2 * die.hand + die.slot]))
    dice = [shown(at % 2, side, zones[at]) for at, side in enumerate(sides)]
    while isinstance(run.round.prompt, Reach) and random.random() < 0.6:
        option = random.choice(run.round.prompt.options)
        touch, at = option.touch, 2 * option.touch.hand + option.touch.slot
        side, was = touch.side or random.randint(1, 6), dice[at]
        zones[at] = zones[at] if touch.side else random.choice(list(Zone))
        promised = promises.if_turned(run.round, option, side).net
        run.touch(touch, [20] * bool(option.caught_to) + [side], lambda die, at=at: Landing(zones[at]))
        assert not touch.side or promises.kept(run.round) == promised
        dice[at] = shown(touch.slot, side, zones[at])
        dice[at].flicked, dice[at].tipped = was.flicked or not touch.side, was.tipped or bool(touch.side)
        dice[at].risked = was.risked or touch.source == "risk"
    if isinstance(run.round.prompt, Reach):
        run.touch(LetLie())
    return [dice[at : at + 2] for at in range(0, len(dice), 2)]


@pytest.mark.parametrize("seed", range(8))
def test_the_table_pays_what_a_separate_scorer_reads_in_the_sentences(seed):
    random, splits_seen = Random(seed), 0
    for _ in range(60):
        charms, taxed, bet = random.sample(scorer.CHARMS, 5), random.random() < 0.3, random.randint(1, 99)
        run = seated("giants", *charms, dice=DICE, boss="taxman" if taxed else None)
        house, net, splits = random.randint(4, 9), 0, 0
        run.bet(bet)
        run.throw([house])
        hands = thrown(run, random, 1)
        while isinstance(run.round.prompt, Choose) and random.random() < 0.8:
            exact = next(hand for hand in hands if scorer.total(hand) == house)
            net += scorer.hand(bet, exact, house, splits, charms) if "twin" in charms else 0
            run.choose(run.round.prompt.options[1].choice)
            hands, splits = thrown(run, random, 2 * len(hands)), splits + 1
        if not run.betting:
            run.choose(Choice.STAND)
        net += sum(scorer.hand(bet, hand, house, splits, charms) for hand in hands)
        assert run.round.net == run.purse - 1000 == (scorer.taxed(net) if taxed else net)
        splits_seen += splits
    assert splits_seen


def test_one_hand_of_a_split_is_paid_in_full_though_the_other_loses():
    run = seated("pickpocket", "cherries", dice=GOLD_4)
    play(run, 10, "7 3 4 split 4 4 1 2")
    assert run.round.net == 10 * (1 + 2 + 10) - 10


@pytest.mark.parametrize(("charms", "net"), [((), -20), (("twin",), 10 * (3 + 2 + 10) * 2 - 20)])
def test_a_hand_that_is_split_away_pays_nothing_unless_a_charm_says_so(charms, net):
    run = seated("giants", "cherries", *charms, dice=GOLD_4)
    play(run, 10, "8 4 4 split 1 2 1 2")
    assert run.round.net == net


def test_the_taxman_takes_his_fifth_of_the_whole_win():
    run = seated("giants", "scales", "clover", boss="taxman")
    play(run, 5, "4 3L 4")
    assert (run.round.hands_net, run.round.settlement.by_source()["taxman"]) == (112, -22)


def test_charms_are_paid_vault_by_vault_and_all_is_lost_with_the_pot():
    run = seated("vaults", "cherries", "ring")
    play(run, 10, "5 3 3")
    assert promises.option(run.round, Choice.WALK) == (440, 440)
    assert promises.option(run.round, Choice.DEEPER) == (-10, 440 + 80)
    play(run, 0, "deeper 5 4 4")
    assert promises.kept(run.round) == 440 + 480
    play(run, 0, "deeper 9 1 2")
    assert (run.round.net, run.purse) == (-10, 990)
