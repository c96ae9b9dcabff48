"""Opening the game, running its frame loop, and closing it properly even after a crash."""

import gc
import random
import signal
import sys
import traceback
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from time import perf_counter

import pygame

from cli import __version__
from cli.arguments import Request
from cli.errors import BadInput
from cli.output import warn
from saves.storage.names import CRASH_LOG
from saves.store import Store, open_storage
from scenes.common.context import Context
from scenes.shell.app import App
from scenes.shell.crash import Crash
from scenes.shell.takeover import TakeoverScreen
from scenes.title import Title
from sounds.bank import SoundBank
from sounds.music import PageMusic
from ui import page
from ui.screen import NoDisplay, open_screen
from words.common import labels
from words.shell import notices

INTERRUPTED = 130


def open_app(request: Request, store: Store | None = None) -> App:
    store = store or Store.open(request.practice_only)
    try:
        screen = open_screen(labels.TITLE, request.size, store.profile.settings.window)
    except NoDisplay:
        store.close()
        raise BadInput(notices.NO_DISPLAY) from None
    pygame.font.init()
    music = PageMusic(page.tavern()) if page.IN_BROWSER else None
    context = Context(store, screen, SoundBank(music), request)
    remembered = context.settings.fullscreen and not request.size and not page.IN_BROWSER
    if request.fullscreen or remembered:
        screen.toggle_fullscreen()
    may_play = context.store.ownership.may_play
    app = App(context, Title(context, lambda way: None) if may_play else TakeoverScreen(context))
    app.frame([], 0)

    # The title is up. The physics, the other scenes and the sound load behind it.
    from scenes.shell.imports import Imports
    from scenes.shell.preload import Preloader
    from scenes.shell.save_screens import SaveScreens

    app.before_input = SaveScreens(context, app.stack).update
    app.on_file = Imports(context, app.stack, app.before_input).take
    app.when_idle = Preloader(app.stack, context.sounds).work
    app.before_input()
    context.sounds.open()
    app.inputs.gamepads.open()
    return app


def play(request: Request) -> int:
    """Run until the player quits. Returns the exit status."""
    interrupted = False

    def interrupt(*_: object) -> None:
        """Let the frame finish and save before quitting. A second Ctrl+C quits at once."""
        nonlocal interrupted
        interrupted = True
        signal.signal(signal.SIGINT, signal.default_int_handler)

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
    try:
        with closing(frames(request)) as game, suppress(KeyboardInterrupt):
            while not interrupted:
                next(game)
    except StopIteration as stop:
        return int(stop.value)
    return INTERRUPTED


def frames(request: Request) -> Generator[None, None, int]:
    """Run the whole game, yielding between frames. Return the exit status."""
    app = None
    random.seed()  # the browser's loader gives it the same seed every time
    try:
        app = open_app(request)
        gc.freeze()  # what is loaded by now stays, and need not be searched in mid-throw
        gc.enable()
        yield from run(app)
    except BadInput:
        raise
    except Exception:
        yield from _report(app, traceback.format_exc())
        return 1
    finally:
        if app:
            app.context.stop_hosting()
            app.context.store.close()
        pygame.quit()
        page.stopped()
    return 0


def run(app: App) -> Generator[None, None, None]:
    """Run frames until the app stops, yielding between them."""
    last = perf_counter()
    while app.running:
        events = _wait(app, last + 1 / app.rate) + page.events(depth=len(app.stack.scenes) - 1)
        now = perf_counter()
        if events or app.called or is_due(now - last, app.rate):
            app.frame(events, now - last)
            last = now
        yield


def is_due(waited: float, rate: int) -> bool:
    """Say whether to draw a frame.

    It may be a little early, or a browser would miss some screen refreshes.
    """
    return waited >= 1 / rate - 1 / 120


def _wait(app: App, until: float) -> list[pygame.event.Event]:
    """Sleep until the next frame is due, an event comes or a phone calls, and return the events.

    A browser never sleeps here.
    """
    events: list[pygame.event.Event] = []
    while not page.IN_BROWSER and (left := until - perf_counter()) > 0.001:
        pygame.time.wait(round(1000 * min(left, 1 / 60)))
        if (events := pygame.event.get()) or app.called:
            break
    return events + pygame.event.get()


def _report(app: App | None, trace: str) -> Iterator[None]:
    """Write the crash log and show where it is. The save stays as the last whole step wrote it."""
    log = notices.crash_log(__version__, sys.version, pygame.version.ver, trace)
    try:
        path = open_storage().export(CRASH_LOG, log.encode(errors="replace"))
        where = notices.logged_in(path or notices.downloaded(CRASH_LOG))
    except OSError:
        where = notices.not_logged(trace.strip().splitlines()[-1])
    warn(notices.crash_in_terminal(where))
    if app:
        app.context.stop_hosting()
        app.context.store.seal()
        crashed = App(app.context, Crash(where))
        crashed.inputs = app.inputs
        yield from run(crashed)
