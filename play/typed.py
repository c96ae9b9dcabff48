"""Amounts and names as people type them."""

import re
import unicodedata
from collections.abc import Sequence

from rules.machine import Faces, Refused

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


def parse_number(text: str, allowed: range) -> int:
    """A whole number that may have a sign, or `Refused`."""
    text = text.strip()
    negative = text.startswith(("-", "−"))
    number = parse_amount(text[negative:], 0) * (-1 if negative else 1)
    if number not in allowed:
        raise Refused(f"it must be from {allowed[0]} to {allowed[-1]}")
    return number


def one_line(text: str) -> str:
    """The text on one line, with its accents composed."""
    visible = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return " ".join(unicodedata.normalize("NFC", visible).split())


def folded(name: str) -> str:
    """The form in which two names are compared."""
    return one_line(name).casefold()


def parse_note(text: str) -> str:
    if len(text) > MOST_DIGITS:
        raise Refused(f"a note has at most {MOST_DIGITS} letters")
    return one_line(text)


def parse_name(text: str) -> str:
    name = one_line(text)
    if not name:
        raise Refused("a name needs at least one letter")
    if len(name) > LONGEST_NAME:
        raise Refused(f"a name has at most {LONGEST_NAME} letters")
    return name


def parse_faces(digits: str, sides: Sequence[int]) -> Faces:
    """As many of a throw's faces as have been typed: a digit a die, or a whole number for a lone die."""
    numbers = [int(digits[:9])] if digits and len(sides) == 1 and sides[0] >= 10 else list(map(int, digits))
    if len(numbers) > len(sides):
        raise Refused(f"this throw has only {'one die' if len(sides) == 1 else f'{len(sides)} dice'}")
    faces = tuple(
        10 if (number, die) == (0, 10) else number for number, die in zip(numbers, sides, strict=False)
    )
    for face, die in zip(faces, sides, strict=False):
        if not 1 <= face <= die:
            raise Refused(f"a d{die} cannot show {face}")
    return faces
