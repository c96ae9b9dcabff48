"""Numbers as players read them."""

from collections.abc import Iterable
from itertools import groupby

from rules.ratio import Ratio

SUFFIXES = ("", "k", "M", "B", "T")


def amount(gold: int) -> str:
    """Writes gold in full up to 99,999, and from there cut to three figures, never rounded up."""
    if gold < 0:
        return f"−{amount(-gold)}"
    if gold < 100_000:
        return f"{gold:,}"
    digits = str(gold)
    thousands, lead = divmod(len(digits) - 1, 3)
    if thousands >= len(SUFFIXES):
        return f"{digits[0]}.{digits[1]}e{len(digits) - 1}"
    return f"{digits[: lead + 1]}.{digits[lead + 1 : 3]}".rstrip(".") + SUFFIXES[thousands]


def signed(gold: int) -> str:
    return f"+{amount(gold)}" if gold > 0 else amount(gold)


def worth(gold: Ratio) -> str:
    """An average amount of gold."""
    if abs(round(gold)) >= 1000:
        return signed(round(gold))
    return f"{float(gold):+.2f}".replace("-", "−")


def percent(share: Ratio, sign: str = "") -> str:
    return f"{float(share):{sign},.1%}".replace("-", "−")


def sentence(words: str) -> str:
    """Gives the words a capital. `str.capitalize` would also turn 1.10M into 1.10m."""
    return words[:1].upper() + words[1:]


def plural(count: int, noun: str) -> str:
    return f"{amount(count)} {noun}{'' if count == 1 else 's'}"


def listed(words: Iterable[str], joiner: str = "or") -> str:
    *most, last = words
    return f"{', '.join(most)} {joiner} {last}" if most else last


def spans(numbers: Iterable[int], joiner: str = "or") -> str:
    """`3, 7, 8, 9` reads "3 or 7 to 9"."""
    words: list[str] = []
    for _, group in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in group]
        words += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(str, run)
    return listed(words, joiner)
