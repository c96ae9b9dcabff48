"""What the table says of a round's gold, before and after, is what the purse gets."""

import re
from itertools import pairwise
from math import inf
from random import Random

import pygame
import pytest

from play.forecast import odds_at_bets, worst_bet_for_the_house
from play.party import options
from play.party.apply import apply
from play.party.command import MASTER
from play.promises import TWO_ONES, cell_of, kept, strip
from play.run.build import SLOTS
from play.run.content.bosses import BOSSES
from play.run.content.charms import CHARMS
from play.run.content.twists import TWISTS
from play.terms import Terms
from rules.catalogue import GAMES
from rules.dice import OWN_SIDES, Face, OwnDie, Setting
from rules.house import CUTS, PAY_TABLES, PRESETS, READINGS, HouseRules
from rules.machine import Choose, HandRolled, LetLie, Reach, Result
from rules.odds import finish
from rules.sleights import Caught
from scenes.party.game_master import GameMaster
from scenes.party.table import party_table
from tests.helpers import seated
from tests.party.helpers import party_of
from tests.scenes.helpers import continue_run, texts
from tools.gallery.screens import sit, think
from ui.scene import Push
from words.common.numbers import amount, signed

ENDING = r"(?i)(win|lose) ([\d,]+)|break even"


def nets_in(text):
    """The sums that a sentence names, as nets."""
    return [
        int(gold.replace(",", "") or 0) * (-1 if verb.lower() == "lose" else 1)
        for verb, gold in re.findall(ENDING, text)
    ]


def totals_in(text):
    spans = re.findall(r"(\d+)(?: to (\d+))?", text.replace("two 1s", str(TWO_ONES)))
    return {total for first, last in spans for total in range(int(first), int(last or first) + 1)}


def prizes_in(prompt):
    """From "Roll 7 to 9 to win 30; 3 for 10 or more": each total's prize, and whether it may be more."""
    clauses = re.findall(r"(?:Roll|;) (.+?) (?:to win|for) ([\d,]+)( or more)?", prompt)
    return {
        total: (int(gold.replace(",", "")), more)
        for named, gold, more in clauses
        for total in totals_in(named)
    }


def any_rules(random):
    return HouseRules(
        **{name: random.choice(readings) for name, readings in READINGS.items()},
        **{name: tuple(random.randint(0, 6) for _ in range(count)) for name, count in PAY_TABLES.items()},
        **{name: random.choice((0, random.randint(1, 90))) for name in CUTS},
    )


def at_free_play(driver, random):
    driver.context.profile.rules = any_rules(random)
    driver.context.purse.gold = 5000
    sit(driver, random.choice(list(GAMES)))
    return lambda: driver.context.purse.gold


def at_a_party(driver, random):
    rules, party = any_rules(random), party_of(random.choice(list(GAMES)), A=5000, B=0)
    apply(party, MASTER, options.SetRules(rules))
    driver.context.store.add_party(party)
    driver.app.stack.go(Push(party_table(GameMaster(driver.context, party))))
    return lambda: party.now.players[0].gold


def in_a_run(driver, random):
    charms = random.sample(list(CHARMS), SLOTS)
    settings = [None, None, None, *Setting]
    dice = tuple(
        OwnDie(tuple(Face(random.randint(1, sides), random.choice(settings)) for _ in range(sides)))
        for sides in random.choices(OWN_SIDES[:3], k=4)
    )
    boss = random.choice([None, *sorted(BOSSES.keys() - {"duchess"})])
    run = seated(random.choice(list(TWISTS)), *charms, boss=boss, gold=5000, dice=random.choice((None, dice)))
    run.tonight.rounds_left = 12
    continue_run(driver, run)
    return lambda: run.purse


def press(driver, control):
    """Click, skip the animation, and return the step that the click took."""
    listeners, steps = driver.table.director.on_step, []
    listeners.append(steps.append)
    driver.frame(seconds=0.25)
    driver.frame(seconds=0.25)
    while not steps:
        driver.click(control)
        driver.frame(seconds=0.25)
        driver.until(lambda: not driver.table.director.tossing)
    while not driver.ui.highlighted:
        driver.key(pygame.K_SPACE)
    listeners.remove(steps.append)
    return next(filter(None, steps), None)


