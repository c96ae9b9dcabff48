"""Gold that moves other than by the dice."""

from dataclasses import replace

from play.party import bets
from play.party.coins import Coin, rounded, whole
from play.party.ledger import Action
from play.party.standing import Loan, Standing, TableRules
from play.party.state import Party
from rules.machine import Refused


def adjust(party: Party, id_: int, gold: int) -> None:
    if change := gold - party.now.player(id_).gold:
        with party.acting("adjustment", id_):
            party.write(id_, Action.ADJUST, change=change)


def owed(now: Standing, borrower: int, lender: int) -> int:
    return sum(loan.owed for loan in now.loans if (loan.borrower, loan.lender) == (borrower, lender))


def pay(party: Party, action: Action, payer: int, payee: int, gold: int, note: str = "") -> None:
    """A `TRANSFER`, a `LOAN`, or a `REPAY` of one. Two players' loans to each other are set off."""
    if payer == payee:
        raise Refused("it takes two players")
    if action is Action.REPAY and gold > (debt := owed(party.now, payer, payee)):
        raise Refused(f"the debt is {debt:,}")
    with party.acting(f"{'repayment' if action is Action.REPAY else action} of {gold}", payer):
        now, note = party.now, f": {note}" if note else ""
        party.write(payer, action, f"to {now.player(payee).name}{note}", -gold)
        party.write(payee, action, f"from {now.player(payer).name}{note}", gold)
        if action is not Action.TRANSFER:
            due = owed(now, payee, payer) - owed(now, payer, payee) + gold
            others = [loan for loan in now.loans if {loan.lender, loan.borrower} != {payer, payee}]
            loan = Loan(payer, payee, due) if due > 0 else Loan(payee, payer, -due)
            party.now = replace(party.now, loans=(*others, loan) if due else tuple(others))


def set_bank(party: Party, gold: int | None) -> None:
    with party.acting("change of the bank"):
        now = party.now
        party.now = replace(now, bank_base=None if gold is None else gold * now.coin.worth - now.house)
        if party.now != now:
            party.note(Action.BANK, "none" if gold is None else f"set to {gold}")


def change_coin(party: Party, coin: Coin) -> None:
    """Every purse, loan and bank is converted exactly, or none is. The limits are rounded inward."""
    if coin is party.now.coin:
        return
    with party.acting(f"change to {coin}"):
        bets.clear_table(party)
        was, old = party.now, party.now.coin

        _check_whole(was, coin)

        def exactly(gold: int) -> int:
            return whole(gold * old.worth, coin)

        def roughly(gold: int) -> int:
            return max(1, rounded(gold * old.worth, coin))

        loans = tuple(replace(loan, owed=exactly(loan.owed)) for loan in was.loans)
        least = 1 if was.rules.least == 1 else -(-was.rules.least * old.worth // coin.worth)
        rules = TableRules(was.rules.house, least, was.rules.most and max(least, roughly(was.rules.most)))
        party.now = replace(was, coin=coin, loans=loans, rules=rules)
        for player in was.players:
            gold = exactly(player.gold)
            party.now = party.now.changing(player.id, last_bet=roughly(player.last_bet), last_wager=None)
            party.write(
                player.id, Action.COIN, f"from {player.gold} {old} to {gold} {coin}", gold - player.gold
            )
        if rules != was.rules:
            party.note(Action.LIMITS, limits_detail(rules))


def _check_whole(now: Standing, coin: Coin) -> None:
    sums = [(f"{player.name}'s purse", player.gold) for player in now.players]
    sums += [(f"{now.player(loan.borrower).name}'s debt", loan.owed) for loan in now.loans]
    sums.append(("the bank", rounded(now.bank or 0, now.coin)))
    if odd := [f"{what} of {gold:,}" for what, gold in sums if gold * now.coin.worth % coin.worth]:
        raise Refused(f"{', '.join(odd)} {now.coin} {'are' if odd[1:] else 'is'} not whole {coin}")


def limits_detail(rules: TableRules) -> str:
    return f"from {rules.least} to {rules.most}" if rules.most else f"from {rules.least}"


def start_new_ledger(party: Party) -> None:
    """Let go of every row, and carry each purse and its winnings forward."""
    if not party.at_rest:
        raise Refused("finish the round first")
    party.pages, party.past, party.sealed, party.ledger = [], [], party.rows, []
    party.lost_rows = 0
    for player in party.now.players:
        party.now = party.now.changing(player.id, gold=0, round=None)
        party.write(player.id, Action.CARRY, "", player.gold, net=rounded(player.won, party.now.coin))
