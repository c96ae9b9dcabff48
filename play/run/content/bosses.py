"""The bosses. Each is a rule over the whole of a night."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from play.payouts import Cut
from play.run.changes import Change, Seal
from play.run.content.dice import place_of_best
from play.run.content.hooks import each_face
from play.run.definitions import Condition
from play.run.night import ROUNDS_AT_EACH, Night, Offer
from play.run.powers import Hook, Moment, More, Refit, Rule
from play.run.situation import Situation
from rules.dice import OwnDie
from rules.pouch import OwnDice


class Strikes(Enum):
    """When a boss's rule is felt, and so when they remark on it."""

    AT_ONCE = auto()
    BET_AT_LIMIT = auto()
    BET_AT_LEAST = auto()
    REACH = auto()
    ROUND_END = auto()


@dataclass(frozen=True, eq=False)
class Boss(Condition):
    redraws: Callable[[Night], Night] = lambda night: night
    """What they do to the night as it is drawn up, which is saved with it."""
    strikes: Strikes | None = None
    """None for a rule that announces itself as an effect, or is plain to see."""
    takes: tuple[str, ...] = ()
    """Pictures of what they keep beside them all night."""

    def over(self, night: Night) -> Night:
        return replace(self.redraws(night), boss=self.id)


@dataclass(frozen=True, eq=False)
class Toll(Condition):
    takes: tuple[str, ...] = ()


def _at_every_table(night: Night, change: Callable[[Offer], Offer]) -> Night:
    return replace(night, offers=tuple(map(change, night.offers)))


def _taxed(night: Night) -> Night:
    return _at_every_table(night, lambda o: replace(o, terms=o.terms.adding(Cut(20, source="taxman"))))


def _limited(night: Night) -> Night:
    return _at_every_table(night, lambda offer: replace(offer, limit=max(1, night.debt // 8)))


def _shaved(die: OwnDie) -> OwnDie:
    side, face = max(enumerate(die.faces, 1), key=lambda each: each[1].number)
    return die.with_face(side, replace(face, number=1))


def _seals_the_first(now: Situation) -> list[Change]:
    return [Seal(id_) for id_ in now.build.ids[:1]]


def _best_made_plain(dice: OwnDice) -> OwnDice:
    best = place_of_best(dice)
    return tuple(OwnDie.plain(die.sides) if place == best else die for place, die in enumerate(dice))


_BOSSES = (
    # Against the purse
    Boss("taxman", "The Taxman", "He keeps 20% of every win.",
         redraws=_taxed),
    Boss("sexton", "The Sexton", "Dawn comes a round early.",
         (), lambda night: replace(night, rounds=night.rounds - 1), Strikes.AT_ONCE, ("round-stub",)),
    Boss("duchess", "The Duchess", "Every bet must be at least 75% of your purse.",
         (), lambda night: replace(night, least_share=75), Strikes.BET_AT_LEAST),
    Boss("miser", "The Miser", "No bet may be over an eighth of the debt.",
         (), _limited, Strikes.BET_AT_LIMIT),
    Boss("usurer", "The Usurer", "The debt grows by a tenth after each round.",
         (), lambda night: replace(night, interest=10), Strikes.ROUND_END),

    # Against the sleights and the charms
    Boss("witchfinder", "The Witchfinder", "Dice may only be flicked, even by charms.",
         [Rule.NO_TIPS], strikes=Strikes.REACH),
    Boss("constable", "The Constable", "You hold 2 sleights fewer.",
         [More(sleights=-2)], strikes=Strikes.AT_ONCE, takes=("sleight", "sleight")),
    Boss("bailiff", "The Bailiff", "He holds your first charm until dawn.",
         [Hook(Moment.DUSK, _seals_the_first)], strikes=Strikes.AT_ONCE),

    # Against the pouch and the felt
    Boss("cooper", "The Cooper", "He shaves each die's highest face to a 1 until dawn.",
         [Refit(lambda dice: tuple(map(_shaved, dice)))], strikes=Strikes.AT_ONCE, takes=("chisel",)),
    Boss("assayer", "The Assayer", "She keeps the settings of your dice until dawn.",
         [each_face(lambda face: replace(face, setting=None))],
         strikes=Strikes.AT_ONCE, takes=("inlay-ruby",)),
    Boss("snuffer", "The Snuffer", "He puts out the candle: there is no light to aim for.",
         [Rule.NO_LIGHT], strikes=Strikes.AT_ONCE, takes=("round-stub",)),
    Boss("potboy", "The Potboy", "He clears the tankard away: there is no shadow to aim for.",
         [Rule.NO_SHADOW], strikes=Strikes.AT_ONCE, takes=("felt-tankard",)),
)  # fmt: skip
BOSSES = {boss.id: boss for boss in _BOSSES}

QUILL_RAISES = 100
"""However strong a build is, it has to win at the last table, with all three tolls taken."""
QUILL = Boss(
    "quill",
    "Master Quill",
    f"Three tables, each with a toll. The last wants {QUILL_RAISES}× what you bring.",
    redraws=lambda night: replace(
        night, tour=True, raises=QUILL_RAISES, rounds=ROUNDS_AT_EACH * len(night.offers)
    ),
)
_EARLIER_QUILL = replace(QUILL, text="He is not paid until you have played all three games.")
_STRANGER = Boss("stranger", "A Stranger", "The table plays by their rule.")

_TOLLS = (
    Toll("toll_charm", "Your first charm", "Quill holds your first charm until dawn.",
         [Hook(Moment.SITTING_DOWN, _seals_the_first)]),
    Toll("toll_die", "Your best die", "Quill swaps your best die for a plain one until dawn.",
         [Refit(_best_made_plain)], ("inlay-ruby",)),
    Toll("toll_sleights", "Two sleights", "You hold 2 sleights fewer until dawn.",
         [More(sleights=-2)], ("sleight",)),
    Toll("toll_candle", "The candle", "Quill puts out the candle until dawn.",
         [Rule.NO_LIGHT], ("round-stub",)),
    Toll("toll_tankard", "The tankard", "Quill takes the tankard and its shadow until dawn.",
         [Rule.NO_SHADOW], ("felt-tankard",)),
)  # fmt: skip
TOLLS = {toll.id: toll for toll in _TOLLS}
"""Each is taken as the player sits at its table, and is kept at those that follow."""


def boss_of(night: Night) -> Boss | None:
    """A saved night keeps its rule, even if this release has no name for its boss."""
    if night.boss is None:
        return None
    if night.boss == QUILL.id:
        return QUILL if night.raises else _EARLIER_QUILL
    return BOSSES.get(night.boss, _STRANGER)
