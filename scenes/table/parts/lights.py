"""The candle's light and the tankard's shadow, the things that cast them, and the marks of aiming at them."""

from typing import NamedTuple, Self

from pygame import FRect

from rules.felt import HEIGHT, WIDTH, Felt
from rules.machine import Zone
from scenes.table.acting import lit_felt
from scenes.table.acting.tray import Place, Tray
from sprites.canvas import Canvas, Point
from sprites.theme import CAPTION, CREAM, GOLD, HEADING, SKY
from ui.controls import Ui
from ui.layout import around
from words.table import aiming as words

POOL = 100
"""The radius of a halo and of the reticle, in the artwork's units."""
PROP = 40
"""A die's radius beside the candle and the tankard, in the artwork's units."""
INKS = {Zone.LIGHT: GOLD, Zone.SHADOW: SKY}
PROPS = {Zone.LIGHT: "felt-candle", Zone.SHADOW: "felt-tankard"}
DIMMED = 0.35
GLOW = 1.15
"""A pool's picture is this much larger than the pool."""


def pool_box(tray_rect: FRect, felt: Felt, zone: Zone) -> FRect:
    across, down = tray_rect.width / WIDTH, tray_rect.height / HEIGHT
    (x, y), radius = felt.centre(zone), felt.radii[zone]
    return around((tray_rect.x + x * across, tray_rect.y + y * down), 2 * radius * across, 2 * radius * down)


class Lights(NamedTuple):
    felt: Felt
    props: tuple[Point, ...]
    radius: float
    in_play: bool
    """Once the dice have been gathered, where they lie says nothing, so the pools fade."""
    labelled: bool
    """The words are for aiming, and go once there are dice on them."""

    @classmethod
    def of(cls, tray: Tray, felt: Felt) -> Self:
        props = tuple(tray.spot_at(prop.at) for prop in lit_felt.props(felt).values())
        places = {piece.place for piece in tray.pieces if piece.die.carving}
        in_play = Place.HOME not in places or Place.HAND in places
        return cls(
            felt,
            props,
            min(tray.rect.width / WIDTH, tray.rect.height / HEIGHT) * lit_felt.UNITS,
            in_play,
            places <= {Place.HAND},
        )

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas, zoom = ui.canvas, self.radius / PROP
        for zone in self.felt.radii:
            box = pool_box(rect, self.felt, zone)
            canvas.fill(f"pool-{zone}", box.scale_by(GLOW), 1 if self.in_play else DIMMED)
            if self.labelled:
                self._label(canvas, box, zone)
        for at, zone in zip(self.props, self.felt.radii, strict=True):
            canvas.sprite(PROPS[zone], at, zoom)
            ui.explain(around(at, 2 * self.radius, 2.4 * self.radius), *words.ABOUT[zone])

    def _label(self, canvas: Canvas, box: FRect, zone: Zone) -> None:
        size = max(15, min(26, box.height / 7.5))
        name = around((box.centerx, box.centery + box.height * 0.1), box.width * 0.86, size * 1.2)
        canvas.text(words.PROMISES[zone], name, HEADING.sized(size), INKS[zone], outlined=True, alpha=1)
        below = FRect(name.x, name.bottom, name.width, 15)
        canvas.text(words.TERMS[zone], below, CAPTION, CREAM, outlined=True, alpha=1)


def draw_halos(canvas: Canvas, tray: Tray) -> None:
    """Ring each die that counts as in the light or the shadow, wherever it has been moved to since."""
    for piece in tray.pieces:
        if piece.zone is not Zone.OPEN:
            canvas.sprite(f"halo-{piece.zone}", tray.spot(*piece.at), 1.55 * tray.radius / POOL)


def draw_reticle(canvas: Canvas, tray: Tray, at: Point) -> None:
    canvas.sprite("reticle", at, 1.5 * tray.radius / POOL)
