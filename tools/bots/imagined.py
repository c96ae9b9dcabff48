"""Imagined rounds: the same throws for every build, and how the real touches could win each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, product
from math import log, prod
from random import Random
from typing import NamedTuple

from rules.catalogue import GAMES
from rules.count import Scorer, count
from rules.dice import OwnDie
from rules.effects import Effects
from rules.felt import Lying
from rules.house import HouseRules
from rules.machine import Choice, Choose, Result, TouchOption, Zone
from rules.touches import DEALERS_DIE, Means, turned
from rules.triggers import Win
from tools.bots import landings, throws
from tools.bots.throws import Lure, Nets, Shape

MOST_ENDS = 3
"""Of the ways to keep a throw from losing, only the cheapest few are counted."""
FLICKS_AMBUSH, FLICKS_DIE = 0.65, 0.3
"""The shares of ambushes that a flick escapes, and of dice whose flick is thought of."""
BET = 100

Radii = tuple[tuple[Zone, int], ...]


class Table(NamedTuple):
    game: str
    rules: HouseRules
    effects: Effects
    rerolls_ambush: bool


class Player(NamedTuple):
    dice: tuple[OwnDie, ...]
    lure: Lure
    radii: Radii
    means: Means
    sleights: float
    """How many there are to spend in a mean round."""
    fresh: int
    """How many dice there are to pick from."""


class End(NamedTuple):
    """One way that a throw can be kept from losing."""

    odds: int
    win: Win
    seen: float
    """The chance of being caught at it."""


class Throw(NamedTuple):
    ends: Sequence[End]
    watchers_luck: float


class _Target(NamedTuple):
    """The house's number, and what each total nets against it."""

    number: int
    nets: Nets


def imagine(table: Table, player: Player, rounds: int) -> Iterator[list[Throw]]:
    """Each round stands on a hand, or at Vaults goes one deeper half of the time."""
    shapes, means = tuple(map(throws.shape, player.dice)), player.means
    ends = _ends_with(player.radii, means)
    keys = [_key_of(die) for die in player.dice]
    for index, targets in enumerate(_targets(table, rounds)):
        round_ = [] if targets else [Throw((), 0)]
        for depth, target in enumerate(targets):
            luck = _luck(index, depth)
            sleights = int(player.sleights + luck[1])
            fresh = sorted(sorted(range(len(shapes)), key=luck[2:].__getitem__)[: player.fresh])
            one, other, aim = _choose(player, shapes, fresh, target.nets, min(2, sleights))
            key = (target, depth, keys[one], keys[other], aim, sleights, index)
            if key not in ends:
                charms = (each for at, each in enumerate(means.charms) if (index + at) % 6 < each.uses)
                now = Means(replace(means.sleights, left=sleights), tuple(charms))
                pair = (player.dice[one], player.dice[other])
                ends[key] = _ends(target, depth, pair, aim, player.radii, now, Random(2 * index + depth))
            round_.append(Throw(ends[key], luck[0]))
        yield round_


def net(round_: Sequence[Throw], scorers: Sequence[Scorer]) -> float:
    """What the round comes to in bets, by the real count."""
    won = 0
    for ends, luck in round_:
        golds = [(count(end.odds, end.win, scorers).gold(BET) if end.odds else 0, end.seen) for end in ends]
        gold, seen = max(golds, key=lambda each: (each[0] + BET) * (1 - each[1]) ** 4, default=(0, 1))
        if luck >= 1 - seen:
            return -1
        won += gold
    return won / BET


@lru_cache(maxsize=16)
def _ends_with(radii: Radii, means: Means) -> dict[object, list[End]]:
    """The ends that have been found with these means. Hashing the means for every throw would be slow."""
    return {}


def _key_of(die: OwnDie) -> str:
    return f"{die.id} {[(face.number, face.setting) for face in die.faces]}"


@lru_cache(maxsize=1024)
def _luck(index: int, depth: int) -> tuple[float, ...]:
    random = Random(f"luck/{index}/{depth}")
    return tuple(random.random() for _ in range(10))


