"""Gold that moves other than by the dice."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, NamedTuple

from play.party import bets
from play.party.coins import Coin, rounded, whole
from play.party.command import Command, Gold, Note, SomeGold
from play.party.details import Banked, Converted, Deed, Did, Limited, Paid
from play.party.ledger import Action
from play.party.refusal import Reason, Refusal
from play.party.standing import Loan, Standing, TableRules
from play.party.state import Party

PAYMENTS = (Action.TRANSFER, Action.LOAN, Action.REPAY)


class OddSum(NamedTuple):
    """A sum that another coin cannot make exactly. With no name, it is the bank."""

    name: str | None
    gold: int
    owed: bool = False


@dataclass(frozen=True)
class Adjust(Command):
    """Set a purse, which does not count as won or lost."""

    TAG: ClassVar = "adjust"
    player: int
    gold: Gold

    def make(self, party: Party) -> None:
        if change := self.gold - party.now.player(self.player).gold:
            with party.acting(Deed(Did.ADJUST), self.player):
                party.write(self.player, Action.ADJUST, change=change)


@dataclass(frozen=True)
class Pay(Command):
    """A gift, a loan, or the repayment of one. Two players' loans to each other are set off."""

    TAG: ClassVar = "pay"
    action: Annotated[Action, lambda action: action in PAYMENTS]
    payer: int
    payee: int
    gold: SomeGold
    note: Note = ""

    def open_to(self, seat: int) -> bool:
        return seat == self.payer

    def make(self, party: Party) -> None:
        payer, payee, gold = party.now.player(self.payer), party.now.player(self.payee), self.gold
        if payer is payee:
            raise Refusal(Reason.PAYS_THEMSELVES)
        if self.action is Action.REPAY and gold > (debt := owed(party.now, payer.id, payee.id)):
            raise Refusal(Reason.OVER_THE_DEBT, gold=debt)
        with party.acting(Deed(Did(self.action), gold), payer.id):
            party.write(payer.id, self.action, Paid(payee.name, True, self.note), -gold)
            party.write(payee.id, self.action, Paid(payer.name, False, self.note), gold)
            if self.action is not Action.TRANSFER:
                party.now = _after_loan(party.now, payer.id, payee.id, gold)


@dataclass(frozen=True)
class SetBank(Command):
    gold: Gold | None

    def make(self, party: Party) -> None:
        with party.acting(Deed(Did.BANK)):
            now = party.now
            base = None if self.gold is None else self.gold * now.coin.worth - now.house
            party.now = replace(now, bank_base=base)
            if party.now != now:
                party.note(Action.BANK, Banked(self.gold))


@dataclass(frozen=True)
class ChangeCoin(Command):
    """Every purse, loan and bank is converted exactly, or none is. The limits are rounded inward."""

    UPSETS: ClassVar = True
    coin: Coin

    def make(self, party: Party) -> None:
        if self.coin is not party.now.coin:
            with party.acting(Deed(Did.COIN)):
                bets.clear_table(party)
                _check_whole(party.now, self.coin)
                _convert(party, self.coin)


@dataclass(frozen=True)
class StartNewLedger(Command):
    """Let go of every row, and carry each purse and its winnings forward."""

    def make(self, party: Party) -> None:
        if not party.at_rest:
            raise Refusal(Reason.ROUND_UNDER_WAY)
        party.pages, party.past, party.sealed, party.ledger = [], [], party.rows, []
        party.lost_rows = 0
        for player in party.now.players:
            party.now = party.now.changing(player.id, gold=0, round=None)
            party.write(player.id, Action.CARRY, None, player.gold, net=rounded(player.won, party.now.coin))


def owed(now: Standing, borrower: int, lender: int) -> int:
    return sum(loan.owed for loan in now.loans if (loan.borrower, loan.lender) == (borrower, lender))


def _after_loan(now: Standing, payer: int, payee: int, gold: int) -> Standing:
    due = owed(now, payee, payer) - owed(now, payer, payee) + gold
    others = [loan for loan in now.loans if {loan.lender, loan.borrower} != {payer, payee}]
    loan = Loan(payer, payee, due) if due > 0 else Loan(payee, payer, -due)
    return replace(now, loans=(*others, loan) if due else tuple(others))


def _check_whole(now: Standing, coin: Coin) -> None:
    sums = [OddSum(player.name, player.gold) for player in now.players]
    sums += [OddSum(now.player(loan.borrower).name, loan.owed, owed=True) for loan in now.loans]
    sums.append(OddSum(None, rounded(now.bank or 0, now.coin)))
    if odd := [each for each in sums if each.gold * now.coin.worth % coin.worth]:
        raise Refusal(Reason.NOT_WHOLE, sums=odd, was=now.coin, coin=coin)


def _convert(party: Party, coin: Coin) -> None:
    was, old = party.now, party.now.coin

    def exactly(gold: int) -> int:
        return whole(gold * old.worth, coin)

    def roughly(gold: int) -> int:
        return max(1, rounded(gold * old.worth, coin))

    loans = tuple(replace(loan, owed=exactly(loan.owed)) for loan in was.loans)
    least = 1 if was.rules.least == 1 else -(-was.rules.least * old.worth // coin.worth)
    rules = TableRules(was.rules.house, least, was.rules.most and max(least, roughly(was.rules.most)))
    party.now = replace(was, coin=coin, loans=loans, rules=rules)
    for player in was.players:
        party.now = party.now.changing(player.id, last_bet=roughly(player.last_bet), last_wager=None)
        party.write(player.id, Action.COIN, Converted(player.gold, old), exactly(player.gold) - player.gold)
    if rules != was.rules:
        party.note(Action.LIMITS, Limited(rules.least, rules.most))
