"""A night of a run, as it is offered and saved."""

from dataclasses import dataclass

from play.fields import GameName, Positive
from play.terms import Terms


@dataclass(frozen=True)
class Offer:
    game: GameName
    twist: str
    terms: Terms
    """With the twist's effects and the boss's."""
    least: Positive
    limit: Positive

    def __post_init__(self) -> None:
        if self.least > self.limit:
            raise ValueError("its lowest bet is over its limit")


@dataclass(frozen=True)
class Night:
    debt: Positive
    rounds: Positive
    offers: tuple[Offer, Offer]
    boss: str | None = None
    rescues_barred: bool = False
