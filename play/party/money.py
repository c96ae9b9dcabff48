"""Gold that moves other than by the dice."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, NamedTuple

from play.party import bets
from play.party.coins import Coin, parse_change, rounded, whole
from play.party.command import Command, Gold, Note, SomeGold
from play.party.details import Banked, Converted, Deed, Did, KeptAside, Limited, Paid
from play.party.ledger import Action
from play.party.recap import Recap
from play.party.refusal import Reason, Refusal
from play.party.standing import Loan, Player, Standing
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
    odd_coins: Gold | None = None
    """In copper. None leaves them as they are."""

    def make(self, party: Party) -> None:
        player = party.now.player(self.player)
        odd_coins = player.odd_coins if self.odd_coins is None else self.odd_coins
        if (self.gold, odd_coins) != (player.gold, player.odd_coins):
            with party.acting(Deed(Did.ADJUST), player.id):
                set_purse(party, player.id, Action.ADJUST, self.gold, odd_coins)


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
            _pay(party, self.action, payer, payee, gold, self.note)


@dataclass(frozen=True)
class SettleLoans(Command):
    """Repay every loan, as far as the purses go."""

    TAG: ClassVar = "settle_loans"

    def make(self, party: Party) -> None:
        with party.acting(Deed(Did.SETTLE_LOANS)):
            # A lender who has been repaid may then be able to repay their own debt.
            for loan in party.now.loans * len(party.now.loans):
                borrower, lender = party.now.player(loan.borrower), party.now.player(loan.lender)
                if gold := min(borrower.gold, owed(party.now, borrower.id, lender.id)):
                    _pay(party, Action.REPAY, borrower, lender, gold)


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
            party.check_no_contest()
            with party.acting(Deed(Did.COIN)):
                bets.clear_table(party)
                _check_whole(party.now, self.coin)
                _convert(party, self.coin)


@dataclass(frozen=True)
class StartNewLedger(Command):
    """Let go of every row, and carry each purse and its winnings forward."""

    recaps: tuple[Recap, ...]
    """What each evening's rows came to. The oldest rows are in files, which a party does not read."""

    def make(self, party: Party) -> None:
        party.check_at_rest()
        party.check_no_contest()
        told = zip(party.evenings, self.recaps, strict=True)
        party.evenings = [replace(evening, carried=recap) for evening, recap in told]
        party.pages, party.past, party.sealed, party.ledger = [], [], party.rows, []
        party.lost_rows = 0
        for player in party.now.players:
            party.now = party.now.changing(player.id, gold=0, round=None)
            party.write(player.id, Action.CARRY, None, player.gold, net=rounded(player.won, party.now.coin))


def owed(now: Standing, borrower: int, lender: int) -> int:
    return sum(loan.owed for loan in now.loans if (loan.borrower, loan.lender) == (borrower, lender))


def on_sheet(now: Standing, player: Player) -> int:
    """All that a player would write on their sheet, in copper. A bet that waits is still theirs."""
    return player.means * now.coin.worth + player.odd_coins


def parse_adjustment(now: Standing, player: Player, text: str) -> int:
    """The purse and odd coins that the text asks for, in copper. A plain number leaves the coins alone."""
    kept = player.odd_coins if text.strip().isdecimal() else 0
    return parse_change(text, now.coin, player.gold * now.coin.worth + player.odd_coins) + kept


def set_purse(party: Party, id_: int, action: Action, gold: int, odd_coins: int) -> None:
    player = party.now.player(id_)
    party.now = party.now.changing(id_, odd_coins=odd_coins)
    party.write(
        id_, action, KeptAside(odd_coins) if odd_coins or player.odd_coins else None, gold - player.gold
    )


def _pay(party: Party, action: Action, payer: Player, payee: Player, gold: int, note: str = "") -> None:
    party.write(payer.id, action, Paid(payee.name, True, note), -gold)
    party.write(payee.id, action, Paid(payer.name, False, note), gold)
    if action is not Action.TRANSFER:
        party.now = _after_loan(party.now, payer.id, payee.id, gold)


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
    rules = was.rules.converted(old, coin)
    party.now = replace(was, coin=coin, loans=loans, rules=rules)
    for player in was.players:
        party.now = party.now.changing(player.id, last_bet=roughly(player.last_bet), last_wager=None)
        party.write(player.id, Action.COIN, Converted(player.gold, old), exactly(player.gold) - player.gold)
    if rules != was.rules:
        party.note(Action.LIMITS, Limited(rules.least, rules.most))
