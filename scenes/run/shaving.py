"""The Cooper at work: three strokes of his drawknife take a face of the player's die down."""

from dataclasses import replace
from math import cos, tau

from play.run.build import Build
from play.run.resolution import resolve
from play.run.situation import Situation
from play.run.state import Run
from rules.dice import Face, OwnDie
from scenes.common.context import Context
from scenes.common.own_dice import marks_of
from scenes.common.people import Mood, draw_person
from scenes.common.room import View
from sprites import dice
from sprites.canvas import Canvas
from sprites.named_dice import resin_for
from words.run import nights as night_words

BEGINS, STROKE, STROKES, FRAMES = 0.7, 0.6, 3, 5
ENDS = BEGINS + STROKES * STROKE
DIE, DIE_RADIUS = (0, -42), 48
CURLS = ((-96, -6), (90, -4), (-66, -2), (62, -6), (-122, -2), (118, -3))
"""The shavings land at these points, two for each stroke."""
FLIGHT, ARC = 0.5, 110


def _shaved(run: Run) -> OwnDie:
    """Return the first die as the Cooper leaves it, before any charm has its say."""
    return resolve(Situation(Build(dice=run.build.dice)), run.conditions).dice[0]


def shaved_side(run: Run) -> int | None:
    """Return the side of the first die that the Cooper has shaved tonight, if any."""
    if run.night.boss != "cooper":
        return None
    faces = enumerate(zip(run.build.dice[0].faces, _shaved(run).faces, strict=True), 1)
    return next((side for side, (before, after) in faces if before != after), None)


class Shaving:
    def __init__(self, context: Context, run: Run, side: int) -> None:
        self._context, self._die, self._side = context, run.build.dice[0], side
        self._before, self._after = self._die.faces[side - 1], _shaved(run).faces[side - 1]
        self._age = ENDS + FLIGHT if context.settings.reduced_motion else 0.0
        self.caption = night_words.shaved(self._before.number, self._after.number)

    @property
    def moving(self) -> bool:
        return self._age < ENDS + FLIGHT

    @property
    def _strokes(self) -> float:
        """Return how many strokes are done.

        The knife goes down in the first half of each, and up in the second.
        """
        return max(0, min(STROKES, (self._age - BEGINS) / STROKE))

    @property
    def _cuts(self) -> int:
        return int(self._strokes + 0.6)

    @property
    def _face(self) -> Face:
        lost = (self._before.number - self._after.number) * self._cuts // STROKES
        return replace(self._before, number=self._before.number - lost)

    def update(self, seconds: float) -> None:
        cuts = self._cuts
        self._age += seconds
        if self._cuts > cuts:
            self._context.sounds.play("shave")

    def draw(self, canvas: Canvas, view: View, time: float) -> None:
        mood = Mood.WATCHING if self._age < ENDS else Mood.PLEASED
        draw_person(canvas, "cooper", mood, view.origin, view.zoom, time, pose="shaving")
        marks = marks_of(self._die.with_face(self._side, self._face).faces)
        dice.draw_still(
            canvas,
            self._die.sides,
            self._side,
            view.at(DIE),
            DIE_RADIUS * view.zoom,
            resin_for(self._die.id, self._context.resin),
            marks,
        )
        frame = round((FRAMES - 1) * (1 - cos(tau * self._strokes)) / 2)
        canvas.sprite(f"cooper-stroke-{frame}", view.origin, view.zoom)
        for index, (x, y) in enumerate(CURLS[: 2 * self._cuts]):
            flown = min(1, (self._age - BEGINS - (index // 2 + 0.4) * STROKE) / FLIGHT)
            at = (x * flown, y - 4 * ARC * flown * (1 - flown))
            canvas.sprite("shaving", view.at(at), view.zoom, angle=4 * x * flown)
