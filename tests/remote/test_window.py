"""The window of a hosted party, with phones at its table."""

import socket
import subprocess
import sys
from functools import partial

import pygame
import pytest

from play.party import options, seats
from play.party.apply import apply
from play.party.command import MASTER
from play.real_dice import RealDice
from scenes.overlays.menu import Menu
from scenes.party.invite import WORRY_AFTER, InviteSheet
from scenes.table.acting.tray import Place
from tests.helpers import command
from tests.party.helpers import moves, purses, stacked
from tests.saves.helpers import opened, party_of_two
from tests.scenes.helpers import texts
from tools import ROOT
from tools.gallery.party import party
from tools.gallery.screens import think
from words.party import invite as words
from words.party import phone as phone_words


def standing_still(driver):
    """Frames that take none of the game's time, since a phone waits for an unknown number of them."""
    return partial(driver.frame, seconds=0)


class Evening:
    """The first of four players has no phone."""

    def __init__(self, driver, dial, game):
        self.driver, self.party = driver, party(4, driver)
        apply(self.party, MASTER, options.ChangeGame(game))
        driver.press("invite")
        self.phones = [dial(driver.context.host.link(False), standing_still(driver)) for _ in range(3)]
        for phone, player in zip(self.phones, self.party.now.players[1:], strict=True):
            phone.sit(player.name)
        driver.press("options", "count", "done", "done", "to_table")

    def begin(self, *house):
        for phone in self.phones:
            phone.bet("5")
        self.driver.press("bet")
        with stacked(self.party, *house):
            self.driver.press("house_rolls")

    def flying(self):
        lanes = self.driver.table.director.lanes.of_players.values()
        return [any(piece.place is Place.FLYING for piece in lane.presenter.tray.pieces) for lane in lanes]


@pytest.fixture
def evening(launch, dial):
    return lambda game="giants": Evening(launch(), dial, game)


def test_several_hands_tumble_at_once_and_a_new_name_stops_none(evening):
    night = evening()
    night.begin(6)
    with stacked(night.party, 4, 4, 1, 2):
        night.phones[2].press("Throw")
        night.phones[0].press("Throw")
    apply(night.party, MASTER, seats.Rename(night.party.now.players[2].id, "Grag"))
    night.driver.frame()
    assert (night.flying(), night.driver.ui.highlighted) == ([False, True, False, True], "roll")
    assert [stat.gold for stat in night.driver.table.presenter.status.sums[:4]] == [25, 115, 3, 40]
    night.driver.wait(5)
    assert (
        [stat.gold for stat in night.driver.table.presenter.status.sums[:4]]
        == purses(night.party)
        == [25, 115, 3, 55]
    )


def test_the_window_is_never_two_seconds_behind(evening):
    night = evening("vaults")
    night.begin(2, 2, 2, 2)
    phone, lane = night.phones[0], night.driver.table.director.lanes.of_players[night.party.now.players[1].id]
    with stacked(night.party, 3, 4, 2, 3, 4, 2, 3, 4):
        for label in ("Throw", "Go deeper", "Throw", "Go deeper", "Throw"):
            phone.press(label)
    for _ in range(120):
        night.driver.frame()
    assert lane.showing.round == night.party.now.players[1].round


def test_the_window_waits_for_a_phone_but_can_act_for_it(evening):
    night = evening()
    driver = night.driver
    driver.click("bet")
    driver.wait(1)
    assert "Waiting for Brother Aldous, Krag and Wren" in texts(driver)
    driver.key(pygame.K_SPACE)
    assert len(night.party.now.unanswered) == 3
    night.phones[0].bet("5")
    night.phones[1].bet("5")
    driver.press("act_for", "sit_out")
    with stacked(night.party, 6, 4, 4, 5, 4):
        driver.press("house_rolls", "seat_2", "roll")
        driver.click("roll")
    assert moves(night.party) == [(6, 5, 4), (6,), (6, 4, 4), None]


def test_a_half_chosen_bet_stays_while_phones_answer_and_same_again_stakes_none_of_them(evening):
    night = evening()
    night.begin(1)
    night.driver.press("all_in")
    night.phones[0].until(lambda: night.phones[0].view["round"] == 1)
    night.phones[0].bet("2")
    assert night.driver.table.director.bet_picker.bet == 25
    night.driver.click("same_again")
    assert [player.wager for player in night.party.now.players] == [5, 2, None, None]


def test_phones_the_window_and_real_dice_mix(evening):
    night = evening("vaults")
    apply(night.party, MASTER, options.SetRealDice(RealDice(players=True, house=True)))
    night.begin()
    for lock in "345":
        night.driver.type(lock)
        night.driver.settle()
    night.phones[1].submit("real_dice", "That is my roll", **{"0": 1, "1": 2})
    for typed in ("7", "12"):
        night.driver.type(typed)
        night.driver.wait(4)
    assert moves(night.party) == [(7, 1, 2), (3,), (4, 1, 2), (5,)]


