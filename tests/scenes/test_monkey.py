"""Thousands of random clicks, drags, keys and resizes."""

import os
from contextlib import suppress
from random import Random

import pygame
import pytest
from pygame.event import Event

from play.free import FreePlay
from play.party.apply import apply
from play.party.command import MASTER
from play.party.corrections import Undo
from play.party.refusal import Refusal
from play.profile import Profile
from play.round import Round
from rules.catalogue import GAMES
from saves.format.codec import decode, encode
from scenes.party.lane import Showing
from tests.party.helpers import assert_the_books_balance, play_at_random
from tools.gallery.party import on_phones, party

pytestmark = pytest.mark.sweep

KEYS = [pygame.K_SPACE] * 5 + [
    pygame.K_RETURN,
    pygame.K_ESCAPE,
    pygame.K_TAB,
    pygame.K_BACKSPACE,
    pygame.K_LEFT,
    pygame.K_DOWN,
]
SIZES = [(640, 360), (390, 844), (844, 390), (500, 500), (333, 201)]
LEAVE_ALONE = ("fullscreen", "open_file", "open_folder")
SEEDS = int(os.environ.get("MONKEYS", 2))


def antic(driver, random):
    bounds, controls = (driver.ui.canvas.bounds, [c for c in driver.ui.controls if c.id not in LEAVE_ALONE])
    spots = [(random.uniform(-9, bounds.right + 9), random.uniform(-9, bounds.bottom + 9))]
    if tray := getattr(getattr(driver.app.stack.top, "presenter", driver.app.stack.top), "tray", None):
        spots += [tray.spot(*piece.at) for piece in tray.in_hand[:2]]
    roll = random.random()
    if roll < 0.3 and controls:
        return driver.tap(random.choice(controls).rect.center)
    if roll < 0.4:
        return driver.tap(random.choice(spots))
    if roll < 0.55:
        kind = random.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP])
        return [driver.mouse(kind, random.choice(spots))]
    if roll < 0.92:
        return [Event(pygame.KEYDOWN, key=random.choice(KEYS))]
    if roll < 0.995:
        typed = Event(pygame.TEXTINPUT, text=random.choice("0123456789-. aehgorsé李"))
        return [
            random.choice(
                [typed, typed, Event(pygame.MOUSEWHEEL, y=random.choice((-1, 2))), Event(pygame.WINDOWLEAVE)]
            )
        ]
    driver.resize(random.choice(SIZES))
    return []


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("start", ["vaults", "giants", "pickpocket", "run", "party"])
def test_no_crash_and_no_gold_outside_the_rules(launch, monkeypatch, start, seed):
    random, book = Random(f"{start}{seed}"), FreePlay._book
    driver = launch(*(("--game", start) if start not in ("run", "party") else ()))
    settled = []

    def audited(sitting, step, change):
        if step.round.over:  # the net again, from nothing but the moves
            replayed = Round(step.round.game, step.round.bet, step.round.terms, step.round.moves)
            settled.append((sitting.purse, replayed.net))
        book(sitting, step, change)

    monkeypatch.setattr(FreePlay, "_book", audited)
    if start == "party":
        party(3, driver)
        driver.press("to_table")
    elif start == "run":
        driver.press("run", "begin")
    for _ in range(700):
        events = [event for _ in range(random.choice((1, 1, 3))) for event in antic(driver, random)]
        driver.frame(*events, seconds=random.choice((0.016, 0.25, 0.25)))
        if not driver.app.running:
            settled, driver = [(None, 0)], launch()
        profile = driver.context.profile
        for purse in (profile.purse, profile.practice):
            assert purse.gold >= 0
            assert purse.gold + sum(r.stake for r in purse.rounds.values()) == 30 + purse.owed + purse.net
            if (None, 0) not in settled:
                assert purse.net == sum(net for owner, net in settled if owner is purse)
        if isinstance(sitting := getattr(driver.app.stack.top, "sitting", None), Showing):
            assert_the_books_balance(sitting.party)
    assert decode(Profile, encode(profile)) == profile


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_window_keeps_up_with_phones_whatever_is_pressed_meanwhile(launch, seed):
    """The game master's link may undo at any moment, under any screen of the window."""
    random, driver = Random(seed), launch()
    on_phones(list(GAMES)[seed % 3], driver)
    table, made = driver.table, driver.table.sitting.party
    for _ in range(500):
        with suppress(Refusal):
            if (luck := random.random()) < 0.02:
                apply(made, MASTER, Undo())
            elif luck < 0.35:
                play_at_random(made, random)
        driver.frame(*antic(driver, random), seconds=random.choice((0.016, 0.25)))
        if table not in driver.app.stack.scenes or random.random() < 0.04:
            driver.app.stack.start_over(*driver.app.stack.scenes[:1], table)
    driver.app.stack.start_over(table)
    driver.wait(12)
    assert_the_books_balance(made)
    assert [stat.gold for stat in table.presenter.status.sums[:-1]] == [p.gold for p in made.now.seated]
