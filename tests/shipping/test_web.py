import json
import subprocess
import zipfile
from contextlib import closing
from types import SimpleNamespace

import pygame
import pytest

from chat.poster import Poster
from chat.transport import ThroughThePage
from play.party import money
from play.party.apply import apply
from play.party.command import MASTER
from play.party.state import Party
from rules.house import PRESETS
from saves import backup
from saves.party_files import FULL_ENOUGH
from saves.storage.browser import Browser
from saves.storage.ownership import PATIENCE, Access
from saves.store import RETRY_SECONDS, Store
from saves.trouble import Trouble
from saves.writer import Inline
from sprites.page_font import PageFont
from tests.chat.mock_discord import MockDiscord
from tests.helpers import FIXTURES
from tests.saves.helpers import party_of_two, save_gold
from tests.shipping.helpers import Tavern
from tools import ROOT, web
from words.house.handout import handout

pytestmark = pytest.mark.shipping


def test_the_archive_holds_only_what_ships(build):
    assert (build / "web.zip").stat().st_size < 10_000_000
    assert sorted(zipfile.ZipFile(build / "web.zip").namelist()) == [
        "favicon.png",
        "index.html",
        "tavern-dice.apk",
    ]
    packed = {
        name.removeprefix("assets/") for name in zipfile.ZipFile(build / "web" / "tavern-dice.apk").namelist()
    }
    tracked = subprocess.check_output(
        ["git", "ls-files", "--cached", "--others", "--exclude-standard"], cwd=ROOT, text=True
    ).split()
    ours = (
        "main.py",
        "chat/",
        "cli/",
        "physics/",
        "play/",
        "rules/",
        "saves/",
        "scenes/",
        "sounds/",
        "sprites/",
        "ui/",
        "words/",
    )
    assert packed == {name for name in tracked if name.startswith(ours)}


def test_the_archive_plays_each_game_under_the_runtimes_limits(build, tmp_path, uv):
    zipfile.ZipFile(build / "web" / "tavern-dice.apk").extractall(tmp_path)
    python = uv.environment("3.12", "pygame-ce==2.5.7", "pymunk==6.4.0") / "python"
    script = ROOT / "tests" / "shipping" / "browser_like.py"
    save = json.loads(subprocess.check_output([python, script, tmp_path / "assets"], timeout=300))
    assert {game: tally["rounds"] for game, tally in save["record"]["games"].items()} == {
        "vaults": 1,
        "giants": 1,
        "pickpocket": 1,
    }


@pytest.mark.parametrize(("width", "height"), [(390, 844), (844, 390), (1920, 1080)])
def test_the_page_lays_out_and_says_that_the_runtime_could_not_be_loaded(visit, width, height):
    page = visit(width, height)
    assert "could not be loaded" in page.inner_text("#news")
    assert page.locator("#canvas").bounding_box() == {"x": 0, "y": 0, "width": width, "height": height}
    boxes = [page.locator(part).bounding_box() for part in ("#door img", "#news", "#retry", "footer")]
    edges = [edge for box in boxes for edge in (box["y"], box["y"] + box["height"])]
    assert [0, *edges, height] == sorted([0, *edges, height])
    assert all(0 <= box["x"] <= width - box["width"] for box in boxes)
    page.evaluate("tavern.ready()")
    assert page.locator("#start").bounding_box()["height"] >= 44


def test_the_page_gives_the_game_its_size_downloads_and_fullscreen(visit):
    page = visit(device_scale_factor=3)
    assert json.loads(page.evaluate("tavern.view()")) == [780, 1688, 2, False]
    assert not page.is_visible("#door")
    page.set_viewport_size({"width": 844, "height": 390})
    assert json.loads(page.evaluate("tavern.view()"))[:2] == [1688, 780]
    with page.expect_download() as download:
        page.evaluate("tavern.download('ledger.csv', btoa('a,b'))")
    assert (download.value.suggested_filename, download.value.path().read_text()) == ("ledger.csv", "a,b")
    page.click("#canvas")
    page.evaluate("tavern.toggleFullscreen()")
    page.wait_for_function("JSON.parse(tavern.view())[3]")


@pytest.mark.parametrize("path", ["?utm_source=happy", "#x.py", "index.html?PYGPI=x#y"])
def test_the_loader_sees_no_query_and_no_fragment(visit, path):
    assert visit(path=path).evaluate("location.search + location.hash") == ""


