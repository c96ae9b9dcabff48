"""What a build is worth at a table, from a few dozen imagined rounds that the real rules judge and count.

Every build is tried on the same throws, so that a difference between two is not luck.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import log
from statistics import pstdev

from play.run.bet_size import BOLD_SHARE, BOLD_TIMES, BetSize
from play.run.build import Build, Held
from play.run.changes import Wake
from play.run.content.inlays import SCORERS
from play.run.definitions import Condition
from play.run.lighting import LIGHT
from play.run.night import Offer, Tonight
from play.run.powers import Moment, Rule
from play.run.resolution import Resolution, resolve
from play.run.round_terms import round_terms
from play.run.schedule import ROUNDS, STAKE
from play.run.situation import Situation
from rules.dice import Setting
from rules.felt import Felt
from rules.pouch import OwnDice
from rules.sleights import HouseReroll
from rules.touches import SHADOW, Aimed, Means, Sleights
from tools.bots import throws
from tools.bots.hope import SLEIGHT
from tools.bots.imagined import Player, Table, imagine, net

SHARES = (0.2, 0.35, 0.5, 0.7, 0.75, 0.9, 1.0)
"""The shares of the purse that a bot thinks of betting."""
WHEN = (0, 3, 2, 3, 1, 1)
"""Which of the `_moments` each round of a night is in."""


@dataclass(frozen=True)
class Outlook:
    nets: list[float]
    """What each imagined round won or lost, in bets."""
    rounds: int
    stake: int

    @cached_property
    def _logs(self) -> list[float]:
        return max(map(self._logs_at, SHARES[1:-1]), key=sum)

    def _logs_at(self, share: float) -> list[float]:
        if 100 * share < BOLD_SHARE:
            return [log(1 + share * net) for net in self.nets]
        return [log(1 + share * boldly(net)) - SLEIGHT for net in self.nets]

    @property
    def growth(self) -> float:
        """The logarithm of what a round multiplies the purse by, at the best steady share."""
        return sum(self._logs) / len(self._logs)

    @cached_property
    def spread(self) -> float:
        return max(0.5, pstdev(self._logs))

    @property
    def night(self) -> float:
        """The logarithm of the purse at dawn."""
        return log(self.stake) + self.growth * self.rounds


def boldly(net: float) -> float:
    """What a round that nets so many bets would net if the bet were bold."""
    return net * BOLD_TIMES if net > 0 else net


def outlook(
    build: Build, conditions: Iterable[Condition], offer: Offer, rounds: int, sleights: int | None = None
) -> Outlook:
    """Imagine so many rounds, spread over the beginning, the middle and the end of a night.

    Each has `sleights` to spend, or else its share of a night's.
    """
    charms, pacts = tuple((held.id, held.grown) for held in build.charms), tuple(build.pacts)
    return _outlook(charms, build.dice, build.worked, pacts, tuple(conditions), offer, rounds, sleights)


@lru_cache(maxsize=4096)
def _outlook(
    charms: tuple[tuple[str, int], ...],
    dice: OwnDice,
    worked: int,
    pacts: tuple[str, ...],
    conditions: tuple[Condition, ...],
    offer: Offer,
    rounds: int,
    in_hand: int | None,
) -> Outlook:
    build = Build([Held(*charm) for charm in charms], dice, worked=worked, pacts=list(pacts))
    *moments, usual = _moments(build)
    resolved = resolve(usual, conditions, offer.game)
    figures = resolved.figures
    eye = None if Rule.NO_RISKS in resolved.rules else figures.eye + figures.eye_step
    terms = round_terms(offer, resolved, Tonight(0, 0, eye, used={SHADOW: 1}), BetSize.FAIR, "", 0)
    scorers = [terms.scorers] * (len(moments) + 1)
    if any(callable(power) for held in build.charms for power in held.charm.powers):
        others = (resolve(now, conditions, offer.game) for now in moments)
        scorers[:-1] = (offer.terms.adding(*SCORERS, LIGHT, *each.effects).scorers for each in others)
    (felt,), (sleights,) = terms.only(Felt), terms.only(Sleights)
    table = Table(offer.game, terms.rules, terms.rule_effects, bool(terms.first(HouseReroll)))
    player = Player(
        resolved.dice,
        throws.lure(terms.scorers, resolved.dice, felt),
        tuple(felt.radii.items()),
        Means(sleights, terms.only(Aimed)),
        _sleights_a_round(resolved) if in_hand is None else in_hand,
        max(2, len(resolved.dice) - 2 + _wakes(resolved)),
    )
    nets = [net(each, scorers[WHEN[at % ROUNDS]]) for at, each in enumerate(imagine(table, player, rounds))]
    return Outlook(nets, ROUNDS + figures.rounds, max(1, STAKE + figures.gold))


def _moments(build: Build) -> list[Situation]:
    return [
        Situation(build, 0, ROUNDS, sleights=3),
        Situation(build, ROUNDS - 2, 2, streak=3, bold=True, sleights=1),
        Situation(build, 2, 4, lost_last=True, sleights=1),
        Situation(build, 2, 4, streak=2, bold=True, sleights=2),
    ]


def _sleights_a_round(resolved: Resolution) -> float:
    figures = resolved.figures
    silver = sum(face.setting is Setting.SILVER for die in resolved.dice for face in die.faces)
    return figures.sleights / ROUNDS + bool(figures.sleights) * (0.9 * figures.returning + 0.06 * silver)


def _wakes(resolved: Resolution) -> int:
    return min(2, sum(isinstance(change, Wake) for _, change in resolved.responses(Moment.ROUND)))
