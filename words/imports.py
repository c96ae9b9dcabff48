"""What is said of a file that the player has brought."""

from play.party.state import Party
from words.numbers import plural
from words.party.ledger import lacking

IMPORTED, NOT_IMPORTED = "Imported", "Not imported"
NOT_THE_OWNER = "your game is open somewhere else"
UNOPENABLE = "it could not be opened"
NOT_A_PARTY = "it is a solo save, and not a party"


def refused(name: str, why: str) -> str:
    shown = name.encode(errors="replace").decode().replace("\0", "")
    return f"“{shown[:60]}” was not imported: {why}. Nothing has changed."


def party_added(party: Party, rows: int, rows_lacking: int) -> str:
    held = f"{plural(len(party.now.seated), 'player')} and {plural(rows, 'ledger row')}"
    return f"“{party.name}” is now among your parties, with {held}. {lacking(rows_lacking)}".strip()
