"""The page as most people meet it: in a frame on another site, and on an iPhone, which is mocked."""

import json

import pytest

from sounds.bank import Tune
from sounds.music import PageMusic
from tests.shipping.helpers import Tavern

pytestmark = pytest.mark.shipping

ITCH_ALLOWS = "autoplay; fullscreen *; geolocation; microphone; camera; midi; gamepad; web-share"
APPLE = "Object.defineProperty(Navigator.prototype, 'vendor', {value: 'Apple Computer, Inc.'});"
IPHONE = """
    let inGesture = false;
    for (const kind of ["touchend", "click"]) {
        addEventListener(kind, () => (inGesture = true, setTimeout(() => (inGesture = false))), true);
    }
    window.AudioContext = class extends AudioContext {
        constructor() {
            super();
            this.suspend();
            window.meter = new AnalyserNode(this);
            meter.connect(super.destination);
        }
        get destination() { return meter; }
        resume() { return inGesture || this.begun ? (this.begun = super.resume()) : new Promise(() => {}); }
    };
    window.starts = [];
    window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
        start() {
            super.start();
            starts.push(this.context.currentTime);
        }
    };
    window.loud = () => {
        const samples = new Float32Array(2048);
        meter.getFloatTimeDomainData(samples);
        return meter.context.state === "running" && samples.some(Boolean);
    };
"""
"""A context starts only within a gesture. `loud` says whether anything reaches the speaker.

`starts` has the time on the context's clock at which each tune began.
"""


@pytest.fixture
def framed(address, browser):
    """Opens the game's page within a page of another site, which the browser is handed without a request."""
    context = browser.new_context()
    host = f'<input><iframe src="{address}" allow="{ITCH_ALLOWS}" width="844" height="390"></iframe>'
    context.route("**/*", lambda route: route.abort())
    context.route(f"{address}**", lambda route: route.fulfill(response=route.fetch()))
    context.route("http://localhost/", lambda route: route.fulfill(body=host, content_type="text/html"))

    def open_frame(script=""):
        context.add_init_script(script)
        page = context.new_page()
        page.goto("http://localhost/")
        page.frames[1].wait_for_selector("#retry")
        return page.frames[1]

    yield open_frame
    context.close()


def test_webkit_in_a_frame_is_warned_before_the_start_and_offered_a_page_of_its_own(framed):
    frame = framed(APPLE)
    frame.evaluate("tavern.ready()")
    assert "forgets your game" in frame.inner_text("#forgets")
    assert not frame.is_visible("#stays")
    frame = framed("Object.defineProperty(window, 'localStorage', {value: {'tavern-dice/save.json': '{}'}})")
    frame.evaluate("tavern.ready()")
    assert frame.is_visible("#stays")
    assert frame.evaluate("start.getBoundingClientRect().bottom < document.querySelector('footer').offsetTop")
    with frame.page.context.expect_page() as opened:
        frame.click("#own-page")
    opened.value.wait_for_selector("#retry")
    assert (opened.value.url, opened.value.is_visible("#forgets")) == (frame.url, False)


def test_another_browser_in_a_frame_is_not_warned(framed):
    assert not framed().is_visible("#forgets")


def pasted(page):
    page.context.grant_permissions(["clipboard-read"])
    page.bring_to_front()
    return page.evaluate("navigator.clipboard.readText()")


def test_a_frame_with_no_clipboard_permission_still_copies(framed):
    frame = framed()
    frame.click("#door img")
    assert Tavern(frame).copy(json.dumps("Zoë wins\n5 gold")) is True
    assert (pasted(frame.page), frame.is_visible("dialog")) == ("Zoë wins\n5 gold", False)


def test_text_that_could_not_be_copied_is_shown_and_a_tap_copies_it(framed):
    frame = framed("document.execCommand = () => false")
    assert Tavern(frame).copy(json.dumps("<b>Krag")) is False
    assert frame.input_value("dialog textarea") == "<b>Krag"
    frame.evaluate("delete document.execCommand")
    frame.get_by_role("button", name="Copy").click()
    assert (pasted(frame.page), frame.is_visible("dialog")) == ("<b>Krag", False)


def test_a_file_can_be_picked_where_only_a_tap_opens_the_chooser(framed):
    frame = framed("HTMLInputElement.prototype.click = () => {}")
    frame.evaluate("tavern.pickFile(); delete HTMLInputElement.prototype.click")
    with frame.page.expect_file_chooser() as chooser:
        frame.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": b"{}"})
    frame.wait_for_function("""tavern.brought() === '[["a.json","e30="]]'""")
    assert not frame.is_visible("dialog")


def test_a_press_on_the_game_takes_the_keyboard_back_from_the_site(framed):
    frame = framed("addEventListener('mousedown', (event) => event.target.id && event.preventDefault())")
    frame.evaluate("tavern.view(); addEventListener('keydown', ({key}) => (window.heard = key))")
    frame.page.click("input")
    frame.click("#canvas")
    frame.page.keyboard.press("a")
    assert (frame.evaluate("window.heard"), frame.page.input_value("input")) == ("a", "")


@pytest.fixture
def iphone(visit):
    page = visit(script=IPHONE, has_touch=True)
    page.evaluate("tavern.ready()")
    page.tap("#start")
    music = PageMusic(Tavern(page))
    music.set_volume(0.5)
    music.loop(Tune.CALM.path)
    page.wait_for_function("loud()")
    return page, music


def test_the_first_tap_starts_music_and_effects_and_mute_is_silent(iphone):
    page, music = iphone
    assert page.evaluate("new AudioContext().state") == "running"
    music.loop(Tune.BOSS.path)
    music.set_volume(0)
    page.wait_for_function("starts.length === 2 && meter.context.currentTime > starts[1] + 0.3")
    assert not page.evaluate("loud()")


def test_a_hidden_tab_is_silent(iphone):
    page, _ = iphone
    for hidden, heard in ((True, "!loud()"), (False, "loud()")):
        page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", {value, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        page.wait_for_function(heard)
