"""The work of one frame: take the events, advance the top scene, save, draw, and preload."""

from collections.abc import Callable
from time import perf_counter

import pygame
from pygame import FRect

from play.fields import SMALLEST_WINDOW
from play.typed import one_line
from scenes.common.context import Context
from scenes.shell import gamepad_legend, unsaved_mark
from sprites import panels
from sprites.canvas import Canvas
from sprites.theme import INK, STRONG
from ui import page
from ui.controls import Ui
from ui.gamepad import is_unmapped
from ui.inputs import Inputs
from ui.intents import Intent, Key, Typed
from ui.layout import inset, within
from ui.scene import Scene
from ui.stack import Stack
from ui.system import Brought
from words.shell import gamepad as gamepad_words

LONGEST_STEP = 0.25
"""A frame advances the game by at most this many seconds, so a stall does not skip an animation."""
RATES = {"lively": 60, "waiting": 20, "unseen": 2}
SMALLEST_SIDE = 120
"""A window squeezed smaller than this is not drawn in."""
NOTICE_TOP = 0.24
"""Notices start this share of the way down the screen, which is below every header and the debt."""
LOOK_EVERY = 0.4
FRAME_BUDGET, QUICK_FRAME = 0.014, 0.007
"""Detail is dropped when frames average more seconds than the budget, and comes back when they are quick."""
OFTEN_LATE, SELDOM_LATE = 0.1, 0.01
"""The same goes for the share of recent frames that ran over the budget, however quick the rest were."""


