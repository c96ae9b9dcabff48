"""The levels of difficulty. Each keeps the rules of those below it, and adds one."""

from typing import Annotated

from play.run.definitions import Condition
from play.run.powers import More, Rule

STAKES = (
    Condition("copper", "Copper", "The plain game."),
    Condition("silver_stakes", "Silver", "Charms cost 1 more favour.", [More(charm_price=1)]),
    Condition("gold_stakes", "Gold", "Every night but the first has a boss."),
    Condition("dragon", "Dragon", "You hold a sleight fewer.", [More(sleights=-1)]),
    Condition("basilisk", "Basilisk", "Every risk is 15 points likelier to be seen.", [More(eye=3)]),
    Condition("wraith", "Wraith", "The light and the shadow are narrower.", [More(light=-4, shadow=-4)]),
    Condition("kraken", "Kraken", "Quill takes no pawn, and stakes you half as much.",
              [Rule.NO_PAWNING, More(gold=-10)]),
    Condition("ink", "Black Ink", "Every night has a round fewer.", [More(rounds=-1)]),
)  # fmt: skip
BOSS_EVERY_NIGHT_FROM = 2
Stakes = Annotated[int, lambda level: 0 <= level < len(STAKES)]
