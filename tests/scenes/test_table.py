"""Free play through the real scenes, with real events."""

import pygame
import pytest
from pygame.event import Event

from play.profile import Speed
from rules.catalogue import GAMES
from saves.storage.disk import Disk
from saves.store import Store
from saves.writer import Inline
from scenes.overlays.entry import AmountPad
from scenes.overlays.pause import Pause
from scenes.results import Results
from scenes.select import Select
from scenes.table.acting.tray import Place
from scenes.title import Title
from sprites.canvas import Canvas
from tests.scenes.helpers import faces, on_die, texts
from tools.gallery.driver import FRAME
from tools.gallery.night import COUNT_UP, at_counting_table
from tools.gallery.screens import DEEP, sit


@pytest.fixture
def giants(launch):
    driver = launch("--game", "giants")
    driver.settle()
    return driver


@pytest.mark.parametrize(
    ("game", "moves", "gold", "said"),
    [
        ("vaults", f"{DEEP} crowbar 13 6 5 3", 80, "It opens: 14 beats 13. You win 50"),
        ("giants", "7 3 4 split 6 1 2 2 legendary 4 4 6 6 1 1 5 2", 55, "You win 25"),
        ("pickpocket", "10 5 6", 25, "The Watch: 11 and 12 are seized. You lose 5"),
    ],
)
def test_from_the_title_to_the_results(launch, game, moves, gold, said):
    driver = launch()
    sit(driver, game)
    driver.play(moves)
    assert any(said in text for text in texts(driver))
    driver.press("pause", "leave_table")
    driver.scene(Results)
    assert str(gold) in texts(driver)
    driver.press("other_tables")
    driver.scene(Select)
    assert launch().context.purse.gold == gold


def test_going_broke_borrowing_repaying_and_starting_afresh(giants):
    giants.press("all_in")
    giants.play("1")
    giants.press("results", "borrow", "all_in")
    giants.play("6 4 4")
    giants.press("pause", "leave_table", "repay")
    purse = giants.context.purse
    assert (purse.gold, purse.loans, purse.owed, purse.hoard) == (60, 1, 0, 30)
    giants.press("start_afresh")
    giants.key(pygame.K_SPACE)
    assert giants.context.purse.gold == 60
    giants.press("start_afresh", "confirm_afresh")
    assert (giants.context.purse.gold, giants.context.profile.record.rounds) == (30, 2)


@pytest.mark.parametrize("argv", [(), ("--seed", "3")])
def test_space_alone_gets_from_the_title_to_round_after_round(launch, argv):
    driver, rounds = launch(*argv), set()
    for _ in range(400):
        driver.key(pygame.K_SPACE)
        driver.wait(0.2)
        presenter = getattr(driver.app.stack.top, "presenter", None)
        if presenter and presenter.round and presenter.round.over:
            rounds.add(presenter.round)
        if len(rounds) == 8:
            return
    pytest.fail(f"only {len(rounds)} rounds were played")


def test_escape_pauses_and_goes_back(giants):
    for expected in (Pause, type(giants.table)):
        giants.key(pygame.K_ESCAPE)
        giants.scene(expected)
    giants.press("pause", "leave_table")
    for expected in (Select, Title, Title):
        giants.key(pygame.K_ESCAPE)
        giants.scene(expected)


def test_the_prompt_says_what_would_win(giants):
    giants.type("10")
    giants.play("7")
    assert "Roll 7 to 10 to win 30" in texts(giants)


@pytest.mark.parametrize("helper", [False, True])
def test_nothing_gives_the_result_away_while_the_dice_roll(launch, tmp_path, helper):
    def seen_in_flight(*dice):
        driver = launch("--game", "giants", store=Store(Disk(tmp_path / str(dice)), Inline()))
        driver.context.settings.odds_helper = helper
        driver.play("6")
        driver.stack(*dice)
        driver.click("roll")
        seen = set()
        while driver.table.presenter.tray.rolling:
            seen.add(tuple(texts(driver)))
            driver.frame()
        return seen

    assert seen_in_flight(4, 4) == seen_in_flight(1, 2) != set()


