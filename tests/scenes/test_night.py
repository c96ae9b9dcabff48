"""A night of the run at the real table: sleights by mouse, touch and keyboard, and the count-up."""

from itertools import count

import pygame
import pytest
from pygame.event import Event

from play.chance import Chance
from play.run.content.dice import FIRST_POUCH
from play.run.content.drinks import DRINKS
from play.run.position import Phase
from rules.dice import HOUSE
from rules.draughts import Draught
from rules.machine import Landing, LetLie, Pick, Touch, Zone
from scenes.table.acting.tray import Place
from scenes.table.parts.gauge import filled
from scenes.table.parts.lights import pool_box
from scenes.table.status import Goal
from sprites import dice
from tests.helpers import D6, die_of, seated
from tests.scenes.helpers import continue_run, faces, texts
from words.run.night import LAST_CHANCE


@pytest.fixture
def night(launch):
    def begin(moves, *charms, table="giants", **how):
        driver, run = launch(), seated(table, *charms, **how)
        continue_run(driver, run)
        driver.settle()
        if moves:
            driver.table.director.bet_picker.set(5)
            driver.play(moves)
        return driver, run

    return begin


def spot(driver, slot):
    tray = driver.table.presenter.tray
    return tray.spot(*next(p for p in tray.pieces if (p.die.hand, p.die.slot) == (0, slot)).at)


def drag(driver, slot, by, ending=None):
    x, y = spot(driver, slot)
    driver.frame(driver.mouse(pygame.MOUSEBUTTONDOWN, (x, y)))
    driver.frame(driver.mouse(pygame.MOUSEMOTION, (x + by, y)))
    driver.frame(ending or driver.mouse(pygame.MOUSEBUTTONUP, (x + by, y)))


def test_the_table_says_beforehand_what_each_sleight_would_do_and_space_lets_the_dice_lie(night):
    driver, run = night("8 2 5")
    shown = texts(driver)
    assert {"Flick: 1 sleight", "3 in 6 better", "1 tip", "2 tips", "+15", "Let it lie", "Lose 5"} <= set(
        shown
    )
    driver.key(pygame.K_SPACE)
    assert (run.round.moves[-1], run.round.net) == (LetLie(), -5)


@pytest.mark.parametrize(
    "flick_the_second",
    [
        lambda driver: drag(driver, 1, 90),
        lambda driver: (driver.frame(*driver.tap(spot(driver, 1))), driver.click("flick")),
        lambda driver: (driver.click("other_die"), driver.click("flick")),
        lambda driver: (driver.type("d", enter=False), driver.type("z", enter=False)),
    ],
)
def test_any_die_is_flicked_by_mouse_touch_or_keys(night, flick_the_second):
    driver, run = night("8 2 5")
    driver.stack(6)
    flick_the_second(driver)
    tray = driver.table.presenter.tray
    driver.until(lambda: tray.rolling)
    assert run.round.moves[5:7] == (Touch("sleight", 0, 1), 6)
    (piece,) = [piece for piece in tray.pieces if piece.place is Place.FLYING]
    assert max(piece.path.at(frame).height for frame in range(60)) > 0.8
    assert driver.table.presenter.hands == {}
    driver.settle()
    assert (faces(driver), driver.ui.highlighted) == ([8, 2, 6], "stand")


@pytest.mark.parametrize(("by", "ending"), [(12, None), (90, Event(pygame.WINDOWLEAVE))])
def test_a_slip_or_a_lost_pointer_spends_no_sleight(night, by, ending):
    driver, run = night("8 2 5")
    drag(driver, 0, by, ending)
    driver.settle()
    assert not run.round.facts.touches


def test_a_flick_gives_nothing_away_while_it_rolls(night):
    def seen(side):
        driver, _ = night("8 2 5")
        driver.stack(side)
        driver.click("flick")
        driver.until(lambda: driver.table.presenter.tray.rolling)
        return texts(driver)

    assert seen(4) == seen(1)


