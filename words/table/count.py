"""The count of a winning hand."""

from play.settlement import Line
from rules.count import HandWon, Part
from words.common.numbers import amount, signed
from words.games.outcomes import NAMES, source_name

BET, ODDS, MULTIPLIER = "Bet", "Odds", "Mult"
BEFORE_THE_CUT = "Before the cut"
IN_ALL = "In all"
MOST_NAMED = 2


def figure(number: float) -> str:
    """Odds or a multiplier, to no more figures than can be taken in."""
    if number >= 1000:
        return amount(int(number))
    return f"{round(number, 2 if number < 100 else 1):g}"


def change(part: Part) -> str:
    return f"+{figure(part.adds / 100)}" if part.adds else f"×{figure(part.times / 100)}"


def part(part: Part) -> str:
    again = f"{source_name(part.again)}: again! " if part.again else ""
    return f"{again}{source_name(part.source)} {change(part)}"


def outcome(hand: HandWon) -> str:
    return f"{NAMES[hand.outcome.kind]} pays {hand.count.odds}:1"


def sources(hand: HandWon) -> str:
    """What went into a finished count."""
    effects = [each.source for each in hand.outcome.versions] + [each.source for each in hand.count.parts]
    names = [source_name(source) for source in dict.fromkeys(effects) if source]
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more if names else outcome(hand)


def cut(line: Line) -> str:
    return f"{source_name(line.source)} {signed(line.change)}"
