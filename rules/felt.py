"""The felt as the rules know it: one shape in every layout, a pool of light, a shadow, and dice as they lie.

Lengths are in tenths of a die's radius, from the far left corner.
"""

from dataclasses import dataclass
from math import dist
from typing import Annotated, ClassVar, NamedTuple

from rules.dice import Die, Face, Setting
from rules.effects import Effect
from rules.machine import Landing, Zone

WIDTH, HEIGHT = 180, 85
RADIUS, WIDEST_RADIUS = 28, 40

Spot = Annotated[tuple[int, int], lambda spot: 0 <= spot[0] <= WIDTH and 0 <= spot[1] <= HEIGHT]
Radius = Annotated[int, lambda radius: 0 <= radius <= WIDEST_RADIUS]


@dataclass(frozen=True)
class Felt(Effect):
    """The middle of the candle's light, and of the tankard's shadow."""

    TAG: ClassVar = "felt"
    light: Spot
    shadow: Spot
    light_radius: Radius = RADIUS
    shadow_radius: Radius = RADIUS

    @property
    def radii(self) -> dict[Zone, int]:
        """The zones that are on the felt. A boss may have taken one away."""
        radii = {Zone.LIGHT: self.light_radius, Zone.SHADOW: self.shadow_radius}
        return {zone: radius for zone, radius in radii.items() if radius}

    def centre(self, zone: Zone) -> Spot:
        return self.light if zone is Zone.LIGHT else self.shadow

    def landing(self, point: tuple[int, int]) -> Landing:
        """A die is where its middle is."""
        within = (zone for zone, radius in self.radii.items() if dist(point, self.centre(zone)) <= radius)
        return Landing(next(within, Zone.OPEN), point)


class Lying(NamedTuple):
    """A die that has stopped, and what has been done to it in this throw."""

    die: Die
    side: int
    landing: Landing | None = None
    """None until it is known, and for a die that knows no light."""
    shown: tuple[Face, ...] = ()
    """The faces that it showed before this one."""
    flicked: bool = False
    tipped: bool = False
    risked: bool = False
    shadow_used: bool = False

    @property
    def face(self) -> Face:
        return self.die.face(self.side)

    @property
    def number(self) -> int:
        return self.die.number(self.side)

    @property
    def setting(self) -> Setting | None:
        return self.die.setting(self.side)

    @property
    def zone(self) -> Zone:
        return self.landing.zone if self.landing else Zone.OPEN

    @property
    def touched(self) -> bool:
        return self.flicked or self.tipped
