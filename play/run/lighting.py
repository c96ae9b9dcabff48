"""Where the candle and the tankard stand in each round, and what the light pays."""

from play.chance import Chance
from rules.count import Bonus
from rules.felt import RADIUS, WIDEST_RADIUS, WIDTH, Felt
from rules.machine import Zone
from rules.triggers import Per, Trigger

LIGHT = Bonus(100, Trigger(Per.LIT), source=Zone.LIGHT.value)
FROM_THE_MIDDLE = range(29, 52)
FROM_THE_FAR_EDGE = range(35, 47)
SHADOW_SHRINKS, SMALLEST_SHADOW = 2, 22
"""Each free touch in the shadow takes this much off its radius until dawn, so safety runs out."""


def shrunk(shadow: int, touches: int) -> int:
    return max(min(shadow, SMALLEST_SHADOW), shadow - SHADOW_SHRINKS * touches)


def felt_for(seed: str, night: int, round_: int, light: int = RADIUS, shadow: int = RADIUS) -> Felt:
    """One stands to the left and one to the right, clear of the middle, so that they never overlap."""
    chance = Chance.named(f"{seed}/felt/{night}/{round_}")
    radii = [max(0, min(radius, WIDEST_RADIUS)) for radius in (light, shadow)]
    one, other = (
        (WIDTH // 2 + way * max(chance.pick(FROM_THE_MIDDLE), radius + 1), chance.pick(FROM_THE_FAR_EDGE))
        for way, radius in zip(chance.sample((-1, 1), 2), radii, strict=True)
    )
    return Felt(one, other, *radii)
