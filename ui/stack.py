"""The stack of scenes: only the top one gets input and time."""

from itertools import count

from pygame import Surface

from sounds.bank import Tune
from sprites import furniture
from ui.controls import Ui
from ui.intents import Intent, Release
from ui.notes import draw_note
from ui.scene import Pop, Push, Quit, Replace, Scene
from ui.transition import Transition

FADE = 0.16


class Stack:
    def __init__(self, ui: Ui, *scenes: Scene) -> None:
        self.ui = ui
        self.scenes = list(scenes)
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
        taken, go = self.ui.take(intent, self.top.typing)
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
        if self._before and self._fade > 0 and self._before.size == canvas.size:
            self._before.set_alpha(round(255 * (self._fade / FADE) ** 2))
            canvas.surface.blit(self._before)
        else:
            self._before = None

    def go(self, go: Transition | None) -> None:
        if go is None:
            return
        if self.ui.canvas.fine and self._fade < FADE:
            self._before, self._fade = self.ui.canvas.surface.copy(), FADE
        self.top.handle(Release(None))
        self.ui.forget()
        self._change = next(self._changes)
        match go:
            case Push():
                self.scenes += go.scenes
            case Replace(scene):
                self.scenes[-1] = scene
            case Pop(then):
                self.scenes.pop()
                self.top.resume()
                self.go(then() if then else None)
            case Quit():
                self.scenes.clear()

    def start_over(self, *scenes: Scene) -> None:
        """Show these instead of whatever is open, at once."""
        self.scenes, self._fade = list(scenes), 0.0
        self.ui.forget()
        self._change = next(self._changes)

    def _draw_beneath(self) -> None:
        canvas = self.ui.canvas
        audit, canvas.audit = canvas.audit, None
        next(scene for scene in reversed(self.scenes) if not scene.overlay).draw(self.ui)
        furniture.dim(canvas)
        canvas.audit = audit