@pytest.mark.parametrize(("side", "highlighted"), [(4, "bet"), (1, "let_lie")])
def test_quitting_never_takes_a_flick_back(night, launch, side, highlighted):
    driver, run = night("8 2 5")
    driver.stack(side)
    driver.click("flick")
    driver.until(lambda: run.round.facts.touches)
    driver.frame(Event(pygame.QUIT))
    again = launch()
    again.press("continue")
    assert (again.table.sitting, faces(again), again.ui.highlighted) == (run, [8, side, 5], highlighted)
    assert run.tonight.sleights == run.sleights_held - 1


@pytest.mark.parametrize(("roll", "said"), [(1, "Caught by the watcher's 1"), (20, "On the Knee")])
def test_a_risk_rolls_the_dealers_die_on_the_felt(night, roll, said):
    driver, _ = night("8 2 5")
    driver.press("risk")
    assert any("If caught" in text for text in texts(driver))
    tray = driver.table.presenter.tray
    driver.stack(roll)
    driver.click("face_3")
    driver.until(lambda: any(piece.die[:2] == (20, HOUSE) and piece.face == roll for piece in tray.pieces))
    driver.settle()
    assert driver.table.presenter.headline.startswith(said)
    assert len(tray.pieces) == 3


def test_recarved_dice_tumble_with_their_own_faces(night, monkeypatch):
    driver, _ = night("7", dice=(die_of("4 4 4 4 4 4"), D6))
    drawn, render = set(), dice.render
    monkeypatch.setattr(dice, "render", lambda *how: (drawn.add(how[5]), render(*how))[1])
    driver.press("roll")
    assert (dice.Mark(4),) * 6 in drawn


def test_a_win_is_counted_with_each_part_jumping_and_the_pitch_rising(night, monkeypatch):
    driver, _ = night("4", "scales", "tankard", dice=(die_of("1 2g 3 4 5 6"), D6))
    presenter, heard, shown, jumped = driver.table.presenter, [], {}, set()
    monkeypatch.setattr(driver.context.sounds, "play", lambda name, *how: heard.append(name))

    def watch():
        if plaque := presenter.counting.plaque:
            shown.setdefault((plaque.terms.full_odds, round(plaque.terms.multiplier, 2), plaque.gold))
        jumped.update(
            presenter.celebrations.flashes, (p.die.slot for p in presenter.tray.pieces if p.jumping)
        )

    driver.after_frame, driver.stride, driver.zones = watch, 0.05, [Zone.OPEN, Zone.LIGHT]
    driver.stack(2, 3)
    driver.press("roll")
    assert list(shown) == [(2, 1, 10), (4, 1, 20), (6, 1, 30), (6, 2, 60), (6, 2.8, 84)]
    assert [name for name in heard if name.startswith("count")] == [f"count{beat}" for beat in range(1, 6)]
    assert jumped >= {0, 1, "scales", "tankard"}
    assert {"Bet", "Odds", "Mult", "2.8", "+84"} <= set(texts(driver))


def test_a_count_can_be_skipped_and_is_still_under_reduced_motion(night):
    driver, _ = night("4", "scales", dice=(die_of("1 2g 3 4 5 6"), D6), debt=10)
    presenter, driver.context.settings.reduced_motion = driver.table.presenter, True
    driver.stack(2, 3)
    driver.click("roll")
    driver.until(lambda: presenter.counting.plaque and presenter.counting.plaque.struck)
    assert not any(piece.jumping for piece in presenter.tray.pieces) and presenter.particles.jolt == (0, 0)
    driver.key(pygame.K_SPACE)
    assert (presenter.busy, presenter.counting.plaque.gold) == (False, 28)


def test_the_room_makes_more_of_a_win_the_more_of_the_debt_it_is(night, monkeypatch):
    def heard(debt):
        driver, sounds = night("4", debt=debt, gold=7)[0], set()
        monkeypatch.setattr(driver.context.sounds, "play", lambda name, *how: sounds.add(name))
        driver.stack(2, 3)
        driver.press("roll")
        return sounds & {"coins", "win", "jackpot", "legendary", "cheer", "roar"}

    assert [heard(debt) for debt in (10**6, 100, 20, 2)] == [
        {"coins"},
        {"win"},
        {"jackpot", "cheer"},
        {"legendary", "roar"},
    ]


