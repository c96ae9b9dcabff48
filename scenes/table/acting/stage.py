"""A game's own corner of the table, where its events are acted out."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from itertools import cycle

from pygame import FRect

from play.round import Round
from rules.machine import Event
from sounds.bank import SoundBank
from sprites import furniture
from sprites.canvas import Canvas, Point
from sprites.theme import CREAM, SMALLEST, STRONG, Colour
from ui.layout import around
from ui.motion import Act, Script
from ui.particles import Particles

SIZE = (400, 410)
"""This width and height of a stage are always in view, in the artwork's units."""
FLOOR = 30
"""The ground line is this far above the stage's bottom edge."""


@dataclass
class Animation:
    """This holds the sounds, tweens and particles that a stage and its table share."""

    sounds: SoundBank
    script: Script = field(default_factory=Script)
    particles: Particles = field(default_factory=Particles)


@dataclass
class Puppet:
    sprite: str
    x: float = 0.0
    y: float = 0.0
    angle: float = 0.0
    alpha: float = 1.0
    size: float = 1.0
    scale: float = 1.0
    """`scale` resizes like `size`, but the result is cached, so it is quicker but must not be tweened."""


class Stage(ABC):
    """A stage draws in the artwork's units, with x from the middle and y down from the ground line."""

    backdrop: str
    felt: Colour
    late_sprites: tuple[tuple[str, float], ...]
    """These large sprites first appear in mid-round, so they are preloaded at the scales given."""

    def __init__(self, animation: Animation) -> None:
        self.tween, self.play = animation.script.tween, animation.sounds.play
        self.particles = animation.particles
        self._to_preload = cycle(self.late_sprites)
        self.place(FRect(0, 0, *SIZE))
        self.reset()

    @abstractmethod
    def reset(self) -> None:
        """Put the puppets where they stand before a round."""

    @abstractmethod
    def act(self, event: Event, round_: Round) -> Act: ...

    @abstractmethod
    def pose(self) -> None:
        """Pose the puppets for the still picture in the theatre on the game's table."""

    def finish(self, round_: Round) -> Act:
        """Act out the end of a round."""
        yield 0

    @abstractmethod
    def paint(self, canvas: Canvas, time: float) -> None: ...

    def place(self, rect: FRect, width: float = SIZE[0]) -> None:
        """Fit the stage into the box, with this much `width` of the artwork in view."""
        self.rect = rect
        self.zoom = min(rect.width / width, rect.height / SIZE[1])

    def paint_backdrop(self, canvas: Canvas) -> None:
        furniture.backdrop(canvas, self.backdrop, self.rect, self.zoom, self.at(0, 0))

    def preload(self, canvas: Canvas) -> None:
        """Scale one of the `late_sprites` before it is needed. Call it in idle frames."""
        name, scale = next(self._to_preload)
        canvas.image(name, self.zoom * scale)

    def draw(self, canvas: Canvas, time: float) -> None:
        with canvas.clipped(self.rect):
            self.paint(canvas, time)

    def at(self, x: float, y: float) -> Point:
        return (self.rect.centerx + x * self.zoom, self.rect.bottom + (y - FLOOR) * self.zoom)

    def put(self, canvas: Canvas, puppet: Puppet, stretch: Point = (1, 1)) -> None:
        if not puppet.size:
            return
        size = (stretch[0] * puppet.size, stretch[1] * puppet.size)
        x, y = self.particles.jolt
        at = self.at(puppet.x + 2 * x, puppet.y + 2 * y)
        canvas.sprite(
            puppet.sprite, at, self.zoom * puppet.scale, angle=puppet.angle, stretch=size, alpha=puppet.alpha
        )

    def write(
        self, canvas: Canvas, text: str, x: float, y: float, size: float, colour: Colour = CREAM
    ) -> None:
        size = max(SMALLEST, size * self.zoom)
        box = around(self.at(x, y), 7 * size, 1.4 * size)
        canvas.text(text, box, STRONG.sized(size), colour, outlined=True, alpha=1)

    def burst(self, sprite: str, x: float, y: float, count: int, reach: float) -> None:
        self.particles.burst(sprite, self.at(x, y), count, reach * self.zoom, self.zoom)
