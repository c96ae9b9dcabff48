"""What is acted out at dawn: Quill at the door, the ledger in the fire, the cellar, or walking free."""

from abc import ABC, abstractmethod
from math import pi, sin

from pygame import FRect, Surface, Vector2

from scenes.common import sets
from scenes.common.context import Context
from scenes.common.people import Mood, draw_person
from scenes.common.room import DAWN, View, draw_fire, draw_room
from scenes.common.sets import Set, Shot
from scenes.run.card import Card, draw_icon
from sprites.canvas import Canvas
from ui.layout import around
from ui.motion import ease_out, overshoot


class Tableau(ABC):
    set: Set
    width, middle = 400.0, 0.0
    height: float = sets.FIGURE_HEIGHT
    depth: float = sets.TABLE_DEPTH
    """These give the part of the set that must be in view."""
    seconds = 0.0
    cues: tuple[tuple[float, str], ...] = ((0, "dawn"),)
    """Each cue is a time in seconds and the sound to play then."""

    def __init__(self, context: Context, player: str) -> None:
        self._context, self._player = context, player
        self._age = self.seconds if context.settings.reduced_motion else 0.0
        context.sounds.play(self.cues[0][1])

    @property
    def moving(self) -> bool:
        return self._age < self.seconds

    def update(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        for when, sound in self.cues[1:]:
            if before < when <= self._age:
                self._context.sounds.play(sound)

    def skip(self) -> None:
        self._age = max(self._age, self.seconds)

    def draw(self, canvas: Canvas, rect: FRect, time: float) -> Shot:
        """Cover the screen with the set, and act the tableau within the box."""
        shot = sets.shot_in(rect, self.width, self.middle, self.height, self.depth)
        sets.draw_set(canvas, self.set, shot.view)
        self._act(canvas, shot, time)
        return shot

    def _between(self, start: float, end: float) -> float:
        return max(0, min(1, (self._age - start) / (end - start)))

    @abstractmethod
    def _act(self, canvas: Canvas, shot: Shot, time: float) -> None: ...


class QuillCalls(Tableau):
    """This shows the empty room in daylight, and then Quill at its door."""

    set, seconds = Set.DOOR, 1.7
    ROOM_FADES, AT_THE_DOOR = 0.6, 0.9
    DOORWAY = 166
    _room: Surface | None = None

    def draw(self, canvas: Canvas, rect: FRect, time: float) -> Shot:
        if self._age < self.ROOM_FADES:
            draw_room(canvas, DAWN, time, rect.top)
            self._room = self._room or canvas.surface.copy()
            return sets.shot_in(rect)
        shot = super().draw(canvas, rect, time)
        if self._room and self._age < self.AT_THE_DOOR:
            canvas.blit(self._room, (0, 0), 1 - self._between(self.ROOM_FADES, self.AT_THE_DOOR))
        else:
            self._room = None
        return shot

    def _act(self, canvas: Canvas, shot: Shot, time: float) -> None:
        away = 1 - ease_out(self._between(self.ROOM_FADES, self.seconds))
        step = 14 * away * abs(sin(3 * pi * away)) + 1.5 * sin(1.6 * time)
        with canvas.clipped(FRect(0, 0, shot.view.at((self.DOORWAY, 0))[0], canvas.bounds.height)):
            sets.draw_bust(canvas, shot, "lender-stern", (2 * self.DOORWAY * away, step))


class WalkingFree(Tableau):
    """This shows the player walking from the foreground, over the sill and up the road."""

    set, width, height, depth, seconds = Set.ROAD, 460, 440, 50, 3.6
    NEAR, FAR, FAR_SIZE = (-50, 130), (-6, -26), 0.62
    ZOOM, STEPS = 1.45, 8

    def _act(self, canvas: Canvas, shot: Shot, time: float) -> None:
        view, walked = shot.view, self._between(0, self.seconds)
        size = 1 / (1 + (1 / self.FAR_SIZE - 1) * walked)
        x, y = Vector2(self.NEAR).lerp(self.FAR, min(1, (1 - size) / (1 - self.FAR_SIZE)))
        steps, zoom = walked * self.STEPS, self.ZOOM * view.zoom
        bounce = 9 * size * abs(sin(pi * steps))
        canvas.sprite("long-shadow", view.at((x, y)), zoom, stretch=(size, size))
        frame = f"{self._player}-leaving-{int(steps) % 2}"
        canvas.sprite(frame, view.at((x, y - bounce)), zoom, stretch=(size, size))


class Cellar(Tableau):
    """This shows the player mopping the cellar, in an endless loop."""

    set, width, middle, height, depth = Set.CELLAR, 620, 40, 370, 120
    cues = ((0, "cellar"),)
    QUILL, BUCKET, WAIST, ZOOM = (246, -208), (130, 100), (-20, -56), 1.22
    GRIP, TO_THE_FLOOR = (-77, -32), (0, 138)
    LEAN, SWING, PACE = 19, 8, 1.9
    """These are the mop's angle and its swing, in degrees, and the speed of the swing."""

    def _act(self, canvas: Canvas, shot: Shot, time: float) -> None:
        view, who = shot.view, self._player
        canvas.sprite("lender", view.at(self.QUILL), 0.47 * view.zoom)
        canvas.sprite("bucket", view.at(self.BUCKET), 1.1 * view.zoom)
        figure = View(view.at(self.WAIST), self.ZOOM * view.zoom)
        draw_person(canvas, who, Mood.GLUM, figure.origin, figure.zoom, time, pose="mopping")
        angle = round(self.LEAN + self.SWING * sin(self.PACE * time))  # few poses, so each is drawn well
        x, y = Vector2(self.TO_THE_FLOOR).rotate(angle) + self.GRIP
        canvas.sprite("mop-head", figure.at((x, y)), figure.zoom)
        canvas.sprite("mop-handle", figure.at(self.GRIP), figure.zoom, angle=angle)
        canvas.sprite(f"{who}-grip", figure.origin, figure.zoom)


class LedgerBurns(Tableau):
    set, width, seconds = Set.HEARTH, 700, 2.8
    THROWN, CAUGHT, REVEALED = 0.3, 1.1, 2.1
    cues = ((0, "legendary"), (CAUGHT, "burn"), (REVEALED, "unlock"))
    PLAYER, GRATE = (-240, 8), (0, -46)
    QUILL = (224, 76)
    """Quill is placed so low that the table hides the ledger in his hands."""
    PRIZE_HEIGHT, PRIZE_SIDE = 320, 160
    SPARKS = 12

    def __init__(self, context: Context, player: str, prize: Card | None) -> None:
        super().__init__(context, player)
        self._prize = prize

    @property
    def prize(self) -> Card | None:
        """Return the prize, or None until it has risen out of the fire."""
        return self._prize if self._age > self.REVEALED else None

    def _act(self, canvas: Canvas, shot: Shot, time: float) -> None:
        view, flight, burning = shot.view, self._between(self.THROWN, self.CAUGHT), self._age >= self.CAUGHT
        draw_fire(canvas, view.at((0, -8)), (2.2 if burning else 1.5) * view.zoom, time)
        if burning:
            self._draw_blaze(canvas, shot, time)
        draw_person(canvas, self._player, Mood.PLEASED, view.at(self.PLAYER), 1.15 * view.zoom, time)
        mood = Mood.CROSS if burning else Mood.WATCHING
        with canvas.clipped(FRect(0, 0, canvas.bounds.width, view.at(self.PLAYER)[1])):
            draw_person(canvas, "quill", mood, view.at(self.QUILL), 1.3 * view.zoom, time)
        if not burning:
            at = (self.PLAYER[0] * (1 - flight), self.GRATE[1] * flight - 220 * sin(pi * flight))
            canvas.sprite("ledger", view.at(at), view.zoom, angle=360 * flight)
        if self.prize:
            self._draw_prize(canvas, shot, self.prize)

    def _draw_blaze(self, canvas: Canvas, shot: Shot, time: float) -> None:
        view, charred = shot.view, self._between(self.CAUGHT, self.REVEALED)
        canvas.sprite("ledger-burnt", view.at(self.GRATE), 1.15 * view.zoom)
        canvas.sprite("ledger", view.at(self.GRATE), 1.15 * view.zoom, alpha=1 - charred)
        for index in range(self.SPARKS):
            risen = (0.4 * time + index / self.SPARKS) % 1
            at = (110 * sin(2.4 * index + 2 * risen), -90 - 240 * risen)
            canvas.sprite("spark", view.at(at), view.zoom, alpha=1 - risen)

    def _draw_prize(self, canvas: Canvas, shot: Shot, prize: Card) -> None:
        view, along = shot.view, self._between(self.REVEALED, self.seconds)
        at = view.at((0, self.GRATE[1] - (self.PRIZE_HEIGHT + self.GRATE[1]) * overshoot(along)))
        side = self.PRIZE_SIDE * view.zoom
        canvas.sprite("rays", at, 2.2 * view.zoom, alpha=along)
        draw_icon(canvas, around(at, side, side), prize)
