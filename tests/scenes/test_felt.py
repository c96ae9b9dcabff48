"""The table's cloth, its edges, its notes, and whoever sits across it."""

import pygame
import pytest

from play.run.content.bosses import BOSSES
from play.run.content.dice import named
from rules.machine import Landing
from scenes.common.people import Mood
from scenes.table.acting.tray import Place
from scenes.table.parts import edges, gauge
from scenes.table.status import Goal
from sounds.bank import Tune
from sprites import dice
from sprites.named_dice import LOOKS
from sprites.theme import GOLD
from tests.helpers import D6, round_of, seated
from tests.scenes.helpers import continue_run, texts
from words.table import opponents
from words.table.opponents import Cue


@pytest.fixture
def night(launch):
    def begin(*charms, size="1280x720", **how):
        driver, run = launch("--size", size), seated("temper", *charms, **how)
        continue_run(driver, run)
        return driver, run

    return begin


def note_called(driver, title):
    return next(note for note in driver.ui.notes.offered if note.title == title)


@pytest.mark.parametrize("size", ["1280x720", "1920x1080", "1024x768", "1680x1050"])
def test_over_a_third_of_a_landscape_window_is_clear_cloth(night, size):
    driver, _ = night(size=size)
    cloth, window = driver.table.presenter.tray.rect, driver.ui.canvas.bounds
    assert cloth.width * cloth.height >= 0.36 * window.width * window.height


@pytest.mark.parametrize("size", ["1280x720", "390x844"])
def test_no_die_rests_on_text(night, size):
    driver, _ = night("scales", size=size, boss="taxman")
    tray, rested = driver.table.presenter.tray, []

    def check():
        cloth = tray.rect.inflate(0, -4)
        for piece in tray.pieces:
            if piece.place is Place.LOOSE:
                (x, y), reach = tray.spot(*piece.at), 0.85 * tray.radius
                die = pygame.FRect(x - reach, y - reach, 2 * reach, 2 * reach)
                assert tray.rect.contains(die)
                rested.append([text.text for text in driver.ui.canvas.audit if text.rect.colliderect(cloth)])

    driver.ui.canvas.audit, driver.after_frame = [], check
    driver.play("7 3 4 split 6 1 2 2 flick 3 let_lie")
    assert len(rested) > 3
    assert not any(rested)


