"""No ware, twist, boss or character uses a word of the game's that cannot be looked up."""

import re

import pytest

from play.run.content.bosses import BOSSES
from play.run.content.characters import CHARACTERS
from play.run.content.charms import CHARMS
from play.run.content.dice import NAMED_DICE
from play.run.content.drinks import DRINKS
from play.run.content.inlays import INLAYS
from play.run.content.twists import TWISTS
from words.common import glossary

TEXTS = [
    each.text
    for kind in (CHARMS, NAMED_DICE, DRINKS, INLAYS, TWISTS, BOSSES, CHARACTERS)
    for each in kind.values()
]
JARGON = (
    r"\b(?:flick|flip|tip|sleight|risk|favour|split|vault|trap|recarv|barehand|touch|pair|pot\b)\w*|\d+:1|×\d"
)
NAMES = r"(?<![.] )(?<!^)\b[A-Z][a-z]+"
"""A capital in the middle of a sentence is one of the games' own names."""


def test_every_name_and_term_of_art_has_a_meaning():
    used = {word for text in TEXTS for word in re.findall(JARGON, text.lower()) + re.findall(NAMES, text)}
    assert len(used) > 20
    assert [word for word in used if not glossary.explained(word)] == []


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Every Knee pays 2:1 more.", ["Knee", "Odds"]),
        ("Every win adds ½ to the odds.", ["Adds to the odds", "Odds"]),
        ("A winning 7 pays ×2.5.", ["Pays ×"]),
        ("Two 1s open a trapdoor.", ["Trapdoor"]),
        ("Bet 75% of your purse.", []),
    ],
)
def test_meanings_come_one_to_a_line_in_the_order_of_the_text(text, names):
    assert [line.split(":")[0] for line in glossary.explained(text).splitlines()] == names
