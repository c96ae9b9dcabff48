"""A build, resolved into what each thing in it does now. The rules, screens and bots all read this."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from math import prod
from typing import NamedTuple

from play.run.build import Held
from play.run.changes import Change, Destroy, Grow
from play.run.content.dice import NAMED_DICE
from play.run.content.pacts import pacts_for
from play.run.definitions import Condition
from play.run.powers import Copy, Hook, Moment, More, Power, Powers, Refit, Rule, Swell
from play.run.situation import Situation
from play.terms import AnyEffect
from rules.count import Extra, Scorer
from rules.effects import Effect
from rules.felt import RADIUS
from rules.pouch import OwnDice
from rules.sleights import HouseReroll
from rules.touches import MOST_SLEIGHTS, Aimed

USUAL = More(sleights=3, returning=1, eye=5, eye_step=2, light=RADIUS, shadow=RADIUS)


class Status(Enum):
    WORKING = auto()
    IDLE = auto()
    """It has nothing to do at this game."""
    SEALED = auto()
    ALONE = auto()
    """It copies, and has nothing to copy."""


class Acting(NamedTuple):
    """One thing, and what it does now."""

    source: str
    powers: tuple[Power, ...]
    original: str
    """The thing whose powers these are, which is another only for a charm that copies."""
    status: Status = Status.WORKING

    @property
    def uses_left(self) -> int | None:
        return next((power.uses for power in self.powers if isinstance(power, HouseReroll | Aimed)), None)


class Response(NamedTuple):
    by: Acting
    change: Change


@dataclass(frozen=True)
class Resolution:
    now: Situation
    conditions: tuple[Acting, ...]
    charms: tuple[Acting, ...]
    """One for each charm that is held, from left to right."""

    @cached_property
    def dice(self) -> OwnDice:
        """The dice as they are thrown. Charms have the last word, so that their sentences stay true."""
        dice = self.now.build.dice
        for power in (power for each in (*self.conditions, *self.charms) for power in each.powers):
            dice = power.dice(dice) if isinstance(power, Refit) else dice
        return dice

    @cached_property
    def effects(self) -> tuple[AnyEffect, ...]:
        """What the build adds to a round's terms."""
        return tuple(
            power
            for power in self._powers
            if isinstance(power, Effect) and not (isinstance(power, HouseReroll | Aimed) and not power.uses)
        )

    @cached_property
    def figures(self) -> More:
        more = (power for power in self._powers if isinstance(power, More))
        figures = More(*map(sum, zip(USUAL, *more, strict=True)))
        return figures._replace(sleights=max(0, min(figures.sleights, MOST_SLEIGHTS)))

    @cached_property
    def rules(self) -> frozenset[Rule]:
        return frozenset(power for power in self._powers if isinstance(power, Rule))

    def charm(self, id_: str) -> Acting:
        return self.charms[self.now.build.place_of(id_)]

    def responses(self, moment: Moment) -> list[Response]:
        """Every hook sees the build as it was at that moment, so none can shift onto the wrong neighbour."""
        return [
            Response(each, change)
            for each in self._everything
            for power in each.powers
            if isinstance(power, Hook) and power.moment is moment
            for change in power.respond(self.now._replace(owner=each.original))
            if each.source == each.original or not _changes_state_of(each.original, change)
        ]

    @cached_property
    def _everything(self) -> tuple[Acting, ...]:
        named = dict.fromkeys(die.id for die in self.dice if die.id in NAMED_DICE)
        dice = (
            Acting(id_, _bound(_asked(NAMED_DICE[id_].powers, self.now, id_), id_, id_), id_) for id_ in named
        )
        return (*self.conditions, *dice, *self.charms)

    @cached_property
    def _powers(self) -> list[Power]:
        return [power for each in self._everything for power in each.powers]


def resolve(
    now: Situation,
    conditions: Iterable[Condition] = (),
    game: str | None = None,
    sealed: str | None = None,
    used: Mapping[str, int] | None = None,
) -> Resolution:
    """With no `game`, no charm is idle. `used` counts the uses that each charm has spent tonight."""
    pacts = pacts_for(now.build.pacts)
    used = used or {}
    imposed = tuple(
        _finished(Acting(each.id, _asked(each.powers, now, each.id), each.id), 1, used)
        for each in (*conditions, *pacts)
    )
    own = {held.id: _by_itself(held, now, game, sealed) for held in now.build.charms}
    charms = [_followed(each, own, ()) for each in own.values()]
    swell = prod(power.times for each in charms for power in each.powers if isinstance(power, Swell))
    return Resolution(now, imposed, tuple(_finished(each, swell, used) for each in charms))


def _asked(powers: Powers, now: Situation, owner: str) -> tuple[Power, ...]:
    return tuple(power(now._replace(owner=owner)) if callable(power) else power for power in powers)


def _by_itself(held: Held, now: Situation, game: str | None, sealed: str | None) -> Acting:
    if held.id == sealed:
        return Acting(held.id, (), held.id, Status.SEALED)
    if game and game not in held.charm.games:
        return Acting(held.id, (), held.id, Status.IDLE)
    return Acting(held.id, _asked(held.charm.powers, now, held.id), held.id)


def _followed(charm: Acting, own: Mapping[str, Acting], passed: Collection[str]) -> Acting:
    """Follow a charm that copies to the one that does something. A ring of copies does nothing."""
    copy = next((power for power in charm.powers if isinstance(power, Copy)), None)
    if copy is None:
        return charm
    if copy.charm is None or copy.charm in (*passed, charm.source):
        return charm._replace(powers=(), status=Status.ALONE)
    model = _followed(own[copy.charm], own, (*passed, charm.source))
    status = Status.ALONE if model.status is Status.SEALED else model.status
    return Acting(charm.source, model.powers, model.original, status)


def _finished(charm: Acting, swell: int, used: Mapping[str, int]) -> Acting:
    def adjusted() -> Iterator[Power]:
        for power in charm.powers:
            if isinstance(power, HouseReroll | Aimed):
                yield replace(power, uses=max(0, power.uses - used.get(charm.source, 0)))
            elif isinstance(power, Extra) and swell > 1:
                yield replace(power, percent=power.percent * swell)
            else:
                yield power

    return charm._replace(powers=_bound(adjusted(), charm.source))


def _bound(powers: Iterable[Power], source: str, die: str = "") -> tuple[Power, ...]:
    """Have each effect name its source, and confine a named die's parts of the count to that die."""

    def bound(power: Power) -> Power:
        if die and isinstance(power, Scorer):
            return replace(power, source=source, trigger=replace(power.trigger, die=die))
        return replace(power, source=source) if isinstance(power, Effect) else power

    return tuple(map(bound, powers))


def _changes_state_of(charm: str, change: Change) -> bool:
    return isinstance(change, Grow | Destroy) and change.charm == charm
