"""Walking up to a table: the picture closes in on it, and then the player sits."""

import pygame
from pygame import FRect, Surface, Vector2

from scenes.common.context import Context
from sprites.canvas import Canvas
from ui.controls import Ui
from ui.intents import Intent, Key, Press
from ui.layout import around
from ui.motion import smooth
from ui.transition import Action, Transition

SECONDS, CLOSEST = 0.4, 2.4


class Approach:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._sit: Action | None = None
        self._table = FRect()
        self._picture: Surface | None = None
        self._along = 0.0

    @property
    def active(self) -> bool:
        return self._sit is not None

    def begin(self, table: FRect, sit: Action) -> Transition | None:
        if self._context.settings.reduced_motion:
            return sit()
        self._sit, self._table, self._along = sit, table, 0.0
        return None

    def handle(self, intent: Intent) -> Transition | None:
        """A press or a key skips the walk, and Back calls it off."""
        if intent is Key.BACK:
            self._sit = self._picture = None
        return self._arrive() if isinstance(intent, Press | Key) else None

    def update(self, seconds: float) -> Transition | None:
        self._along += seconds * self._context.pace / SECONDS
        return self._arrive() if self._along >= 1 else None

    def _arrive(self) -> Transition | None:
        sit, self._sit, self._picture = self._sit, None, None
        return sit() if sit else None

    def capture(self, ui: Ui) -> None:
        """Call this last in a scene's `draw`.

        If a walk is starting, it copies the screen and drops the controls.
        """
        if self.active:
            self._picture = ui.canvas.surface.copy()
            ui.begin()

    def draw(self, canvas: Canvas) -> bool:
        """Draw the walk. Return False if there is none, and the scene should draw itself."""
        if self._picture is None:
            return False
        along, bounds = smooth(min(1, self._along)), canvas.bounds
        share = 1 + (1 / CLOSEST - 1) * along
        x, y = Vector2(bounds.center).lerp(self._table.center, along)
        seen = canvas.pixels(around((x, y), bounds.width * share, bounds.height * share).clamp(bounds))
        if seen := seen.clip(self._picture.get_rect()):
            canvas.surface.blit(pygame.transform.scale(self._picture.subsurface(seen), canvas.surface.size))
        return True