def test_a_tap_is_answered_before_the_game_is_started(visit):
    page = visit()
    answer = page.evaluate("""() => {
        tavern.ready();
        start.addEventListener("click", () => (window.passedOn = true));
        start.click();
        return [news.textContent, start.hidden, tavern.started()];
    }""")
    assert answer == ["Fetching the dice…", True, False]
    page.wait_for_function("window.passedOn && tavern.started()")


def test_only_ascii_crosses_from_the_boot_script():
    assert (ROOT / "web" / "boot.py").read_bytes().isascii()


def test_a_slow_load_keeps_waiting_and_says_so(visit):
    page = visit()
    page.clock.install()
    page.evaluate("tavern.ready(); tavern.progress('opening')")
    page.clock.fast_forward(300_000)
    page.wait_for_function("news.textContent.includes('Still loading')")
    assert page.evaluate("loaded.value") > 50
    page.evaluate("tavern.ready()")
    assert page.is_visible("#start")


def test_errors_on_the_page_never_reach_the_loaders_alert(browser):
    page = browser.new_page()
    page.add_script_tag(path=ROOT / "web" / "guard.js")
    page.add_script_tag(
        content="""window.alerts = window.stumbles = 0;
        window.tavern = {stumble: () => stumbles++};
        for (const kind of ["error", "unhandledrejection"]) addEventListener(kind, () => alerts++);
        Promise.reject(new Error("one"));
        throw new Error("and another");"""
    )
    page.wait_for_function("stumbles === 2")
    assert page.evaluate("alerts") == 0


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (lambda route: route.abort(), "the connection failed"),
        (lambda route: route.fulfill(status=503), "503"),
    ],
)
def test_a_package_that_fails_to_download_is_named_and_can_be_tried_again(visit, fault, cause):
    page = visit()
    page.route("**/*.whl", fault)
    page.evaluate("tavern.ready(); start.click(); fetch('pygame_ce.whl#').catch(() => {})")
    page.wait_for_function("news.textContent.startsWith('pygame_ce.whl could not be downloaded')")
    page.evaluate("tavern.fail(); tavern.progress('pouring')")
    assert cause in page.inner_text("#news") and page.is_visible("#retry")


def test_f5_is_left_to_the_browser_and_a_stopped_game_can_be_started_again(visit):
    page = visit()
    page.evaluate(
        "tavern.view(); window.keys = []; addEventListener('keydown', (event) => keys.push(event.key))"
    )
    page.evaluate(
        "for (key of ['F5', 'a']) canvas.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}))"
    )
    assert page.evaluate("keys") == ["a"]
    page.evaluate("tavern.stopped()")
    with page.expect_navigation():
        page.click("#retry")


def test_back_closes_a_screen_and_the_history_follows_the_stack(visit):
    page = visit()
    assert page.evaluate("tavern.events(2)") == "[]"
    page.go_back()
    assert json.loads(page.evaluate("tavern.events(2)")) == [["KEYDOWN", {"key": 27}]]
    page.evaluate("tavern.events(0)")
    page.wait_for_function("history.state === null")
    assert page.evaluate("tavern.events(0)") == "[]"


def test_the_pages_own_step_is_not_taken_for_back_however_long_the_frame(visit):
    page = visit()
    page.evaluate("tavern.events(3)")
    page.evaluate("tavern.events(2); for (const end = Date.now() + 700; Date.now() < end; );")
    page.wait_for_function("history.state.level === 2")
    assert page.evaluate("tavern.events(2)") == "[]"


def test_the_page_passes_on_a_standard_gamepad_and_only_names_another(visit):
    page = visit()
    page.evaluate("""() => {
        const buttons = Array.from({length: 16}, () => ({pressed: false}));
        window.pad = {index: 1, id: "Pad", mapping: "standard", axes: [0, 0], buttons};
        navigator.getGamepads = () => [null, pad, {...pad, index: 2, id: "Odd", mapping: ""}];
        tavern.view();
    }""")
    assert json.loads(page.evaluate("tavern.events(0)")) == [
        ["CONTROLLERDEVICEADDED", {"instance_id": 1, "name": "Pad", "mapped": True}],
        ["CONTROLLERDEVICEADDED", {"instance_id": 2, "name": "Odd", "mapped": False}],
    ]
    assert json.loads(page.evaluate("pad.buttons[12].pressed = true, pad.axes[1] = 1, tavern.events(0)")) == [
        ["CONTROLLERBUTTONDOWN", {"instance_id": 1, "button": pygame.CONTROLLER_BUTTON_DPAD_UP}],
        ["CONTROLLERAXISMOTION", {"instance_id": 1, "axis": 1, "value": 32767}],
    ]


