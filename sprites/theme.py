"""Colours, type and spacing. Sizes are in layout units: see `sprites.canvas`."""

from enum import Enum, auto
from typing import NamedTuple

Colour = tuple[int, int, int]

INK = (34, 18, 14)
NIGHT = (30, 19, 20)
WALNUT = (58, 34, 26)
OAK = (104, 60, 34)
BRASS = (190, 136, 54)
GOLD = (250, 204, 84)
PARCHMENT = (243, 226, 187)
VELLUM = (226, 203, 155)
CREAM = (252, 242, 216)
DUST = (214, 192, 160)
SEPIA = (92, 58, 36)
WINE = (132, 30, 38)
PINE = (24, 88, 52)
EMBER = (255, 164, 140)
MINT = (160, 232, 150)
SKY = (160, 208, 244)

FELTS = {"green": (32, 98, 68), "blue": (38, 72, 116), "red": (118, 38, 54), "purple": (82, 50, 108)}
SEATS = (
    (255, 128, 112), (124, 186, 255), (132, 218, 128), (250, 216, 96), (208, 160, 255), (236, 232, 224),
    (222, 164, 104),
)  # fmt: skip
"""A colour for each of a party's players, and then the one that its rivals share."""


class Pattern(Enum):
    """How a die wears its second colour."""

    EDGED = auto()
    HALVED = auto()
    """Every other face is of that colour."""
    STUDDED = auto()
    BANDED = auto()


class Resin(NamedTuple):
    """A resin is the colours of a set of dice: the body's, the numerals', and perhaps a pattern's."""

    body: Colour
    numeral: Colour
    trim: Colour | None = None
    pattern: Pattern = Pattern.EDGED


HOUSE_DICE = Resin((206, 48, 42), (255, 240, 200))
DICE_SETS = {
    "bone": Resin((250, 238, 208), (44, 22, 16)),
    "jade": Resin((112, 212, 160), (10, 40, 30)),
    "amber": Resin((252, 180, 60), (56, 22, 8)),
    "moonstone": Resin((186, 200, 250), (24, 20, 72)),
}


INLAYS = {
    "gold": Resin((255, 200, 48), (70, 36, 4)),
    "ruby": Resin((196, 24, 84), (255, 236, 240)),
    "silver": Resin((112, 132, 156), (255, 255, 255)),
    "loose": Resin((24, 128, 120), (232, 255, 248)),
}
"""These are the colours of a die's face with each setting."""


class Type(NamedTuple):
    face: str
    size: float

    def sized(self, size: float) -> "Type":
        return Type(self.face, size)


BANNER = Type("display", 54)
TITLE = Type("display", 32)
HEADING = Type("display", 23)
LABEL = Type("display", 20)
STRONG = Type("bold", 17)
BODY = Type("text", 17)
SMALL = Type("text", 14)
CAPTION = Type("bold", 13)
SMALLEST = 11
"""Text shrinks to fit its box, but never below this."""

TOUCH = 44
GAP = 6
MARGIN = 8


def mixed(a: Colour, b: Colour, amount: float) -> Colour:
    return (
        round(a[0] + (b[0] - a[0]) * amount),
        round(a[1] + (b[1] - a[1]) * amount),
        round(a[2] + (b[2] - a[2]) * amount),
    )
