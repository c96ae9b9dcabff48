"""House rules: what players may set. What a run does to a table is in `rules.effects`."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

MOST_ODDS = 20
MOST_CUT = 90

READINGS = {
    "vault_payout": ("original_bet", "let_it_ride"),
    "trapdoor": ("match", "double_ones"),
    "split": ("fresh", "keep"),
    "pickpocket_snake": ("push", "scores"),
}
PAY_TABLES = {"vault_pays": 5, "giant_pays": 4, "pickpocket_pays": 2}
CUTS = ("vault_cut", "giant_cut", "pickpocket_cut")
NAMES = (*READINGS, *PAY_TABLES, *CUTS)


class BadRule(ValueError):
    """A house rule that does not exist, or a value that it cannot take."""


@dataclass(frozen=True, slots=True)
class HouseRules:
    vault_payout: str = "original_bet"
    trapdoor: str = "match"
    split: str = "fresh"
    pickpocket_snake: str = "push"
    vault_pays: tuple[int, ...] = (1, 2, 3, 5, 4)
    giant_pays: tuple[int, ...] = (1, 2, 3, 5)
    pickpocket_pays: tuple[int, ...] = (5, 1)
    vault_cut: int = 0
    giant_cut: int = 0
    pickpocket_cut: int = 0

    def __post_init__(self) -> None:
        for name, readings in READINGS.items():
            if getattr(self, name) not in readings:
                raise BadRule(f"{name} must be {' or '.join(readings)}")
        for name, length in PAY_TABLES.items():
            pays = getattr(self, name)
            if len(pays) != length or not all(0 <= odds <= MOST_ODDS for odds in pays):
                raise BadRule(f"{name} needs {length} whole numbers from 0 to {MOST_ODDS}")
        for name in CUTS:
            if not 0 <= getattr(self, name) <= MOST_CUT:
                raise BadRule(f"{name} must be a whole number from 0 to {MOST_CUT}")

    def but(self, **changes: Any) -> "HouseRules":
        return replace(self, **changes)


PUBLISHED = HouseRules()

PRESETS = {
    "As published": PUBLISHED,
    "Let it ride": HouseRules(vault_payout="let_it_ride"),
    "Nearly fair": HouseRules(
        vault_pays=(1, 3, 3, 5, 4), vault_cut=6, giant_pays=(1, 1, 3, 4), giant_cut=40, pickpocket_cut=10
    ),
    "The house wins": HouseRules(giant_pays=(1, 1, 1, 2), giant_cut=25, pickpocket_pays=(4, 1)),
    "No cut, no mercy": HouseRules(giant_pays=(0, 1, 1, 5), pickpocket_pays=(4, 1)),
}


def parse_rules(settings: Iterable[str]) -> HouseRules:
    """The published rules, changed by each `NAME=VALUE` in turn."""
    rules = PUBLISHED
    for setting in settings:
        name, equals, value = (part.strip() for part in setting.lower().partition("="))
        if name not in NAMES:
            raise BadRule(f"unknown rule {name!r}: the rules are {', '.join(NAMES)}")
        if not equals:
            raise BadRule(f"the rule {name} needs a value: write {name}=VALUE")
        if name in READINGS:
            rules = rules.but(**{name: value})
        elif name in CUTS:
            rules = rules.but(**{name: _whole(value)})
        else:
            rules = rules.but(**{name: tuple(_whole(entry) for entry in value.split(","))})
    return rules


def _whole(text: str) -> int:
    """The number, or one that no rule accepts, so that the rule itself says what it needs."""
    digits = text.strip()
    return int(digits) if digits.isdecimal() and len(digits) < 10 else -1
