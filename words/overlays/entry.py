"""The pads for an amount, a name, or the faces of real dice."""

from rules.machine import Refused
from words.common.numbers import amount, sentence

GAP, MASK = "Gap", "•"
NO_FONT = "No font here has that letter: its code is shown."
UNITS = ("gp", "sp", "cp")


def complaint(refusal: Refused) -> str:
    return f"{sentence(str(refusal))}."


def amount_hint(least: int, most: int | None) -> str:
    return f"From {amount(least)} to {amount(most)}." if most else f"{amount(least)} or more."


def number_hint(allowed: range) -> str:
    return f"From {amount(allowed[0])} to {amount(allowed[-1])}."


def too_much(most: int) -> str:
    return f"the most is {amount(most)}"


def die(sides: int) -> str:
    return f"d{sides}"


def faces_hint(sides: int) -> str:
    hint = "Tap the face, or type it."
    return f"{hint} On a d10, 0 means 10." if sides == 10 else hint


def which_face(sides: int) -> str:
    return f"type a number from 1 to {sides}"


def too_few_faces(dice: int) -> str:
    return f"this throw has {dice} dice"


def refused_roll(typed: str, refusal: Refused) -> str:
    return f"“{typed}” is refused: {refusal}. Erase it to go on"


def held(rolls: list[str]) -> str:
    return f"Waiting to be booked: {', '.join(rolls)}"


def not_booked(rolls: list[str], reordered: bool) -> str:
    why = "The order of throws has changed. " * reordered
    return f"{why}Typed ahead, and not booked: {', '.join(rolls)}."
