"""Sums in a party's coin. They are in full, because they are copied onto character sheets."""

from play.party.coins import Coin
from play.party.standing import Standing


def coins(gold: int, coin: str) -> str:
    return f"{gold:,} {coin}"


def copper(sum_: int, coin: Coin) -> str:
    """Writes a sum of copper in the party's coin, with smaller coins for any remainder."""
    parts, left = [], abs(sum_)
    for each in (each for each in Coin if each.worth <= coin.worth):
        count, left = divmod(left, each.worth)
        parts += [coins(count, each)] if count else []
    return " ".join(parts) or coins(0, coin)


def result(net: int, coin: Coin) -> str:
    """`net` is in copper."""
    return f"{'won' if net > 0 else 'lost'} {copper(net, coin)}" if net else "broke even"


def bank(now: Standing) -> str:
    if now.bank is None:
        return ""
    if not now.bank_broken:
        return f"The bank holds {copper(now.bank, now.coin)}."
    return (
        f"The bank is broken, and {copper(now.bank, now.coin)} short." if now.bank else "The bank is broken."
    )


def debts(now: Standing) -> list[tuple[str, str, str]]:
    """Who owes, to whom, and how much."""
    return [
        (now.player(loan.borrower).name, now.player(loan.lender).name, coins(loan.owed, now.coin))
        for loan in now.loans
    ]


def owes(borrower: str, lender: str, sum_: str) -> str:
    return f"{borrower} owes {lender} {sum_}."
