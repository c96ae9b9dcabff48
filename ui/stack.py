"""The stack of scenes: only the top one gets input and time."""

from itertools import count
from math import inf

from pygame import Surface

from sounds.bank import Tune
from sprites import furniture
from sprites.canvas import Point
from sprites.effort import Overtime
from ui.controls import Ui
from ui.intents import Intent, Release
from ui.notes import draw_note
from ui.scene import Pop, Push, Quit, Replace, Scene
from ui.transition import Transition

FADE = 0.16
OPAQUE = 0.99
"""From here up the old screen is simply copied: SDL blends twelve times more slowly at an alpha of 255."""
ENTRY_SLICE, MOST_ATTEMPTS = 0.012, 24
"""A new screen's pictures are made for so many seconds a frame, in so many frames at most."""
SPARE = 0.0005
"""Once a frame has made pictures for so many seconds, those that can wait do."""


class Stack:
    def __init__(self, ui: Ui, *scenes: Scene) -> None:
        self.ui = ui
        self.scenes = list(scenes)
        self._places: dict[Scene, Point | None] = {}
        """Where the highlight was in each scene that lies beneath another."""
        self._changes = count()
        self._change = next(self._changes)
        self._before: Surface | None = None
        self._fade = 0.0
        self._attempts = 0
        self.entry_slice, self.spare = ENTRY_SLICE, SPARE

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def entering(self) -> bool:
        """The top scene's first picture is still being made, behind the last one of the scene before."""
        return self._attempts > 0

    @property
    def lively(self) -> bool:
        return self._fade > 0 or self.top.lively

    @property
    def tune(self) -> Tune:
        return next((scene.tune for scene in reversed(self.scenes) if not scene.overlay), Tune.CALM)

    def handle(self, intent: Intent) -> None:
        taken, go = (False, None) if self.top.intercepts(intent) else self.ui.take(intent, self.top.typing)
        self.go(go if taken else self.top.handle(intent))

    def update(self, seconds: float) -> None:
        self._fade -= seconds
        self.go(self.top.update(seconds))

    def draw(self, began: float) -> None:
        """`began` is when this frame's work began."""
        canvas = self.ui.canvas
        canvas.effort.allow(self.spare)
        faded = self._fade <= 0 and not self.entering
        if self._before and (faded or self._before.size != canvas.size):
            self._before, self._attempts = None, 0
        try:
            self._draw_top(began + self.entry_slice if self.entering else inf)
            self._attempts = 0
        except Overtime:  # the old screen stays up for another frame, and the fade waits
            self._attempts, self._fade = self._attempts - 1, FADE
            self.ui.forget()
        if self._before:
            share = max(0.0, self._fade / FADE) ** 2
            self._before.set_alpha(round(255 * share) if share < OPAQUE else None)
            canvas.surface.blit(self._before)

    def go(self, go: Transition | None) -> None:
        if go is None:
            return
        self.fade()
        self.top.handle(Release(None))
        place = self.ui.place if self.top.keeps_focus else None
        self.ui.forget()
        self.ui.return_to(None)
        self._change = next(self._changes)
        match go:
            case Push():
                self._places[self.top] = place
                self.scenes += go.scenes
            case Replace(scene):
                self.scenes[-1] = scene
            case Pop(then):
                self.scenes.pop()
                self.ui.return_to(self._places.pop(self.top, None))
                self.top.resume()
                self.go(then() if then else None)
            case Quit():
                self.scenes.clear()

    def fade(self) -> None:
        """Keep the picture that is on screen, for the next scene to be made behind and fade in from."""
        if self.ui.canvas.fine and self._fade < FADE:
            self._before, self._fade = self.ui.canvas.surface.copy(), FADE
            self._attempts = MOST_ATTEMPTS

    def start_over(self, *scenes: Scene) -> None:
        """Show these instead of whatever is open, at once."""
        self.scenes, self._fade, self._attempts = list(scenes), 0.0, 0
        self._places = {}
        self.ui.forget()
        self._change = next(self._changes)

    def _draw_top(self, deadline: float) -> None:
        canvas = self.ui.canvas
        if self.top.overlay:
            canvas.layer(("beneath", self._change), lambda: self._draw_beneath(deadline))
        self.ui.begin()
        with canvas.effort.until(deadline):
            self.top.draw(self.ui)
        self.ui.end()
        if note := self.ui.note:
            draw_note(canvas, note)

    def _draw_beneath(self, deadline: float) -> None:
        canvas = self.ui.canvas
        audit, canvas.audit = canvas.audit, None
        canvas.effort.allow(inf)  # it is drawn only once
        try:
            with canvas.effort.until(deadline):  # it may be as new as the overlay
                next(scene for scene in reversed(self.scenes) if not scene.overlay).draw(self.ui)
        finally:
            canvas.audit = audit
        furniture.dim(canvas)