def throw(driver, round_):
    """Roll, and hold the strip and the prompt to the result."""
    unaddressed = (
        text.removeprefix("A: ").partition(" · ")[0].removesuffix(" unlit") for text in texts(driver)
    )
    (prompt,) = [text for text in unaddressed if re.match("Roll .|A hand wins|No total", text)]
    cells = {cell.total: cell for cell in strip(round_)}
    later, events = press(driver, "roll")
    if isinstance(later.prompt, Reach):
        later, events = later.after(LetLie())
    hands = [event for event in events if isinstance(event, HandRolled)]
    for hand in hands:
        cell = cells[cell_of(hand.faces)]
        assert hand.outcome == cell.outcome
    while isinstance(later.prompt, Choose) and hands[0].outcome.result is not Result.DROP:
        later = later.after(later.prompt.options[0].choice).round
    if round_.state.bets == 1 and cell.outcome.result is Result.WIN and " from " in prompt:
        assert cell.gold.least <= later.net <= cell.gold.most
        assert prompt.endswith(f"to {amount(max(each.gold.most for each in cells.values() if each.gold))}")
    elif round_.state.bets == 1 and cell.total in prizes_in(prompt):
        gold, more = prizes_in(prompt)[cell.total]
        assert later.net >= gold if more else later.net == gold
    elif round_.state.bets == 1:
        assert cell.outcome.result is not Result.WIN
    elif nets_in(prompt):
        all_won = all(hand.outcome.result is Result.WIN for hand in hands)
        best = nets_in(prompt)[-1]
        if all_won and prompt.startswith("Roll"):
            assert later.net >= best if prompt.endswith("+") else later.net == best
        else:
            assert later.net <= best or prompt.endswith("+")


def choose(driver, round_, random):
    """Take an option. Returns the least and the most that its button allows, if its throw ends the round."""
    choice = round_.prompt.options[-1 if random.random() < 0.7 else 0].choice
    note = driver.control(choice).why_not
    nets = (
        [int(gold.replace(",", "")) for gold in re.findall(r"[\d,]+", note)]
        if " to " in note
        else nets_in(note)
    )
    nets += [-round_.bet] * note.endswith("lose it all")
    later = press(driver, choice).round
    if later.over:
        assert nets == [later.net]
    return [*nets, inf] if "+" in note else nets


def reach(driver, random):
    """Touch a die or let it lie. A sum on the button is what stopping there comes to."""
    id_ = random.choice([c.id for c in driver.ui.controls if re.fullmatch(r"flick|face_\d+|let_lie", c.id)])
    control = driver.control(id_)
    card = [
        note.text for note in driver.ui.notes.offered if control.rect.contains(note.rect) and "face" in id_
    ]
    promised = nets_in(card[0] if card else control.why_not)
    later, events = press(driver, id_)
    if id_ != "flick" and promised and not any(isinstance(event, Caught) for event in events):
        assert [kept(later)] == promised


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("sit_down", [at_free_play, at_a_party, in_a_run, in_a_run])
def test_whatever_the_table_promised_is_what_the_purse_gets(launch, request, sit_down, seed):
    random, driver = Random(request.node.name), launch()
    purse = sit_down(driver, random)
    driver.settle()
    table = driver.table
    for _ in range(6):
        table.director.bet_picker.set(random.randint(1, 40))
        before, promised, throws = purse(), [], 0
        press(driver, "bet")
        if table.director.mode.takes_turns:
            press(driver, "house_rolls")
        while not table.sitting.betting:
            round_ = table.sitting.round
            if isinstance(round_.prompt, Choose):
                promised, throws = choose(driver, round_, random), 0
            elif isinstance(round_.prompt, Reach):
                reach(driver, random)
            else:
                throw(driver, round_)
                throws += 1
        net, shown = purse() - before, texts(driver)
        if table.director.mode.takes_turns:
            assert signed(net) == shown[shown.index(table.presenter.status.summary[0].rolled) + 1]
        else:
            assert net == table.presenter.round.settlement.net
            assert nets_in(table.presenter.headline)[-1] == net
        if promised and throws <= 1:
            assert min(promised) <= net <= max(promised)
        if table.presenter.receipt:
            assert signed(net) in (before for before, text in pairwise(shown) if text.startswith("Net"))
        assert table.presenter.status.purse == purse()


@pytest.mark.parametrize(
    ("twist", "charms", "moves", "net", "announced"),
    [
        ("hungry", ["honey"], "10 5 5 stand", 35, {"hungry", "honey"}),
        ("vipers", ["foot", "flute"], "10 6 2 flick 4 let_lie stand", 80, {"foot"}),
        ("vipers", ["foot", "flute"], "10 6 1 flick 2 let_lie", -5, {"foot"}),
        (
            "giants",
            ["twin", "tankard", "flute"],
            "7 3 4 let_lie split 1 2 1 2 let_lie",
            40,
            {"twin", "tankard"},
        ),
        ("nest", [], "2 let_lie", -5, {"nest"}),
    ],
)
def test_an_effect_is_seen_to_fire_and_the_round_is_paid(launch, twist, charms, moves, net, announced):
    driver, run, lit = launch(), seated(twist, *charms), set()
    continue_run(driver, run)
    driver.after_frame = lambda: lit.update(driver.table.presenter.celebrations.flashes)
    driver.table.director.bet_picker.set(5)
    driver.play(moves)
    assert (run.purse, lit) == (1000 + net, announced)