def test_nothing_is_shown_before_it_is_saved(launch, home):
    class Slow(Inline):
        idle = True

    writer = Slow()
    driver = launch("--game", "giants", store=Store(Disk(home), writer))
    driver.play("6")
    writer.idle = False
    driver.click("roll")
    driver.key(pygame.K_SPACE)
    driver.wait(5)
    assert len(driver.table.presenter.tray.in_hand) == 2
    writer.idle = True
    driver.wait(5)
    assert driver.table.presenter.hands


@pytest.mark.parametrize("speed", Speed)
def test_a_burst_of_clicks_takes_one_stake(giants, speed):
    giants.context.settings.speed = speed
    giants.stack(1, 1, 1)
    at = giants.control("bet").rect.center
    giants.frame(*giants.tap(at), *giants.tap(at))
    for _ in range(9):
        giants.frame(*giants.tap(at), seconds=0.1)
    assert giants.context.purse.gold == 25


def test_a_second_click_in_one_frame_finds_no_stale_button(giants):
    purse = giants.context.purse
    purse.gold, purse.owed = 40, 60
    giants.press("pause", "leave_table")
    giants.frame(*giants.tap(giants.control("repay").rect.center) * 2)
    assert (purse.gold, purse.owed) == (10, 30)


def test_a_click_as_the_buttons_change_makes_no_choice(giants):
    giants.play("7")
    giants.stack(3, 4)
    giants.click("roll")
    while giants.ui.highlighted != "stand":
        giants.frame()
    giants.click("split")
    giants.key(pygame.K_SPACE)
    assert giants.table.sitting.round.moves == (7, 3, 4)


def test_a_split_that_the_purse_cannot_cover_says_why(giants):
    giants.type("20")
    giants.play("7 3 4")
    assert giants.ui.highlighted == "stand"
    assert "Your purse is 10 short" in texts(giants)
    giants.press("split")
    assert (giants.context.purse.gold, giants.table.sitting.round.moves) == (10, (7, 3, 4))


def test_a_bet_too_large_to_repeat_visibly_shrinks(launch):
    driver = launch()
    driver.context.purse.gold = 32
    sit(driver, "giants")
    driver.type("25")
    driver.play("1")
    assert "Bet 3" in texts(driver)


def test_every_way_to_bet(giants):
    bets = []
    for id_ in ("coin_5", "clear", "coin_25", "coin_25", "half", "all_in"):
        giants.click(id_)
        bets.append(giants.table.director.bet_picker.bet)
    giants.frame(Event(pygame.MOUSEWHEEL, y=-3))
    assert [*bets, giants.table.director.bet_picker.bet] == [10, 1, 25, 30, 15, 30, 27]
    giants.press("amount", "key_1", "key_2", "done")
    assert giants.table.director.bet_picker.bet == 12


@pytest.mark.parametrize(
    ("typed", "bet"),
    [
        ("1,000", 1000),
        ("1 000", 1000),
        (" 12 ", 12),
        ("١٢", 12),
        *[(t, None) for t in ("0", "-5", "2.5", "1e3", "9" * 5000, "2001")],
    ],
)
def test_typed_bets(launch, typed, bet):
    driver = launch()
    driver.context.purse.gold = 2000
    sit(driver, "giants")
    driver.type(typed)
    if bet:
        assert driver.table.director.bet_picker.bet == bet
    else:
        assert driver.scene(AmountPad).complaint


def test_dice_are_thrown_one_by_one_and_bare_felt_skips(giants):
    giants.play("6")
    giants.stack(2, 6)
    tray = giants.table.presenter.tray
    giants.frame(*giants.tap(on_die(giants, 1)))
    giants.frame(*giants.tap(tray.spot(0.02, 0.5)))
    assert (len(tray.in_hand), tray.rolling, giants.table.presenter.hands) == (1, False, {})
    giants.frame(*giants.tap(on_die(giants)))
    assert tray.rolling
    giants.frame(*giants.tap(tray.spot(0.02, 0.5)))
    assert (faces(giants), giants.table.presenter.status.purse) == ([6, 2, 6], 40)


def test_a_second_die_can_be_thrown_while_the_first_rolls(giants):
    giants.play("6")
    for at in (on_die(giants, 0), on_die(giants, 1)):
        giants.frame(*giants.tap(at), seconds=0.1)
        giants.frame(seconds=0.1)
    assert [piece.place for piece in giants.table.presenter.tray.pieces[1:]] == [Place.FLYING] * 2


