"""Who sits across the table, and what they say."""

import random
from enum import Enum, auto

from play.run.bosses import BOSSES, QUILL


class Cue(Enum):
    ENTRANCE = auto()
    PLAYER_WON = auto()
    BIG_WIN = auto()
    PLAYER_LOST = auto()
    SLEIGHT = auto()
    UNSEEN = auto()
    """The player got away with a risk."""
    CAUGHT = auto()
    RULE = auto()
    """The speaker's rule has just bitten."""
    LAST_ROUND = auto()


DEALER = "dealer"
_BOSSES = BOSSES | {QUILL.id: QUILL}

LINES: dict[str, dict[Cue, tuple[str, ...]]] = {
    DEALER: {
        Cue.ENTRANCE: (
            "Sit. Gold on the cloth, and hands where I can see them.",
            "Evening. The dice are honest and so am I. That leaves you.",
            "Twenty years at this table, and I have blinked twice.",
        ),
        Cue.PLAYER_WON: ("Yours.", "The house pays.", "Take it before I count again.", "Nicely thrown."),
        Cue.BIG_WIN: ("I'll need the other cash box.", "That comes out of my wages.", "Well. Well, well."),
        Cue.PLAYER_LOST: ("Mine.", "The house thanks you.", "It happens. Mostly to you.", "Next bet."),
        Cue.SLEIGHT: ("Draughty in here.", "Lively die, that one.", "This table never was level."),
        Cue.UNSEEN: ("Did that just...? No.", "Smoke in my eye.", "I could have sworn that was lower."),
        Cue.CAUGHT: ("Hand. Off. The die.", "I saw that. So did the cat.", "Not at my table."),
        Cue.RULE: ("House rules.", "It's chalked on the board.", "I don't write them. I enjoy them."),
        Cue.LAST_ROUND: ("Last throw. I hear birds.", "One candle left.", "Last bets, please."),
    }
}
_last_said: dict[tuple[str, Cue], str] = {}


def name(who: str) -> str:
    return _BOSSES[who].name if who in _BOSSES else "The Dealer"


def about(who: str) -> str:
    return _BOSSES[who].text if who in _BOSSES else "She throws for the house, and watches your hands."


def line(who: str, cue: Cue) -> str:
    """Never the same twice running. The dealer speaks for anyone unknown."""
    who = who if who in LINES else DEALER
    said = random.choice([text for text in LINES[who][cue] if text != _last_said.get((who, cue))])
    _last_said[who, cue] = said
    return said
