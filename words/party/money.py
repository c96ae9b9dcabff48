"""Sums in a party's coin. They are in full, because they are copied onto character sheets."""

from collections.abc import Callable

from play.party.coins import Coin
from play.party.recap import Closing


def coins(gold: int, coin: str) -> str:
    return f"{gold:,} {coin}"


def copper(sum_: int, coin: Coin) -> str:
    """Writes a sum of copper in the party's coin, with smaller coins for any remainder."""
    parts, left = [], abs(sum_)
    for each in (each for each in Coin if each.worth <= coin.worth):
        count, left = divmod(left, each.worth)
        parts += [coins(count, each)] if count else []
    return " ".join(parts) or coins(0, coin)


def on_a_sheet(sum_: int) -> str:
    """Writes a sum of copper as a character sheet has it."""
    parts, left = [], sum_
    for coin in Coin:
        count, left = divmod(left, coin.worth)
        parts += [f"{count:,} {coin[0]}p"] if count else []
    return " ".join(parts) or "0 gp"


def result(net: int, coin: Coin) -> str:
    """`net` is in copper."""
    return f"{'won' if net > 0 else 'lost'} {copper(net, coin)}" if net else "broke even"


def bank(closing: Closing) -> str:
    if closing.bank is None:
        return ""
    held = copper(closing.bank, closing.coin)
    if closing.bank > 0:
        return f"The bank holds {held}."
    return f"The bank is broken, and {held} short." if closing.bank else "The bank is broken."


def debts(closing: Closing, say: Callable[[str], str] = str) -> list[str]:
    """`say` is given each name, and returns it as it is to be written."""
    return [
        f"{say(debt.borrower)} owes {say(debt.lender)} {copper(debt.owed, closing.coin)}."
        for debt in closing.debts
    ]
