"""The bosses. Each is a rule over the whole of a night."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from play.payouts import Cut
from play.run.night import Night, Offer


@dataclass(frozen=True)
class Boss:
    id: str
    name: str
    text: str
    rule: Callable[[Night], Night]

    def over(self, night: Night) -> Night:
        return replace(self.rule(night), boss=self.id)


def _at_both_tables(night: Night, change: Callable[[Offer], Offer]) -> Night:
    first, second = map(change, night.offers)
    return replace(night, offers=(first, second))


def _taxed(night: Night) -> Night:
    return _at_both_tables(night, lambda o: replace(o, terms=o.terms.adding(Cut(20, source="taxman"))))


def _no_small_bets(night: Night) -> Night:
    """The lowest bet is a fifth of the debt, or of the limit if that is less."""
    return _at_both_tables(night, lambda o: replace(o, least=max(1, min(night.debt, o.limit) // 5)))


_BOSSES = (
    Boss("taxman", "The Taxman", "He keeps 20% of every win.", _taxed),
    Boss("sexton", "The Sexton", "Dawn comes two rounds early.", lambda n: replace(n, rounds=n.rounds - 2)),
    Boss(
        "witchfinder",
        "The Witchfinder",
        "Charms cannot turn the dice.",
        lambda n: replace(n, rescues_barred=True),
    ),
    Boss("duchess", "The Duchess", "She will not watch a small bet.", _no_small_bets),
)
BOSSES = {boss.id: boss for boss in _BOSSES}


def boss_of(night: Night) -> Boss | None:
    """A saved night keeps its rule, even if this release has no name for its boss."""
    if night.boss is None:
        return None
    return BOSSES.get(night.boss) or Boss(
        night.boss, "A Stranger", "The table plays by their rule.", lambda n: n
    )
