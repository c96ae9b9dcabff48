"""The stack of scenes: only the top one gets input and time."""

from itertools import count

from pygame import Surface

from sounds.bank import Tune
from sprites import furniture
from sprites.canvas import Point
from ui.controls import Ui
from ui.intents import Intent, Release
from ui.notes import draw_note
from ui.scene import Pop, Push, Quit, Replace, Scene
from ui.transition import Transition

FADE = 0.16
OPAQUE = 0.99
"""Above this opacity the old screen is copied, because SDL blends twelve times more slowly at alpha 255."""


class Stack:
    def __init__(self, ui: Ui, *scenes: Scene) -> None:
        self.ui = ui
        self.scenes = list(scenes)
        self._places: dict[Scene, Point | None] = {}
        """This holds where the keyboard's focus was in each scene that lies beneath another."""
        self._changes = count()
        self._change = next(self._changes)
        self._before: Surface | None = None
        self._fade = 0.0

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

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

    def draw(self) -> None:
        canvas = self.ui.canvas
        if self.top.overlay:
            canvas.layer(("beneath", self._change), self._draw_beneath)
        self.ui.begin()
        self.top.draw(self.ui)
        self.ui.end()
        if note := self.ui.note:
            draw_note(canvas, note)
        if self._before and (self._fade <= 0 or self._before.size != canvas.size):
            self._before = None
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
        """Copy the picture that is on screen, so that the next frames cross-fade from it."""
        if self.ui.canvas.fine and self._fade < FADE:
            self._before, self._fade = self.ui.canvas.surface.copy(), FADE

    def start_over(self, *scenes: Scene) -> None:
        """Replace the whole stack with these scenes, without a fade."""
        self.scenes, self._fade = list(scenes), 0.0
        self._places = {}
        self.ui.forget()
        self._change = next(self._changes)

    def _draw_beneath(self) -> None:
        canvas = self.ui.canvas
        audit, canvas.audit = canvas.audit, None
        next(scene for scene in reversed(self.scenes) if not scene.overlay).draw(self.ui)
        canvas.audit = audit
        furniture.dim(canvas)
