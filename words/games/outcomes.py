"""The name of every outcome and effect, and why a roll came to what it did."""

from play.run.bet_size import BetSize
from play.run.content.bosses import BOSSES
from play.run.content.characters import CHARACTERS
from play.run.content.charms import CHARMS, SPENT
from play.run.content.dice import NAMED_DICE
from play.run.content.drinks import DRINKS
from play.run.content.inlays import INLAYS
from play.run.content.pacts import PACTS
from play.run.content.twists import DEPTH, TWISTS
from play.settlement import CAUGHT
from play.terms import HOUSE_CUT, Terms
from rules.machine import Kind, Zone
from words.games import OUTCOMES
from words.games.game import Roll

NAMES = {Kind.NUMBER: "Play goes on"} | {kind: outcome.name for kind, outcome in OUTCOMES.items()}
_SOURCES: dict[str, str] = {
    HOUSE_CUT: "The house's cut",
    CAUGHT: "Caught",
    DEPTH.source: "A vault down",
    BetSize.BOLD: "A bold bet",
    Zone.LIGHT: "Candlelight",
    Zone.SHADOW: "The shadow",
    **{setting.value: inlay.name for setting, inlay in INLAYS.items()},
    **{kind.value: name for kind, name in NAMES.items()},
    **{
        id_: thing.name
        for things in (CHARMS, NAMED_DICE, DRINKS, PACTS, TWISTS, BOSSES, CHARACTERS)
        for id_, thing in things.items()
    },
}


def source_name(source: str) -> str:
    """What a line of a settlement, or an effect, is called."""
    return _SOURCES.get(source, SPENT.name)


def turning(source: str, face: int) -> str:
    return f"{source_name(source)} has another go at the {face}"


def explained(kind: Kind, total: int, number: int, terms: Terms) -> str:
    return f"{NAMES[kind]}: {OUTCOMES[kind].reason(Roll(total, number, terms))}"
