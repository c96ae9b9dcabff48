"""A party's ledger as CSV."""

import csv
import io
from collections.abc import Iterable

from play.party.books import Books
from play.party.ledger import Entry
from words.party.details import detail
from words.party.ledger import MONTHS

FIRST_COLUMNS = ("round", "game", "player", "action", "detail", "change", "purse", "house", "coin")
COLUMNS = (*FIRST_COLUMNS, "date", "net", "voided")


def to_csv(books: Books, entries: Iterable[Entry], separator: str = ",") -> bytes:
    """UTF-8 with a byte-order mark, which is how Excel knows that it is UTF-8.

    A player has their present name in every row, so that their rows can be added up.
    """
    names: dict[int | None, str] = {player.id: _as_text(player.name) for player in books.now.players}
    dates = {number: evening.date for number, evening in enumerate(books.evenings, 1)}
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(COLUMNS)
    for e in entries:
        name = names.get(e.player) or (e.name and _as_text(e.name))
        first = [e.round, e.game, name, e.action, _no_formula(detail(e)), e.change, e.purse, e.house, e.coin]
        writer.writerow([*first, dates.get(e.evening), e.net, int(e.voided)])
    return text.getvalue().encode("utf-8-sig")


def _no_formula(text: str) -> str:
    """The game begins no detail like a formula, but an imported file may."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, number, date or truth."""
    dated = any(letter.isdigit() for letter in name) and name[:3].title() in MONTHS
    plain = name[:1].isalpha() and not dated and name.lower() not in ("true", "false")
    return name if plain else f"'{name}"
