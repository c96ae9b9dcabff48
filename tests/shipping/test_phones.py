"""An evening through the real `host` command, with three Chromium pages, directly and behind nginx."""

import csv
import io
import json
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from shutil import which

import pytest

from play.party import options, seats
from play.party.apply import apply
from play.party.command import MASTER
from play.party.standing import Check
from play.real_dice import RealDice
from tests.helpers import command
from tests.party.helpers import party_of
from tests.saves.helpers import opened
from tools import ROOT
from words.party.rulings import PARDON, STOPPED

pytestmark = pytest.mark.shipping

NAMES, PURSE = ("Zoë", "<b>Krag</b>", "Wren"), 200
EVEN_CHANCE = Check(bonus=1, difficulty=12)
PLAIN_HTTP = """
    delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle; delete Navigator.prototype.clipboard;
    delete Navigator.prototype.wakeLock; delete window.DeviceMotionEvent;
"""
"""Loopback is a secure context, and a phone on plain HTTP is not."""
ANIMATIONS_END = """
    Promise.allSettled(document.getAnimations()
        .filter((each) => each.effect.getComputedTiming().endTime < Infinity)
        .map((each) => each.finished)).then(() => null)
"""
NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
    access_log access.log;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {{ listen 127.0.0.1:{port}; {location} }}
}}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running(argv, **options):
    with subprocess.Popen(argv, stdout=subprocess.PIPE, encoding="utf-8", **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def nginx(folder, port, games_port):
    """It is set up with the recipe in the docs."""
    recipe = re.search(r"```nginx\n(.*?)```", (ROOT / "docs" / "phones.md").read_text("utf-8"), re.DOTALL)[1]
    (folder / "nginx.conf").write_text(
        NGINX.format(port=port, location=recipe.replace("8642", str(games_port)))
    )
    program = which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    with running([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]):
        yield


@contextmanager
def hosting(*flags):
    with running([sys.executable, ROOT / "main.py", "host", "us", "--bind", "127.0.0.1", *flags]) as game:
        lines = [game.stdout.readline().strip().split(": ") for _ in range(2)]
        assert [label for label, _ in lines] == ["Players", "Game master"]
        yield [link for _, link in lines]


class Page:
    def __init__(self, browser, link, size=(360, 640), motion="reduce"):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, reduced_motion=motion
        )
        self.context.add_init_script(PLAIN_HTTP)
        self.page, self.faults = self.context.new_page(), []
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on(
            "console", lambda line: "Content Security" in line.text and self.faults.append(line.text)
        )
        self.page.on("websocket", lambda socket: setattr(self, "socket", socket))
        self.page.goto(link)

    def button(self, start):
        return self.page.get_by_role("button", name=re.compile(f"^({start})"), disabled=False).first

    def press(self, button):
        """Returns when the table has replied, which it does after it has sent the new views."""
        button.click(trial=True)
        with self.socket.expect_event("framereceived", lambda text: json.loads(text)["type"] == "reply"):
            button.click()
        self.settle()

    def settle(self):
        self.page.locator("body:not(.rolling)").wait_for()

    def sit(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.page.get_by_label("Amount").wait_for()

    def bet(self, amount):
        self.page.get_by_label("Amount").fill(amount)
        self.press(self.button("Bet"))

    def submit(self, form, button, **fields):
        sheet = self.page.locator(f"[data-form={form}]")
        sheet.locator("summary").click()
        for name, value in fields.items():
            field = sheet.locator(f"[name={name}]")
            field.select_option(value) if field.locator("option").count() else field.fill(value)
        self.press(sheet.get_by_role("button", name=button))

    def flick(self):
        self.button("Throw").click(trial=True)
        box = self.page.locator("#felt").bounding_box()
        self.page.mouse.move(box["x"] + 40, box["y"] + 120)
        self.page.mouse.down()
        self.page.mouse.move(box["x"] + 140, box["y"] + 40, steps=3)
        self.page.mouse.up()

    def move(self):
        """Cheat if that is offered, and otherwise play safe. Returns whether there was a move to make."""
        for start in ("Flick", "Let it lie", "Throw", "Walk", "Stand", "Crowbar|Take the crowbar|Barehanded"):
            if self.button(start).count():
                self.press(self.button(start))
                return True
        return False

    def check(self):
        """The page has no axe-core violation and is no wider than its screen."""
        from axe_playwright_python.sync_playwright import Axe

        self.settle()
        self.page.evaluate(ANIMATIONS_END)
        results = Axe().run(self.page)
        assert not results.violations_count, results.generate_report()
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    @property
    def stopped(self):
        return self.page.locator("#instruction").get_by_text(STOPPED)

    @property
    def round(self):
        return int(self.page.locator("#title").inner_text().rpartition(" ")[2])

    @property
    def purse(self):
        self.settle()
        return int(self.page.locator("#purse").text_content().split()[0])


def house_has_rolled(pages):
    for page in pages:
        page.page.get_by_text(re.compile("^You bet")).wait_for(state="hidden")
        page.settle()


def bets_are_in(pages):
    for page in pages:
        page.bet("5")
    house_has_rolled(pages)


def finish_round(pages, number, master):
    """Play until the next bets are taken. A caught cheat stops play, so the game master pardons them."""
    deadline = time.monotonic() + 120
    while not all(page.round > number and page.button("Bet").count() for page in pages):
        assert time.monotonic() < deadline
        for page in reversed(pages):
            if page.move() and page.stopped.count():
                master.press(master.button(PARDON))


def party_in(home, game, *commands, skill=EVEN_CHANCE):
    store, party = opened(home), party_of(game, **dict.fromkeys(NAMES, PURSE))
    apply(party, MASTER, seats.SetSkill(party.now.players[0].id, 9, skill))
    for each in (options.SetLimits(1, 50), *commands):
        apply(party, MASTER, each)
    store.add_party(party)
    store.save()
    store.close()


@pytest.mark.parametrize(("game", "proxied"), [("giants", False), ("vaults", True)])
def test_an_evening_outlasts_a_cut_connection_and_a_killed_game_and_the_books_agree(
    browser, home, tmp_path, game, proxied
):
    party_in(home, game)
    port, proxy = free_port(), free_port()
    flags = ["--port", str(port), *(["--public-url", f"http://127.0.0.1:{proxy}/dice"] if proxied else [])]
    with ExitStack() as stack:
        if proxied:
            stack.enter_context(nginx(tmp_path, proxy, port))
        with hosting(*flags) as links:
            pages = [Page(browser, links[0]) for _ in NAMES]
            master = Page(browser, links[1])
            stack.callback(lambda: [page.context.close() for page in (*pages, master)])
            for page, name in zip(pages, NAMES, strict=True):
                page.sit(name)
            for number in (1, 2):
                bets_are_in(pages)
                finish_round(pages, number, master)

            pages[1].context.set_offline(True)
            pages[1].page.get_by_text("Cut off from the table").wait_for()
            assert not pages[1].page.get_by_role("button").count()
            pages[0].page.get_by_text("Give or lend gold").click()
            pages[0].page.get_by_label("How much").fill("3 gp")
            pages[0].press(pages[0].button("Lend"))
            pages[1].context.set_offline(False)
            pages[1].page.get_by_text("Zoë lent you 3 gold.", exact=True).wait_for()
            pages[2].page.reload()

            bets_are_in(pages)
            pages[0].move()
            lying = pages[0].page.locator("#felt").aria_snapshot()
        for page in (*pages, master):
            page.page.get_by_text("Cut off from the table").wait_for()

        with hosting(*flags) as again:
            assert again == links
            for page in (*pages, master):
                page.page.get_by_text("Cut off from the table").wait_for(state="hidden")
            assert pages[0].page.locator("#felt").aria_snapshot() == lying
            finish_round(pages, 3, master)
            bets_are_in(pages)
            finish_round(pages, 4, master)
            shown = [page.purse for page in pages]
    assert not [fault for page in pages for fault in page.faults]
    assert shown == [
        player["gold"] for player in json.loads(command("parties", "--json").stdout)[0]["players"]
    ]
    rows = list(csv.DictReader(io.StringIO(command("ledger", "us").stdout.removeprefix("\ufeff"))))
    assert sum(shown) + int(rows[-1]["house"]) == PURSE * len(NAMES)
    assert sum(row["action"] == "settle" for row in rows) == 4 * len(NAMES)
    for name, gold in zip(NAMES, shown, strict=True):
        assert sum(int(row["change"]) for row in rows if row["player"].lstrip("'") == name) == gold
    if proxied:
        log = (tmp_path / "access.log").read_text()
        assert "/dice/socket" in log and links[0].split("#")[1] not in log


def test_every_state_of_the_page_passes_axe_and_dice_are_thrown_by_a_flick(browser, home):
    party_in(home, "giants")
    with hosting("--port", "0") as (players, masters):
        phone, master = Page(browser, players, motion="no-preference"), Page(browser, masters, (1280, 800))
        phone.button("Zoë").wait_for()
        phone.check()
        phone.sit("Zoë")
        for summary in phone.page.locator("summary:visible").all():
            summary.click()
        phone.check()
        phone.page.evaluate("scrollTo(0, 0)")
        while not phone.button("Throw").count():  # the house's roll may end a round
            phone.bet("5")
            for name in NAMES[1:]:
                master.page.get_by_label("Act for").select_option(label=name)
                master.press(master.button("Sit out"))
            house_has_rolled([phone])
        phone.check()
        phone.flick()
        phone.button("Let it lie").wait_for()
        assert "Only you can see these dice" in phone.page.get_by_role("log").text_content()
        phone.check()
        master.check()
        number = phone.round
        finish_round([phone], number, master)
        phone.check()
        assert not phone.page.locator("b").count() and not phone.faults
    phone.page.get_by_text("Cut off from the table").wait_for()
    phone.check()
    for page in (phone, master):
        page.context.close()


def test_the_game_masters_forms_set_a_scene_that_the_phones_see_and_pass_axe(browser, home):
    party_in(home, "giants")
    with hosting("--port", "0") as (players, masters):
        phone, master = Page(browser, players), Page(browser, masters)
        phone.sit("Zoë")
        master.submit("place", "Name them", name="The <i>Eel", dealer="Fenwick")
        master.submit("rivals", "Seat them", name="Odo", amount="100 gp")
        master.submit("load", "Load it")
        master.submit("contest", "Begin it", amount="10", rounds="2")
        for text in ("The <i>Eel · Fenwick deals", "Odo"):
            phone.page.get_by_text(text).first.wait_for()
        phone.page.locator("[data-form=entry]").wait_for()
        assert ["The die is loaded" in page.page.content() for page in (master, phone)] == [True, False]
        for page in (phone, master):
            page.page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
            page.check()
            assert not page.faults
            page.context.close()


def test_a_phone_asks_for_the_faces_of_real_dice(browser, home):
    party_in(home, "pickpocket", options.SetRealDice(RealDice(players=True)))
    with hosting("--port", "0") as (players, _):
        pages = [Page(browser, players) for _ in NAMES]
        for page, name in zip(pages, NAMES, strict=True):
            page.sit(name)
        wren = pages[2]
        while not wren.button("That is my roll").count():  # the house's roll may end a round
            bets_are_in(pages)
        for field in wren.page.get_by_role("combobox", name="d6").all():
            field.select_option("6")
        wren.check()
        wren.press(wren.button("That is my roll"))
        wren.button("Let it lie").click()
        pages[1].page.get_by_text("The Watch: −5").first.wait_for()
        for page in pages:
            page.context.close()


def test_a_caught_cheat_stops_every_phone_until_the_game_master_rules(browser, home):
    party_in(home, "giants", skill=Check(difficulty=30))
    with hosting("--port", "0") as (players, masters):
        pages, master = [Page(browser, players) for _ in NAMES], Page(browser, masters)
        for page, name in zip(pages, NAMES, strict=True):
            page.sit(name)
        zoe, _, wren = pages
        for number in range(1, 20):
            bets_are_in(pages)
            zoe.move()
            if zoe.button("Flick").count():
                break
            finish_round(pages, number, master)
        zoe.move()
        wren.stopped.wait_for()
        assert not wren.button("Throw").count()
        master.button(PARDON).wait_for()
        master.check()
        master.press(master.button(PARDON))
        wren.button("Throw").wait_for()
        for page in (*pages, master):
            page.context.close()