class Tab(Tavern):
    """A page with a real store on top. It runs no frames."""

    def __init__(self, page):
        super().__init__(page)
        self.store = Store(Browser(self), Inline())
        self.wait_while("unknown")

    def wait_while(self, holder):
        self.page.wait_for_function("holder => tavern.holder() !== holder", arg=holder, polling=20)
        self.store.update(0)

    @property
    def access(self):
        self.store.update(0)
        return self.store.ownership.access

    def fill_storage(self):
        self.page.evaluate("""() => {
            for (let size = 1 << 23, n = 0; size; n++) {
                try { localStorage.setItem(`junk${n}`, "x".repeat(size)); } catch { size >>= 1; }
            }
        }""")

    def clear_junk(self):
        junk = "Object.keys(localStorage).filter((key) => key.startsWith('junk'))"
        self.page.evaluate(f"{junk}.forEach((key) => localStorage.removeItem(key))")


BROWSERS = {
    "web locks": "",
    "a channel alone": "delete Navigator.prototype.locks",
    "storage alone": "delete Navigator.prototype.locks; delete window.BroadcastChannel",
}


@pytest.fixture
def open_tab(browser, request):
    context = browser.new_context()
    context.add_init_script(BROWSERS[getattr(request, "param", "web locks")])
    html = web.bridged("<html><body></body></html>")
    context.route("**/*", lambda route: route.fulfill(body=html, content_type="text/html"))

    def open_(page=None):
        page = page or context.new_page()
        page.goto("http://127.0.0.1/")
        return Tab(page)

    yield open_
    context.close()


@pytest.mark.parametrize("open_tab", BROWSERS, indirect=True)
def test_one_tab_owns_the_saves_and_hands_them_over_without_a_frame(open_tab):
    first = open_tab()
    first.store.add_party(Party("李"))
    save_gold(first.store, 185)
    second = open_tab()
    assert (first.access, second.access) == (Access.OWNER, Access.OUTSIDE)
    second.store.ownership.take_over()
    second.wait_while("other")
    save_gold(first.store, 1)
    assert (first.access, second.access) == (Access.DISPLACED, Access.OWNER)
    reloaded = open_tab(second.page)
    assert (reloaded.access, reloaded.store.profile.purse.gold) == (Access.OWNER, 185)
    assert reloaded.store.parties.open("party1").value.name == "李"


@pytest.mark.parametrize("open_tab", list(BROWSERS)[:2], indirect=True)
def test_a_tab_that_cannot_save_holds_on_until_the_player_insists(open_tab):
    first = open_tab()
    first.fill_storage()
    save_gold(first.store, 185)
    assert (first.access, first.store.trouble) == (Access.OWNER, Trouble.FULL)
    second = open_tab()
    second.store.ownership.take_over()
    second.wait_while("other")
    second.store.update(PATIENCE)
    assert second.access is Access.WOULD_LOSE
    second.store.ownership.take_over()
    second.wait_while("unsaved")
    first.wait_while("us")
    assert (first.access, second.access) == (Access.DISPLACED, Access.OWNER)


def test_a_write_that_failed_is_made_as_the_tab_closes(open_tab):
    tab = open_tab()
    tab.fill_storage()
    save_gold(tab.store, 185)
    tab.clear_junk()
    assert open_tab(tab.page).store.profile.purse.gold == 185


def test_a_tab_whose_storage_is_cleared_writes_everything_again(open_tab):
    tab = open_tab()
    party_of_two(tab.store)
    tab.page.evaluate("localStorage.clear()")
    tab.store.update(RETRY_SECONDS)
    assert [party.name for party in open_tab(tab.page).store.parties.listed()] == ["Tuesday"]


