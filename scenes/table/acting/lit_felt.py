"""A run's felt in the physics' units: its one size, what stands on it, and where a die has landed."""

from dataclasses import replace

from physics.toss import Point
from physics.tray import Obstacle, ThrownPath
from rules.felt import HEIGHT, RADIUS, WIDTH, Felt
from rules.machine import Landing, Zone

UNITS = 10
"""The rules' lengths to a die's radius."""
SIZE = (WIDTH / UNITS, HEIGHT / UNITS)


def centre(felt: Felt, zone: Zone) -> Point:
    x, y = felt.centre(zone)
    return (x / UNITS, y / UNITS)


def candle(felt: Felt) -> Obstacle:
    x, y = centre(felt, Zone.LIGHT)
    return Obstacle((x, y - 1.3), 0.55)


def tankard(felt: Felt) -> Obstacle:
    """It stands at the edge of its shadow, on the candle's side."""
    (x, y), size = centre(felt, Zone.SHADOW), felt.shadow_radius / RADIUS
    return Obstacle((x + size * (-1.7 if felt.light < felt.shadow else 1.7), y - size * 2.1), 0.8)


def props(felt: Felt) -> dict[Zone, Obstacle]:
    """What stands on the felt: the thing that casts each zone."""
    return {zone: candle(felt) if zone is Zone.LIGHT else tankard(felt) for zone in felt.radii}


def landing_of(felt: Felt, path: ThrownPath) -> Landing:
    """Where a die whose throw has been simulated to its end stops, and what it struck on the way."""
    x, y, *_ = path.poses[-1]
    return replace(landing(felt, (x, y)), banked=path.banked, clacked=path.clacked)


def landing(felt: Felt, at: Point) -> Landing:
    return felt.landing((round(at[0] * UNITS), round(at[1] * UNITS)))
