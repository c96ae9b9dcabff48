"""What a patron's scene is made of. `play.run.content.patrons` has them all."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from play.chance import Chance
from play.run import stock
from play.run.build import MOST_DRINKS, Build
from play.run.changes import Change, ChangeFace, Favours, GainCharm, GainDie, GainDrink
from play.run.content.dice import named, place_of_best, place_of_worst
from play.run.content.drinks import DRINKS
from play.run.definitions import Rarity
from play.run.shop import DRINK_PRICE
from rules.dice import Setting

GAMBLE_DIE = 6
MIDDLING = 3.6
"""About the number that each die of a winning hand shows."""


class Gamble(NamedTuple):
    """What comes of an answer in its place, when a d6 rolls no higher than `loses_to`."""

    loses_to: int
    reply: str
    changes: Sequence[Change]


class Answer(NamedTuple):
    id: str
    label: str
    reply: str
    changes: Sequence[Change] = ()
    gamble: Gamble | None = None


class Talk(NamedTuple):
    speech: str
    answers: Sequence[Answer]


@dataclass(frozen=True)
class Meeting:
    """What a scene knows of the run, and its draws from the seed."""

    name: str
    build: Build
    answers: Mapping[str, str]
    barred: Collection[str]

    def charm(self, rarity: Rarity, which: int = 0) -> GainCharm:
        return GainCharm(self._draw(stock.CHARM_RARITIES, rarity, which))

    def die(self, rarity: Rarity) -> GainDie:
        return GainDie(named(self._draw(stock.DIE_RARITIES, rarity, 0)))

    def drink(self) -> GainDrink | Favours:
        """A player with no hand free gets its price instead."""
        if len(self.build.drinks) >= MOST_DRINKS:
            return Favours(DRINK_PRICE)
        return GainDrink(Chance.named(f"{self.name}/drink").pick(DRINKS))

    @property
    def best_die(self) -> int:
        return place_of_best(self.build.dice)

    @property
    def worst_die(self) -> int:
        return place_of_worst(self.build.dice)

    def settings(self, place: int, setting: Setting, faces: int) -> list[Change]:
        """Put a setting in so many of a die's plain faces, the most middling first."""
        plain = [
            (side, face) for side, face in enumerate(self.build.dice[place].faces, 1) if not face.setting
        ]
        plain.sort(key=lambda each: abs(each[1].number - MIDDLING))
        return [
            ChangeFace(place, side, replace(face, setting=setting), job=True) for side, face in plain[:faces]
        ]

    def _draw(self, rarities: Mapping[str, Rarity], rarity: Rarity, which: int) -> str:
        """When every one of that rarity is held or locked, any other will do."""
        alike = {id_: 1 for id_, each in rarities.items() if each is rarity}
        drawn = stock.draw(f"{self.name}/{rarity}", alike, self.barred, which + 1)[which]
        return drawn or next(id_ for id_ in rarities if id_ not in self.barred)


class Scene(NamedTuple):
    id: str
    patron: str
    talk: Callable[[Meeting], Talk]
    sequel_to: str = ""


def scene(patron: str, sequel_to: str = "") -> Callable[[Callable[[Meeting], Talk]], Scene]:
    """Make a function into a scene, whose id is the function's name."""
    return lambda talk: Scene(talk.__name__, patron, talk, sequel_to)
