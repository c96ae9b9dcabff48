"""Every game, by the name that the command line and the saves know it by."""

from collections.abc import Callable
from dataclasses import dataclass

from rules import giants, hands, pickpocket, vaults
from rules.effects import Effects
from rules.house import HouseRules
from rules.machine import State


@dataclass(frozen=True)
class Game:
    start: Callable[[HouseRules, Effects], State]
    house_dice: tuple[int, ...]
    readings: tuple[str, ...]
    """The house rules that choose between two readings of this game."""
    pays_rule: str
    cut_rule: str
    one_house_roll: bool
    """Whether the house rolls once for everyone at a party."""
    one_pot: bool = False
    """Whether a loss takes all that the round has won."""

    def cut(self, rules: HouseRules) -> int:
        percent: int = getattr(rules, self.cut_rule)
        return percent


GAMES = {
    "vaults": Game(
        vaults.Vaults,
        vaults.HOUSE_DICE,
        ("vault_payout", "trapdoor"),
        "vault_pays",
        "vault_cut",
        one_house_roll=False,
        one_pot=True,
    ),
    "giants": Game(giants.start, (hands.HOUSE_DIE,), ("split",), "giant_pays", "giant_cut", True),
    "pickpocket": Game(
        pickpocket.start,
        (hands.HOUSE_DIE,),
        ("split", "pickpocket_snake"),
        "pickpocket_pays",
        "pickpocket_cut",
        True,
    ),
}
