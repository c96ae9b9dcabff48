"""Where the candle and the tankard stand in each round, and what the light pays."""

from play.chance import Chance
from rules.count import Bonus, Per, Trigger
from rules.felt import WIDTH, Felt
from rules.machine import Zone

LIGHT = Bonus(100, Trigger(Per.LIT), source=Zone.LIGHT.value)
FROM_THE_MIDDLE = range(29, 52)
FROM_THE_FAR_EDGE = range(35, 47)


def felt_for(seed: str, night: int, round_: int) -> Felt:
    """One stands to the left and one to the right, so that the two never overlap."""
    chance = Chance.named(f"{seed}/felt/{night}/{round_}")
    light, shadow = (
        (WIDTH // 2 + way * chance.pick(FROM_THE_MIDDLE), chance.pick(FROM_THE_FAR_EDGE))
        for way in chance.sample((-1, 1), 2)
    )
    return Felt(light, shadow)
