"""The bosses. Each is a rule over the whole of a night."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from play.payouts import Cut
from play.run.night import ROUNDS_AT_EACH, Night, Offer


class Strikes(Enum):
    """When a boss's rule is felt, and so when they remark on it."""

    AT_ONCE = auto()
    BET_AT_LIMIT = auto()
    BET_AT_LEAST = auto()
    REACH = auto()
    ROUND_END = auto()


@dataclass(frozen=True)
class Boss:
    id: str
    name: str
    text: str
    rule: Callable[[Night], Night]
    strikes: Strikes | None = None
    """None for a rule that announces itself as an effect, or is plain to see."""
    takes: tuple[str, ...] = ()
    """Pictures of what they keep beside them all night."""

    def over(self, night: Night) -> Night:
        return replace(self.rule(night), boss=self.id)


def _at_every_table(night: Night, change: Callable[[Offer], Offer]) -> Night:
    return replace(night, offers=tuple(map(change, night.offers)))


def _taxed(night: Night) -> Night:
    return _at_every_table(night, lambda o: replace(o, terms=o.terms.adding(Cut(20, source="taxman"))))


def _limited(night: Night) -> Night:
    return _at_every_table(night, lambda offer: replace(offer, limit=max(1, night.debt // 8)))


_BOSSES = (
    Boss("taxman", "The Taxman", "He keeps 20% of every win.",
         _taxed),
    Boss("sexton", "The Sexton", "Dawn comes a round early.",
         lambda night: replace(night, rounds=night.rounds - 1), Strikes.AT_ONCE, ("round-stub",)),
    Boss("witchfinder", "The Witchfinder", "Dice may only be flicked, even by charms.",
         lambda night: replace(night, tips_barred=True), Strikes.REACH),
    Boss("duchess", "The Duchess", "Every bet must be at least 75% of your purse.",
         lambda night: replace(night, least_share=75), Strikes.BET_AT_LEAST),
    Boss("miser", "The Miser", "No bet may be over an eighth of the debt.",
         _limited, Strikes.BET_AT_LIMIT),
    Boss("constable", "The Constable", "You hold 2 sleights fewer.",
         lambda night: replace(night, fewer_sleights=night.fewer_sleights + 2),
         Strikes.AT_ONCE, ("sleight", "sleight")),
    Boss("bailiff", "The Bailiff", "He holds your leftmost charm until dawn.",
         lambda night: replace(night, seals_a_charm=True), Strikes.AT_ONCE),
    Boss("cooper", "The Cooper", "He shaves each die's highest face to a 1 until dawn.",
         lambda night: replace(night, shaves_a_die=True), Strikes.AT_ONCE, ("chisel",)),
    Boss("usurer", "The Usurer", "The debt grows by a tenth after each round.",
         lambda night: replace(night, interest=10), Strikes.ROUND_END),
)  # fmt: skip
BOSSES = {boss.id: boss for boss in _BOSSES}

QUILL = Boss(
    "quill",
    "Master Quill",
    "Three rounds each at two games, and the rest at the third.",
    lambda night: replace(night, tour=True, rounds=ROUNDS_AT_EACH * len(night.offers)),
)
_STRANGER = Boss("stranger", "A Stranger", "The table plays by their rule.", lambda night: night)


def boss_of(night: Night) -> Boss | None:
    """A saved night keeps its rule, even if this release has no name for its boss."""
    if night.boss is None:
        return None
    return QUILL if night.boss == QUILL.id else BOSSES.get(night.boss, _STRANGER)