def test_a_cut_is_in_every_figure_and_has_a_line_of_its_own(launch):
    driver = launch("--game", "giants", "--rule", "giant_cut=25", "--size", "1280x720")
    driver.settle()
    driver.type("20")
    driver.play("2")
    assert "Roll 3 to 10 to win 15" in texts(driver)
    driver.stack(4, 4)
    driver.press("roll")
    driver.wait(2)
    shown = texts(driver)
    assert shown.count("+15") == 2  # the hand's tag, and the foot of the receipt
    assert shown[shown.index("+20") :][:6] == ["+20", "A hit", "−5", "The house's cut", "+15", "Net"]
    assert any(text.endswith("You win 15") for text in shown)
    driver.context.purse.gold = 100
    driver.play("3 1 2 split")
    assert "Roll 3 to 10 with both hands to win 30" in texts(driver)


def test_the_odds_helper_calls_nothing_best_where_it_leaves_sleights_out(launch):
    driver = launch("--size", "1280x720")
    party = party_of("vaults", A=50, B=0)
    party.now = party.now.changing(party.now.players[0].id, sleights=1)
    driver.app.stack.go(Push(party_table(GameMaster(driver.context, party))))
    driver.settle()
    driver.stack(5, 3, 3)
    driver.press("bet", "house_rolls", "roll")
    driver.context.settings.odds_helper = True
    driver.frame()
    think(driver)
    assert {"Average gold, by the dice alone", "Walk away", "+5.00"} <= set(texts(driver))
    assert not any("best" in text for text in texts(driver))


def test_the_evenings_forecast_is_at_the_bet_that_it_names(launch):
    driver = launch("--size", "1280x720")
    driver.context.profile.rules = PRESETS["The house wins"]
    driver.press("free_play", "house_rules", "giants")
    think(driver)
    assert any("betting 10 gold for 20 rounds lose 34 gold to the house." in text for text in texts(driver))
    assert any("the house's worst bet is 1, at +6.5%" in text for text in texts(driver))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("least", "most"), [(1, None), (4, 6), (4, 4), (10, None)])
def test_the_worst_bet_for_the_house_is_the_worst_of_all_that_are_allowed(game, least, most):
    terms = Terms(HouseRules(vault_cut=20, giant_cut=25, pickpocket_cut=10))
    bets = range(least, (most or least + 12) + 1)
    returns = [odds.expected for odds in finish(odds_at_bets(game, terms, *bets))]
    assert finish(worst_bet_for_the_house(game, terms, least, most))[1] == max(returns)


@pytest.mark.parametrize("game", GAMES)
def test_one_preset_wins_at_every_bet_with_no_cut(game):
    rules = PRESETS["No cut, no mercy"]
    assert GAMES[game].cut(rules) == 0
    assert all(
        float(odds.expected) < -0.03 for odds in finish(odds_at_bets(game, Terms(rules), 1, 2, 3, 1000))
    )


def test_results_account_for_a_stake_on_the_table_a_loan_and_a_fresh_start(launch):
    driver = launch("--game", "vaults")
    driver.play("5 3 4 walk")
    driver.press("all_in")
    driver.play("5")
    driver.press("pause", "leave_table")
    shown = texts(driver)
    assert shown[shown.index("On the tables") - 1] == "35"
    driver.context.purse.borrow()
    assert "Dashes: loans" in texts(driver)
    driver.press("start_afresh", "confirm_afresh", "back", "record")
    shown = texts(driver)
    assert shown[shown.index("Peak") - 1] == "65"


def test_a_receipt_at_a_party_names_its_player(launch):
    driver, party = launch(), party_of(A=50, B=50)
    apply(party, MASTER, options.SetRules(HouseRules(giant_cut=25)))
    driver.app.stack.go(Push(party_table(GameMaster(driver.context, party))))
    driver.settle()
    driver.stack(6, 1, 2, 4, 4)
    driver.press("bet", "bet", "house_rolls", "roll")
    driver.click("roll")
    driver.until(lambda: driver.table.presenter.receipt)
    assert party.betting
    assert "Net for B" in texts(driver)


def test_a_receipt_is_still_there_when_the_game_is_opened_again(launch):
    driver = launch()
    driver.context.profile.rules = HouseRules(giant_cut=25)
    sit(driver, "giants")
    driver.play("6 4 4")
    driver = launch()
    driver.press("continue")
    assert "The house's cut" in texts(driver)