class App:
    def __init__(self, context: Context, *scenes: Scene) -> None:
        self.context = context
        canvas = Canvas(context.screen.surface(), context.screen.density)
        self.ui = Ui(canvas, context.sounds.play, context.tell)
        self.stack = Stack(self.ui, *scenes)
        self.inputs = Inputs()
        self.running = True
        self.before_input: Callable[[], None] = lambda: None
        """This is called in each frame, after the store is updated and before any input is handled."""
        self.on_file: Callable[[Brought], None] = lambda file: None
        self.when_idle: Callable[[float], None] = lambda seconds: None
        """This is called after each frame in which nothing moves, with the seconds left of its budget."""
        self._focused, self._minimised = True, False
        self._last_input = 0.0
        self._notice_age = 0.0
        self._work = self._late = self._since_look = 0.0

    @property
    def rate(self) -> int:
        """Return how many frames a second are worth drawing now."""
        if self._minimised:
            return RATES["unseen"]
        if self.stack.lively or self.ui.time - self._last_input < 0.4:
            return RATES["lively"]
        return RATES["waiting" if self._focused else "unseen"]

    @property
    def called(self) -> bool:
        """Say whether phones are waiting for a frame, which they get however idle the window is."""
        return self.context.host is not None and self.context.host.waiting

    def frame(self, events: list[pygame.event.Event], seconds: float) -> None:
        self._frame(events, seconds)
        self.context.store.frame_over()

    def _frame(self, events: list[pygame.event.Event], seconds: float) -> None:
        began, context, store = perf_counter(), self.context, self.context.store
        self._follow_saves(seconds)
        self.before_input()
        if context.host and not store.plays(context.host.party):
            context.stop_hosting()
        if context.chat and not store.plays(context.chat.party):
            context.chat = None
        if context.chat:
            context.chat.work(seconds)
        if context.host:
            context.host.warning = context.chat.poster.warning if context.chat else ""
            context.host.publish()
        elapsed = seconds
        seconds, settings = min(seconds, LONGEST_STEP), context.settings
        level = 0.01 if store.ownership.may_play and not settings.muted else 0
        context.sounds.mix(settings.music * level, settings.effects * level, self.stack.tune, seconds)
        self.ui.time += seconds
        top, told = self.stack.top, len(context.notices)
        self._act(self.inputs.repeated(seconds))
        for event in events:
            self._take(event)
            self.running &= bool(self.stack.scenes)
            if not self.running:
                break
        if self.running:
            if (pasted := one_line(context.system.pasted(events)[:1000])) and self.stack.top.typing:
                self._act(Typed(pasted))
            for file in context.system.brought(events):
                self.on_file(file)
            if context.host:  # after the input, which was for the table as it was last drawn
                context.host.work(elapsed, self.stack.top.welcomes)
            self.stack.update(seconds)
        if self.running and self.stack.top is not top and told:
            del context.notices[:told]  # they were about the screen that has gone
            self._notice_age = 0.0
        store.save()
        context.screen.keep_awake(any(scene.keeps_awake for scene in self.stack.scenes))
        if not self.running or min(context.screen.surface().size) < SMALLEST_SIDE:
            return
        trouble, by_gamepad = store.trouble, self.inputs.by_gamepad
        legend = gamepad_legend.HEIGHT if by_gamepad else 0
        self._fit_canvas(legend + (unsaved_mark.HEIGHT if trouble else 0))
        self.stack.draw()
        self._draw_notice(seconds)
        foot = self.ui.canvas.bounds.bottom
        if by_gamepad:
            gamepad_legend.draw(self.ui, self.stack.top, self.inputs.gamepads.shapes, foot)
        if trouble:
            unsaved_mark.draw(self.ui.canvas, trouble, foot + legend)
        context.screen.flip(self.ui.canvas.dirty.take_unpresented())
        work = perf_counter() - began
        self._adapt_detail(work)
        if not self.stack.lively:
            self.when_idle(FRAME_BUDGET - work)

    def _follow_saves(self, seconds: float) -> None:
        """Let the store check its lock. That is slow, so during an animation it is done only now and then."""
        self._since_look += seconds
        if self._since_look >= LOOK_EVERY or not self.stack.lively:
            self.context.store.update(self._since_look)
            self._since_look = 0.0

    def _take(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self._focused = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._minimised = event.type == pygame.WINDOWMINIMIZED
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.ui.canvas.dirty.add(pygame.Rect((0, 0), self.ui.canvas.size))
        elif event.type == pygame.WINDOWRESIZED:
            self._remember_size((event.x, event.y))
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self.context.sounds.lose_device()
        elif is_unmapped(event):
            self.context.tell(gamepad_words.UNMAPPED)
        self._act(self.inputs.intent_of(event, self.ui.canvas.scale / self.context.screen.pointer_scale))

    def _remember_size(self, size: tuple[int, int]) -> None:
        context = self.context
        chosen = not (context.screen.fullscreen or context.request.size or page.IN_BROWSER)
        if chosen and min(size) >= SMALLEST_WINDOW and size not in pygame.display.get_desktop_sizes():
            context.settings.window = size

    def _act(self, intent: Intent | None) -> None:
        if intent is None:
            return
        self._last_input = self.ui.time
        if intent is Key.FULLSCREEN:
            self.context.toggle_fullscreen()
        else:
            self.stack.handle(intent)

    def _fit_canvas(self, foot: float) -> None:
        surface, canvas = self.context.screen.surface(), self.ui.canvas
        if not canvas.is_on(surface) or foot != canvas.foot:
            self.ui.canvas = Canvas(surface, self.context.screen.density, foot)
            self.ui.canvas.fine = canvas.fine

    def _adapt_detail(self, work: float) -> None:
        self._work += (min(work, 2 * FRAME_BUDGET) - self._work) * 0.08
        self._late += ((work > FRAME_BUDGET) - self._late) * 0.02
        canvas = self.ui.canvas
        slowest, latest = (FRAME_BUDGET, OFTEN_LATE) if canvas.fine else (QUICK_FRAME, SELDOM_LATE)
        canvas.fine = self._work < slowest and self._late < latest

    def _draw_notice(self, seconds: float) -> None:
        context, canvas = self.context, self.ui.canvas
        if not context.notices:
            return
        notice = context.notices[0]
        self._notice_age += seconds
        left = 1.8 + len(notice) / 16 - self._notice_age
        alpha = min(1.0, 8 * self._notice_age, 4 * left)
        box = self.stack.top.notice_box or FRect(
            10, canvas.bounds.height * NOTICE_TOP, canvas.bounds.width - 20, canvas.bounds.height
        )
        width = min(box.width, 40 + 8.4 * len(notice), 620)
        height = min(box.height, 16 + 20 * (1 + int(8.4 * len(notice) / (width - 20))))
        rect = within(FRect(box.topleft, (box.width, height)), width, height)
        canvas.panel(rect, panels.NOTE, alpha)
        canvas.text(notice, inset(rect, 8, 4).move(0, -1), STRONG, INK, wrap=True, alpha=alpha)
        if left <= 0:
            context.notices.pop(0)
            self._notice_age = 0.0