def test_a_pick_changes_the_hand_the_strip_and_the_chance_and_is_saved_with_the_throw(night):
    driver, run = night("9", dice=FIRST_POUCH)
    assert any(text.endswith("19% chance") for text in texts(driver))
    driver.press("die_3")
    driver.type("3", enter=False)
    assert sorted(piece.die.sides for piece in driver.table.presenter.tray.in_hand) == [4, 8]
    assert any(text.endswith("22% chance") for text in texts(driver))
    assert run.round.moves == (9,)
    driver.press("roll")
    assert run.round.moves[1] == Pick(2, 3)


def test_a_picked_die_is_put_back_by_a_tap_and_nothing_is_thrown_until_there_are_two(night):
    driver, run = night("9", dice=FIRST_POUCH)
    driver.press("die_1", "roll")
    assert (len(driver.table.presenter.tray.in_hand), run.round.moves) == (1, (9,))
    driver.press("die_4", "roll")
    assert run.round.moves[1] == Pick(0, 4)


def test_the_last_aim_is_the_one_that_is_ready(night):
    driver, _ = night("4")
    assert driver.ui.highlighted == "roll"
    driver.stack(2, 3, 4)
    driver.press("shadow", "bet")
    assert driver.ui.highlighted == "shadow"


def tap_the_light(driver):
    tray = driver.table.presenter.tray
    driver.frame(*driver.tap(pool_box(tray.rect, tray.felt, Zone.LIGHT).move(20, 0).center))


def drag_to_the_light(driver):
    tray = driver.table.presenter.tray
    middle = pool_box(tray.rect, tray.felt, Zone.LIGHT).center
    driver.frame(driver.mouse(pygame.MOUSEBUTTONDOWN, spot(driver, 0)))
    driver.frame(driver.mouse(pygame.MOUSEMOTION, middle), driver.mouse(pygame.MOUSEBUTTONUP, middle))


