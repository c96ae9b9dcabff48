"""The pads for an amount, a name, or the faces of real dice."""

from rules.machine import Refused
from words.numbers import amount

GAP = "Gap"
ERASE = "Erase"
NO_FONT = "No font here has that letter: its code is shown."
HOUSE_DIE = "The house's die"
YOUR_DICE = "What did you roll?"


def complaint(refusal: Refused) -> str:
    reason = str(refusal)
    return f"{reason[0].upper()}{reason[1:]}."


def amount_hint(least: int, most: int | None) -> str:
    return f"From {amount(least)} to {amount(most)}." if most else f"{amount(least)} or more."


def too_much(most: int) -> str:
    return f"the most is {amount(most)}"


def faces_hint(sides: int) -> str:
    hint = "Tap or type each face."
    return f"{hint} On a d10, 0 means 10." if sides == 10 else hint


def no_such_face(sides: int, face: int) -> str:
    return f"A d{sides} cannot show {face}."
