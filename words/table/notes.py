"""What the things on the table say of themselves."""

from play.promises import TWO_ONES, Cell
from play.round import Round
from play.run.dice import INLAYS
from rules.dice import Face
from rules.machine import PayRow, Result
from words.common.numbers import amount, plural
from words.games import GAME_WORDS, ROWS, outcomes
from words.games.game import pays
from words.house import screen
from words.table import sleights

THESE_WORDS = "In other words"
SMALL_PRINT = "This round", "What your charms and the house do to this round's gold, whatever the dice show."
STATS = {
    "purse": "Your gold, apart from what is on the table.",
    "stake": "The gold that you have on the table.",
    "peak": "The most that this purse has ever held.",
    "owed": "What you have borrowed from Quill. Leave the table to repay it.",
    "hoard": "All the gold that the house has taken from you. It never shrinks.",
    "house": "What the house has won from the party, or lost to it.",
}


def pile(id_: str, gold: int) -> str:
    return f"{amount(gold)} gold. {STATS[id_]}"


def number(game: str) -> tuple[str, str]:
    words = GAME_WORDS[game]
    return f"The {words.number}", f"The house's roll, on the red die. {words.hint}"


def pay_row(row: PayRow) -> tuple[str, str]:
    meaning = f"Each coin of your bet wins {row.odds}." if row.odds else "Your bet comes back."
    return f"{ROWS[row.key]}: {pays(row.odds)}", f"{screen.ROWS.get(row.key, '')} {meaning}".strip()


def cell(round_: Round, cell: Cell) -> tuple[str, str]:
    title = "Two 1s" if cell.total == TWO_ONES else f"A total of {cell.total}"
    if cell.outcome is None:
        return title, "Once the house has rolled, this shows whether that total wins."
    why = outcomes.explained(cell.outcome.kind, cell.total or 2, round_.state.number or 0, round_.terms)
    if cell.gold and cell.outcome.result is Result.WIN:
        more = " or more" if cell.gold.most > cell.gold.least else ""
        return title, f"{why}. You would win {amount(cell.gold.least)}{more}."
    return title, f"{why}."


def face(face: Face) -> tuple[str, str]:
    if face.setting:
        return f"{INLAYS[face.setting].name}, {face.number}", INLAYS[face.setting].text
    return (f"A plain {face.number}", "The fence can recarve a face of your dice, or set something in it.")


def debt(held: int, debt: int) -> tuple[str, str]:
    return (
        "The debt",
        f"You hold {held:,} gold, and Quill wants {debt:,} by dawn. Fall short and the run is over.",
    )


def rounds(left: int) -> tuple[str, str]:
    return (
        f"{plural(left, 'round')} left",
        "A candle goes out with each round. After the last comes the dawn.",
    )


def sleights_left(left: int, eye: int | None) -> tuple[str, str]:
    text = "When your dice stop, flick one again for 1 sleight, or tip it to its next number for 2."
    if left or eye is None:
        return f"{plural(left, 'sleight')} left", text if left else "You have none, and take no risks."
    return (
        "No sleights left",
        f"You may still risk a flick, and the watcher's d20 catches {sleights.risk(eye)} of them.",
    )