@lru_cache(maxsize=512)
def _targets(table: Table, rounds: int) -> list[list[_Target]]:
    """What the house rolls in each round. A round that it ambushes has nothing."""
    game, found = GAMES[table.game], list[list[_Target]]()
    for index in range(rounds):
        state, targets = game.start(table.rules, table.effects), list[_Target]()
        for depth, sides in enumerate(game.house_dice[: 2 - index % 2]):
            number = (index * 7 + index // 10 + 3 * depth + 4) % sides + 1
            if state.judge((number,)).result is Result.LOSE:
                if not table.rerolls_ambush and _luck(index, depth)[0] > FLICKS_AMBUSH:
                    targets = []
                    break
                number = sides // 2 + 1
            state = state.after(number)[0]
            targets.append(_Target(number, nets := throws.nets_at(state)))
            total = max(range(3, len(nets)), key=nets.__getitem__)
            state = state.after(1)[0].after(total - 1)[0]
            prompt = state.prompt()
            if not (isinstance(prompt, Choose) and prompt.options[-1].choice is Choice.DEEPER):
                break
            state = state.after(Choice.DEEPER)[0]
        found.append(targets)
    return found


def _choose(
    player: Player, shapes: Sequence[Shape], fresh: list[int], nets: Nets, sleights: int
) -> tuple[int, int, Zone]:
    """Pick the best pair of those that happen to be fresh, and then the best aim for it."""
    lure, best = player.lure, (-99.0, 0, 0, Zone.OPEN)
    for one, other in combinations(fresh, 2):
        times = lure.dice[one] * lure.dice[other]
        for aim, wins, odds, price in _chances(nets, shapes[one], shapes[other], player.radii, sleights):
            worth = wins * log(1 + 0.6 * odds * times * lure.aims[aim]) - price
            best = max(best, (worth, one, other, aim))
    return best[1:]


@lru_cache(maxsize=2**17)
def _chances(
    nets: Nets, one: Shape, other: Shape, radii: Radii, sleights: int
) -> list[tuple[Zone, float, float, float]]:
    """For each aim: the chance of a win, its mean odds, and the price of the losses and the sleights."""
    found = []
    for aim in (*dict(radii), Zone.OPEN):
        zones = landings.shares(dict(radii), aim)
        ways = throws.ways(nets, one, other, zones.get(Zone.LIGHT, 0), zones.get(Zone.SHADOW, 0), sleights)
        wins = sum(way.chance for way in ways if way.net > 0)
        odds = sum(way.chance * way.net for way in ways if way.net > 0) / (wins or 1)
        found.append(
            (aim, wins, odds, sum(way.chance * (0.9 * (way.net < 0) + 0.2 * way.sleights) for way in ways))
        )
    return found


def _ends(
    target: _Target,
    depth: int,
    pair: tuple[OwnDie, OwnDie],
    aim: Zone,
    radii: Radii,
    means: Means,
    random: Random,
) -> list[End]:
    """Throw the pair, and list the cheapest ways to win that the real touches allow."""
    land, reach, found = landings.thrown_at(dict(radii), aim, random), [], []
    for slot, own in enumerate(pair):
        die = own.at(0, slot)
        side, flick = (int(random.random() * die.sides) + 1 for _ in range(2))
        reach.append(
            _reach(Lying(die, side, land(die)), means, flick if random.random() < FLICKS_DIE else None)
        )
    for (one, first), (other, second) in product(*reach):
        if (odds := target.nets[one.number + other.number]) < 0:
            continue
        made = [option for option in (first, second) if option]
        if len(made) < 2 or means.cover(made):
            seen = 1 - prod(1 - option.caught_to / DEALERS_DIE.sides for option in made)
            price = sum(option.cost + 0.3 for option in made) + 4 * seen - 0.3 * odds + 2 * (not odds)
            found.append((price, End(odds, Win((one, other), target.number, depth), seen)))
    return [end for _, end in sorted(found, key=lambda each: each[0])[:MOST_ENDS]]


@lru_cache(maxsize=2**14)
def _reach(lying: Lying, means: Means, flick: int | None) -> list[tuple[Lying, TouchOption | None]]:
    """The die as it lies, and after each near tip. It is flicked only if it is told what that will bring."""
    options = (each for each in means.options(lying) if each.tips <= (1 if each.caught_to else 3))
    sides = ((option, option.touch.side or flick) for option in options)
    return [(lying, None), *((turned(lying, option, side), option) for option, side in sides if side)]
