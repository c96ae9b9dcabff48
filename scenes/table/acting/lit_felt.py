"""A run's felt in the physics' units: its one size, what stands on it, and where a die has landed."""

from physics.toss import Point
from physics.tray import Obstacle
from rules.felt import HEIGHT, WIDTH, Felt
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
    x, y = centre(felt, Zone.SHADOW)
    return Obstacle((x + (-1.7 if felt.light < felt.shadow else 1.7), y - 2.1), 0.8)


def landing(felt: Felt, at: Point) -> Landing:
    return felt.landing((round(at[0] * UNITS), round(at[1] * UNITS)))
