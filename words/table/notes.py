"""What the things on the table say of themselves."""

from play.promises import TWO_ONES, Cell
from play.round import Round
from play.run.content.inlays import INLAYS
from play.terms import Terms
from rules.dice import Face
from rules.machine import PayRow, Result
from words.common.numbers import amount, plural
from words.games import GAME_WORDS, ROWS, outcomes
from words.games.game import pays
from words.house import screen
from words.table import sleights

THESE_WORDS = "In other words"
SMALL_PRINT = "This round", "What the house does to this round's gold, whatever the dice show."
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


def number(game: str, terms: Terms) -> tuple[str, str]:
    words = GAME_WORDS[game]
    return f"The {words.number}", f"The house's roll, on the red die. {words.hint_for(terms)}"


def pay_row(row: PayRow, round_: Round) -> tuple[str, str]:
    meaning = (
        f"Each coin of {GAME_WORDS[round_.game].odds_apply_to(round_.terms)} wins {row.odds}."
        if row.odds
        else "Your bet comes back."
    )
    return f"{ROWS[row.key]}: {pays(row.odds)}", f"{screen.ROWS.get(row.key, '')} {meaning}".strip()


def cells(round_: Round, span: tuple[Cell, ...]) -> tuple[str, str]:
    """Totals that come to the same, and share a place on the strip."""
    cell, up_to = span[0], f" to {span[-1].total}" * (len(span) > 1)
    title = "Two 1s" if cell.total == TWO_ONES else f"A total of {cell.total}{up_to}"
    if cell.outcome is None:
        return title, "Once the house has rolled, this shows whether that total wins."
    why = outcomes.explained(cell.outcome.kind, cell.total or 2, round_.state.number or 0, round_.terms)
    if cell.gold and cell.outcome.result is Result.WIN:
        golds = [gold for each in span if each.gold for gold in each.gold]
        more = f" to {amount(max(golds))}" if max(golds) > min(golds) else ""
        return title, f"{why}. You would win {amount(min(golds))}{more}."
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


def sleights_left(left: int, most: int, eye: int | None) -> tuple[str, str]:
    lines = [
        "Each tip of a die to its next number costs 1 sleight, and so does a flick." * bool(most or left),
        f"One comes back after each bet of a fifth of your purse or more that is not bold, up to {most}."
        * bool(most),
        f"The eye is your chance of being caught if you risk a flick instead: {sleights.percent(eye)}."
        if eye
        else "You take no risks.",
    ]
    return f"{plural(left, 'sleight')} in hand", " ".join(filter(None, lines))
