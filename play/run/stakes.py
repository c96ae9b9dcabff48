"""The levels of difficulty. Each keeps the rules of those below it, and adds one."""

from dataclasses import dataclass
from typing import Annotated


@dataclass(frozen=True)
class Level:
    name: str
    text: str
    debts: int = 100
    """The debts, as a percentage of the usual ones."""
    charm_markup: int = 0
    fewer_sleights: int = 0
    boss_every_night: bool = False


STAKES = (
    Level("Copper", "The plain game."),
    Level("Silver", "Debts are 20% higher, and charms cost 1 more favour.", 120, 1),
    Level("Gold", "Debts are 40% higher, and every night but the first also has a boss.", 140, 1, 0, True),
    Level("Dragon", "Debts are 60% higher, and you also hold a sleight fewer.", 160, 1, 1, True),
)
Stakes = Annotated[int, lambda level: 0 <= level < len(STAKES)]
