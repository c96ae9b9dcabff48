"""The stage of Vaults."""

from dataclasses import dataclass, replace
from math import sin

from play.round import Round
from rules.machine import Event, HandRolled, HandSettled, HouseRolled, Kind, Outcome
from rules.vaults import HOUSE_DICE, LAST, CrowbarTaken, Descended, PotGrew, WalkedAway
from scenes.table.acting.stage import Puppet, Stage
from sprites import furniture, panels
from sprites.canvas import Canvas
from sprites.panels import Panel
from sprites.theme import FELTS, GOLD
from ui.layout import around, inset
from ui.motion import Act, ease_in, ease_out, overshoot
from words.table import labels as table_words

DOOR_X, DOOR_Y = 12, -16
HINGES = (0, 82, 84, 112)
THIEF_X = -148
POT = (158, 6)


@dataclass
class Room:
    """This holds the animated positions of the vault room's moving parts."""

    drop: float = 0.0
    swing: float = 0.0
    turn: float = 0.0
    rattle: float = 0.0
    jaws: float = 0.0


class VaultStage(Stage):
    backdrop = "vaults-backdrop"
    felt = FELTS["blue"]
    late_sprites = (
        *((f"{part}-{vault}", 1) for part in ("frame", "door") for vault in (1, 2, 3)),
        *((name, 1) for name in ("chest-open", "chest-mimic", "door-mimic", "wheel")),
    )

    def reset(self) -> None:
        self.pot = 0
        self._enter(0)

    def pose(self) -> None:
        self._enter(LAST)
        self.room.turn = 15

    def _enter(self, vault: int) -> None:
        self.vault, self.room = vault, Room()
        self.thief = Puppet("thief", THIEF_X, 12)
        self.spikes = Puppet("spikes", THIEF_X, 140)
        self.pit = Puppet("pit", THIEF_X, 6, size=0)
        self.crowbar = Puppet("crowbar", THIEF_X + 28, -32, -30, alpha=0)

    def act(self, event: Event, round_: Round) -> Act:
        match event:
            case HouseRolled(outcome=Outcome(Kind.MIMIC)):
                self.play("mimic")
                self.particles.shake(6)
                self.tween(self.thief, 0.3, ease_out, x=THIEF_X - 8, y=-6, angle=-18)
                yield self.tween(self.room, 0.35, overshoot, jaws=1)
            case HouseRolled():
                self.pot = self.pot or round_.bet
                self.tween(self.room, 0.4, turn=self.room.turn - 90)
            case CrowbarTaken():
                self.play("crowbar")
                yield self.tween(self.crowbar, 0.3, overshoot, alpha=1, angle=-12)
            case HandRolled():
                self.play("tumblers")
                self.tween(self.crowbar, 0.35, ease_in, angle=-48)
                yield self.tween(self.room, 0.35, turn=self.room.turn + 270)
            case HandSettled(outcome=outcome):
                yield from self._settle(outcome.kind)
            case PotGrew():
                self.particles.coins(self.at(DOOR_X, -80), self.at(*POT), 8)
                self.pot = round_.pot
            case Descended(fell, vault):
                yield self.tween(self.room, 0.25, ease_in, drop=-460)
                self._enter(vault)
                self.room.drop, self.thief.y = 460, -700 if fell else 12
                self.tween(self.thief, 0.4, ease_in, y=12)
                yield self.tween(self.room, 0.4, ease_out, drop=0)
                self.burst("puff", THIEF_X, 6, 5 * fell, 50)
            case WalkedAway():
                self.tween(self.thief, 0.25, overshoot, x=THIEF_X + 30, y=-8)

    def finish(self, round_: Round) -> Act:
        self.pot = round_.pot if self.room.swing else 0
        yield 0

    def _settle(self, kind: Kind) -> Act:
        self.play(kind.value)
        if kind is Kind.OPENED:
            self.burst("spark", DOOR_X, -120, 12, 130)
            yield self.tween(self.room, 0.35, ease_out, swing=1)
        elif kind is Kind.TRAP:
            self.particles.shake(5)
            self.tween(self.spikes, 0.12, ease_out, y=22)
            yield self.tween(self.thief, 0.3, ease_out, y=-112, angle=-24)
        elif kind is Kind.TRAPDOOR:
            yield self.tween(self.pit, 0.2, overshoot, size=0.8)
            self.crowbar.alpha = 0
            yield self.tween(self.thief, 0.4, ease_in, y=170, angle=30)
        else:
            self.room.rattle = 1
            self.tween(self.thief, 0.3, angle=-10)
            yield self.tween(self.room, 0.3, rattle=0)

    def paint(self, canvas: Canvas, time: float) -> None:
        drop = self.room.drop
        self._paint_door(canvas, DOOR_X + 5 * self.room.rattle * sin(22 * self.room.rattle), DOOR_Y + drop)
        breath = 1.5 * sin(2.2 * time)
        for puppet in (self.pit, self.spikes, replace(self.thief, y=self.thief.y + breath), self.crowbar):
            self.put(canvas, replace(puppet, y=puppet.y + drop))
        if self.pot:
            furniture.pile(canvas, self.at(POT[0] - 6, POT[1] - 16), self.pot, self.zoom * 1.15)
            self.write(canvas, table_words.pot(self.pot), POT[0] - 22, POT[1] + 8, 22, GOLD)
        self._paint_map(canvas)

    def _paint_door(self, canvas: Canvas, x: float, y: float) -> None:
        room, vault = self.room, self.vault
        if room.swing:
            canvas.sprite("glow", self.at(x, y - 120), self.zoom * 1.9, alpha=room.swing)
        if vault == 0:
            sprite = "chest-mimic" if room.jaws else "chest-open" if room.swing > 0.3 else "door-0"
            self.put(canvas, Puppet(sprite, x, y), (1, 0.7 + 0.3 * room.jaws if room.jaws else 1))
        else:
            width = 1 - 0.84 * room.swing
            door_x = x + HINGES[vault] * (1 - width)
            self.put(canvas, Puppet(f"frame-{vault}", x, y))
            self.put(canvas, Puppet(f"door-{vault}", door_x, y), (width, 1))
            if vault == LAST and room.swing < 0.3:
                self.put(canvas, Puppet("wheel", door_x, y - 136, room.turn))
            self.put(canvas, Puppet("door-mimic", x, y - 110, size=room.jaws))
        if not room.swing and not room.jaws:
            for index in (-1, 0, 1):
                self.put(canvas, Puppet("tumbler", x + 33 * index, y - 22, room.turn * (1 if index else -1)))

    def _paint_map(self, canvas: Canvas) -> None:
        """Draw a map of the four vaults, with the thief at the present one."""
        for vault in range(len(HOUSE_DICE)):
            x, here = 76 * (vault - 1.5), vault == self.vault
            tile = around(self.at(x, -338), 66 * self.zoom, 66 * self.zoom)
            canvas.panel(tile, Panel(panels.SHADE.fill, GOLD, 6, 2) if here else panels.SHADE)
            canvas.picture(
                f"door-{vault}", inset(tile, 7 * self.zoom), alpha=1 if vault >= self.vault else 0.35
            )
            self.write(canvas, str(vault + 1), x + 23, -316, 20)
            if here:
                canvas.sprite("thief", self.at(x - 24, -303), self.zoom * 0.38)