def steer_to_the_light(driver):
    while driver.ui.highlighted != "light":
        driver.pad(pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    driver.pad(pygame.CONTROLLER_BUTTON_A)


@pytest.mark.parametrize(
    "aim",
    [
        tap_the_light,
        drag_to_the_light,
        steer_to_the_light,
        lambda driver: driver.touch("light"),
        lambda driver: driver.type("l", enter=False),
    ],
)
def test_every_way_to_aim_makes_the_same_throw(night, aim):
    driver, _ = night("7")
    tosses, light = [], driver.table.presenter.tray.felt.light
    driver.table.director.toss = lambda pieces, toss, step: tosses.append(toss)
    aim(driver)
    assert [toss.at for toss in tosses] == [pytest.approx((light[0] / 10, light[1] / 10), abs=0.05)]


def test_a_die_is_saved_where_it_is_then_seen_to_stop_and_lies_there_after_a_restart(night, launch):
    driver, run = night("9")
    del driver.table.director.toss
    driver.stack(3, 4)
    driver.press("shadow")
    landings = [move for move in run.round.moves if isinstance(move, Landing)]
    seen = driver.table.presenter.tray
    driver.frame(Event(pygame.QUIT))
    again = launch()
    again.press("continue")
    for tray in (seen, again.table.presenter.tray):
        thrown = [piece for piece in tray.pieces if piece.die.hand == 0]
        assert [(piece.zone, (round(180 * piece.at.x), round(85 * piece.at.y))) for piece in thrown] == [
            (landing.zone, landing.point) for landing in landings
        ]


def test_the_red_die_is_flicked_from_the_pouchs_row_or_left_alone(night):
    driver, run = night("10", dice=FIRST_POUCH)
    driver.press("red_die", "back", "red_die")
    driver.stack(5)
    driver.press("flick")
    assert (faces(driver)[0], run.round.state.number, driver.ui.highlighted) == (5, 5, "roll")


@pytest.mark.parametrize(
    ("table", "moves", "debt", "gold_button"),
    [
        ("giants", "8 2 5", 20, "face_3"),
        ("giants", "1", 20, "flick"),
        ("giants", "7 3 4", 40, "split"),
        ("giants", "7 3 4", 30, "stand"),
        ("vaults", "5 3 4", 30, "deeper"),
    ],
)
def test_in_the_last_round_the_gold_button_is_never_the_one_that_ends_the_run(
    night, table, moves, debt, gold_button
):
    driver, run = night("", table=table, gold=15, debt=debt)
    run.tonight.rounds_left = 1
    driver.table.director.bet_picker.set(5)
    driver.play(moves)
    assert driver.ui.highlighted == gold_button


def test_the_usurers_last_round_asks_for_his_interest_too(launch):
    driver, run = launch(), seated("giants", boss="usurer", gold=300, debt=200)
    run.tonight.rounds_played, run.tonight.rounds_left = 7, 1
    continue_run(driver, run)
    assert "Last round: win 60 more, or fall" in texts(driver)


def test_the_bar_says_how_many_times_over_the_purse_must_grow_and_fills_by_doublings(night):
    goal = Goal(0, 2_000_000, 1, 1, 0, None, 0, 20)
    steps = [filled(2 * held, goal) - filled(held, goal) for held in (20, 7226, 400_000)]
    assert steps == pytest.approx([steps[0]] * 3) and steps[0] > 0.05
    assert "×277 to go" in texts(night("", gold=7226, debt=2_000_000)[0])


def test_foul_tempers_pay_table_has_no_row_for_the_knees_that_he_kicks(night):
    assert {"Knee 2–3", "Knee 4–6"} & set(texts(night("", table="temper")[0])) == {"Knee 4–6"}


def test_a_finger_that_swipes_a_die_onto_the_pay_table_opens_no_note(night):
    driver, _ = night("8 2 5")
    row = next(note.rect.center for note in driver.ui.notes.offered if note.title.startswith("Knee 7"))
    for kind, at in (
        (pygame.MOUSEBUTTONDOWN, spot(driver, 0)),
        (pygame.MOUSEMOTION, row),
        (pygame.MOUSEBUTTONUP, row),
    ):
        driver.frame(Event(kind, {**driver.mouse(kind, at).dict, "touch": True}))
    driver.wait(2)
    assert driver.ui.note is None


def test_a_horseshoe_is_seen_to_turn_the_houses_die(night):
    driver, _ = night("", "horseshoe")
    driver.stack(1, 6)
    driver.click("bet")
    driver.until(lambda: "horseshoe" in driver.table.presenter.celebrations.flashes)
    assert faces(driver) == [1]
    driver.settle()
    assert faces(driver)[0] == 6


def test_once_the_debt_is_covered_the_gold_button_pays_it(night):
    driver, run = night("4 2 3", gold=20, debt=25)
    favours = sum(earning.favours for earning in run.earnings)
    assert (driver.ui.highlighted, f"Earn {favours} favours" in texts(driver)) == ("pay_up", True)
    driver.key(pygame.K_SPACE)
    assert (run.phase, run.build.favours) == (Phase.PAID, favours)


def test_with_nothing_left_to_bet_the_only_way_on_ends_the_run(night):
    driver, run = night("1 let_lie", "scales", gold=5)
    driver.key(pygame.K_SPACE)
    assert run.phase is Phase.OVER


def test_the_seer_is_told_the_houses_roll_before_she_bets(night):
    driver, run = night("", character="seer")
    (said,) = [text for text in texts(driver) if text.startswith("You foresee")]
    driver.press("bet")
    assert f" {run.round.moves[0]}" in said[:20]


def test_the_gold_button_never_stakes_more_than_a_coin_on_a_loss_that_is_foreseen(launch):
    driver, run = launch(), seated("giants", character="seer")
    run.chance = next(Chance(seed) for seed in count() if Chance(seed).roll(10) == 1)
    continue_run(driver, run)
    assert {"Bet 1", "You foresee a 1: The Kick"} <= set(texts(driver))


def test_letting_the_dice_lie_says_when_it_takes_the_last_coin(night):
    assert "Lose your last coin" in texts(night("8 2 5", gold=5)[0])


def test_the_seers_dice_and_count_stay_in_view_until_she_bets_again(night):
    driver, run = night("4 2 3", character="seer")
    driver.wait(5)
    assert faces(driver) == [4, 2, 3]
    assert {"+10", f"Knee {run.foreseen if run.foreseen > 1 else '?'}"} <= set(texts(driver))


def test_the_bet_that_is_ready_is_all_in_only_when_nothing_else_can_pay_the_debt(night):
    driver, run = night("1 let_lie", gold=9)
    assert (run.purse, driver.table.director.bet_picker.bet) == (4, 2)
    run.tonight.rounds_left = 2
    driver.play("1 let_lie")
    assert (run.purse, driver.table.director.bet_picker.bet) == (2, 2)


def test_a_free_tip_that_wins_is_the_gold_button(night):
    driver, run = night("8 3 4", dice=(D6, die_of("1 2 3 4l 5 6")))
    driver.key(pygame.K_SPACE)
    assert run.round.moves[-1] == Touch("loose", 0, 1, 5)


def test_the_player_is_told_when_letting_the_dice_lie_would_end_the_run(night):
    assert LAST_CHANCE not in texts(night("8 2 5")[0])
    assert LAST_CHANCE in texts(night("8 2 5", gold=5)[0])


def test_no_pay_row_is_lit_while_a_miss_is_in_reach(night, monkeypatch):
    lit = []
    monkeypatch.setattr("scenes.table.parts.edges.PayTable.draw", lambda part, ui, rect: lit.append(part.lit))
    night("8 2 5")
    assert any(lit)
    assert lit[-1] == ()


def test_a_card_shows_the_charm_that_it_would_spend(night):
    driver, _ = night("8 2 5", "thimble")
    card = next(card for card in driver.table._request().panel.cards if card.id == "face_4")
    assert (card.coin, card.price) == ("charm-thimble", "2")


def test_a_hand_that_the_purse_cannot_split_stands_by_itself(night):
    _, run = night("7 3 4", gold=8)
    assert run.round.net == 15


def test_bold_sets_the_least_bold_bet_says_what_it_does_and_stays_ready(night):
    driver, run = night("", gold=1001)
    driver.press("bold")
    assert {"Bet 751", "Bold: ×3", "A bold bet: a win pays ×3, but no sleight comes back"} <= set(
        texts(driver)
    )
    driver.play("4 2 3")
    assert driver.table.director.bet_picker.bet == run.bold_bet


def test_bold_is_disabled_when_the_tables_limit_is_under_it(night):
    driver, _ = night("", boss="miser", debt=2000)
    assert driver.control("bold").action is None


def test_a_player_who_is_short_may_pawn_with_a_drink_still_in_hand(launch):
    driver, run = launch(), seated("giants", "scales")
    between_rounds = next(drink.id for drink in DRINKS.values() if not isinstance(drink.does, Draught))
    run.tonight.rounds_left, run.build.drinks = 0, [between_rounds]
    continue_run(driver, run)
    driver.settle()
    assert driver.control("pawn").action and driver.control("have_a_drink").action


def test_a_flick_of_the_red_die_keeps_the_pair_that_was_picked(night):
    driver, run = night("10", dice=FIRST_POUCH)
    driver.press("die_3", "die_4", "red_die")
    driver.stack(5, 2, 2)
    driver.press("flick", "roll")
    assert Pick(3, 4) in run.round.moves


def test_an_exact_hand_that_cannot_be_split_and_ends_the_run_is_warned_of(launch):
    driver, run = launch(), seated("giants", gold=5, debt=1000, dice=(die_of("1 2 3 4g 5 6"), D6))
    run.tonight.rounds_left = 1
    continue_run(driver, run)
    driver.play("6 3 3")
    assert LAST_CHANCE in texts(driver) and driver.ui.highlighted != "let_lie"