@pytest.mark.parametrize(
    "ending",
    [
        Event(pygame.WINDOWFOCUSLOST),
        Event(pygame.WINDOWLEAVE),
        Event(pygame.MOUSEBUTTONUP, pos=(-900, 9000), button=1),
        Event(pygame.KEYDOWN, key=pygame.K_ESCAPE),
    ],
)
def test_dice_never_stick_to_the_pointer(giants, ending):
    giants.play("6")
    tray = giants.table.presenter.tray
    giants.frame(giants.mouse(pygame.MOUSEBUTTONDOWN, on_die(giants)))
    giants.frame(giants.mouse(pygame.MOUSEMOTION, (-50, -50)))
    assert [piece.place for piece in tray.in_hand] == [Place.HELD] * 2
    giants.frame(ending)
    assert all(piece.place is not Place.HELD for piece in tray.pieces)


def test_how_the_dice_are_flicked_does_not_change_them(launch):
    def rolled(flick):
        driver = launch("--game", "pickpocket", "--seed", "2")
        driver.settle()
        driver.press("bet")
        x, y = on_die(driver)
        driver.frame(driver.mouse(pygame.MOUSEBUTTONDOWN, (x, y)))
        driver.frame(driver.mouse(pygame.MOUSEBUTTONUP, (x + flick, y - 40)))
        driver.settle()
        assert faces(driver) == list(driver.table.sitting.round.moves)
        return faces(driver)

    assert rolled(-200) == rolled(5000)


@pytest.mark.parametrize(("dice", "gold"), [((4, 4), 40), ((1, 2), 25), ((3, 3), 25)])
def test_quitting_in_mid_throw_changes_nothing(giants, launch, dice, gold):
    giants.play("6")
    giants.stack(*dice)
    giants.click("roll")
    giants.frame(Event(pygame.QUIT))
    driver = launch()
    assert driver.ui.highlighted == "continue"
    driver.press("continue")
    assert (faces(driver), driver.table.presenter.status.purse) == ([6, *dice], gold)


def test_a_stall_resizes_and_fullscreen_in_mid_throw(giants):
    giants.play("6")
    giants.stack(4, 4)
    giants.click("roll")
    giants.frame(seconds=5)
    assert giants.table.presenter.tray.rolling
    for size in ((3440, 1440), (390, 844), (1, 1), (40, 900), (800, 500)):
        giants.resize(size)
    for _ in range(3):
        giants.key(pygame.K_F11)
        assert giants.context.screen.fullscreen
        giants.key(pygame.K_RETURN, pygame.KMOD_ALT)
    assert giants.ui.canvas.surface.size == (800, 500)
    giants.settle()
    giants.press("all_in")
    assert giants.table.director.bet_picker.bet == 40


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("speed", "limit"), [(Speed.NORMAL, 5), (Speed.FAST, 2)])
def test_a_plain_round_is_short_on_the_games_own_clock(launch, game, speed, limit):
    driver = launch("--game", game)
    driver.context.settings.speed = speed
    driver.settle()
    for _ in range(2):
        driver.wait(1.2)
        driver.stack(6, 3, 4)
        began = driver.ui.time
        for id_ in ("bet", "roll"):
            driver.click(id_)
            while not driver.ui.highlighted:
                driver.frame(seconds=FRAME)
        assert driver.ui.time - began <= limit
        if driver.ui.highlighted == "walk":
            driver.press("walk")


@pytest.mark.parametrize("argv", [("--seed", "1"), ("--rule", "split=keep")])
def test_a_practice_purse_leaves_the_players_own_alone(launch, argv):
    driver = launch("--game", "giants", *argv)
    driver.play("6 4 4")
    driver.wait(1)
    assert {"Practice purse", "40"} <= set(texts(driver))
    profile = launch().context.profile
    assert (profile.purse.gold, profile.record.rounds, profile.purse.table) == (30, 0, None)


@pytest.mark.parametrize(
    "line",
    [
        "giants 10 7 3 4 split 4 3 split 4 5 split 6 1 --rule split=keep",
        f"vaults 10 {DEEP} crowbar 3 1 1 4 barehanded 2 2 2",
    ],
)
def test_watching_a_replay(launch, home, line):
    driver = launch("replay", *line.split(), "--watch")
    driver.settle()
    watched = driver.context.request.round
    assert driver.table.presenter.round == watched
    assert driver.table.presenter.status.purse == 40 + watched.net
    assert not (home / "save.json").exists()


