"""Who the moneylender and the fence are, and what they say whatever the night has been."""

import random
from typing import NamedTuple


class Speaker(NamedTuple):
    name: str
    about: str
    speaks: bool = True
    """False for an animal, whose lines say what it does."""


LENDER = Speaker("Master Quill, moneylender", "He lends gold to anybody, and comes for it at dawn.")
FENCE = Speaker("Magpie, fence", "She sells charms and works on your dice, for favours.")

WELCOME = (
    "Seven nights, seven payments, each steeper than the last. I call at dawn. I am never late.",
    "Sign here. Seven dawns, seven sums. The small print is about a mop.",
    "I stake you each dusk, and collect each dawn. Seven times, if you last.",
)
OFFERS_A_LOAN = (
    "Was that a moth? Allow me. I happen to have some gold about me.",
    "Not a coin. How lucky that I was passing.",
    "An empty purse is only a loan that has not met me yet.",
)
OFFERS_ANOTHER = (
    "Again? I have started you a page of your own.",
    "The last loan went so well. For me. Another?",
    "No need to get up. I had it counted out already.",
)
BOUGHT = (
    "You never got it from me.",
    "It suits you. It suited the last one, too.",
    "Wipe it before you use it.",
    "If a tall man asks, it was your aunt's.",
)
WORKED = (
    "Still warm. Don't let the dealer hold it.",
    "Nobody counts the pips. Nobody sober.",
    "Blow the dust off first.",
)
REROLLED = (
    "Fussy. Let me try the other pocket.",
    "I have more coat than you have favours.",
    "These were for a bishop, but go on.",
)

_unsaid: dict[tuple[str, ...], list[str]] = {}


def pick(lines: tuple[str, ...]) -> str:
    """Picks lines in any order, but says each once before any is said again."""
    if not _unsaid.get(lines):
        _unsaid[lines] = random.sample(lines, len(lines))
    return _unsaid[lines].pop()


def boss_gossip(name: str) -> str:
    advice = ("I'd buy something.", "I was never here.", "Lovely knowing you.")
    return f"{name} sits in tonight. {pick(advice)}"


def seal_tip(charm: str) -> str:
    return f"He'll have your {charm} tonight, unless you shuffle them."


def quoted(speech: str) -> str:
    return f"“{speech}”"