def test_the_window_shows_a_cheat_only_as_the_dice_finally_lie(evening):
    night = evening()
    driver, rogue, seen = night.driver, night.phones[0], set()
    apply(night.party, MASTER, seats.SetSkill(night.party.now.players[1].id, 3, None))
    night.begin(7)
    lane = driver.table.director.lanes.of_players[night.party.now.players[1].id]
    driver.after_frame = lambda: seen.update(piece.face for piece in lane.presenter.tray.pieces)
    with stacked(night.party, 1, 4, 5):
        rogue.press("Throw")
        assert "Under the cup" in texts(driver)
        rogue.press("Flick")
    rogue.press("Let it lie")
    driver.wait(4)
    assert seen == {None, 4, 5}
    driver.press("game_master")
    shown = texts(driver)
    driver.press("ledger")
    think(driver)
    assert "Bet 5, Knee 7, 5+4" in texts(driver)
    assert not any("flick" in text or "2 sleights" in text for text in (*shown, *texts(driver)))
    driver.press("secrets", "confirm_show")
    think(driver)
    assert "Bet 5, Knee 7, 1+4, flick to 5" in texts(driver)


def test_phones_are_answered_under_another_screen_and_wake_a_minimised_window(evening):
    night = evening()
    night.driver.press("game_master", "standings")
    night.driver.frame(pygame.event.Event(pygame.WINDOWMINIMIZED))
    phone, app = night.phones[0], night.driver.app
    phone.frame = lambda: app.called and night.driver.frame()
    assert not phone.bet("9")["refused"]
    assert not app.called


def test_nothing_listens_until_invite_or_after_closing_and_the_links_outlast_that(launch, dial):
    driver = launch()
    party(2, driver)
    driver.press("to_table")
    assert driver.context.host is None
    driver.press("invite")
    host = driver.context.host
    assert host.invitation.masters_link not in "".join(texts(driver))
    phone = dial(host.link(False), driver.frame)
    phone.sit("Zoë")
    driver.press("options", "close_invitation")
    phone.until(lambda: phone.ended)
    assert (phone.ended["text"], host._server._thread.is_alive()) == (
        phone_words.INVITATION_CLOSED.text,
        False,
    )
    driver = launch()
    driver.press("continue")
    assert driver.context.host is None
    driver.press("invite", "options", "masters_link")
    assert host.invitation.masters_link in "".join(texts(driver))
    assert dial(driver.context.host.link(False), driver.frame, phone.key).panel["name"] == "Zoë"


def test_an_open_invitation_resumes_with_its_table_in_mid_round(evening, launch, dial):
    night = evening()
    night.begin(6)
    driver = launch()
    assert driver.context.host is None
    driver.press("continue")
    link = driver.context.host.link(False)
    back = dial(link, driver.frame, night.phones[1].key)
    assert (link.split("#")[1], back.panel["house"]["label"]) == (
        night.phones[1].link.split("#")[1],
        "Knee 6",
    )


def test_a_seat_that_is_asked_for_later_is_approved_on_the_sheet(evening, dial):
    night = evening()
    driver = night.driver
    late = dial(driver.context.host.link(False), standing_still(driver))
    late.sit("Zoë")
    assert (late.view["panels"], driver.context.notices[-1]) == ([], words.asks_for("Zoë"))
    driver.press("invite", "let_in_0")
    late.until(lambda: late.view["panels"])


def test_the_sheet_takes_an_online_address_and_says_what_to_check(launch):
    driver = launch()
    party(2, driver)
    driver.press("invite")
    driver.wait(WORRY_AFTER + 1)
    assert words.NOBODY_YET in texts(driver)
    driver.press("options", "online")
    driver.type(f"{'long-' * 15}name.example.org/dice")
    assert driver.scene(InviteSheet)
    assert driver.context.host.link(False).startswith(f"https://{'long-' * 15}name.example.org/dice/#")


def test_the_web_build_says_where_to_get_the_app(launch, monkeypatch):
    driver = launch()
    party(2, driver)
    monkeypatch.setattr("scenes.party.invite.page", type("Page", (), {"IN_BROWSER": True}))
    driver.press("invite")
    assert driver.scene(Menu) and words.NOT_ON_THE_WEB in texts(driver) and driver.context.host is None


@pytest.mark.parametrize(
    ("argv", "why"),
    [
        (["Friday", "--bind", "127.0.0.1"], "no party is called 'Friday'"),
        (["Tuesday", "--bind", "kitchen"], "not an IP address"),
        (["Tuesday", "--bind", "127.0.0.1", "--port", "taken"], "already in use"),
        (["Tuesday", "--bind", "127.0.0.1", "--port", "70000"], "bad port"),
        (["Tuesday", "--bind", "127.0.0.1", "--public-url", "ftp://x"], "such as https"),
        ([], "needs a party's name"),
    ],
)
def test_host_refuses_in_one_line(home, argv, why):
    store = opened(home)
    party_of_two(store)
    store.close()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = command("host", *(str(taken.getsockname()[1]) if word == "taken" else word for word in argv))
    assert (done.returncode, done.stdout, done.stderr.count("\n"), why in done.stderr) == (2, "", 1, True)


def test_someone_who_never_invites_loads_nothing_of_the_server():
    code = "import sys, scenes.shell.routes; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "scenes.party.invite" in loaded
    assert not {"remote", "aiohttp", "asyncio", "segno", "ifaddr"} & set(loaded)
