"""What every game has words for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from play.round import Round
from play.terms import Terms
from rules.machine import Choice, Event, Faces, Kind
from rules.pouch import Pouch
from words.common.numbers import spans


def highest_total(terms: Terms) -> int:
    """The most that two of the player's dice can make."""
    pouch = terms.first(Pouch)
    highest = [max(face.number for face in die.faces) for die in pouch.dice] if pouch else [6, 6]
    return sum(sorted(highest)[-2:])


class Lesson(NamedTuple):
    title: str
    text: str
    house: tuple[int, int] | None = None
    """The sides and the face of the house's die in the picture."""
    hand: Faces = ()


class Roll(NamedTuple):
    """What an outcome came of."""

    total: int
    number: int
    terms: Terms


class OutcomeWords(NamedTuple):
    name: str
    reason: Callable[[Roll], str]
    """Why a roll came to this."""
    rule: Callable[[Terms], str]
    """When it comes about, for a lesson."""


@dataclass(frozen=True)
class GameWords:
    name: str
    pitch: str
    number: str
    """What the house's roll is called."""
    rolling: str
    introduction: str
    """What the player is told before a first bet."""
    hint_for: Callable[[Terms], str]
    """What the player is told before a first throw."""
    outcomes: Mapping[Kind, OutcomeWords]
    """The words for each outcome, in the order that they are taught."""
    rows: Mapping[str, str]
    """The names of the pay table's rows."""
    choices: Mapping[Choice, str]
    questions: Mapping[Choice, str]
    """What is asked, by the boldest option on offer."""
    choice_hints: Mapping[Choice, str]
    """What the boldest option on offer means."""
    choice_lessons: Callable[[Terms], list[Lesson]]
    tell: Callable[[Event, Round], str | None]
    """A sentence for an event that only this game has."""
    at_best: str = "at best"
    """When an option brings the most that its button names."""
    odds_apply_to: Callable[[Terms], str] = lambda terms: "your bet"
    small_print: Callable[[Terms], str | None] = lambda terms: None


def pays(odds: int) -> str:
    return f"{odds}:1" if odds else "push"


def ambush_rule(terms: Terms) -> str:
    faces = [face for face in range(2, 21) if any(effect.ambushes(face) for effect in terms.rule_effects)]
    return f"The house rolls {spans([1, *faces])}: you lose without a throw."
