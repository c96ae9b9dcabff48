"""The stage of Pickpocket."""

from dataclasses import replace
from math import sin

from play.round import Round
from rules.hands import Split
from rules.machine import Event, HandRolled, HandSettled, HouseRolled, Kind, Outcome
from scenes.table.acting.stage import Puppet, Stage
from sprites.canvas import Canvas
from sprites.theme import DUST, FELTS, GOLD
from ui.motion import Act, ease_in, ease_out, overshoot

BELT = -106
REACH = -52
ROOM_FOR_EVERY_NUMBER = 0.5
"""Below this zoom the belt shows only every other number."""


def along(total: int) -> float:
    """Return the x position of a number on the mark's belt."""
    return 32.0 * (total - 7)


class PickpocketStage(Stage):
    backdrop = "pickpocket-backdrop"
    felt = FELTS["purple"]
    late_sprites = tuple((name, 1) for name in ("mark-wary", "mark-angry", "watchman", "sap", "fist"))

    def reset(self) -> None:
        self.face = "mark-idle"
        self.number = 0
        self.purse = Puppet("purse", 0, BELT + 18, size=0)
        self.hands = [self._hand(0, 1)]
        self.sap = Puppet("sap", 60, -170, 70, alpha=0)
        self.watchman = Puppet("watchman", 700, 10)
        self.snake = Puppet("snake", -150, 150)

    def pose(self) -> None:
        self.number, self.purse.x, self.purse.size = 9, along(9), 1
        self.hands = [Puppet("hand", along(7) + 8, REACH, 24)]

    @staticmethod
    def _hand(hand: int, hands: int) -> Puppet:
        return Puppet("hand", -150 + 50 * hand + 20 * (hands == 1), -14)

    def act(self, event: Event, round_: Round) -> Act:
        match event:
            case HouseRolled(outcome=Outcome(Kind.SAP)):
                self.play("sap")
                self.face, self.sap.alpha = "mark-angry", 1
                yield self.tween(self.sap, 0.16, ease_in, angle=-84, x=-10, y=-62)
                self.particles.shake(6)
                self.burst("star", -130, -50, 7, 80)
                yield self.tween(self.hands[0], 0.3, ease_out, y=0, angle=-50)
            case HouseRolled(number):
                self.number, self.purse.x = number, along(number)
                self.tween(self.purse, 0.35, overshoot, size=1)
            case Split(hands):
                self.face, self.hands = ("mark-idle", [self._hand(hand, hands) for hand in range(hands)])
            case HandRolled(hand, total):
                self.play("creep")
                self.tween(self.purse, 0.2, y=BELT + 18)
                yield self.tween(self.hands[hand], 0.38, x=along(total), y=REACH)
            case HandSettled(hand, _, outcome):
                yield from self._settle(self.hands[hand], outcome.kind)

    def _settle(self, hand: Puppet, kind: Kind) -> Act:
        if kind is Kind.LIFT:
            self.play("lift")
            hand.sprite = "fist"
            self.burst("spark", hand.x, -50, 12, 90)
            self.tween(self.purse, 0.25, overshoot, y=-58)
            yield self.tween(hand, 0.25, overshoot, y=-16)
        elif kind is Kind.COINS:
            self.play("coins")
            hand.sprite, self.purse.angle = "fist", 30
            self.particles.coins(self.at(self.purse.x, -50), self.at(hand.x, -40), 5)
            yield self.tween(self.purse, 0.3, overshoot, angle=0)
        elif kind is Kind.WATCH:
            self.play("watch")
            self.face = "mark-angry"
            self.particles.shake(3)
            yield self.tween(self.watchman, 0.35, ease_out, x=132)
        elif kind is Kind.SNAKE:
            self.play("snake")
            self.face = "mark-wary"
            self.tween(hand, 0.25, x=-70, y=-6)
            yield self.tween(self.snake, 0.3, overshoot, y=22)
        else:
            self.play("near" if kind is Kind.NEAR else "short")
            self.face = "mark-wary" if kind is Kind.NEAR else "mark-angry"
            yield self.tween(hand, 0.25, ease_out, y=-26, angle=0 if kind is Kind.NEAR else 16)

    def paint(self, canvas: Canvas, time: float) -> None:
        self.put(canvas, Puppet("mark-body"))
        self.put(canvas, Puppet(self.face, 2 * sin(0.9 * time), -250 + 1.5 * sin(1.8 * time)))
        for total in range(2, 13):
            live = total == self.number
            if self.zoom < ROOM_FOR_EVERY_NUMBER and (total - self.number) % 2:
                continue
            self.write(
                canvas,
                str(total),
                along(total),
                BELT + 8 - (total - 7) ** 2 / 3,
                30 if live else 20,
                GOLD if live else DUST,
            )
        self.put(canvas, self.purse)
        self.put(canvas, self.snake)
        if self.watchman.x < 500:
            self.put(canvas, self.watchman)
            canvas.sprite("glow", self.at(self.watchman.x - 114, -132), self.zoom * 1.5)
        for index, hand in enumerate(self.hands):
            self.put(canvas, replace(hand, y=hand.y + 2 * sin(2.5 * time + index)))
        self.put(canvas, self.sap)
