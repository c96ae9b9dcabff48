"""A boss's entrance: the room darkens, and they sweep in with their name, a line and their rule."""

from pygame import FRect

from play.run.content.bosses import Boss
from play.run.state import Run
from scenes.common.context import Context
from scenes.common.people import Mood, draw_person
from scenes.common.room import View
from scenes.run.shaving import Shaving, shaved_side
from sprites.canvas import LEFT, Canvas
from sprites.panels import Panel
from sprites.theme import BANNER, BODY, BRASS, CREAM, GOLD, INK, STRONG, WINE, mixed
from ui.layout import REST, columns, inset, rows, within
from ui.motion import ease_out
from words.common import characters
from words.table import opponents

SWEEP, STAY = 0.45, 3.6
TALLEST, WIDEST = 230, 760
BAND = Panel(mixed(WINE, INK, 0.62), None, 0)
FIGURE = (230, 250)
RULE_WIDTH = 2.5


class Entrance:
    def __init__(self, context: Context, run: Run, boss: Boss) -> None:
        self._boss, self._calm = boss, context.settings.reduced_motion
        self._line = opponents.line(boss.id, opponents.Cue.ENTRANCE)
        self._age = 0.0
        side = shaved_side(run)
        self._shaving = Shaving(context, run, side) if side else None
        context.sounds.play("entrance")

    @property
    def over(self) -> bool:
        return self._age >= STAY + 2 * SWEEP

    @property
    def moving(self) -> bool:
        return not self.over and (self._shown < 1 or bool(self._shaving and self._shaving.moving))

    @property
    def _shown(self) -> float:
        return (
            1 if self._calm else ease_out(min(1, self._age / SWEEP, (STAY + 2 * SWEEP - self._age) / SWEEP))
        )

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._shaving:
            self._shaving.update(seconds)

    def dismiss(self) -> None:
        self._age = max(self._age, STAY + (2 if self._calm else 1) * SWEEP)

    def draw(self, canvas: Canvas, rect: FRect, time: float) -> None:
        shown, screen = self._shown, canvas.bounds
        rect = within(rect, WIDEST, TALLEST)
        band = FRect(0, rect.y, screen.width, rect.height)
        with canvas.clipped(FRect(0, band.y - RULE_WIDTH, band.width * shown, band.height + 2 * RULE_WIDTH)):
            canvas.panel(band, BAND)
            canvas.line([band.topleft, band.topright], BRASS, RULE_WIDTH)
            canvas.line([band.bottomleft, band.bottomright], BRASS, RULE_WIDTH)
        figure, words = columns(rect, min(rect.height * 1.2, rect.width * 0.42), REST, gap=10)
        zoom = min(figure.width / FIGURE[0], 1.08 * figure.height / FIGURE[1])
        x = figure.centerx - (1 - shown) * figure.right * 1.2
        with canvas.clipped(band):
            canvas.sprite("rays", (x, band.bottom - 150 * zoom), 2.2 * zoom, alpha=0.45)
        with canvas.clipped(FRect(0, 0, screen.width, band.bottom)):
            at = (x, band.bottom - 6 * zoom)
            if self._shaving:
                self._shaving.draw(canvas, View(at, zoom), time)
            else:
                draw_person(canvas, self._boss.id, Mood.PLEASED, at, zoom, time)
        alpha = None if shown == 1 else shown**4
        if self._shaving:
            words, deed = rows(
                within(inset(words, 0, 4), words.width, 180), REST, min(30, words.height * 0.2), gap=0
            )
            canvas.text(self._shaving.caption, deed, STRONG.sized(21), GOLD, LEFT, alpha=alpha)
        name, line = rows(
            within(inset(words, 0, 3), words.width, 140), min(66, words.height * 0.4), REST, gap=0
        )
        canvas.text(self._boss.name, name, BANNER, GOLD, LEFT, alpha=alpha)
        canvas.text(characters.quoted(self._line), line, BODY.sized(23), CREAM, LEFT, wrap=True, alpha=alpha)
