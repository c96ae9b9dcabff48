"""The ledger, a line at a time."""

from datetime import date

from play.party.details import Cheated, Chose, Rolled, Ruled
from play.party.ledger import Action, Entry
from play.party.lines import LedgerLine
from play.party.money import PAYMENTS
from play.party.recap import Evening
from play.party.story.details import Named
from rules.catalogue import GAMES
from words.common.labels import PURSE, Question
from words.common.numbers import plural, sentence, signed
from words.games import GAME_WORDS
from words.games.outcomes import source_name
from words.house.screen import in_words
from words.party import details
from words.party.story import Say

LEDGER = "Ledger"
EXPORT = "Export CSV"
EVERYONE, EVERY_EVENING = "Everyone", "All evenings"
TABLE = "Table"
TAP_A_LINE = "Tap a line for its details"
EMPTY, READING = "Nothing yet.", "Reading…"
SEPARATOR_HINT = (
    "It holds every secret, so keep it from the players. "
    "Choose semicolons if your spreadsheet writes a half as 0,5."
)
COMMAS, SEMICOLONS = "Commas", "Semicolons"
SECRETS, ABOUT_SECRETS = (
    "Secrets",
    "Show a loaded die, skills, and sleights that nobody saw. The CSV always has them.",
)
SHOW_SECRETS = Question(
    "Show the secrets?",
    "Anyone who can see this window will see a loaded die, and sleights that went unseen.",
    "Show them",
)
VOIDED = "Voided"
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_ACTIONS = {
    Action.JOIN: "Joins",
    Action.LEAVE: "Leaves",
    Action.ADJUST: "Purse adjusted",
    Action.CARRY: "Carried forward",
    Action.RULES: "House rules",
    Action.REPAY: "Repayment",
    Action.CHOOSE: "Chooses",
    Action.CHECK_IN: "Checks in",
    Action.CASH_OUT: "Cashes out",
    Action.PAWN: "Stake",
    Action.REDEEM: "Return",
    Action.FORFEIT: "Loss",
    Action.BUY_IN: "Buy-in",
    Action.WITHDRAW: "Withdraws from the contest",
    Action.PAYOUT: "Contest",
    Action.LOAD: "The house's die",
    Action.CALL_OUT: "Calls out the die",
    Action.REFUND: "Refund for the loaded die",
}


def headings(coin: str) -> tuple[str, ...]:
    return "Round", "Player", "What", coin.title(), PURSE


def day(evening: Evening) -> str:
    try:
        when = date.fromisoformat(evening.date)
    except ValueError:
        return "Undated"
    return f"{when.day} {MONTHS[when.month - 1]} {when.year}"


def evening(number: int, evening_: Evening, long: bool = False) -> str:
    return f"Evening {number} · {day(evening_)}" if long else f"{number}: {day(evening_)}"


def lacking(rows: int) -> str:
    return f"The ledger lacks at least {plural(rows, 'row')} that could not be read." if rows else ""


def gold(sum_: int, row: Entry, coin: str, sign: bool = True) -> str:
    """A row from before a change of coin names its own."""
    figure = (f"{sum_:+,}" if sign and sum_ else f"{sum_:,}").replace("-", "−")
    return figure if row.coin == coin else f"{figure} {row.coin[0]}p"


def row(entry: Entry) -> str:
    what = _ACTIONS.get(entry.action) or sentence(entry.action.replace("_", " "))
    detail = "let it lie" if entry.detail == Chose(None) else details.detail(entry)
    if isinstance(entry.detail, Ruled):
        detail = in_words(detail)
    if len(entry.lines) > 1:
        detail += (
            f" ({', '.join(f'{source_name(line.source)} {signed(line.change)}' for line in entry.lines)})"
        )
    if entry.action in PAYMENTS or isinstance(entry.detail, Named):
        return f"{what} {detail}"
    return f"{what}: {detail}" if detail else what


def line(line_: LedgerLine) -> str:
    """A round reads as "Bet 10, Knee 6, 4+5"."""
    rows = line_.live or [each for each in line_.rows if each.action is not Action.UNDO]
    words = ", ".join(filter(None, map(in_a_round, rows))) if line_.is_round else row(rows[0])
    corrected = any(each.action in (Action.REROLL, Action.CORRECT) for each in line_.live)
    if not line_.live:
        return f"{VOIDED}: {words}"
    return words + " (corrected)" * corrected + " (in play)" * line_.in_play


def in_a_round(entry: Entry, say: Say = str) -> str:
    match entry.detail:
        case Rolled(faces, by_house=True):
            return f"{GAME_WORDS[entry.game].number} {' '.join(map(str, faces))}"
        case Rolled(faces):
            size = 2 if GAMES[entry.game].one_house_roll else len(faces) or 1
            hands = (faces[start : start + size] for start in range(0, len(faces), size))
            return " ".join("+".join(map(str, hand)) for hand in hands)
        case Chose(choice):
            return choice or ""
        case Named(thing) if entry.action is not Action.REDEEM:
            return f"{'Staked' if entry.action is Action.PAWN else 'lost'} {say(thing)}"
        case Cheated(tip, side=side):
            return f"{'tip' if tip else 'flick'}{f' to {side}' if side else ', caught'}"
    if entry.action is Action.BET:
        return f"Bet {-entry.change:,}"
    return "Sat out" if entry.action is Action.SIT_OUT else ""


def details_title(name: str, round_: int) -> str:
    return f"{name}, round {round_}"