def test_an_import_that_a_tab_has_no_room_for_changes_nothing(open_tab):
    tab = open_tab()
    save_gold(tab.store, 185)
    tab.page.evaluate("localStorage.setItem('room', 'x'.repeat(80_000))")
    tab.fill_storage()
    tab.page.evaluate("localStorage.removeItem('room')")
    before, data = tab.store.storage.names(), (FIXTURES / "backup-2.json").read_bytes()
    contents = backup.unpack(data)
    with pytest.raises(OSError, match="full"):
        backup.restore(tab.store, contents.profile, contents)
    assert tab.store.storage.names() == before
    tab.clear_junk()
    contents = backup.unpack(data)
    backup.restore(tab.store, contents.profile, contents)
    assert len(open_tab(tab.page).store.parties.listed()) == 2


def test_a_tab_keeps_a_damaged_save_aside_letter_for_letter(open_tab):
    tab = open_tab()
    tab.page.evaluate("localStorage.setItem('tavern-dice/save.json', '{李')")
    tab = open_tab(tab.page)
    assert [repair.kept_at for repair in tab.store.repairs] == [None]
    assert tab.store.storage.read("save.damaged.json").decode() == "{李"


def test_a_tab_packs_a_ledgers_pages_and_warns_well_before_it_is_full(open_tab, monkeypatch):
    monkeypatch.setattr("saves.pages.FEWEST_ROWS", 50)
    tab = open_tab()
    party = party_of_two(tab.store)
    for gold in range(90):
        apply(party, MASTER, money.Adjust(party.now.players[0].id, gold))
    tab.store.save()
    assert party.pages
    files = open_tab(tab.page).store.parties
    assert len(files.ledger(files.open("party1").value).all_rows()) == party.rows
    assert files.fullness(party) < 0.05
    tab.page.evaluate("localStorage.setItem('tavern-dice/more', 'x'.repeat(2e6))")
    assert files.fullness(party) > FULL_ENOUGH and not tab.store.storage.crowded()


def test_another_games_storage_counts_only_once_it_leaves_too_little(open_tab):
    tab = open_tab()
    storage = tab.store.storage
    tab.page.evaluate("localStorage.setItem('junk', 'x'.repeat(2e6))")
    assert storage.fullness() < 0.05
    tab.page.evaluate("localStorage.setItem('junk', 'x'.repeat(4.8e6))")
    assert storage.fullness() > FULL_ENOUGH and storage.crowded()


def test_the_page_letters_a_name_that_the_games_fonts_lack(open_tab, launch, monkeypatch):
    launch()
    monkeypatch.setattr("platform.window", SimpleNamespace(tavern=open_tab()), raising=False)
    picture = PageFont(20).render("Ωмега", True, (9, 8, 7))
    assert picture.get_bounding_rect().width > 40
    assert (9, 8, 7, 255) in {tuple(picture.get_at((x, 14))) for x in range(picture.width)}


def test_the_page_posts_to_the_chat_and_waits_out_a_rate_limit_whose_headers_it_cannot_see(visit):
    with closing(MockDiscord()) as discord:
        page = visit()
        page.unroute("**/*")
        poster = Poster(discord.address, ThroughThePage(Tavern(page)), print)
        discord.script.append((429, {}, {"retry_after": 3}))
        poster.add("תמר wins 5 gold")
        for seconds, statuses in ((0, [429]), (2, [429]), (2, [429, 200])):
            poster.work(seconds)
            page.wait_for_function("tavern.reply() !== 'null'")
            poster.work(0)
            assert discord.statuses == statuses
        assert (discord.text, poster.waiting) == ("תמר wins 5 gold", 0)


def test_the_games_script_needs_nothing_of_our_page(browser):
    page = browser.new_page(viewport={"width": 800, "height": 600})
    page.set_content(web.bridged("<html><body><canvas></canvas></body></html>"))
    assert json.loads(page.evaluate("tavern.view()")) == [800, 600, 1, False]


def test_the_handout_prints_on_one_page(browser):
    page = browser.new_page()
    page.set_content(handout("<b>Our table", PRESETS["Nearly fair"], 5, 50, "gold").decode())
    assert page.inner_text("h1") == "<b>Our table"
    for paper in ("A4", "Letter"):
        assert b"/Count 1\n" in page.pdf(format=paper)
