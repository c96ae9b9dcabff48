"""A party's coin, and amounts as players write them."""

import re
from enum import StrEnum, auto

from play.typed import MOST_DIGITS, parse_amount
from rules.machine import Refused


class Coin(StrEnum):
    GOLD = auto()
    SILVER = auto()
    COPPER = auto()

    @property
    def worth(self) -> int:
        """The coin's value in copper."""
        return _WORTH[self]


_WORTH = {"platinum": 1000, "gold": 100, "electrum": 50, "silver": 10, "copper": 1}
_UNITS = {spelling: worth for name, worth in _WORTH.items() for spelling in (name, name[0], f"{name[0]}p")}
_TERM = re.compile(r"(\d[\d,]*)?(?:\.(\d+))?\s*([a-z]*)(?: pieces?)?(?:\s*,|\s+and\b)?\s*")


def whole(copper: int, coin: Coin) -> int:
    """So much copper in this coin, or `Refused` with the coin that it needs."""
    if copper % coin.worth:
        needed = next(other for other in Coin if copper % other.worth == 0)
        raise Refused(f"that is not whole {coin}: it needs {needed}")
    return copper // coin.worth


def rounded(copper: int, coin: Coin) -> int:
    """Toward zero."""
    return copper // coin.worth if copper >= 0 else -(-copper // coin.worth)


def parse_money(text: str, coin: Coin, least: int = 1) -> int:
    """`40`, `40 gp`, `2.5 gp` or `3 gp 5 sp`, as a whole number of the coin."""
    if text.strip().startswith(("-", "−")) or (amount := whole(parse_copper(text, coin), coin)) < least:
        raise Refused(f"the least is {least} {coin}")
    return amount


def parse_copper(text: str, coin: Coin) -> int:
    """As `parse_money` reads an amount, but in copper, so that it need not be whole in the coin."""
    text = text.strip().casefold().removeprefix("+").strip()
    if len(text) > MOST_DIGITS or not re.search("[a-z.]", text) or text[0] in "-−":
        return parse_amount(text, 0) * coin.worth
    return _copper(text, coin)


def parse_worth(text: str, coin: Coin) -> int:
    if not (worth := parse_copper(text, coin)):
        raise Refused("it must be worth something")
    return worth


def parse_change(text: str, coin: Coin, purse: int) -> int:
    """The copper that the text asks for: with a sign it changes `purse`, and without one it replaces it."""
    text = text.strip()
    if not text.startswith(("+", "-", "−")):
        return parse_copper(text, coin)
    change = parse_copper(text[1:], coin)
    if text[0] != "+" and change > purse:
        raise Refused(f"the purse holds only {rounded(purse, coin):,} {coin}")
    return purse + change if text[0] == "+" else purse - change


def _copper(text: str, coin: Coin) -> int:
    copper, start = 0, 0
    while start < len(text):
        term = _TERM.match(text, start)
        assert term is not None  # every part of it may be empty
        ones, decimals, unit = term.groups("")
        if not (ones or decimals) or (unit not in _UNITS if unit else start or term.end() < len(text)):
            example = "40 gp" if coin is Coin.GOLD else "3 gp 5 sp"
            raise Refused(f"write an amount, such as 40 or {example}")
        scale = 10 ** len(decimals)
        parts = (parse_amount(ones or "0", 0) * scale + int(decimals or 0)) * _UNITS.get(unit, coin.worth)
        if parts % scale:
            raise Refused("no coin is smaller than copper")
        copper, start = copper + parts // scale, term.end()
    return copper