def test_the_bar_fills_as_the_purse_grows_and_is_full_only_when_the_debt_is_covered():
    for debt in (40, 800, 10**6, 10**400):
        goal = Goal(20, debt, 8, 8, 3, 8, 3, 20)
        shares = [gauge.filled(held, goal) for held in (0, 20, 39, debt * 39 // 40, debt, 2 * debt)]
        assert shares == sorted(shares)
        assert (shares[0], shares[1] > 0, shares[3] < 1, shares[4:]) == (0, True, True, [1, 1])


def test_the_gap_counts_the_stake_that_is_on_the_table(night):
    driver, _ = night(gold=20, debt=90)
    driver.play("7")
    assert "×4.5 to go" in texts(driver)


def test_a_charm_a_face_a_boss_a_twist_a_total_and_the_hoard_explain_themselves(night):
    driver, _ = night("flute", boss="taxman")
    driver.play("7")
    said = {note.title: note.text for note in driver.ui.notes.offered}
    assert "two 1s" in said["Charmer's Flute"].lower()
    assert BOSSES["taxman"].text in said["The Taxman"]
    assert said["A total of 8"].endswith("You would win 1,120.")
    assert {
        "A d6",
        "Candlelight",
        "Hoard",
        "Foul Temper",
        "The debt",
        "8 rounds left",
        "The Knee",
    } <= said.keys()


def test_a_note_opens_on_hover_on_a_tap_and_from_the_keyboard(night):
    driver, _ = night("flute")
    note = note_called(driver, "Charmer's Flute")
    driver.frame(driver.mouse(pygame.MOUSEMOTION, note.rect.center))
    assert driver.ui.note is None
    driver.wait(0.4)
    assert driver.ui.note == note
    driver.frame(driver.mouse(pygame.MOUSEMOTION, (0, 0)))
    for expected in (note, None):
        driver.frame(*driver.tap(note.rect.center))
        assert driver.ui.note == expected
    seen = []
    for _ in driver.ui.notes.offered:
        driver.type("i", enter=False)
        seen.append(driver.ui.note)
    assert seen == driver.ui.notes.offered


@pytest.mark.parametrize(
    ("game", "moves", "lit"),
    [
        ("giants", "7 4 4", ["knee_7"]),
        ("giants", "7 1 2", []),
        ("pickpocket", "7 1 2", []),
        ("vaults", "5 1 2", []),
    ],
)
def test_a_pay_row_is_lit_only_for_a_hand_that_it_pays(game, moves, lit):
    state = round_of(game, moves.split()[0]).state
    outcome = state.judge(tuple(map(int, moves.split()[1:])))
    assert [row.key for row in edges.lit_rows(state.pay_table(), (outcome,))] == lit
    assert len(edges.lit_rows(state.pay_table(), ())) == 1


def test_the_gold_button_says_when_it_is_all_in_and_a_loan_is_not_staked_whole(launch):
    driver = launch("--game", "giants")
    driver.settle()
    driver.type("20")
    driver.play("1")
    assert (driver.table.director.bet_picker.bet, driver.control("bet").why_not) == (5, "")
    driver.press("all_in")
    assert (driver.table.director.bet_picker.bet, driver.control("bet").why_not) == (10, "All in")
    driver.play("1")
    driver.press("results", "borrow")
    assert (driver.table.director.bet_picker.bet, driver.control("bet").why_not) == (5, "")


def test_the_gold_goes_with_the_focus(launch):
    driver = launch("--game", "giants")
    driver.play("7 3 4")

    def gold(id_):
        rect = driver.control(id_).rect
        return driver.ui.canvas.surface.get_at((int(rect.x) + 8, int(rect.centery)))[:3] == GOLD

    assert (gold("split"), gold("stand")) == (False, True)
    driver.key(pygame.K_LEFT)
    assert (gold("split"), gold("stand")) == (True, False)


def test_a_notice_goes_with_its_screen(launch):
    driver = launch("--game", "giants")
    driver.settle()
    driver.context.tell("About this table")
    driver.click("pause")
    assert driver.context.notices == []


def test_the_opponent_watches_the_dice_and_answers_to_what_happens(night):
    driver, run = night(boss="taxman")
    opponent = driver.table.presenter.opponent
    run.tonight.sleights = 0
    driver.play("8 2 5")
    assert (opponent.who, opponent.mood) == ("taxman", Mood.WATCHING)
    driver.stack(1)
    driver.click("flick")
    driver.until(lambda: driver.table.presenter.celebrations.slap == 1)
    assert opponent.mood is Mood.CROSS
    assert opponent.speech
    driver.play("1 let_lie")
    assert opponent.mood is Mood.PLEASED


@pytest.mark.parametrize("boss", [*BOSSES, None])
def test_every_boss_is_seen_to_apply_their_rule(night, monkeypatch, boss):
    cues = []
    monkeypatch.setattr(opponents, "line", lambda who, cue: cues.append(cue) or "Ha.")
    driver, _ = night("scales", boss=boss, gold=20, debt=40, size="640x360")
    driver.play("8 2 5 flick 4")
    assert (Cue.RULE in cues) == (boss is not None)


def test_the_music_follows_the_night(night):
    assert night()[0].table.tune is Tune.CALM
    driver, run = night(boss="taxman", size="640x360")
    assert driver.table.tune is Tune.BOSS
    run.tonight.rounds_left = 2
    driver.play("1 let_lie")
    assert driver.table.tune is Tune.SHORT


@pytest.mark.parametrize(("debt", "cheered"), [(30, True), (90, False)])
def test_covering_the_debt_is_cheered(night, monkeypatch, debt, cheered):
    driver, _ = night(gold=20, debt=debt, size="640x360")
    said = []
    monkeypatch.setattr(driver.table.presenter.particles, "say", lambda text, *how: said.append(text))
    driver.play("7 4 4")
    assert ("Debt covered!" in said) == cheered


def test_a_named_die_tumbles_in_its_own_colours_and_the_rules_hear_what_a_real_throw_struck(
    night, monkeypatch
):
    driver, run = night(dice=(named("moth"), D6))
    drawn, render, landings = set(), dice.render, []
    monkeypatch.setattr(dice, "render", lambda *how: drawn.add(how[3]) or render(*how))
    for _ in range(6):
        driver.table.director.bet_picker.set(1)
        driver.play("9 1 1 let_lie")
        landings += [move for move in run.round.moves if isinstance(move, Landing)]
        driver.wait(1)
    assert LOOKS["moth"] in drawn
    assert any(landing.banked for landing in landings)
