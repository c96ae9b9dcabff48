"""A row's detail, as the CSV and the ledger's screens give it, and what an undo would take back."""

from play.party import details
from play.party.details import Cheated, Chose, Deed, Did, DieChanged, Rolled
from play.party.ledger import Action, Entry
from words.party import story
from words.party.money import on_a_sheet

_DEEDS = {
    Did.BET: "bet of {gold}",
    Did.SIT_OUT: "sitting out",
    Did.SAME_AGAIN: "repeated bets",
    Did.BEGIN: "start of the round",
    Did.THROW: "throw",
    Did.CHOICE: "choice",
    Did.SLEIGHT: "sleight",
    Did.CHANGE_DIE: "change of a die",
    Did.CHANGE_BET: "corrected bet",
    Did.DEAL_IN: "late bet",
    Did.TAKE_BACK: "move taken back",
    Did.ADJUST: "adjustment",
    Did.TRANSFER: "transfer of {gold}",
    Did.LOAN: "loan of {gold}",
    Did.REPAY: "repayment of {gold}",
    Did.BANK: "change of the bank",
    Did.COIN: "change of coin",
    Did.GAME: "change of game",
    Did.LIMITS: "change of limits",
    Did.RULES: "change of house rules",
    Did.REAL_DICE: "change of real dice",
    Did.JOIN: "joining",
    Did.LEAVE: "leaving",
    Did.RENAME: "new name",
    Did.RECOLOUR: "new colour",
    Did.MOVE_SEAT: "change of seat",
    Did.SKILL: "skill",
    Did.CHECK_IN: "checking in",
    Did.CASH_OUT: "cashing out",
    Did.SETTLE_LOANS: "repayment of the loans",
    Did.PLACE: "change of place",
    Did.RIVAL: "change of character",
    Did.THING: "change to a named thing",
    Did.CONTEST: "start of the contest",
    Did.BUY_IN: "change of buy-in",
    Did.END_CONTEST: "end of the contest",
    Did.LOAD: "loading of the die",
    Did.CALL_OUT: "look at the house's die",
    Did.RULING: "ruling",
    Did.PLEA: "plea",
    Did.CHANGE: "last change",
}


def deed(what: Deed) -> str:
    match what.move:
        case Rolled(faces, by_house):
            return f"{'house roll' if by_house else 'roll'} of {_spaced(faces)}"
        case Chose(choice):
            return f"choice to {choice or 'let it lie'}"
        case DieChanged():
            return f"change of the {die_changed(what.move)}"
    return _DEEDS[what.did].format(gold=what.gold)


def detail(row: Entry) -> str:
    match row.detail:
        case None:
            return (
                f"net {row.net:+}"
                if row.action in (Action.SETTLE, Action.PAYOUT) and row.net is not None
                else ""
            )
        case Rolled(faces, by_house):
            return f"{'house' if by_house else 'dice'} {_spaced(faces)}"
        case Chose(choice):
            return choice or "let_lie"
        case Cheated():
            return _sleight(row.detail)
        case details.Paid(other, outgoing, note):
            return f"{'to' if outgoing else 'from'} {other}{f': {note}' if note else ''}"
        case details.Renamed(was):
            return f"was {was}"
        case details.Skilled(sleights, check, allowance):
            against = f"check d20{check.bonus:+} against {check.difficulty}" if check else "no check"
            return f"sleights {sleights}; {against}" + f"; {allowance} each evening" * bool(allowance)
        case details.Lapsed(sleights):
            return f"sleights lapse: {sleights}"
        case details.KeptAside(copper):
            return f"{on_a_sheet(copper) if copper else 'nothing'} kept aside"
        case details.Converted(gold, coin):
            return f"from {gold} {coin} to {row.purse} {row.coin}"
        case details.Limited(least, most):
            return f"from {least} to {most}" if most else f"from {least}"
        case details.Ruled(settings):
            return settings or "as published"
        case details.MadeReal(players, house):
            return " and ".join(["players"] * players + ["house"] * house) or "none"
        case details.Banked(gold):
            return "none" if gold is None else f"set to {gold}"
        case DieChanged():
            return die_changed(row.detail)
        case details.BetChanged(was, now):
            return f"bet from {was} to {now}"
        case details.DealtIn():
            return "dealt in"
        case details.TakenBack():
            return "last move taken back"
        case Deed():
            return deed(row.detail)
        case details.Remark(text):
            return text
    return story.detail(row, row.detail)


def die_changed(change: DieChanged) -> str:
    whose = "house's " if change.by_house else ""
    return f"{whose}d{change.sides} from {change.was} to {change.now}"


def _spaced(faces: tuple[int, ...]) -> str:
    return " ".join(map(str, faces))


def _sleight(cheated: Cheated) -> str:
    words, check = f"{'tip' if cheated.tip else 'flick'} die {cheated.die}", cheated.check
    if cheated.roll:
        against = f"{check.bonus:+} against {check.difficulty}" if check else ""
        words += f" (check {cheated.roll}{against}: {'unseen' if cheated.side else 'caught'})"
    return f"{words} to {cheated.side}" if cheated.side else words
