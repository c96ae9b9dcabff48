"""Dice that are rolled on a real table and typed in."""

from dataclasses import dataclass

from rules.machine import Roll


@dataclass(frozen=True)
class RealDice:
    """Whose faces the table asks for, instead of drawing them."""

    players: bool = False
    house: bool = False

    def asks(self, roll: Roll) -> bool:
        return self.house if roll.by_house else self.players