def test_real_dice_are_refereed_with_the_practice_purse(launch):
    driver = launch()
    driver.press(
        "free_play", "house_rules", "real_dice", "real_players", "real_house", "done", "done", "giants", "bet"
    )
    driver.type("0")
    driver.settle()
    driver.press("face_4", "face_5", "erase", "face_6", "enter_roll")
    driver.settle()
    driver.press("stand")
    profile = driver.context.profile
    assert faces(driver) == [10, 4, 6]
    assert (profile.practice.gold, profile.purse.gold, profile.record.rounds) == (55, 30, 0)


def test_the_titles_dice_can_be_tossed(launch):
    driver = launch()
    tray = driver.scene(Title).tray
    driver.until(lambda: not tray.rolling)
    driver.frame(*driver.tap(tray.spot(*tray.pieces[0].at)))
    assert [piece.place for piece in tray.pieces] == [Place.FLYING] + [Place.LOOSE] * 5


def test_each_impact_is_heard_as_hard_as_it_hit_and_where(giants, monkeypatch):
    giants.play("6")
    heard = []
    monkeypatch.setattr(giants.context.sounds, "play", lambda *sound: heard.append(sound))
    giants.press("roll")
    impacts = [sound for sound in heard if len(sound) == 3]
    assert {"felt", "wood"} <= {surface for surface, _, _ in impacts}
    assert len({volume for _, volume, _ in impacts}) > 3
    assert all(0 <= pan <= 1 for _, _, pan in impacts)


def test_mute_is_one_click_and_is_remembered(giants, launch):
    giants.click("mute")
    assert launch().context.settings.muted


def looks_as_it_does_drawn_whole(driver):
    """Time stands still, and the table is drawn again from nothing on a canvas that remembers nothing."""

    def picture():
        for _ in range(8):
            driver.frame(seconds=0)
        return pygame.image.tobytes(driver.context.screen.surface(), "RGB")

    patched, fine = picture(), driver.ui.canvas.fine
    driver.ui.canvas = Canvas(driver.context.screen.surface())
    driver.ui.canvas.fine, driver.ui.canvas.audit = fine, []
    whole = picture()
    driver.ui.canvas.audit = None
    return whole == patched


@pytest.mark.parametrize("size", ["1280x720", "390x844"])
def test_the_table_patched_up_looks_as_it_does_drawn_whole(launch, size):
    driver = launch("--game", "giants", "--size", size)
    for moves in ("7 3 4 split 6 1 2 2 legendary 4 4 6 6 1 1 5 2", "1", "6"):
        driver.play(moves)
        driver.click("mute")
        driver.until(lambda: not driver.app.stack.lively)
        assert looks_as_it_does_drawn_whole(driver)


@pytest.mark.parametrize("size", ["1280x720", "390x844"])
def test_nothing_that_passes_over_a_runs_table_leaves_a_mark(launch, size):
    driver = launch("--size", size)
    at_counting_table(driver)

    def note():
        driver.frame(*driver.tap(driver.ui.notes.offered[-1].rect.center))
        assert driver.ui.note
        driver.ui.notes.close()

    def notice():
        driver.context.tell("Mind the step.")
        driver.until(lambda: not driver.context.notices)

    def shake():
        driver.table.presenter.particles.shake(10)
        driver.frame()

    def overlay():
        driver.press("pause")
        driver.key(pygame.K_ESCAPE)

    for passing in (note, notice, shake, overlay, lambda: driver.play(COUNT_UP)):
        passing()
        driver.until(lambda: not driver.app.stack.lively)
        assert looks_as_it_does_drawn_whole(driver), passing.__name__


@pytest.mark.parametrize("size", ["1280x720", "390x844"])
def test_the_guided_nights_hints_leave_no_mark(launch, size):
    driver = launch("--size", size)
    driver.press("run", "begin")
    assert driver.table.hint
    for id_ in ("bet", "roll", "bet", "roll"):
        driver.press(id_)
        driver.until(lambda: not driver.app.stack.lively)
        assert looks_as_it_does_drawn_whole(driver), id_
