"""A night of a run: as it is offered, and as it goes. Both are saved."""

from dataclasses import dataclass, field
from typing import Annotated

from play.fields import Count, Few, GameName, Percent, Positive
from play.terms import Terms
from rules.catalogue import GAMES

ROUNDS_AT_EACH = 3
"""How many rounds are played at each table, on a night that tours them."""


@dataclass(frozen=True)
class Offer:
    game: GameName
    twist: str
    terms: Terms
    """The table's terms, with the twist's effects and the boss's."""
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
    """The percentage of the purse that each bet has to reach."""
    interest: Percent = 0
    """The percentage of the debt that is added after each round."""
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
    """The tables that the player has sat at, the present one last."""
    rounds_here: Few = 0
    caught: Count = 0
    used: dict[str, Count] = field(default_factory=dict)
    """How many times each source has touched or turned a die."""
    resting: tuple[Count, ...] = ()
    """The places in the pouch of the dice that rest through the next round."""
    fair: bool = True
    """Whether the latest bet was a fair share of the purse."""

    def use(self, *sources: str) -> None:
        for source in sources:
            self.used[source] = self.used.get(source, 0) + 1
