"""The saved parties, and setting a party's table."""

from play.party.standing import FEWEST_PLAYERS, Player, Standing
from play.party.state import Party
from words.common.labels import Question
from words.common.numbers import amount, plural
from words.party.money import coins, copper

# The saved parties
PITCH = (
    "Run these games for your party: two to six characters with their own gold, house rules with "
    "exact odds, real dice if you like, and a ledger that adds up to the coin."
)
NEW_PARTY = "New party"
NAME_PARTY = "Name the party"
NAME_TAKEN = "a party has that name already"
IMPORT = "Import"
UNREADABLE = "Cannot be read"
GONE = "it is no longer there"
SAVED_PARTY = "A saved party"


def suggested_party(number: int) -> str:
    return f"Party {number}"


def summary(seated: tuple[str, ...], rounds: int, file: str | None) -> str:
    """`file` is for telling two parties of one name apart."""
    return " · ".join(filter(None, (file, plural(rounds, "round"), ", ".join(seated))))


def cannot_be_read(fault: str) -> str:
    return f"{UNREADABLE}: {fault}"


def unreadable(file: str | None, fault: str) -> str:
    return f"{file or SAVED_PARTY} could not be read: {fault}. It has been left alone."


# One party's files
THIS_PARTY = "This party"
THIS_PARTY_NOTE = "Rename, export"
RENAME = "Rename"
EXPORT = "Export"
EXPORT_NOTE = "All of it, as one file"
DELETE = "Delete"
NEW_LEDGER = "New ledger"
NEW_LEDGER_NOTE = "To make room"
NEARLY_FULL = "Room is running out"
NEARLY_FULL_ADVICE = (
    "Export this party, and keep the file: it holds everything. Then start a new ledger, or delete parties "
    "that you have exported."
)
THEN_NEW_LEDGER = "Then a new ledger"
START_NEW_LEDGER = Question(
    "Start a new ledger?",
    "Purses and winnings carry forward. The old rows stay only in the file that you have just exported.",
    "I have the file",
)


def deleting(name: str) -> Question:
    return Question(
        "Delete this party?", f"“{name}” and its whole ledger will be gone, unless exported.", DELETE
    )


def not_deleted(error: OSError) -> str:
    return f"It could not be deleted: {error.strerror or 'your game is open somewhere else'}."


# The lobby
ADD_PLAYER = "Add a player"
NAME_PLAYER = "The character's name"
COLOUR = "Colour"
COLOURS = ("Red", "Blue", "Green", "Yellow", "Violet", "White")
EARLIER, LATER_SEAT = "Move up", "Move down"
GAME = "Game"
COIN = "Coin"
COIN_HINT = "Every purse is converted exactly: 1 gold is 10 silver, or 100 copper. History keeps its coin."
TABLE_LIMITS, LIMITS = "Limits and bank", "Limits"
LIMITS_HINT = (
    "0 means no highest bet, or no bank. A bank that is emptied pays that round, and closes the table."
)
LOWEST_BET = "Lowest bet"
HIGHEST_BET = "Highest bet"
COIN_STAYS = "The coin stays"
BANK = "The house's bank"
NO_LIMIT = "No limit"
NO_BANK = "None"
HOUSE_RULES_NOTE = "And real dice"
FROM_NEXT_ROUND = "From next round"
LEDGER_NOTE = "Every coin"
STANDINGS_NOTE = "And the recap"
TO_TABLE = "To the table"
TOO_FEW = f"Needs {FEWEST_PLAYERS} players"


def where_we_are(party: Party) -> str:
    place = party.now.place.name or f"Evening {party.evening}"
    return f"{place} · Round {party.now.current}"


def suggested_player(number: int) -> str:
    return f"Player {number}"


def starting_purse(name: str) -> str:
    return f"{name}'s purse"


def holding(player: Player, party: Party) -> str:
    skill = f" · {plural(player.sleights, 'sleight')}" if player.sleights and not party.keeps_secrets else ""
    return f"{amount(player.gold)} {party.now.coin}{skill}"


def seat_number(place: int, of: int) -> str:
    return f"Now {place} of {of}"


def limits(least: int, most: int | None) -> str:
    return f"{amount(least)} to {amount(most)}" if most else f"{amount(least)} and up"


def bank(now: Standing) -> str:
    return NO_BANK if now.bank is None else "Broken" if now.bank_broken else copper(now.bank, now.coin)


def unseating(name: str, gold: int, coin: str) -> Question:
    text = f"{name} leaves with {coins(gold, coin)}, stays in the standings, and can be added again."
    return Question("Leave the table?", text, "Leave")
