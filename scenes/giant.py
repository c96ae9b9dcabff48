"""The stage of Giants and Halflings."""

from dataclasses import replace
from math import sin

from pygame import Vector2

from play.round import Round
from rules.hands import Split
from rules.machine import Event, HandRolled, HandSettled, HouseRolled, Kind, Outcome, Result
from scenes.table.acting.stage import Puppet, Stage
from sprites.canvas import Canvas
from sprites.theme import CREAM, FELTS, GOLD, INK, OAK
from ui.motion import Act, ease_in, ease_out, overshoot

STANDS_AT = 48
FALLEN = 0.74
POST = -186
DASH = ((0, -1.5), (9, -1.5), (9, 1.5), (0, 1.5))
MOUTH = (STANDS_AT - 14, -232)


def height(total: int) -> float:
    return -20.5 * total - 22


class GiantStage(Stage):
    backdrop = "giants-backdrop"
    felt = FELTS["green"]
    late_sprites = (
        *((f"giant-{face}", 1) for face in ("blink", "grin", "maw", "scared", "dazed")),
        *((f"giant-{part}", FALLEN) for part in ("body", "leg", "dazed")),
    )

    def reset(self) -> None:
        self.giant = Puppet("giant-idle", STANDS_AT)
        self.leg = Puppet("giant-leg")
        self.mark = Puppet("pennant", POST, 0, alpha=0)
        self.snake = Puppet("snake", -70, 150)
        self.knee = 0
        self.halflings = [self._halfling(0, 1)]

    def pose(self) -> None:
        self.knee, self.mark.y, self.mark.alpha = 7, height(7), 1
        self.halflings = [
            Puppet("halfling-leap", -112, height(8), 10, size=1.25),
            Puppet("halfling", -120, 10, size=1.25),
        ]

    @staticmethod
    def _halfling(hand: int, hands: int) -> Puppet:
        return Puppet("halfling", -122 + 32 * (hand - (hands - 1) / 2), 10)

    def act(self, event: Event, round_: Round) -> Act:
        match event:
            case HouseRolled(outcome=Outcome(Kind.KICK)):
                yield from self._kick()
            case HouseRolled(number):
                self.knee = number
                self.tween(self.mark, 0.4, overshoot, y=height(number), alpha=1)
            case Split(hands, kept):
                fresh = [self._halfling(hand, hands) for hand in range(hands)]
                stay = (
                    [] if kept is None else [*self.halflings[:kept], None, None, *self.halflings[kept + 1 :]]
                )
                for new, old in zip(fresh, stay, strict=False):
                    if old:
                        new.sprite, new.y, new.alpha, new.angle = (old.sprite, old.y, old.alpha, old.angle)
                self.halflings = fresh
                self.giant.sprite = "giant-scared" if event.legendary else "giant-idle"
                self.burst("puff", -112, -20, 6, 60)
            case HandRolled(hand, total):
                self.play("leap")
                self.giant.sprite, self.halflings[hand].sprite = "giant-idle", "halfling-leap"
                self.tween(self.giant, 0.25, x=STANDS_AT)
                self.tween(self.snake, 0.25, y=150)
                yield self.tween(
                    self.halflings[hand], 0.28, ease_out, y=height(total) + 30, x=self.halflings[hand].x + 16
                )
            case HandSettled(hand, _, outcome):
                yield from self._settle(self.halflings[hand], outcome)

    def finish(self, round_: Round) -> Act:
        if round_.net > 0 and self.giant.sprite != "giant-scared":
            self.play("toppled")
            self.giant.sprite = "giant-dazed"
            self.tween(self.mark, 0.3, alpha=0)
            yield self.tween(self.giant, 0.1, ease_out, size=FALLEN, y=-24)  # knocked back, then down
            self.giant.size, self.giant.scale = 1, FALLEN
            self.tween(self.leg, 0.35, angle=24)
            yield self.tween(self.giant, 0.35, ease_in, angle=80, x=-84, y=-58)
            self.particles.shake(6)
            self.burst("puff", 50, -10, 9, 150)
            self.burst("star", 130, -110, 5, 70)

    def _kick(self) -> Act:
        self.play("kick")
        self.giant.sprite = "giant-grin"
        self.tween(self.giant, 0.16, x=STANDS_AT - 50)
        yield self.tween(self.leg, 0.16, ease_in, angle=62)
        self.particles.shake(5)
        self.burst("star", -100, -50, 6, 70)
        self.halflings[0].sprite = "halfling-leap"
        yield self.tween(self.halflings[0], 0.5, ease_out, x=-140, y=-290, angle=-520)

    def _settle(self, halfling: Puppet, outcome: Outcome) -> Act:
        if outcome.kind is Kind.MAW:
            self.play("maw")
            self.giant.sprite = "giant-maw"
            yield self.tween(halfling, 0.32, ease_in, x=MOUTH[0] + 22, y=MOUTH[1] + 4, angle=-100, size=0.8)
            self.particles.shake(4)
            if len(self.halflings) > 1:
                halfling.alpha = 0
            return
        home = halfling.x - 16
        if outcome.kind is Kind.SNAKE:
            self.play("snake")
            yield self.tween(self.snake, 0.25, overshoot, y=14)
            self.giant.sprite = "giant-grin" if outcome.result is Result.LOSE else "giant-scared"
            if outcome.result is not Result.LOSE:
                self.burst("puff", STANDS_AT, -10, 6, 80)
                self.tween(self.giant, 0.45, ease_in, x=self.rect.width / self.zoom / 2 - 14)
            home = min(home, -140)
        elif outcome.result is Result.LOSE:
            self.play("short")
            self.giant.sprite = "giant-grin"
        else:
            yield self.tween(halfling, 0.1, ease_in, x=-40)
            self.play("wood")
            self.giant.sprite = "giant-dazed"
            self.burst("star", -20, halfling.y - 30, 5, 60)
        lost = outcome.result is Result.LOSE
        halfling.sprite = "halfling-leap" if outcome.result is Result.WIN else "halfling"
        self.tween(halfling, 0.3, ease_in, x=home + 26 * lost, y=10 - 8 * lost, angle=-90 * lost)
        yield 0.15

    def paint(self, canvas: Canvas, time: float) -> None:
        giant, breath = self.giant, sin(1.7 * time)
        blinking = giant.sprite == "giant-idle" and time % 4.3 > 4.15
        parts = (
            (self.leg.sprite, -42, -120, self.leg.angle),
            ("giant-body", 0, 0, 0),
            ("giant-blink" if blinking else giant.sprite, -12, -248 + 2.5 * breath, 0),
        )
        for sprite, x, y, angle in parts:
            dx, dy = Vector2(x, y).rotate(giant.angle) * giant.size * giant.scale
            self.put(
                canvas,
                Puppet(sprite, giant.x + dx, giant.y + dy, giant.angle + angle, 1, giant.size, giant.scale),
            )
        if self.mark.alpha > 0.5:
            y = self.mark.y
            for x in range(POST + 58, 10, 18):
                canvas.polygon([self.at(x + dx, y + dy) for dx, dy in DASH], GOLD)
            self.put(canvas, self.mark)
            self.write(canvas, str(self.knee), POST + 21, y, 26)
        self.put(canvas, self.snake)
        for index, halfling in enumerate(self.halflings):
            bob = (
                0
                if halfling.angle
                else abs(sin(3 * time + index)) * (6 if halfling.sprite == "halfling-leap" else 2)
            )
            self.put(canvas, replace(halfling, y=halfling.y - bob))

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        ends = [self.at(POST, 4), self.at(POST, height(12) - 12)]
        canvas.line(ends, INK, 12 * self.zoom)
        canvas.line(ends, OAK, 7 * self.zoom)
        for total in range(2, 13):
            canvas.line(
                [self.at(POST - 3, height(total)), self.at(POST + 3, height(total))], CREAM, 2 * self.zoom
            )
