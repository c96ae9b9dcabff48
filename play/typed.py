"""Amounts and names as people type them."""

import re
import unicodedata

from rules.machine import Refused

MOST_DIGITS = 60
LONGEST_NAME = 24
_AMOUNT = re.compile(r"\d+|\d{1,3}(?:,\d{3})+|\d{1,3}(?:[ _'\u00a0\u202f]\d{3})+")


def parse_amount(text: str, least: int = 1) -> int:
    """The whole number that the text means, or `Refused` with a short reason."""
    text = text.strip().removeprefix("+")
    if not text:
        raise Refused("no amount was given")
    if len(text) > MOST_DIGITS:
        raise Refused("that number is too long")
    negative = text[0] in "-−"
    if not _AMOUNT.fullmatch(text[negative:]):
        raise Refused("use a whole number, such as 10")
    amount = int(re.sub(r"\D", "", text))
    if negative or amount < least:
        raise Refused(f"the least is {least}")
    return amount


def parse_name(text: str) -> str:
    """The name on one line, with its accents composed."""
    visible = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    name = " ".join(unicodedata.normalize("NFC", visible).split())
    if not name:
        raise Refused("a name needs at least one letter")
    if len(name) > LONGEST_NAME:
        raise Refused(f"a name has at most {LONGEST_NAME} letters")
    return name
