"""A night of a run: as it is offered, and as it goes. Both are saved."""

from dataclasses import dataclass, field
from typing import Annotated

from play.fields import Count, Few, GameName, Percent, Positive
from play.terms import Terms
from rules.catalogue import GAMES

ROUNDS_AT_EACH = 3
"""On a night that tours its tables."""


@dataclass(frozen=True)
class Offer:
    game: GameName
    twist: str
    terms: Terms
    """With the twist's effects and the boss's."""
    least: Positive = 1
    limit: Positive | None = None

    def __post_init__(self) -> None:
        if self.limit and self.least > self.limit:
            raise ValueError("its lowest bet is over its limit")


@dataclass(frozen=True)
class Night:
    stake: Positive
    """The gold that the night begins with."""
    debt: Positive
    rounds: Annotated[Few, lambda rounds: rounds > 0]
    offers: Annotated[tuple[Offer, ...], lambda offers: 1 <= len(offers) <= len(GAMES)]
    boss: str | None = None
    fewer_sleights: Count = 0
    tips_barred: bool = False
    seals_a_charm: bool = False
    """The leftmost."""
    shaves_a_die: bool = False
    least_share: Percent = 0
    """Of the purse, for each bet."""
    interest: Percent = 0
    """Of the debt, added after each round."""
    tour: bool = False
    """Every table is played in turn, in the order that the player likes."""


@dataclass
class Tonight:
    rounds_left: Few
    sleights: Few
    eye: int | None
    """The highest roll of the dealer's die that would catch a flick."""
    sealed: str | None = None
    rounds_played: Few = 0
    tables: list[Count] = field(default_factory=list)
    """Those sat at, the present one last."""
    rounds_here: Few = 0
    caught: Count = 0
    used: dict[str, Count] = field(default_factory=dict)
    """How many dice each source has touched or turned."""
